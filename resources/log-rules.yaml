# These rules need only one line of a log. docs/health.md describes the keys, and where a site puts its own rules.

# These warnings occur in healthy jobs, or only follow from a failure elsewhere.
harmless:
  - 'Failed to open libibverbs'
  - 'Could not find any local path from gpu'
  - 'LL cutoff points not detected'
  - 'Could not find: lib|No plugin found|Failed to find nccl\w+ symbol'
  - 'Connection closed by (remote peer|localRank)'
  - 'Missing "(iommu=pt|HSA_FORCE_FINE_GRAIN_PCIE=1)"|NUMA auto balancing enabled'
  - 'NET/OFI (Failed to initialize GDRCopy|Could not find ncclGetVersion)'
  - 'Accept failed|Could not find real path of'

rules:
  - name: duplicate-gpu
    contains: GPU
    pattern: 'Duplicate GPU detected|Multiple Ranks are using the same GPU'
    cause: Two ranks were given the same GPU.
    fix: Set each process's device from its local rank, and start no more ranks on a host than it has GPUs.

  - name: version-mismatch
    contains: Mismatched NCCL version
    cause: The ranks load different versions of the library.
    fix: Make every host load the same library. Compare what ldd says about the program on each.

  - name: memlock
    contains: 'failed'
    pattern: 'ibv_(reg_mr|reg_dmabuf_mr|create_cq|create_qp)\w* failed.*Cannot allocate memory'
    cause: The job may not lock enough memory for RDMA.
    detail: The limit inside the job counts, which may be lower than that of your shell.
    fix: Raise the limit of locked memory where the ranks run. Docker needs --ulimit memlock=-1, and Slurm passes on the limit of the submitting shell.
    script: ulimit -l unlimited

  - name: shm-too-small
    contains: /dev/shm/nccl-
    pattern: 'failed to extend|No space left'
    cause: Shared memory (/dev/shm) is too small for the library's buffers.
    fix: Give the container more, with --shm-size=8g or --ipc=host in Docker, or an emptyDir of medium Memory in Kubernetes.
    script: df -h /dev/shm
    knobs: [NCCL_BUFFSIZE, NCCL_MAX_NCHANNELS, NCCL_SHM_DISABLE]
  - name: shm-too-small
    contains: fallocate
    pattern: 'No space left on device'
    cause: Shared memory (/dev/shm) is too small for the library's buffers.
    fix: Give the container more, with --shm-size=8g or --ipc=host in Docker, or an emptyDir of medium Memory in Kubernetes.
    script: df -h /dev/shm
    knobs: [NCCL_BUFFSIZE, NCCL_MAX_NCHANNELS, NCCL_SHM_DISABLE]

  - name: nvls-failure
    contains: ail
    pattern: '^(?!.*out of memory)(.*nvls\.cc.*Cuda failure|.*Failed to bind NVLink SHARP)'
    cause: NVLink SHARP could not be set up, mostly because the fabric manager was restarted under the GPUs.
    detail: NCCL_NVLS_ENABLE=0 only hides the fault, and costs bandwidth.
    fix: Reset the GPUs of that host, and restart its fabric manager.
    script: [sudo systemctl stop nvidia-fabricmanager, sudo nvidia-smi --gpu-reset, sudo systemctl start nvidia-fabricmanager]
    knobs: [NCCL_NVLS_ENABLE]

  - name: mixed-nics
    contains: incompatible
    pattern: 'NET/IB.*incompatible'
    cause: A connection was tried between an InfiniBand NIC and an Ethernet one.
    fix: List the NICs of one kind in NCCL_IB_HCA.
    knobs: [NCCL_IB_HCA]

  - name: rdma-protection
    contains: Got completion
    pattern: '(?:from peer (?:::ffff:)?(?<peer>[\d.]+))?(?:<\d+>)? with (?:error |status=(?:IBV_WC_LOC_PROT_ERR\()?)4\b'
    cause: A NIC was not allowed to reach the GPU's memory.
    detail: That is mostly the doing of PCIe access control (ACS) or the IOMMU, and sometimes of one faulty NIC.
    fix: If the job works without GPUDirect, turn ACS off on that host, unless it is a virtual machine.
    script: sudo lspci -vvv | grep 'ACSCtl.*SrcValid+'
    variables: {NCCL_NET_GDR_LEVEL: 0}

  - name: rdma-timeout
    contains: Got completion
    pattern: '(?:from peer (?:::ffff:)?(?<peer>[\d.]+))?(?:<\d+>)? with (?:error |status=(?:IBV_WC_RETRY_EXC_ERR\()?)12\b.*localGid fe80:'
    cause: RDMA packets got no answer, and they were sent from a link-local address that no router carries.
    fix: Choose the routable RoCE v2 GID. show_gids lists them, and it is mostly number 3.
    variables: {NCCL_IB_GID_INDEX: 3}
  - name: rdma-timeout
    contains: Got completion
    pattern: '(?:from peer (?:::ffff:)?(?<peer>[\d.]+))?(?:<\d+>)? with (?:error |status=(?:IBV_WC_RETRY_EXC_ERR\()?)12\b'
    cause: RDMA packets between two hosts got no answer.
    detail: Either end may be at fault, or the way between them.
    fix: If it came at once, check the GID and the MTU, and try NCCL_CROSS_NIC=0 for rails that do not meet. If it came later, look for a bad link or a peer that died.
    knobs: [NCCL_IB_GID_INDEX, NCCL_CROSS_NIC, NCCL_IB_TIMEOUT, NCCL_IB_RETRY_CNT, NCCL_IB_HCA]

  - name: nvlink-degraded
    contains: P2P is disabled between NVLINK connected GPUs
    cause: GPUs that NVLink joins cannot use it.
    fix: Check the links, and reset the GPUs or the host.
    script: nvidia-smi nvlink -s
  - name: nvlink-degraded
    lines: info
    contains: P2P is disabled between NVLINK connected GPUs
    cause: GPUs that NVLink joins cannot use it.
    fix: Check the links, and reset the GPUs or the host.
    script: nvidia-smi nvlink -s

  - name: no-algorithm
    contains: lgorithm/protocol
    cause: NCCL_ALGO and NCCL_PROTO leave nothing that can run one of the job's collectives.
    fix: Unset them, or confine them to one collective, as in NCCL_ALGO=allreduce:Tree.
    knobs: [NCCL_ALGO, NCCL_PROTO]

  - name: wrong-interface
    contains: no socket interface found
    cause: NCCL_SOCKET_IFNAME matches no network interface.
    fix: Name an interface that every host has.
    script: ip -brief address
    knobs: [NCCL_SOCKET_IFNAME]

  - name: wrong-interface
    contains: to 172.17.
    pattern: '[Cc]onnect.* to (?<peer>172\.17\.[\d.]+)'
    several_nodes: true
    cause: A rank tried to reach another through Docker's bridge, which does not lead to other hosts.
    fix: Set NCCL_SOCKET_IFNAME to an interface that joins the hosts. If you only exclude interfaces, exclude lo too.
    variables: {NCCL_SOCKET_IFNAME: '^lo,docker,virbr'}

  - name: ofi-request-failed
    contains: completed with error
    pattern: 'NET/OFI Request'
    cause: A transfer through libfabric failed.
    detail: Either end may be at fault, or the way between them.
    fix: If it came at once on EFA, check that the security group allows all traffic to and from itself. If it came later, look for a bad link or a peer that died.
    knobs: [FI_CXI_RX_MATCH_MODE, FI_CXI_DEFAULT_CQ_SIZE, FI_CXI_DEFAULT_TX_SIZE, FI_CXI_RDZV_THRESHOLD]

  - name: out-of-memory
    contains: out of memory
    cause: The library could not get memory on a GPU.
    fix: Leave more of the GPU's memory free, and look for other processes on it.
    script: nvidia-smi
    knobs: [NCCL_BUFFSIZE, NCCL_MAX_NCHANNELS, NCCL_NVLS_ENABLE]

  - name: driver-too-old
    contains: driver version is insufficient
    cause: The GPU driver is older than the CUDA release that the library was built for.
    fix: Install a newer driver, or a build of the library for the driver's CUDA release.

  - name: peer-lost
    contains: Connection closed by remote peer
    pattern: 'remote peer (?<peer>[\w.-]+)|'
    consequence: true
    stops: false
    cause: A rank lost its peer, so the first failure was elsewhere.
    detail: The order of lines from different hosts is not their order in time.
    fix: Read the peer's own log, and look in its kernel log for a GPU error or a process that was killed.

  - name: rccl-host-advice
    contains: 'Missing "iommu=pt"'
    severity: note
    cause: The kernel was started without iommu=pt.
    detail: RCCL says so whether or not harm follows.
    fix: Add iommu=pt to the kernel's command line.
  - name: rccl-numa-advice
    contains: NUMA auto balancing enabled
    severity: note
    cause: Automatic NUMA balancing is on, which can make the speed vary.
    detail: RCCL says so whether or not harm follows.
    fix: Turn it off on each host.
    script: sudo sysctl kernel.numa_balancing=0
  - name: rccl-pcie-advice
    contains: 'Missing "HSA_FORCE_FINE_GRAIN_PCIE=1"'
    severity: note
    cause: Without HSA_FORCE_FINE_GRAIN_PCIE, GPUs may not reach each other over PCIe.
    detail: RCCL says so whether or not harm follows.
    fix: Set it, and measure.
    variables: {HSA_FORCE_FINE_GRAIN_PCIE: 1}

  - name: nccl-hint
    lines: info
    contains: 'HINT: '
    pattern: 'HINT: (.*)'
    severity: note
    cause: 'NCCL gives a hint: {1}'
    fix: Follow it if the job failed or was slow.
