# The variables that Ringside knows; docs/knobs.md explains the keys. One that is missing here is
# still passed on. NCCL's are as of 2.30, RCCL's of ROCm 7.14, and Open MPI's as ompi_info 4.1 lists them.
# The values to search are suggestions, not measurements.

NCCL_ALGO:
  about: Limits the algorithms that the library chooses from. A comma joins several, and a leading ^ excludes them.
  group: Algorithms
  default: chosen by size
  search: [Ring, Tree]
  needs: Tree, NVLSTree and CollNetChain do only all_reduce. RCCL has no NVLS.
  integer: false
  words: [Tree, Ring, CollNetDirect, CollNetChain, NVLS, NVLSTree, PAT]
  collectives: [all_reduce, all_gather, reduce_scatter, broadcast, reduce]

NCCL_PROTO:
  about: Limits the wire protocols. LL has the least latency, Simple the most bandwidth, and LL128 lies between.
  group: Algorithms
  default: chosen by size
  search: [LL, LL128, Simple]
  needs: LL128 is safe only on hardware that supports it.
  integer: false
  words: [LL, LL128, Simple]
  corrupts: true

NCCL_PAT_ENABLE:
  about: Allows the PAT algorithm. 2 allows it where each node has one rank.
  group: Algorithms
  range: [0, 2]
  default: "2 in NCCL, 0 in RCCL"
  search: [0, 1]
  needs: Version 2.23 or later.
  ordered: false
  collectives: [all_gather, reduce_scatter]

NCCL_NVLS_ENABLE:
  about: Lets NVSwitch do the reduction. 2 uses it where it is available.
  group: Algorithms
  library: nccl
  range: [0, 2]
  default: 2
  search: [0, 1]
  needs: NVSwitch, and Hopper or later.
  ordered: false

NCCL_NVLS_NCHANNELS:
  about: How many channels NVLS uses.
  group: Algorithms
  library: nccl
  default: computed
  search: [8, 16, 32]
  needs: NVLS.

NCCL_NVLS_CHUNKSIZE:
  about: The bytes that NVLS moves in one step.
  group: Algorithms
  library: nccl
  default: 131072
  search: [65536, 131072, 262144, 524288]
  needs: NVLS.

NCCL_COLLNET_ENABLE:
  about: Lets the network switches do the reduction.
  group: Algorithms
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: A CollNet plugin, such as SHARP.
  transport: network

NCCL_COLLNET_NODE_THRESHOLD:
  about: The fewest nodes at which CollNet is used.
  group: Algorithms
  default: 2
  needs: CollNet.
  transport: network

NCCL_MIN_NCHANNELS:
  about: The fewest parallel channels. More can fill the links, but take GPU cores from your kernels. It wins over the maximum.
  group: Channels and buffers
  range: [0, 128]
  default: computed
  search: [4, 8, 16, 32, 64]
  needs: NCCL allows at most 64.

NCCL_MAX_NCHANNELS:
  about: The most parallel channels of rings and trees. Set it equal to the minimum to pin the number.
  group: Channels and buffers
  range: [1, null]
  default: computed
  search: [4, 8, 16, 32, 64]

NCCL_MIN_CTAS:
  about: The fewest thread blocks of a collective; the newer form of the channel minimum.
  group: Channels and buffers
  default: unset
  search: [4, 8, 16, 32]
  needs: Version 2.17 or later. Keep it at or below NCCL_MAX_CTAS.

NCCL_MAX_CTAS:
  about: The most thread blocks of a collective.
  group: Channels and buffers
  default: unset
  search: [8, 16, 32, 64]
  needs: Version 2.17 or later.

NCCL_NTHREADS:
  about: GPU threads in each block.
  group: Channels and buffers
  range: [64, 512]
  default: "512 in NCCL, 256 in RCCL"
  search: [128, 256, 512]
  needs: On GPUs with wavefronts of 64, RCCL takes only 256.

NCCL_LL128_NTHREADS:
  about: GPU threads in each block under LL128, in whole warps.
  group: Channels and buffers
  default: computed
  needs: LL128.

NCCL_BUFFSIZE:
  about: The bytes of the buffer between two GPUs under the Simple protocol. Each channel and peer takes that much memory.
  group: Channels and buffers
  range: [1, null]
  default: 4194304
  search: [1048576, 2097152, 4194304, 8388608, 16777216]

NCCL_LL_BUFFSIZE:
  about: The bytes of the buffer under LL.
  group: Channels and buffers
  default: computed
  needs: LL.

NCCL_LL128_BUFFSIZE:
  about: The bytes of the buffer under LL128.
  group: Channels and buffers
  default: computed
  needs: LL128.

NCCL_CGA_CLUSTER_SIZE:
  about: How many thread blocks are scheduled together as a cluster.
  group: Channels and buffers
  library: nccl
  range: [0, 8]
  default: computed
  search: [0, 2, 4]
  needs: Hopper or later.

NCCL_MIN_P2P_NCHANNELS:
  about: The fewest channels for send and receive.
  group: Send and receive
  default: 1
  search: [4, 8, 16, 32]
  collectives: [alltoall, alltoallv, sendrecv, gather, scatter, hypercube]

NCCL_MAX_P2P_NCHANNELS:
  about: The most channels for send and receive.
  group: Send and receive
  default: the channel limit
  search: [8, 16, 32, 64]
  collectives: [alltoall, alltoallv, sendrecv, gather, scatter, hypercube]

NCCL_NCHANNELS_PER_NET_PEER:
  about: Channels to each peer on another node.
  group: Send and receive
  default: computed
  search: [1, 2, 4, 8]
  collectives: [alltoall, alltoallv, sendrecv, gather, scatter, hypercube]
  transport: network

NCCL_P2P_NET_CHUNKSIZE:
  about: The bytes of one step of a send over the network.
  group: Send and receive
  default: "131072; up to 524288 in RCCL"
  search: [131072, 262144, 524288, 1048576]
  collectives: [alltoall, alltoallv, sendrecv, gather, scatter, hypercube]
  transport: network

NCCL_P2P_NVL_CHUNKSIZE:
  about: The bytes of one step of a send over NVLink.
  group: Send and receive
  default: 524288
  search: [262144, 524288, 1048576]
  collectives: [alltoall, alltoallv, sendrecv, gather, scatter, hypercube]

NCCL_P2P_PCI_CHUNKSIZE:
  about: The bytes of one step of a send over PCIe.
  group: Send and receive
  default: 131072
  search: [65536, 131072, 262144, 524288]
  needs: GPUs that are joined by PCIe.
  collectives: [alltoall, alltoallv, sendrecv, gather, scatter, hypercube]

