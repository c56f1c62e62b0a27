test_config: {test_name: all_reduce_perf, test_dir: ., launcher: none}
optimize_params:
  NCCL_ALGO: {values: [Ring, Tree]}
  NCCL_PROTO: {values: [LL, Simple]}
optimization: {max_runs: 14, score: per_size, seed: 1}
output: {output_dir: runs}
