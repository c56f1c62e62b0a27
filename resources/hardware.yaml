# Ringside works out ceilings from these figures. All are in GB/s, in one direction.

# The first entry whose pattern is in the GPU's name counts.
#   joined: switch   `rate` is what one GPU has to the switch.
#   joined: mesh     `rate` is what it has to each other GPU.
#   joined: varies   Only a log with the GRAPH subsystem tells the rate.
# `nvls` is the algorithm bandwidth of all_reduce with NVLink SHARP, which was derived from the published figure
# for eight GPUs. `domain` is the number of GPUs that NVLink can join across nodes.
gpus:
  - {name: PCIe, pattern: 'PCIe|\bNVL\b|\b(L4|L40S?|A10G?|A30|A40|T4)\b', joined: varies}
  - {name: GeForce, pattern: 'GeForce|\b[RG]TX\b|TITAN', joined: varies}
  - {name: GH200, pattern: 'GH200', joined: mesh, rate: 120, source: "6 links of 20 to each GPU in NCCL's model"}
  - {name: GB200, pattern: 'GB[23]00', joined: switch, rate: 722, nvls: 440, domain: 72, source: "18 links of 40.1 in NCCL's model"}
  - {name: A100, pattern: 'A100', joined: switch, rate: 240, source: "12 links of 20 in NCCL's model"}
  - {name: H100, pattern: 'H100', joined: switch, rate: 371, nvls: 274, source: "18 links of 20.6 in NCCL's model"}
  - {name: H200, pattern: 'H200', joined: switch, rate: 371, nvls: 274, source: "18 links of 20.6 in NCCL's model"}
  - {name: B200, pattern: 'B200', joined: switch, rate: 722, nvls: 480, source: "18 links of 40.1 in NCCL's model"}
  - {name: B300, pattern: 'B300', joined: switch, rate: 722, nvls: 480, source: "18 links of 40.1 in NCCL's model"}
  - {name: MI300X, pattern: 'MI3(00|25)X', joined: mesh, rate: 48, source: "48 a link in RCCL's model"}
  - {name: MI355X, pattern: 'MI35[05]X', joined: mesh, rate: 57.6, source: "the MI300X's 48, at a link clock that is a fifth higher"}
  - {name: MI250X, pattern: 'MI2[15]0', joined: varies}

# Others measured these plateaus of all_reduce. Each source is a repository on GitHub.
published:
  - {gpu: A100, per_node: 8, nodes: 1, busbw: 232, system: Azure NDv4, source: Azure/AI-benchmarking-guide}
  - {gpu: A100, per_node: 8, nodes: 1, busbw: 236, system: Azure NDv4, source: microsoft/superbench-results}
  - {gpu: A100, per_node: 4, nodes: 2, busbw: 36, system: Polaris, source: argonne-lcf/alcf-nccl-tests}
  - {gpu: A100, per_node: 4, nodes: 8, busbw: 36, system: Polaris, source: argonne-lcf/alcf-nccl-tests}
  - {gpu: A100, per_node: 4, nodes: 256, busbw: 30, system: Polaris, source: argonne-lcf/alcf-nccl-tests}
  - {gpu: H100, per_node: 8, nodes: 1, busbw: 479, system: Azure, source: Azure/AI-benchmarking-guide}
  - {gpu: H100, per_node: 8, nodes: 2, busbw: 488, system: AWS p5, source: KeitaW/p5-nccl-test-2024-07-19}
  - {gpu: H100, per_node: 8, nodes: 2, busbw: 339, system: Google A3 Mega, source: lessizzmore/create-a3mega-ztan-fork}
  - {gpu: H200, per_node: 8, nodes: 1, busbw: 480, system: Azure, source: Azure/AI-benchmarking-guide}
  - {gpu: H200, per_node: 8, nodes: 4, busbw: 365, system: AWS p5en, source: stas00/ml-engineering}
  - {gpu: GH200, per_node: 4, nodes: 1, busbw: 339, system: Alps, source: boeschf/nccl-benchmark-on-alps-2025}
  - {gpu: GH200, per_node: 4, nodes: 2, busbw: 158, system: Alps, source: boeschf/nccl-benchmark-on-alps-2025}
  - {gpu: GH200, per_node: 4, nodes: 4, busbw: 92, system: Alps, source: boeschf/nccl-benchmark-on-alps-2025}
  - {gpu: GH200, per_node: 4, nodes: 256, busbw: 85, system: Alps, source: boeschf/nccl-benchmark-on-alps-2025}
  - {gpu: B200, per_node: 8, nodes: 1, busbw: 839, system: Together, source: togethercomputer/together-nccl-tests}
  - {gpu: B200, per_node: 8, nodes: 2, busbw: 588, system: Together, source: togethercomputer/together-nccl-tests}
  - {gpu: B200, per_node: 8, nodes: 4, busbw: 331, system: Together, source: togethercomputer/together-nccl-tests}
  - {gpu: B200, per_node: 8, nodes: 64, busbw: 259, system: Together, source: togethercomputer/together-nccl-tests}
  - {gpu: B300, per_node: 8, nodes: 1, busbw: 836, system: one host, source: eunomia-bpf/nccl-eBPF}
  - {gpu: GB200, per_node: 4, nodes: 18, busbw: 835, system: CoreWeave NVL72, source: coreweave/nccl-tests}
  - {gpu: MI355X, per_node: 8, nodes: 1, busbw: 396, system: RoCE cluster, source: ylerman-dn/amd-dev}
  - {gpu: MI355X, per_node: 8, nodes: 2, busbw: 380, system: RoCE cluster, source: ylerman-dn/amd-dev}
