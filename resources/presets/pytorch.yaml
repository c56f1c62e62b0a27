# The PyTorch profiler on GPUs: the kernels are the work.
detect: [kernel]
layers:
  - {name: epoch, title: Step, match: {cat: [user_annotation, cpu_op, operator], name: 'ProfilerStep#*'}}
  - {name: compute, title: Compute, parent: epoch, role: compute, match: {cat: kernel, not_name: &collectives ['*nccl*', '*rccl*', '*msccl*',
     '*ep::internode*', '*ep::intranode*', '*multimem_*', '*_shot_all_reduce*', '*cross_device_reduce*', 'nvshmem*']}}
  - {name: comm, title: Communication, parent: epoch, role: communication, match: {cat: kernel, name: *collectives}}
  - {name: device, title: Device Copies, parent: epoch, match: {cat: [gpu_memcpy, gpu_memset, memcpy, memset]}}
  - {name: fetch_data, title: Fetch Data, parent: epoch, role: input,
     match: {cat: [user_annotation, cpu_op, operator], name: 'enumerate(DataLoader)*'}}
