#include "tuning/analysis/session_health.h"

#include "base/format.h"
#include "base/json.h"
#include "explain/explanation.h"
#include "explain/log_files.h"
#include "explain/start_check.h"
#include "store/results_file.h"
#include "tuning/analysis/curve_summary.h"

namespace ringside {
namespace {

using namespace explain;

std::optional<JobLog> debugLogOf(const RunDetails &details)
{
    const QString text = details.output + u'\n' + details.errors;
    if (!text.contains(u"NCCL INFO") && !text.contains(u"NCCL WARN")
        && !text.contains(u"Last error:") && !text.contains(u"WorkNCCL("))
        return std::nullopt;
    return parseJobLog(text, LineRules::bundled());
}

Findings specificProblemsIn(const JobLog &log)
{
    Findings findings = findingsOf(log, LineRules::bundled());
    // An import keeps only a part of a long log, so its end proves nothing.
    std::erase_if(findings, [](const Finding &finding) {
        return !finding.isProblem() || finding.rule == u"job-failed"
               || finding.rule == u"wrong-results" || finding.rule == u"incomplete-init";
    });
    return findings;
}

StartCheck checkOf(const WorkloadRuns &history, std::span<const qint64> runIds)
{
    const Session &session = history.session;
    if (session.info.origin == Origin::Tuned || runIds.empty() || session.path.isEmpty())
        return StartCheck::decode(session.info.overrides.value(StartCheckKey));
    const std::optional<JobLog> log =
        debugLogOf(readDetails(session, runIds.front()).value_or(RunDetails()));
    return log ? StartCheck{specificProblemsIn(*log), Hardware::of(*log)} : StartCheck();
}

} // namespace

Findings problemsIn(const RunDetails &details)
{
    const std::optional<JobLog> log = debugLogOf(details);
    return log ? specificProblemsIn(*log) : Findings();
}

SessionHealth SessionHealth::of(const WorkloadRuns &history, std::span<const qint64> runIds,
                                const Hardware &given)
{
    const StartCheck check = checkOf(history, runIds);
    const Workload &workload = history.workload;
    const double gbps = history.config
                            ? history.config->benchmark.networkGbps
                            : history.session.info.overrides.value(NetworkKey).toDouble();
    const JobShape shape{workload.collective, workload.ranks, workload.nodes};
    SessionHealth health{check.findings};
    if (workload.groupRanks > 0 && workload.groupRanks != workload.ranks)
        return health;
    health.ceiling =
        ceilingOf(shape, check.hardware.overriddenBy({workload.device, gbps}).overriddenBy(given));
    if (!health.ceiling.busbw || runIds.empty() || history.session.path.isEmpty())
        return health;
    Curve curve{shape, {}, health.ceiling};
    for (const auto &[bytes, busbw] : sizeCurve(history.session, runIds, u"busbw_oop"_s)) {
        if (bytes > 0 && busbw > 0)
            curve.points.push_back({bytes, busbw});
    }
    if (!curve.points.empty())
        health.curve = curve;
    return health;
}

QStringList SessionHealth::warnings() const
{
    QStringList sentences;
    for (const Finding &finding : findings | std::views::filter(&Finding::isProblem)) {
        sentences << finding.cause + u' ' + finding.fix;
        for (const auto &[name, value] : finding.variables.asKeyValueRange())
            sentences.last() += u' ' + Tr::tr("Try %1.").arg(name + u'=' + value);
    }
    return sentences;
}

QString SessionHealth::headroom() const
{
    const double share = curve ? curve->share().value_or(0) : 0;
    if (!curve || (curve->isStillRising() && share < HealthyShare))
        return {};
    QString text = Tr::tr("Large messages reach %1").arg(curve->verdict());
    if (share < HealthyShare || share > ImpossibleShare)
        return text;
    const auto near = std::ranges::find_if(curve->points, [&](const Curve::Point &point) {
        return point.busbw >= HealthyShare * curve->plateau();
    });
    return text + u' '
           + (near == curve->points.begin()
                  ? Tr::tr("They have little to gain. Any room is at smaller sizes than those "
                           "measured.")
                  : Tr::tr("They have little to gain. The room is below %1.")
                        .arg(formatBytes(near->bytes)));
}

QJsonObject SessionHealth::toJson() const
{
    QJsonArray all;
    for (const Finding &finding : findings)
        all.append(finding.toJson());
    return {{u"findings"_s, all}, {u"ceiling"_s, ceilingJson(ceiling, curve ? &*curve : nullptr)}};
}

} // namespace ringside
