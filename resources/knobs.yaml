# The variables that Ringside knows; docs/knobs.md explains the keys. One that is missing here is
# still passed on. NCCL's are as of 2.30, RCCL's of 2.26, and Open MPI's as ompi_info 4.1 lists them.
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
  default: "1 in NCCL, 0 in RCCL"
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

RCCL_MSCCL_FORCE_ENABLE:
  about: Uses MSCCL also where RCCL would not choose to.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: RCCL_MSCCL_ENABLE.

RCCL_MSCCLPP_ENABLE:
  about: Allows the kernels of MSCCL++.
  group: RCCL
  library: rccl
  range: [0, 1]
  default: 0
  search: [0, 1]
  needs: A build with MSCCL++.

RCCL_MSCCLPP_THRESHOLD:
  about: Messages up to this many bytes go to MSCCL++.
  group: RCCL
  library: rccl
  default: 16777216
  search: [1048576, 4194304, 16777216, 67108864]
  needs: RCCL_MSCCLPP_ENABLE.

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
  words: [VERSION, WARN, INFO, ABORT, TRACE]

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
  range: [0, 6]
  default: "0, chosen by size"
  search: [1, 2, 3, 4, 5]
  integer: false
  ordered: false
  words: [ignore, linear, bruck, recursive_doubling, ring, neighbor, two_proc]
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