NCCL_P2P_LL_THRESHOLD:
  about: Sends up to this many bytes use LL.
  group: Send and receive
  default: 16384
  search: [0, 16384, 65536]
  collectives: [alltoall, alltoallv, sendrecv, gather, scatter, hypercube]

NCCL_P2P_PXN_LEVEL:
  about: "How readily a send goes out through another GPU's network card: never, when needed, or always."
  group: Send and receive
  range: [0, 2]
  default: 2
  search: [0, 1, 2]
  needs: PXN.
  collectives: [alltoall, alltoallv, sendrecv, gather, scatter, hypercube]
  transport: network

NCCL_NET_SHARED_BUFFERS:
  about: Shares network buffers among peers. Without it, each peer takes memory of its own.
  group: Send and receive
  range: [0, 1]
  default: 1
  search: [0, 1]
  collectives: [alltoall, alltoallv, sendrecv, gather, scatter, hypercube]
  transport: network

NCCL_P2P_LEVEL:
  about: The greatest distance at which two GPUs of a node talk directly.
  group: Paths
  default: computed
  search: [NVL, PXB, SYS]
  integer: false
  words: [LOC, NVL, PIX, PXB, PHB, SYS]

NCCL_P2P_DISABLE:
  about: Forbids direct transfers between the GPUs of a node. For diagnosis.
  group: Paths
  range: [0, 1]
  default: 0

NCCL_SHM_DISABLE:
  about: Forbids transfers through host memory. For diagnosis.
  group: Paths
  range: [0, 1]
  default: 0

NCCL_IGNORE_CPU_AFFINITY:
  about: Places the library's threads near the GPU, whatever the launcher bound the rank to.
  group: Paths
  range: [0, 1]
  default: 0
  search: [0, 1]

NCCL_CUMEM_ENABLE:
  about: Allocates through the driver's virtual memory interface.
  group: Paths
  range: [0, 1]
  default: computed
  search: [0, 1]

NCCL_MNNVL_ENABLE:
  about: Uses NVLink between nodes. 2 does so where it can; 1 fails where it cannot.
  group: Paths
  library: nccl
  range: [0, 2]
  default: 2
  needs: NCCL_CUMEM_ENABLE.
  ordered: false

NCCL_NET_GDR_LEVEL:
  about: The greatest distance at which a network card reads and writes GPU memory itself. LOC turns that off.
  group: Paths
  default: computed
  search: [PIX, PXB, PHB, SYS]
  needs: GPUDirect RDMA.
  transport: network
  integer: false
  words: [LOC, PIX, PXB, PHB, SYS]

NCCL_NET_GDR_READ:
  about: Sends straight from GPU memory, without a copy on the host.
  group: Paths
  range: [0, 1]
  default: "1 with NVLink, else 0"
  search: [0, 1]
  needs: GPUDirect RDMA.
  transport: network

NCCL_GDR_FLUSH_DISABLE:
  about: Skips the read that makes sure received data has reached the GPU.
  group: Paths
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: GPUDirect RDMA.
  transport: network
  corrupts: true

NCCL_GDRCOPY_ENABLE:
  about: Keeps control data in GPU memory that the CPU maps.
  group: Paths
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: GDRCopy.
  transport: network

NCCL_DMABUF_ENABLE:
  about: Registers GPU memory with the network card through DMA-BUF.
  group: Paths
  range: [0, 1]
  default: "1, and 0 before ROCm 7.12"
  needs: Support in the kernel and the driver.
  transport: network

NCCL_PXN_DISABLE:
  about: Keeps a GPU from sending through another GPU's network card.
  group: Paths
  range: [0, 1]
  default: "0 in NCCL; in RCCL 1, except in large jobs"
  search: [0, 1]
  transport: network

NCCL_CROSS_NIC:
  about: "Whether a ring may use different network cards on different nodes: 0 never, 1 freely, 2 only where it must."
  group: Paths
  range: [0, 2]
  default: 2
  search: [0, 1, 2]
  needs: Several network cards in a node.
  transport: network
  ordered: false

NCCL_NET_OPTIONAL_RECV_COMPLETION:
  about: Lets the network leave out the completion of a receive where the protocol has its own flags.
  group: Paths
  range: [0, 1]
  default: 1
  search: [0, 1]
  transport: network

NCCL_IB_QPS_PER_CONNECTION:
  about: Queue pairs between two ranks. Several can take different routes through the fabric.
  group: InfiniBand and RoCE
  range: [1, 128]
  default: 1
  search: [1, 2, 4, 8]
  transport: verbs

NCCL_IB_SPLIT_DATA_ON_QPS:
  about: Splits each message over the queue pairs, instead of taking them in turn.
  group: InfiniBand and RoCE
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: More than one queue pair.
  transport: verbs

NCCL_IB_TC:
  about: The traffic class of data. Search only the classes that your site has set up.
  group: InfiniBand and RoCE
  range: [-1, 255]
  default: 0
  transport: verbs
  ordered: false

NCCL_IB_FIFO_TC:
  about: The traffic class of control messages.
  group: InfiniBand and RoCE
  range: [-1, 255]
  default: that of NCCL_IB_TC
  needs: Version 2.22 or later.
  transport: verbs
  ordered: false

NCCL_IB_SL:
  about: The service level. Search only the levels that your site has set up.
  group: InfiniBand and RoCE
  range: [-1, 15]
  default: 0
  transport: verbs
  ordered: false

NCCL_IB_ADAPTIVE_ROUTING:
  about: Sends in a way that allows packets to take different routes.
  group: InfiniBand and RoCE
  range: [0, 1]
  default: "1 on InfiniBand, 0 on RoCE"
  search: [0, 1]
  needs: A service level with adaptive routing.
  transport: verbs

NCCL_IB_AR_THRESHOLD:
  about: Messages above this many bytes may be routed adaptively. Above NCCL_BUFFSIZE, none are.
  group: InfiniBand and RoCE
  default: 8192
  search: [0, 8192, 65536]
  transport: verbs

NCCL_IB_PCI_RELAXED_ORDERING:
  about: Lets PCIe reorder writes. 2 does so where it can; 1 fails where it cannot.
  group: InfiniBand and RoCE
  range: [0, 2]
  default: 2
  search: [0, 2]
  transport: verbs
  ordered: false

