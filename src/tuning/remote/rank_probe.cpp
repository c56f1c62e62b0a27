#include "tuning/remote/rank_probe.h"

#include "base/files.h"
#include "tuning/benchlog/failure.h"

namespace ringside {
namespace {

// Takes the benchmark and the variables' names. Each fact is one short line, which ranks that
// print at once do not tear, and values are in hexadecimal.
constexpr auto ProbeScript = uR"sh(
say() { echo "ringside-probe ${SLURMD_NODENAME:-$(uname -n)} $$ $*"; }
say here
if program=$(command -v "$0") && { [ -x "$program" ] || [ "$program" = "${0##*/}" ]; }; then
    say benchmark
    for library in $(ldd "$program" 2>/dev/null | sed -n 's/=> not found//p'); do say lacks "$library"; done
fi
for name; do
    if printenv "$name" >/dev/null; then say has "$name" "$(printenv "$name" | od -An -v -tx1 | tr -d ' \n')"; fi
done
)sh";

} // namespace

Result<QByteArray> launchOnce(const Config &config, const Setting &setting, const Workplace &place,
                              const Allocation *allocation, const ProcessOptions &options)
{
    const Invocation invocation = buildInvocation(config, setting, place.site);
    const ProcessResult result = place.run(
        allocation ? allocation->place(invocation, config.launcher.kind) : invocation, options);
    const QString output = decodeText(result.output);
    if (result.ending != ProcessResult::Ending::Exited || result.exitCode != 0) {
        const QString errors = decodeText(result.errors);
        const Verdict verdict = judgeRun({output, errors, result.exitCode, result.signal}, {});
        const bool isTold =
            result.ending == ProcessResult::Ending::Exited || recogniseFailure(output + errors);
        return fail({}, isTold ? verdict.reason : whyItFailed(result));
    }
    return result.output;
}

Result<std::vector<RankReport>> probeRanks(Config config, const Setting &setting,
                                           const Workplace &place, const Allocation *allocation,
                                           const ProcessOptions &options)
{
    QStringList &command = config.benchmark.command;
    command = QStringList{u"sh"_s, u"-c"_s, QString::fromUtf16(ProbeScript), command.first()};
    for (const Variable &variable : config.variables(setting))
        command << variable.name;
    const Result<QString> output =
        launchOnce(config, setting, place, allocation, options).map(decodeText);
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
