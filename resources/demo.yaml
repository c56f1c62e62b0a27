# Ringside's demo: Open MPI's all-reduce between two processes on this machine, on CPUs.
# At 64 KiB the algorithm and the way that shared memory is copied both matter.

test_config:
  test_name: all_reduce_perf
  minbytes: 64K
  maxbytes: 64K
  iterations: 10000
  warmup_iters: 200
  num_processes: 2
  bind_to: core
  # Shared memory only: looking for fabrics would triple the time of a launch.
  launcher_args: --oversubscribe --mca pml ob1 --mca btl self,vader
  timeout: 20

fixed_env_vars:
  OMPI_MCA_coll_tuned_use_dynamic_rules: 1  # without it, the choice of algorithm is ignored

optimize_params:
  OMPI_MCA_coll_tuned_allreduce_algorithm:
    {type: categorical, values: [null, 1, 2, 3, 4, 5, 6], ordered: false}
  OMPI_MCA_coll_tuned_allreduce_algorithm_segmentsize:
    {type: categorical, values: [null, 4096, 16384, 65536]}
  OMPI_MCA_btl_vader_eager_limit:
    {type: categorical, values: [null, 8192, 16384, 32768]}
  OMPI_MCA_btl_vader_max_send_size:
    {type: categorical, values: [null, 65536, 131072]}
  OMPI_MCA_btl_vader_single_copy_mechanism:
    {type: categorical, values: [null, emulated, none]}

optimization:
  objective: busbw_oop
  max_runs: 60
  max_time: 3m

output:
  output_dir: ringside-demo
