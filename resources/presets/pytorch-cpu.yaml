# The PyTorch profiler without a GPU: the operators are the work.
detect: [cpu_op]
layers:
  - {name: epoch, title: Step, match: {name: 'ProfilerStep#*'}}
  - {name: compute, title: Compute, parent: epoch, role: compute,
     match: {cat: cpu_op, not_name: ['c10d*', '_c10d*', record_param_comms, 'ProfilerStep#*', 'enumerate(DataLoader)*', 'gloo:*', 'mpi:*']}}
  - {name: comm, title: Communication, parent: epoch, role: communication, match: {name: ['gloo:*', 'mpi:*']}}
  - {name: fetch_data, title: Fetch Data, parent: epoch, role: input, match: {name: 'enumerate(DataLoader)*'}}
