# The exhaustive sweep that table-benchmark replays: 126 settings of Open MPI's all-reduce.
test_config:
  test_name: all_reduce_perf
  test_dir: build/bin/cpu-tests
  minbytes: 256
  maxbytes: 1M
  stepfactor: 2
  iterations: 150
  warmup_iters: 20
  num_processes: 2
  bind_to: core
  launcher_args: --mca pml ob1 --mca btl self,vader

fixed_env_vars:
  OMPI_MCA_coll_tuned_use_dynamic_rules: 1

optimize_params:
  OMPI_MCA_coll_tuned_allreduce_algorithm: {values: [null, 1, 2, 3, 4, 5, 6], ordered: false}
  OMPI_MCA_coll_tuned_allreduce_algorithm_segmentsize: {values: [null, 16384, 131072]}
  OMPI_MCA_btl_vader_eager_limit: {values: [null, 32768]}
  OMPI_MCA_btl_vader_single_copy_mechanism: {values: [null, emulated, none]}

optimization: {score: per_size, method: grid, baseline_runs: 3}
output: {output_dir: build/sweeps}