NCCL_IB_USE_INLINE:
  about: Puts control messages into the work request itself.
  group: InfiniBand and RoCE
  range: [0, 1]
  default: 0
  search: [0, 1]
  transport: verbs

NCCL_IB_MERGE_NICS:
  about: Treats the two ports of a card as one device.
  group: InfiniBand and RoCE
  range: [0, 1]
  default: 1
  search: [0, 1]
  needs: Cards with two ports.
  transport: verbs

NCCL_IB_TIMEOUT:
  about: "How long to wait for an acknowledgement: 4.096 µs times 2 to this power. It bears on reliability, not speed."
  group: InfiniBand and RoCE
  range: [0, 31]
  default: 20
  transport: verbs

NCCL_IB_RETRY_CNT:
  about: How often to send again after a timeout.
  group: InfiniBand and RoCE
  range: [0, 7]
  default: 7
  transport: verbs

NCCL_IB_DISABLE:
  about: Falls back from verbs to TCP sockets. For diagnosis.
  group: InfiniBand and RoCE
  range: [0, 1]
  default: 0
  transport: network

NCCL_IB_HCA:
  about: Which cards to use, by prefixes between commas. A leading ^ excludes, and = matches exactly.
  group: InfiniBand and RoCE
  default: all
  transport: verbs
  integer: false

NCCL_IB_GID_INDEX:
  about: Which address of the port RoCE uses.
  group: InfiniBand and RoCE
  default: "-1, chosen by the library"
  transport: verbs
  ordered: false

NCCL_SOCKET_NTHREADS:
  about: CPU threads for each connection.
  group: TCP sockets
  range: [1, 16]
  default: "1; more on some clouds"
  search: [1, 2, 4, 8]
  transport: sockets

NCCL_NSOCKS_PERTHREAD:
  about: Sockets for each of those threads. Threads times sockets may be at most 64.
  group: TCP sockets
  range: [1, 64]
  default: "1; more on some clouds"
  search: [1, 2, 4, 8]
  transport: sockets

RCCL_LL128_FORCE_ENABLE:
  about: Allows LL128 on topologies that RCCL does not recognise. It does not choose it.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: gfx90a, gfx942 or gfx950.
  corrupts: true

RCCL_MSCCL_ENABLE:
  about: Allows MSCCL's ready-made algorithms, which may ignore the algorithm and channel knobs.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 1
  search: [0, 1]
  needs: A build with MSCCL.
  gone: ROCm 7.13

RCCL_MSCCL_FORCE_ENABLE:
  about: Uses MSCCL also where RCCL would not choose to.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: RCCL_MSCCL_ENABLE.
  gone: ROCm 7.13

RCCL_MSCCLPP_ENABLE:
  about: Allows the kernels of MSCCL++.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: A build with MSCCL++.
  gone: ROCm 7.13

RCCL_MSCCLPP_THRESHOLD:
  about: Messages up to this many bytes go to MSCCL++.
  group: RCCL
  library: rccl
  default: 16777216
  search: [1048576, 4194304, 16777216, 67108864]
  needs: RCCL_MSCCLPP_ENABLE.
  gone: ROCm 7.13

RCCL_GDR_FLUSH_GPU_MEM_NO_RELAXED_ORDERING:
  about: Flushes received data through GPU memory that is strictly ordered.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 1
  search: [0, 1]
  needs: GPUDirect RDMA, with its flush on.
  transport: network
  corrupts: true

RCCL_NET_HDP_FLUSH:
  about: Flushes the host data path after a receive from the network.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 0
  search: [0, 1]
  transport: network

RCCL_NET_CONTIGUOUS_MEM:
  about: Puts network buffers in physically contiguous memory.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: A build that supports it.
  transport: network

RCCL_P2P_NET_DISABLE:
  about: At 0, network cards may also carry traffic inside a node.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 1
  search: [0, 1]
  needs: Some topologies only.

RCCL_PIVOT_ALLTOALL_ENABLE:
  about: Allows a special algorithm for alltoall.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 1
  search: [0, 1]
  needs: Some topologies only.
  collectives: [alltoall]

RCCL_GFX942_CHEAP_FENCE_OFF:
  about: Goes back to the full memory fence.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: gfx942.

RCCL_DIRECT_ALLGATHER_DISABLE:
  about: Forbids the direct all-gather. -1 lets RCCL decide.
  group: RCCL
  library: rccl
  range: [-1, 1]
  default: -1
  search: [0, 1]
  needs: A version of 2026.
  ordered: false
  collectives: [all_gather]

HSA_NO_SCRATCH_RECLAIM:
  about: Keeps scratch memory between kernels. Set it to 1 on MI300 with ROCm before 6.4.
  group: Set once
  library: rccl
  range: [0, 1]
  default: 0

NCCL_SOCKET_IFNAME:
  about: Which network interfaces to use, by prefixes between commas. A leading ^ excludes, and = matches exactly.
  group: Set once
  default: chosen by the library
  integer: false

NCCL_DEBUG:
  about: How much the library logs. WARN explains failures without a flood.
  group: Set once
  default: nothing
  integer: false
  words: [NONE, ERROR, VERSION, WARN, INFO, ABORT, TRACE]

NCCL_DEBUG_SUBSYS:
  about: Which parts log at INFO, such as INIT,ENV,TUNING.
  group: Set once
  default: chosen by the library
  integer: false

NCCL_DEBUG_FILE:
  about: Sends the log to a file, away from the table. %h stands for the host and %p for the process.
  group: Set once
  default: standard output
  integer: false

NCCL_CONF_FILE:
  about: A file of variables, in place of ~/.nccl.conf.
  group: Set once
  default: unset
  needs: Version 2.23 or later.
  integer: false

NCCL_TUNER_PLUGIN:
  about: A library that chooses algorithm and protocol for each size.
  group: Set once
  default: unset
  integer: false

NCCL_TUNER_CONFIG_FILE:
  about: The table that Ringside's tuner plugin, or NCCL's example, applies.
  group: Set once
  default: nccl_tuner.conf
  needs: Such a plugin.
  integer: false

OMPI_MCA_coll_tuned_use_dynamic_rules:
  about: Makes Open MPI obey the algorithm and segment variables below.
  group: Open MPI collectives
  library: openmpi
  default: 0
  integer: false

