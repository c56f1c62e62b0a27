#pragma once

#include "support/sandbox.h"

namespace ringside {

/// A ScriptedNccl is a sandbox in which scripts stand in for nccl-tests, with sizes from 1 KiB to
/// 256 MiB. Tree with LL and 2 channels is best at small sizes, and Ring with Simple and 8 at large
/// ones; the defaults are in between. NCCL_BUFFSIZE makes every size faster. Each launch but a
/// check with debug output is logged in "calls". SCRIPTED_VERSION replaces the library's version,
/// which a script prints only under NCCL_DEBUG. They claim to load a table, and cannot step.
class ScriptedNccl : public Sandbox
{
public:
    static constexpr auto Knobs = "NCCL_ALGO: {values: [Ring, Tree]}, NCCL_PROTO: {values: [LL, "
                                  "Simple]}, NCCL_MIN_NCHANNELS: {values: [2, 8]}";
    /// With this knob and this constraint, the floor of the channels is their count.
    static constexpr auto Cap = ", NCCL_MAX_NCHANNELS: {values: [2, 8]}";
    static constexpr auto CapIsFloor = "constraints: [NCCL_MIN_NCHANNELS == NCCL_MAX_NCHANNELS]\n";

    /// `optimization` and `knobs` are in YAML's flow style, without their braces.
    ScriptedNccl(const QString &optimization, const QString &knobs = Knobs,
                 const QString &rest = {})
    {
        const QString script = R"sh(#!/bin/sh
name=$(basename "$0" _perf)
: >> calls
[ "${NCCL_DEBUG:-}" = INFO ] || echo "$name ${RANKS:-} $* ${NCCL_ALGO:-} ${NCCL_PROTO:-} ${NCCL_MIN_NCHANNELS:-}" >> calls
[ -z "${RINGSIDE_TUNER_PROOF:-}" ] || [ -n "${RINGSIDE_TUNER_STEPS:-}" ] || seq -f "ringside-tuner: loaded rules=%g" "${RANKS:-2}" >&2
echo "# Collective test starting: ${name}_perf"
version=${SCRIPTED_VERSION-2.27.3}
[ -n "$version" ] && [ -n "${NCCL_DEBUG:-}" ] && echo "NCCL version $version+cuda12.8"
for variable in NCCL_ALGO NCCL_PROTO; do
    export "$variable=$(printenv $variable | sed "s/.*$(echo "$name" | tr -d _)://; s/[,;].*//")"
done
awk -v calls="$(wc -l < calls)" -v name="$name" 'BEGIN {
    print "# nThread 1 nGpus 1 minBytes 1024 maxBytes 268435456 step: 8(factor) warmup iters: 5 iters: 20 validation: 1"
    for (rank = 0; rank < (ENVIRON["RANKS"] ? ENVIRON["RANKS"] : 2); rank++) print "#  Rank " rank " Group  0 Pid 1 on a device  0 [0x07] Test GPU"
    print "#  size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  busbw #wrong"
    latency = 20; rate = 5e4; channels = ENVIRON["NCCL_MIN_NCHANNELS"]
    if (ENVIRON["NCCL_ALGO"] == "Tree") { latency /= 2; rate /= 1.5 } else if (ENVIRON["NCCL_ALGO"]) { latency *= 1.5; rate *= 1.2 }
    if (ENVIRON["NCCL_PROTO"] == "LL") { latency /= 2; rate /= 2 } else if (ENVIRON["NCCL_PROTO"]) latency *= 1.2
    if (channels) { latency *= 1 + channels / 20; rate *= 0.7 + channels / 10 }
    for (size = 1024; size <= 268435456; size *= 8) {
        time = (latency + size / rate) * (ENVIRON["NCCL_BUFFSIZE"] ? 0.8 : 1) * (name == "all_reduce" ? 1 : 0.5) * (1 + calls % 3 / 1000)
        half = sprintf("%.2f %.2f %.2f 0", time, size / time / 1e3, size / time / 1e3)
        print size, size / 4, "float sum -1", half, half
    }
    print "# Out of bounds values : 0 OK\n# Avg bus bandwidth    : 1"
}'
)sh";
        for (const char *name : {"all_reduce_perf", "all_gather_perf", "alltoall_perf"})
            write(name, script);
        // This script stands in for a launcher. It starts one process, which prints for all ranks.
        write("launch", "#!/bin/sh\nexport RANKS=$2\nwhile [ $# -gt 0 ]; do case $1 in -x) export "
                        "\"$2\";; env | ./*) exec \"$@\";; esac; shift; done\n");
        write("config.yaml", "test_config: {test_name: all_reduce_perf, test_dir: ., "
                             "launcher_path: ./launch, num_processes: 2}\n"
                             "optimize_params: {"
                                 + knobs + "}\noptimization: {" + optimization + "}\n" + rest
                                 + '\n');
    }
};

} // namespace ringside
