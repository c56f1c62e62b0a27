#include "cluster/probes/rank_probe.h"

#include "base/files.h"

namespace ringside {
namespace {

// This script takes the benchmark, the variables' names and absolute paths. Each fact is one short
// line, so that ranks which print at once do not mix their text. Values are in hexadecimal.
constexpr auto ProbeScript = uR"sh(
say() { echo "ringside-probe ${SLURMD_NODENAME:-$(uname -n)} ${$} $*"; }
say here
case $0 in -m) say benchmark ;; *.py) [ ! -r "$0" ] || say benchmark ;; esac
if program=$(command -v "$0") && { [ -x "$program" ] || [ "$program" = "${0##*/}" ]; }; then
    say benchmark
    for library in $(ldd "$program" 2>/dev/null | sed -n 's/=> not found//p'); do say lacks "$library"; done
fi
for name; do
    case $name in /*) [ -e "$name" ] || say misses "$(printf %s "$name" | od -An -v -tx1 | tr -d ' \n')"; continue ;; esac
    if printenv "$name" >/dev/null; then say has "$name" "$(printenv "$name" | od -An -v -tx1 | tr -d ' \n')"; fi
done
)sh";

} // namespace

Result<std::vector<RankReport>> probeRanks(LaunchRequest request, const PreparedHost &host,
                                           const Allocation &allocation,
                                           const ProcessOptions &options, const QStringList &paths)
{
    QStringList &command = request.command;
    command = QStringList{u"sh"_s, u"-c"_s, QString::fromUtf16(ProbeScript), command.first()};
    for (const Variable &variable : request.variables)
        command << variable.name;
    command << paths;
    const Result<QString> output =
        launchForOutput(request, host, allocation, options).map(decodeText);
    if (!output)
        return fail(output.error());

    static const QRegularExpression line(uR"(ringside-probe (\S+) (\d+) (\w+) ?(\S*) ?(\w*))"_s);
    std::map<QString, RankReport> ranks;
    for (const QRegularExpressionMatch &match : line.globalMatch(*output)) {
        RankReport &rank = ranks[match.captured(1) + u' ' + match.captured(2)];
        rank.host = match.captured(1);
        const QString fact = match.captured(3);
        if (fact == u"benchmark")
            rank.hasBenchmark = true;
        else if (fact == u"lacks")
            rank.missingLibraries << match.captured(4);
        else if (fact == u"misses")
            rank.missingPaths << QString::fromUtf8(
                QByteArray::fromHex(match.captured(4).toLatin1()));
        else if (fact == u"has")
            rank.variables.insert(match.captured(4),
                                  QString::fromUtf8(QByteArray::fromHex(
                                      match.captured(5)
                                          .chopped(std::min<qsizetype>(2, match.capturedLength(5)))
                                          .toLatin1())));
    }
    const auto reports = ranks | std::views::values;
    return std::vector<RankReport>(reports.begin(), reports.end());
}

} // namespace ringside