OMPI_MCA_coll_tuned_allreduce_algorithm:
  about: The algorithm of MPI_Allreduce, by its number or its name.
  group: Open MPI collectives
  library: openmpi
  range: [0, 6]
  default: "0, chosen by size"
  search: [1, 2, 3, 4, 5, 6]
  integer: false
  ordered: false
  words: [ignore, basic_linear, nonoverlapping, recursive_doubling, ring, segmented_ring, rabenseifner]
  collectives: [all_reduce]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_coll_tuned_allreduce_algorithm_segmentsize:
  about: The bytes that MPI_Allreduce passes on at a time.
  group: Open MPI collectives
  library: openmpi
  range: [0, null]
  default: "0, the whole message"
  search: [8192, 65536, 1048576]
  needs: A chosen algorithm that works in segments.
  integer: false
  collectives: [all_reduce]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_coll_tuned_allgather_algorithm:
  about: The algorithm of MPI_Allgather, by its number or its name.
  group: Open MPI collectives
  library: openmpi
  range: [0, 7]
  default: "0, chosen by size"
  search: [1, 2, 3, 4, 5]
  needs: sparbit, number 7, needs Open MPI 5.
  integer: false
  ordered: false
  words: [ignore, linear, bruck, recursive_doubling, ring, neighbor, two_proc, sparbit]
  collectives: [all_gather]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_coll_tuned_alltoall_algorithm:
  about: The algorithm of MPI_Alltoall, by its number or its name.
  group: Open MPI collectives
  library: openmpi
  range: [0, 5]
  default: "0, chosen by size"
  search: [1, 2, 3, 4]
  integer: false
  ordered: false
  words: [ignore, linear, pairwise, modified_bruck, linear_sync, two_proc]
  collectives: [alltoall]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_coll_tuned_bcast_algorithm:
  about: The algorithm of MPI_Bcast, by its number or its name.
  group: Open MPI collectives
  library: openmpi
  range: [0, 9]
  default: "0, chosen by size"
  search: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  integer: false
  ordered: false
  words: [ignore, basic_linear, chain, pipeline, split_binary_tree, binary_tree, binomial, knomial, scatter_allgather, scatter_allgather_ring]
  collectives: [broadcast]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_coll_tuned_bcast_algorithm_segmentsize:
  about: The bytes that MPI_Bcast passes on at a time.
  group: Open MPI collectives
  library: openmpi
  range: [0, null]
  default: "0, the whole message"
  search: [8192, 65536, 1048576]
  needs: A chosen algorithm that works in segments.
  integer: false
  collectives: [broadcast]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_coll_tuned_reduce_algorithm:
  about: The algorithm of MPI_Reduce, by its number or its name.
  group: Open MPI collectives
  library: openmpi
  range: [0, 7]
  default: "0, chosen by size"
  search: [1, 2, 3, 4, 5, 6, 7]
  integer: false
  ordered: false
  words: [ignore, linear, chain, pipeline, binary, binomial, in-order_binary, rabenseifner]
  collectives: [reduce]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_coll_tuned_reduce_algorithm_segmentsize:
  about: The bytes that MPI_Reduce passes on at a time.
  group: Open MPI collectives
  library: openmpi
  range: [0, null]
  default: "0, the whole message"
  search: [8192, 65536, 1048576]
  needs: A chosen algorithm that works in segments.
  integer: false
  collectives: [reduce]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_coll_tuned_reduce_scatter_algorithm:
  about: The algorithm of MPI_Reduce_scatter, by its number or its name.
  group: Open MPI collectives
  library: openmpi
  range: [0, 4]
  default: "0, chosen by size"
  search: [1, 2, 3, 4]
  integer: false
  ordered: false
  words: [ignore, non-overlapping, recursive_halving, ring, butterfly]
  collectives: [reduce_scatter]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_coll_tuned_reduce_scatter_block_algorithm:
  about: The algorithm of MPI_Reduce_scatter_block, by its number or its name.
  group: Open MPI collectives
  library: openmpi
  range: [0, 4]
  default: "0, chosen by size"
  search: [1, 2, 3, 4]
  integer: false
  ordered: false
  words: [ignore, basic_linear, recursive_doubling, recursive_halving, butterfly]
  collectives: [reduce_scatter]
  requires: OMPI_MCA_coll_tuned_use_dynamic_rules

OMPI_MCA_btl_vader_eager_limit:
  about: Messages up to this many bytes go through shared memory without waiting for the receiver.
  group: Open MPI transports
  library: openmpi
  default: 4096
  search: [8192, 16384, 32768]
  needs: The ob1 messaging layer.
  integer: false

OMPI_MCA_btl_vader_max_send_size:
  about: The bytes of one piece of a longer message in shared memory.
  group: Open MPI transports
  library: openmpi
  default: 32768
  search: [65536, 131072]
  needs: The ob1 messaging layer.
  integer: false

OMPI_MCA_btl_vader_single_copy_mechanism:
  about: How one rank reads another's memory. With none, data is copied twice.
  group: Open MPI transports
  library: openmpi
  default: the best that was built in
  search: [cma, emulated, none]
  needs: The ob1 messaging layer.
  gone: Open MPI 5
  integer: false
  words: [cma, emulated, none, xpmem, knem]

OMPI_MCA_btl_vader_max_inline_send:
  about: Messages up to this many bytes are copied straight into the shared buffer.
  group: Open MPI transports
  library: openmpi
  default: 256
  search: [128, 256, 1024]
  needs: The ob1 messaging layer.
  integer: false

OMPI_MCA_mpi_yield_when_idle:
  about: Gives up the core while waiting. It helps where ranks share cores.
  group: Open MPI transports
  library: openmpi
  default: 0
  search: [0, 1]
  integer: false

OMPI_MCA_mpi_leave_pinned:
  about: Keeps buffers registered with the network card between messages.
  group: Open MPI transports
  library: openmpi
  default: chosen by the transport
  search: [0, 1]
  integer: false
  transport: network

OMPI_MCA_btl_tcp_links:
  about: TCP connections between two ranks.
  group: Open MPI transports
  library: openmpi
  default: 1
  search: [1, 2, 4]
  needs: The TCP transport.
  integer: false
  transport: network

OMPI_MCA_btl_tcp_eager_limit:
  about: Messages up to this many bytes go over TCP without waiting for the receiver.
  group: Open MPI transports
  library: openmpi
  default: 65536
  search: [32768, 131072, 524288]
  needs: The TCP transport.
  integer: false
  transport: network

OMPI_MCA_btl_tcp_max_send_size:
  about: The bytes of one piece of a longer message over TCP.
  group: Open MPI transports
  library: openmpi
  default: 131072
  search: [262144, 1048576]
  needs: The TCP transport.
  integer: false
  transport: network

