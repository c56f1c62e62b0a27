#include "cluster/probes/node_probe.h"

#include "base/files.h"

namespace ringside {
namespace {

// One rank of each node answers. Each fact is one short line, so that ranks which print at once do
// not mix their text. lspci shows ACS only to root, so a count of none is not stated without proof
// that it could have been seen.
constexpr auto NodeScript = uR"sh(
[ "${LOCAL_RANK:-${OMPI_COMM_WORLD_LOCAL_RANK:-${MPI_LOCALRANKID:-${PALS_LOCAL_RANKID:-${FLUX_TASK_LOCAL_ID:-${SLURM_LOCALID:-0}}}}}}" = 0 ] || exit 0
root=$1
host=$(uname -n)
say() { [ -z "$2" ] || echo "ringside-node $host $*"; }
briefly() { if command -v timeout; then timeout 20 "$@" >&3; else "$@" >&3; fi; } 3>&1 >/dev/null 2>&1
say memlock "$(ulimit -l)"
for port in "$root"/sys/class/infiniband/*/ports/*; do
    [ -r "$port/state" ] || continue
    name=${port%/ports/*}; name=${name##*/}
    [ "${port##*/}" = 1 ] || name=$name:${port##*/}
    say port "$name" "$(cut -d' ' -f2 "$port/state")" "$(cut -d' ' -f1 "$port/rate" 2>/dev/null)"
done
gpu=$(briefly nvidia-smi --query-gpu=name,driver_version --format=csv,noheader | grep ', [0-9]' | head -n 1)
say gpu "${gpu%, *}"
say driver "${gpu##*, }"
[ -n "$gpu" ] || say driver "$(cat "$root/sys/module/amdgpu/version" 2>/dev/null)"
if [ -d "$root/sys/module/nvidia_peermem" ] || [ -d "$root/sys/module/nv_peer_mem" ] || [ -d "$root/sys/kernel/mm/memory_peers" ]; then
    say peermem yes
elif [ -d "$root/sys/module/nvidia" ]; then
    say peermem no
fi
acs=$(briefly lspci -vvv | grep ACSCtl)
[ -z "$acs" ] || say acs "$(echo "$acs" | grep -c 'SrcValid+')"
exit 0
)sh";

} // namespace

QString probeNodes(LaunchRequest request, const PreparedHost &host, const Allocation &allocation,
                   const ProcessOptions &options, const QString &root)
{
    request.command = {u"sh"_s, u"-c"_s, QString::fromUtf16(NodeScript), u"sh"_s, root + u'/'};
    return decodeText(launch(request, host, allocation, options).output)
        .split(u'\n')
        .filter(u"ringside-node "_s)
        .join(u'\n');
}

} // namespace ringside
