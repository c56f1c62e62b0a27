# Tunes all_reduce on 2 nodes. Run it with: ringside tune --config FILE

test_config:
  library: nccl
  test_name: all_reduce_perf
  # test_dir: ...  # if it is not on PATH
  minbytes: 256M
  maxbytes: 256M  # this size is scored
  iterations: 50
  check_iters: 1  # so that wrong results cannot win
  launcher: openmpi
  num_processes: 16
  # Outside a Slurm allocation, name the nodes:
  # mpi_hosts: a:8,b:8
  timeout: 5m

fixed_env_vars:
  NCCL_DEBUG: WARN  # explains failures

optimize_params:  # null leaves a variable unset
  # Limits the algorithms that the library chooses from
  NCCL_ALGO:
    values: [null, Ring, Tree]
  # Limits the wire protocols
  NCCL_PROTO:
    values: [null, LL, LL128, Simple]
  # The fewest parallel channels
  NCCL_MIN_NCHANNELS:
    values: [null, 4, 8, 16, 32, 64]
  # The bytes of the buffer between two GPUs under the Simple protocol
  NCCL_BUFFSIZE:
    values: [null, 1048576, 2097152, 8388608, 16777216]
  # Queue pairs between two ranks
  NCCL_IB_QPS_PER_CONNECTION:
    values: [null, 2, 4, 8]
  # Whether a ring may use different network cards on different nodes: 0 never, 1 freely, 2 only where it must
  NCCL_CROSS_NIC:
    values: [null, 0, 1]
  # Keeps a GPU from sending through another GPU's network card
  NCCL_PXN_DISABLE:
    values: [null, 0, 1]

optimization:
  objective: busbw_oop
  max_runs: 60  # with baseline and validation