OMPI_MCA_btl_tcp_sndbuf:
  about: The bytes of a socket's send buffer.
  group: Open MPI transports
  library: openmpi
  default: "0, sized by the kernel"
  search: [1048576, 4194304]
  needs: The TCP transport.
  integer: false
  transport: network

OMPI_MCA_btl_tcp_rcvbuf:
  about: The bytes of a socket's receive buffer.
  group: Open MPI transports
  library: openmpi
  default: "0, sized by the kernel"
  search: [1048576, 4194304]
  needs: The TCP transport.
  integer: false
  transport: network

NCCL_CTA_POLICY:
  about: Leaves more of the GPU to your kernels, so judge it by step time. Before 2.29, a word reads as 0.
  group: Beside compute
  default: 0
  search: [0, 1]
  needs: The value 2 needs registered windows.
  integer: false
  ordered: false
  words: [DEFAULT, EFFICIENCY, ZERO]
  since: "2.27"

NCCL_MEM_SYNC_DOMAIN:
  about: Gives the kernels of the library a memory fence domain of their own.
  group: Beside compute
  range: [0, 1]
  default: 1
  search: [0, 1]
  library: nccl
  needs: Hopper or later.
  since: "2.16"

NCCL_GRAPH_REGISTER:
  about: Registers the buffers of captured CUDA graphs.
  group: Beside compute
  range: [0, 1]
  default: 1
  search: [0, 1]
  since: "2.11"

NCCL_LOCAL_REGISTER:
  about: Uses the buffers that the program has registered.
  group: Beside compute
  range: [0, 1]
  default: 1
  search: [0, 1]
  since: "2.19"

NCCL_WIN_ENABLE:
  about: Lets the program register windows.
  group: Beside compute
  range: [0, 1]
  default: 1
  search: [0, 1]
  since: "2.27"

NCCL_SYM_GIN_KERNELS_ENABLE:
  about: Allows symmetric kernels that drive the network from the GPU.
  group: Beside compute
  range: [0, 1]
  default: 1
  search: [0, 1]
  transport: network
  since: "2.29.7"

NCCL_NETDEVS_POLICY:
  about: How many network cards each GPU uses, as AUTO, ALL or MAX:N.
  group: Paths
  default: AUTO
  search: [ALL, 'MAX:1']
  integer: false
  transport: network
  since: "2.28"

NCCL_NET_GDR_C2C:
  about: Uses GPUDirect with a network card that hangs on the CPU. It overrides NCCL_NET_GDR_LEVEL for that card.
  group: Paths
  range: [0, 1]
  default: "1, and 0 in 2.26"
  search: [0, 1]
  library: nccl
  transport: network
  needs: A Grace CPU.
  since: "2.26"

NCCL_PXN_C2C:
  about: Allows PXN across the link between CPU and GPU.
  group: Paths
  range: [0, 1]
  default: "1, and 0 in 2.27 and RCCL"
  search: [0, 1]
  transport: network
  needs: A Grace CPU.
  since: "2.27"

NCCL_NET_SHARED_COMMS:
  about: Lets PXN traffic share connections. With 0, the switches get more flows to spread.
  group: Paths
  range: [0, 1]
  default: 1
  search: [0, 1]
  transport: network
  since: "2.12"

NCCL_NVB_DISABLE:
  about: Forbids NVLink routes through a third GPU.
  group: Paths
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: Nodes without NVSwitch.
  since: "2.11"

NCCL_P2P_DIRECT_DISABLE:
  about: Keeps the GPUs of one process out of each other's buffers.
  group: Paths
  range: [0, 1]
  default: 0
  since: "2.12"

NCCL_ALLOC_P2P_NET_LL_BUFFERS:
  about: Uses LL for small sends between nodes. Its memory grows with the ranks.
  group: Send and receive
  range: [0, 1]
  default: 0
  search: [0, 1]
  transport: network
  collectives: [alltoall, sendrecv, gather, scatter]
  since: "2.14"

NCCL_IB_ECE_ENABLE:
  about: Lets the adapters agree on extra features. Try 0 where the fabric may be set up wrongly.
  group: InfiniBand and RoCE
  range: [0, 1]
  default: 1
  search: [0, 1]
  transport: verbs
  since: "2.23"

NCCL_IB_OOO_RQ:
  about: Receives out of order. It makes NCCL_IB_AR_THRESHOLD void.
  group: InfiniBand and RoCE
  range: [0, 1]
  default: 0
  search: [0, 1]
  transport: verbs
  needs: Adaptive routing on mlx5 at both ends, or runs fail.
  since: "2.30"

NCCL_IB_ADDR_FAMILY:
  about: Chooses the GID by its address family, unless NCCL_IB_GID_INDEX is set.
  group: InfiniBand and RoCE
  default: AF_INET
  words: [AF_INET, AF_INET6]
  transport: verbs
  since: "2.21"

NCCL_IB_ADDR_RANGE:
  about: Chooses the GID by its subnet, unless NCCL_IB_GID_INDEX is set.
  group: InfiniBand and RoCE
  default: unset
  integer: false
  transport: verbs
  since: "2.21"

NCCL_IB_ROCE_VERSION_NUM:
  about: Chooses the GID by its RoCE version, unless NCCL_IB_GID_INDEX is set.
  group: InfiniBand and RoCE
  range: [1, 2]
  default: 2
  transport: verbs
  since: "2.21"

NCCL_IB_RETURN_ASYNC_EVENTS:
  about: Stops the job at a fatal event of an adapter.
  group: InfiniBand and RoCE
  range: [0, 1]
  default: 1
  transport: verbs
  since: "2.23"

NCCL_NET:
  about: Demands a network, such as IB, Socket or the name of a plugin. A missing plugin is then an error, and not a slow run.
  group: Set once
  default: unset
  integer: false
  since: "2.10"

NCCL_NET_PLUGIN:
  about: The network plugin, as a file, a suffix or none.
  group: Set once
  default: libnccl-net.so
  integer: false
  since: "2.11"

NCCL_PROFILER_PLUGIN:
  about: The profiler plugin, as a file, a suffix or none.
  group: Set once
  default: libnccl-profiler.so
  integer: false
  since: "2.23"

NCCL_ENV_PLUGIN:
  about: A plugin that supplies variables. It can hide the values of a run.
  group: Set once
  default: libnccl-env.so
  integer: false
  since: "2.28"

NCCL_TOPO_FILE:
  about: An XML file that describes one node.
  group: Set once
  default: unset
  integer: false
  since: "2.6"

