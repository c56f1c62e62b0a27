#include "explain/explanation.h"

#include "base/format.h"
#include "explain/job_facts.h"
#include "explain/rules.h"

namespace ringside::explain {
namespace {

JobShape shapeOf(const LogRun &run, const JobLog &log)
{
    if (run.groupRanks > 0)
        return {run.likelyCollective(), run.groupRanks, run.groupNodes};
    // A list of devices that somebody shortened names fewer ranks than the rows imply.
    if (const int implied = run.impliedRanks(); run.ranks && implied > *run.ranks)
        return {run.likelyCollective(), implied, 0};
    const int ranks = run.ranks.value_or(run.impliedRanks());
    return {run.likelyCollective(), ranks,
            run.nodes > 0 || ranks != log.ranks() ? run.nodes : log.nodes()};
}

std::vector<Curve> curvesOf(const JobLog &log, const Hardware &hardware)
{
    std::vector<Curve> curves;
    for (std::size_t index = 0; index < log.benchmarks.size(); ++index) {
        const LogRun &run = log.benchmarks[index];
        Curve curve{shapeOf(run, log), Curve::pointsOf(run.rows), {}, log.benchmarkStarts[index]};
        if (curve.points.empty() || run.interleaved || run.status == LogStatus::WrongResults)
            continue;
        curve.ceiling = ceilingOf(curve.shape, hardware);
        // Communicators of a split job share the NICs, in a way that the log does not tell.
        if (run.groupRanks > 0 && run.groupNodes > 1 && run.groupRanks != run.ranks)
            curve.ceiling = {.doubt = Tr::tr("The job was split into communicators that share the "
                                             "network, so there is no one ceiling.")};
        // Of repeated runs, the one that reaches the largest size stands for all, and of those the
        // first.
        const auto same = std::ranges::find(curves, curve.shape, &Curve::shape);
        if (same == curves.end())
            curves.push_back(curve);
        else if (curve.points.back().bytes > same->points.back().bytes)
            *same = curve;
    }
    std::ranges::stable_sort(curves, std::greater(), [](const Curve &curve) {
        return std::pair(curve.shape.collective == u"all_reduce", curve.points.size());
    });
    return curves;
}

} // namespace

Findings findingsOf(const JobLog &log, const LineRules &rules)
{
    Findings found;
    findFailures(log, rules, found);
    findLaunchFaults(log, found);
    findNetworkFaults(log, found);
    findNodeFaults(log, found);
    findOddNodes(log, found);
    std::ranges::stable_partition(found, &Finding::isProblem);
    return found;
}

Explanation Explanation::of(std::shared_ptr<const JobLog> log, const LineRules &rules,
                            const Hardware &given)
{
    Explanation made{.hardware = Hardware::of(*log).overriddenBy(given),
                     .findings = findingsOf(*log, rules)};
    if (!log->isUntimed)
        made.curves = curvesOf(*log, made.hardware);
    made.ceiling = made.curves.empty()
                       ? ceilingOf({u"all_reduce"_s, log->ranks(), log->nodes()}, made.hardware)
                       : made.curves.front().ceiling;
    const bool hasCause = made.hasProblem() && made.findings.front().rule != u"job-failed";
    for (const Curve &curve : made.curves) {
        for (Finding &finding : curve.findings()) {
            // A cause explains a low plateau, which the verdict states anyway.
            if ((hasCause && finding.rule == u"low-plateau")
                || std::ranges::count(made.findings, finding.rule, &Finding::rule) > 0)
                continue;
            if (hasCause && finding.rule == u"bandwidth-falls") {
                finding.severity = Finding::Severity::Note;
                finding.detail.clear();
                finding.fix = Tr::tr(
                    "It may follow from the problem above. Mend that first, and measure again.");
            }
            finding.cause.prepend(made.curves.size() > 1 ? curve.shape.collective + ": "_L1
                                                         : QString());
            made.findings.push_back(finding);
        }
    }
    std::ranges::stable_partition(made.findings, &Finding::isProblem);
    if (!log->sources.empty())
        made.name = QFileInfo(QDir::cleanPath(log->sources.front().givenPath())).fileName();
    made.log = std::move(log);
    return made;
}

QString Explanation::headline() const
{
    if (hasProblem())
        return findings.front().cause;
    if (log->debugLines == 0 && !log->flightRecords.empty())
        return Tr::tr("No rank waits for another in these dumps.");
    if (hostsWith(*log, Sign::Network).isEmpty() && log->communicators.empty()
        && log->transports.empty())
        return curves.empty() ? Tr::tr("The log says too little to judge the job.")
                              : curves.front().verdict();
    return Tr::tr("The log shows no problem.");
}

QString Explanation::tally() const
{
    const auto problems = int(std::ranges::count_if(findings, &Finding::isProblem));
    const int notes = int(findings.size()) - problems;
    return Tr::tr("%n problem(s)", nullptr, problems)
           + (notes > 0 ? ", "_L1 + Tr::tr("%n note(s)", nullptr, notes) : QString());
}

QString Explanation::verdict() const
{
    if (!curves.empty())
        return curves.front().verdict();
    if (!ceiling.busbw)
        return {};
    return (Tr::tr("An all_reduce could reach %1, which is what %2 allows.")
                .arg(formatValue(ceiling.busbw, u"GB/s"_s), ceiling.limit)
            + u' ' + ceiling.doubt)
        .trimmed();
}

QStringList Explanation::limits() const
{
    QStringList limits;
    if (log->debugLines == 0)
        return {log->flightRecords.empty()
                    ? Tr::tr("There is no debug output, so the network, GPUDirect and the "
                             "transports are unknown.")
                    : Tr::tr("Dumps show who waits, but not why a rank stopped.")};
    if (log->nodes() > std::ssize(log->hosts))
        limits << Tr::tr("Only %1 of the job's %2 hosts are in the log.")
                      .arg(log->hosts.size())
                      .arg(log->nodes());
    if (log->tornLines > 0)
        limits << Tr::tr(
            "Ranks overwrote each other in %n line(s). A file for each rank avoids that.", nullptr,
            int(std::min<qint64>(log->tornLines, 1 << 30)));
    if (log->spansNodes() && log->netLines == 0)
        limits << Tr::tr("No connection between nodes is in the log, so it does not show whether "
                         "GPUDirect is used.");
    if (!log->showsGraph)
        limits << Tr::tr("Without the GRAPH subsystem, the speed of the links is unknown.");
    if (log->isUntimed)
        limits << Tr::tr("This short run was not timed.");
    else if (curves.empty())
        limits << Tr::tr("Without a benchmark's table, it does not tell how fast the job was.");
    limits << Tr::tr("No log shows ACS or the IOMMU, BIOS settings, collisions in the fabric, or a "
                     "slow release of the library.");
    return limits;
}

QJsonObject Explanation::toJson() const
{
    QJsonArray all;
    for (const Finding &finding : findings)
        all.append(finding.toJson(log->sources));
    QJsonArray ceilings;
    for (const Curve &curve : curves)
        ceilings.append(ceilingJson(curve.ceiling, &curve));
    return {{u"headline"_s, headline()},
            {u"findings"_s, all},
            {u"facts"_s, factsJson(*log)},
            {u"ceiling"_s, ceilingJson(ceiling, curves.empty() ? nullptr : &curves.front())},
            {u"ceilings"_s, ceilings},
            {u"limits"_s, QJsonArray::fromStringList(limits())},
            {u"not_read"_s, QJsonArray::fromStringList(log->notices)}};
}

QString collectingScript()
{
    return u"export NCCL_DEBUG=INFO\nexport NCCL_DEBUG_SUBSYS=%1\nexport NCCL_DEBUG_FILE=nccl-%h-%p.log"_s
        .arg(UsefulSubsystems);
}

} // namespace ringside::explain
