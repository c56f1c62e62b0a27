#include "cluster/probes/latency_probe.h"

#include "base/files.h"

namespace ringside {
namespace {

// This script takes the program to make, the launcher and the source. It prefers the launcher's own
// compiler, such as mpicxx.mpich for mpirun.mpich.
constexpr auto BuildScript = uR"sh(
launcher=$(command -v "$1")
name=${launcher##*/}
for compiler in "${launcher%/*}/mpicxx${name#"${name%%.*}"}" "${launcher%/*}/mpicxx" mpicxx; do
    command -v "$compiler" >/dev/null && break
done
mkdir -p "${0%/*}" && printf %s "$2" > "$0.$$.cpp" && "$compiler" -O2 -std=c++11 "$0.$$.cpp" -o "$0.$$" && mv "$0.$$" "$0"
status=$?
rm -f "$0.$$.cpp"
exit $status
)sh";

constexpr auto LatencyMain = uR"(
int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    const int status = latency::run(argc, argv);
    MPI_Finalize();
    return status;
}
)";

} // namespace

Result<QByteArray> probeLatency(LaunchRequest request, const QString &folder,
                                const PreparedHost &place, const Allocation &allocation,
                                const ProcessOptions &options)
{
    if (!request.launcher->startsRanksOnOtherNodes())
        return fail({}, Tr::tr("The config launches no MPI ranks."),
                    Tr::tr("Give it a launcher and its hosts."));
    const QString program = QDir(folder).filePath(u".ringside-latency"_s);
    const Result<QString> built =
        place.outputOf({u"sh"_s, u"-c"_s, QString::fromUtf16(BuildScript), program,
                        request.invocation(place.site).words.first(),
                        bundledText(u"latency.h"_s) + QString::fromUtf16(LatencyMain)});
    const QString own = companionPath(u"ringside-bench"_s);
    if (!built && (place.host != &localHost() || !QFile::exists(own)))
        return fail(
            {},
            Tr::tr("The test could not be built on %1: %2").arg(place.name, built.error().cause),
            Tr::tr("Load a module with mpicxx under setup."));
    request.command = built ? QStringList{program} : QStringList{own, u"latency"_s};
    return launchForOutput(request, place, allocation, options);
}

} // namespace ringside