NCCL_TOPO_DUMP_FILE:
  about: Saves the topology that was found into this file.
  group: Set once
  default: unset
  integer: false
  since: "2.6"

NCCL_NET_MERGE_POLICY:
  about: Which network cards may be fused. RAIL fuses only those of one rail.
  group: Set once
  default: ALL
  words: [ALL, RAIL]
  since: "2.30.5"

NCCL_IGNORE_NET_MISMATCH:
  about: Goes on although ranks see unequal numbers of network cards. 0 makes that an error.
  group: Set once
  range: [0, 1]
  default: 1
  since: "2.30"

NCCL_IGNORE_COLLNET_MISMATCH:
  about: Goes on although ranks see unequal numbers of CollNet devices.
  group: Set once
  range: [0, 1]
  default: 0
  since: "2.30"

NCCL_CUMEM_HOST_ENABLE:
  about: Allocates host buffers through cuMem.
  group: Set once
  range: [0, 1]
  default: "1 from 2.24, with driver 12.6"
  since: "2.23"

NCCL_IPC_USE_ABSTRACT_SOCKET:
  about: Uses abstract sockets within a node. Set 0 where its ranks are in separate containers.
  group: Set once
  range: [0, 1]
  default: 1
  since: "2.29"

NCCL_MULTI_RANK_GPU_ENABLE:
  about: Lets ranks share a GPU. It is experimental, and may hang.
  group: Set once
  range: [0, 1]
  default: 0
  since: "2.30"

NCCL_MNNVL_UUID:
  about: Names the NVLink domain, in place of the fabric manager.
  group: Set once
  default: unset
  library: nccl
  integer: false
  since: "2.25"

NCCL_MNNVL_CLIQUE_ID:
  about: Divides the NVLink domain.
  group: Set once
  default: unset
  library: nccl
  since: "2.25"

NCCL_RAS_ENABLE:
  about: Runs the service that reports on the health of the job.
  group: Set once
  range: [0, 1]
  default: 1
  since: "2.24"

NCCL_RAS_ADDR:
  about: Where the health service listens. Jobs on one node need different ports.
  group: Set once
  default: "localhost:28028"
  integer: false
  since: "2.24"

NCCL_RAS_TIMEOUT_FACTOR:
  about: Stretches the time limits of the health service.
  group: Set once
  default: 1
  since: "2.24"

NCCL_CHECK_MODE:
  about: Checks the arguments of each call, which distorts timings.
  group: Set once
  default: DEFAULT
  words: [DEFAULT, DEBUG_LOCAL, DEBUG_GLOBAL]
  since: "2.29.7"

NCCL_DEBUG_TIMESTAMP_FORMAT:
  about: The time in front of log lines, in the notation of strftime.
  group: Set once
  default: "[%F %T] "
  integer: false
  since: "2.26"

NCCL_DEBUG_TIMESTAMP_LEVELS:
  about: Which log lines get a time.
  group: Set once
  default: WARN
  integer: false
  since: "2.26"

NCCL_SET_THREAD_NAME:
  about: Names the CPU threads of the library.
  group: Set once
  range: [0, 1]
  default: 0
  since: "2.12"

NCCL_SOCKET_FAMILY:
  about: Limits sockets to IPv4 or IPv6.
  group: Start-up
  default: unset
  words: [AF_INET, AF_INET6]

NCCL_SOCKET_MAGIC:
  about: The number in the handshake that keeps jobs apart.
  group: Start-up
  default: unset
  integer: false
  since: "2.30.7"

NCCL_SOCKET_RETRY_CNT:
  about: How often a connection is tried again.
  group: Start-up
  range: [1, null]
  default: 34
  since: "2.24"

NCCL_SOCKET_RETRY_SLEEP_MSEC:
  about: The milliseconds by which the pause between those tries grows.
  group: Start-up
  default: 100
  since: "2.24"

NCCL_SOCKET_POLL_TIMEOUT_MSEC:
  about: The milliseconds of one wait for a socket. 0 spins.
  group: Start-up
  default: 0
  since: "2.28"

NCCL_OOB_NET_ENABLE:
  about: Makes the first exchange over the fast network.
  group: Start-up
  range: [0, 1]
  default: 0
  since: "2.23"

NCCL_OOB_NET_IFNAME:
  about: The device for that first exchange.
  group: Start-up
  default: unset
  integer: false
  since: "2.23"

NCCL_UID_STAGGER_THRESHOLD:
  about: Above so many ranks, they reach the root in turn.
  group: Start-up
  range: [1, null]
  default: 256
  since: "2.23"

NCCL_UID_STAGGER_RATE:
  about: How many ranks reach the root each second.
  group: Start-up
  range: [1, null]
  default: 7000
  since: "2.23"

NCCL_RUNTIME_CONNECT:
  about: Connects at the first use, which makes the first call slow.
  group: Start-up
  range: [0, 1]
  default: "1 in NCCL, 0 in RCCL"
  since: "2.22"

NCCL_SET_STACK_SIZE:
  about: Reserves the stack of the kernels early, against a hang.
  group: Start-up
  range: [0, 1]
  default: 0
  since: "2.9"

NCCL_COMM_BLOCKING:
  about: Whether calls wait until they are done.
  group: Ordering and safety
  range: [0, 1]
  default: the program's choice
  unsafe: true
  since: "2.14"

NCCL_LEGACY_CUDA_REGISTER:
  about: Registers plain CUDA allocations, which may hang.
  group: Ordering and safety
  range: [0, 1]
  default: 0
  unsafe: true
  since: "2.24"

NCCL_GRAPH_MIXING_SUPPORT:
  about: Lets graphs overlap each other and plain calls.
  group: Ordering and safety
  range: [0, 1]
  default: 1
  unsafe: true
  since: "2.13"

NCCL_GRAPH_STREAM_ORDERING:
  about: Runs captured kernels one after another. 0 needs graph mixing off.
  group: Ordering and safety
  range: [0, 1]
  default: 1
  unsafe: true
  since: "2.30"

NCCL_LAUNCH_ORDER_IMPLICIT:
  about: Orders the launches of all communicators, against deadlock.
  group: Ordering and safety
  range: [0, 1]
  default: 0
  unsafe: true
  since: "2.26"

NCCL_LAUNCH_RACE_FATAL:
  about: Makes it an error if threads race to launch.
  group: Ordering and safety
  range: [0, 1]
  default: 1
  unsafe: true
  since: "2.26"

NCCL_CHECK_POINTERS:
  about: Checks the pointers of each call. NCCL_CHECK_MODE replaces it.
  group: Obsolete
  range: [0, 1]
  default: 0

