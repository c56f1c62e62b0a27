# DFOptimizer's pair for the DLIO benchmark. Its starting values are not read from any trace.
knobs:
  - id: dlio.prefetch_size
    type: int
    default: 2
    range: [1, 16]
    target_function: DLIOBenchmark.make_loader
    hydra_key: workload.reader.prefetch_size
    responds_to:
      dataloader_prefetch: {direction: increase, step: 2, min_persistence: 1, cooldown_windows: 2, apply_when: window_boundary}
  - id: dlio.read_threads
    type: int
    default: 1
    range: [0, 16]
    target_function: DLIOBenchmark.make_loader
    hydra_key: workload.reader.read_threads
    responds_to:
      reader_parallelism: {direction: increase, step_mode: evidence, min_persistence: 1, cooldown_windows: 1, apply_when: window_boundary}
      reader_contention: {direction: decrease, step: 1, apply_when: window_boundary}