NCCL_LAUNCH_MODE:
  about: How the kernels of one process are launched. It is deprecated since 2.9.
  group: Obsolete
  default: PARALLEL
  words: [PARALLEL, GROUP]

NCCL_CHECKS_DISABLE:
  about: Skipped the checks of arguments. NCCL 2.30 no longer reads it.
  group: Obsolete
  default: unset

NCCL_IB_CUDA_SUPPORT:
  about: Allowed GPUDirect. NCCL_NET_GDR_LEVEL replaces it.
  group: Obsolete
  default: unset
  gone: NCCL 2.4

NCCL_IB_GDR_LEVEL:
  about: This is the old name of NCCL_NET_GDR_LEVEL.
  group: Obsolete
  default: unset
  integer: false
  gone: NCCL 2.4

NCCL_SINGLE_RING_THRESHOLD:
  about: Smaller messages used one ring.
  group: Obsolete
  default: unset
  gone: NCCL 2.3

NCCL_LL_THRESHOLD:
  about: Smaller messages used LL. NCCL_PROTO replaces it.
  group: Obsolete
  default: unset
  gone: NCCL 2.5

NCCL_TREE_THRESHOLD:
  about: Smaller messages used trees. NCCL_ALGO replaces it.
  group: Obsolete
  default: unset
  gone: NCCL 2.5

RCCL_DDA_ENABLE:
  about: Allows direct all-reduce within a node, in place of rings and trees. Any value of NCCL_ALGO turns it off.
  group: RCCL
  range: [0, 1]
  default: 1
  search: [0, 1]
  library: rccl
  since: ROCm 7.14

RCCL_DDA_THRESHOLD:
  about: The largest message for direct all-reduce, in bytes. 0 turns it off.
  group: RCCL
  library: rccl
  default: 134217728
  search: [16777216, 67108864, 268435456]
  since: ROCm 7.14

RCCL_OVERRIDE_ALGO:
  about: Replaces the algorithm that was chosen. Do not search it together with NCCL_ALGO.
  group: RCCL
  default: unset
  library: rccl
  search: [Ring, Tree]
  words: [Tree, Ring, CollNetDirect, CollNetChain, PAT]
  since: ROCm 7.0

RCCL_OVERRIDE_PROTO:
  about: Replaces the protocol that was chosen. One that is not available is an error.
  group: RCCL
  default: unset
  library: rccl
  words: [LL, LL128, Simple]
  corrupts: true
  since: ROCm 7.0

RCCL_DIRECT_ALLGATHER_THRESHOLD:
  about: The largest message for direct all-gather, in bytes.
  group: RCCL
  library: rccl
  default: 75497472
  search: [4194304, 33554432, 134217728]
  collectives: [all_gather]
  since: ROCm 7.0

RCCL_DIRECT_REDUCE_SCATTER_THRESHOLD:
  about: The largest message for direct reduce-scatter, in bytes.
  group: RCCL
  library: rccl
  default: 8388608
  search: [2097152, 4194304, 16777216]
  collectives: [reduce_scatter]
  since: ROCm 7.12

RCCL_DIRECT_REDUCE_SCATTER_DISABLE:
  about: Turns direct reduce-scatter off.
  group: RCCL
  range: [0, 1]
  default: 0
  search: [0, 1]
  library: rccl
  collectives: [reduce_scatter]
  since: ROCm 7.12

RCCL_HIERARCHICAL_ALLGATHER:
  about: Gathers within nodes and across them in separate stages.
  group: RCCL
  range: [0, 1]
  default: on from 8 nodes
  search: [0, 1]
  library: rccl
  needs: MI350.
  collectives: [all_gather]
  transport: network
  since: ROCm 7.13

RCCL_P2P_BATCH_ENABLE:
  about: Batches small sends and receives, up to RCCL_P2P_BATCH_THRESHOLD.
  group: RCCL
  range: [0, 1]
  default: by the release
  search: [0, 1]
  library: rccl
  collectives: [alltoall, sendrecv, gather, scatter]
  since: ROCm 7.1

RCCL_IB_QPS_PER_P2P:
  about: The queue pairs of each connection for sends and receives.
  group: RCCL
  library: rccl
  range: [1, null]
  default: as NCCL_IB_QPS_PER_CONNECTION
  search: [1, 2, 4]
  collectives: [alltoall, sendrecv, gather, scatter]
  transport: verbs
  since: ROCm 7.1

RCCL_CHANNEL_TUNING_ENABLE:
  about: Lets RCCL choose the number of channels by size, chiefly across nodes.
  group: RCCL
  range: [0, 1]
  default: 1
  search: [0, 1]
  library: rccl
  since: ROCm 7.1

RCCL_WARP_SPEED_AUTO:
  about: Uses fewer compute units for large messages on one node.
  group: RCCL
  range: [0, 1]
  default: 1
  search: [0, 1]
  library: rccl
  needs: MI350.
  since: ROCm 7.11

RCCL_CHEAP_POST_SEND_FENCE_OFF:
  about: 1 uses the full memory fence after a send. 2 uses the cheap one, which is too weak on gfx950.
  group: RCCL
  library: rccl
  range: [0, 2]
  default: 0
  search: [0, 1]
  ordered: false
  corrupts: true

FI_PROVIDER:
  about: The provider, such as cxi for Slingshot or efa.
  group: libfabric
  default: chosen by the hardware

FI_MR_CACHE_MONITOR:
  about: How freed memory is noticed. Sites fix userfaultfd against hangs, and disabled is the slow last resort.
  group: libfabric
  default: by the build
  words: [userfaultfd, memhooks, kdreg2, import, disabled]

FI_CXI_DISABLE_HOST_REGISTER:
  about: Keeps the host buffers of the provider unregistered with the GPU. Sites fix it at 1.
  group: Slingshot
  range: [0, 1]
  default: 0
  transport: network

FI_CXI_DEFAULT_CQ_SIZE:
  about: The entries of a completion queue.
  group: Slingshot
  default: 131072
  integer: true
  transport: network

FI_CXI_DEFAULT_TX_SIZE:
  about: The entries of a send queue. A value outside its range silently becomes 1024.
  group: Slingshot
  range: [16, 16384]
  default: 1024
  search: [1024, 16384]
  integer: true
  transport: network

FI_CXI_RX_MATCH_MODE:
  about: Where messages are matched. The hardware throttles once it runs out of room.
  group: Slingshot
  default: hardware
  search: [software, hybrid]
  words: [hardware, software, hybrid]
  transport: network

FI_CXI_RDZV_PROTO:
  about: The protocol for large messages.
  group: Slingshot
  default: default
  words: [default, alt_read, alt_write]
  needs: For alt_read, the site sets rdzv_get_en to 0 in the driver.
  transport: network

FI_CXI_RDZV_THRESHOLD:
  about: Larger messages wait for their receiver. With the next two at 0, nothing is sent eagerly.
  group: Slingshot
  default: 16384
  search: [0]
  integer: true
  transport: network

FI_CXI_RDZV_GET_MIN:
  about: The least that a receiver fetches of such a message, in bytes.
  group: Slingshot
  default: 2049
  search: [0]
  integer: true
  transport: network

FI_CXI_RDZV_EAGER_SIZE:
  about: The bytes that are sent ahead of such a message.
  group: Slingshot
  default: 2048
  search: [0]
  integer: true
  transport: network

FI_CXI_REQ_BUF_SIZE:
  about: The bytes of a buffer for messages that software matches.
  group: Slingshot
  default: unset
  integer: true
  transport: network

FI_CXI_OFLOW_BUF_SIZE:
  about: The bytes of a buffer for messages that nobody awaits yet.
  group: Slingshot
  default: unset
  integer: true
  transport: network

FI_EFA_USE_DEVICE_RDMA:
  about: Demands RDMA. It is needless from libfabric 1.18, and aborts on devices without RDMA.
  group: AWS EFA
  range: [0, 1]
  default: chosen by the hardware
  transport: network

FI_EFA_FORK_SAFE:
  about: Lets the program fork. The plugin sets it by itself.
  group: AWS EFA
  range: [0, 1]
  default: set by the plugin
  transport: network

FI_EFA_USE_HUGE_PAGE:
  about: Uses huge pages. Set 0 if the forks of a data loader run out of memory.
  group: AWS EFA
  range: [0, 1]
  default: "1, unless forks are allowed"
  transport: network

OFI_NCCL_PROTOCOL:
  about: The protocol of the plugin. It chooses well by itself.
  group: AWS EFA
  default: chosen by the hardware
  words: [SENDRECV, RDMA]
  transport: network

OFI_NCCL_MIN_STRIPE_SIZE:
  about: The fewest bytes that go over one rail.
  group: AWS EFA
  default: 131072
  search: [65536, 262144]
  integer: true
  transport: network

OFI_NCCL_EAGER_MAX_SIZE:
  about: The largest message that is sent at once, in bytes. It must not exceed the stripe, and -1 turns it off.
  group: AWS EFA
  default: 8192
  integer: true
  transport: network

UCX_TLS:
  about: The transports that MPI may use, between commas. With tcp alone, an MPI benchmark measures TCP.
  group: UCX
  default: all

UCX_NET_DEVICES:
  about: The devices, each with its port, as in mlx5_0:1. One device means one rail.
  group: UCX
  default: all

UCX_RNDV_THRESH:
  about: Larger messages wait for their receiver.
  group: UCX
  default: auto
  search: [8192, 65536, 262144]

UCX_RNDV_SCHEME:
  about: How such a message is moved.
  group: UCX
  default: auto
  search: [get_zcopy, put_zcopy]
  words: [auto, get_zcopy, put_zcopy, get_ppln, put_ppln, rkey_ptr, am]

UCX_ZCOPY_THRESH:
  about: Larger messages are sent without a copy.
  group: UCX
  default: auto
  search: [16384, 262144]

UCX_MAX_RNDV_RAILS:
  about: How many devices carry one large message.
  group: UCX
  range: [1, null]
  default: 2
  search: [1, 2, 4]
  transport: network

UCX_IB_PCI_RELAXED_ORDERING:
  about: Relaxes the order of PCI writes. Demanding it fails where that is not supported.
  group: UCX
  default: auto
  transport: network

UCX_IB_SL:
  about: The service level, which your site chooses.
  group: UCX
  default: auto
  transport: network

UCX_IB_TRAFFIC_CLASS:
  about: The traffic class, which your site chooses.
  group: UCX
  default: auto
  transport: network

UCX_IB_GID_INDEX:
  about: The GID, which your site chooses.
  group: UCX
  default: auto
  transport: network

UCX_PROTO_INFO:
  about: With y, prints the protocol for each size.
  group: UCX
  default: auto

MPICH_GPU_SUPPORT_ENABLED:
  about: Accepts buffers on the GPU. It aborts a program that is not linked with the GTL library.
  group: Cray MPICH
  range: [0, 1]
  default: 0

MPICH_OFI_NIC_POLICY:
  about: Which network card a rank takes. NUMA needs each rank bound within one domain.
  group: Cray MPICH
  default: by the site
  search: [NUMA, GPU]
  words: [BLOCK, ROUND-ROBIN, NUMA, GPU, USER]
  transport: network

MPICH_GPU_IPC_ENABLED:
  about: Copies directly between the GPUs of a node.
  group: Cray MPICH
  range: [0, 1]
  default: 1
  search: [0, 1]

MPICH_GPU_IPC_THRESHOLD:
  about: The smallest such copy, in bytes.
  group: Cray MPICH
  default: 1024
  search: [1, 1024, 8192]

MPICH_GPU_ALLREDUCE_USE_KERNEL:
  about: Reduces on the GPU.
  group: Cray MPICH
  range: [0, 1]
  default: by the release
  search: [0, 1]
  collectives: [all_reduce]

MPICH_GPU_ALLREDUCE_BLK_SIZE:
  about: The bytes of one block of a reduction on the GPU.
  group: Cray MPICH
  default: 8388608
  search: [8388608, 67108864, 134217728]
  collectives: [all_reduce]

MPICH_ALLREDUCE_NO_SMP:
  about: Skips the stage within a node.
  group: Cray MPICH
  range: [0, 1]
  default: 0
  search: [0, 1]
  collectives: [all_reduce]

MPICH_ALLREDUCE_BLK_SIZE:
  about: The bytes of one block of a reduction on the CPU.
  group: Cray MPICH
  default: 716800
  collectives: [all_reduce]

MPICH_SMP_SINGLE_COPY_MODE:
  about: How one rank reads the memory of another on its node.
  group: Cray MPICH
  default: XPMEM
  words: [XPMEM, CMA, NONE]

MPICH_COLL_OPT_OFF:
  about: Goes back to the plain algorithms of MPICH, for all collectives or for those that it names.
  group: Cray MPICH
  default: 0
