#include "advice/acceptance_checks.h"

#include "base/format.h"
#include "base/host_list.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

using Grade = Verdict::Grade;

/// Gathers how the workloads stand to one requirement.
class MarkTally
{
public:
    /// `margin` is 1 or more for a workload that meets the requirement.
    void add(const QString &place, double margin, const QString &value)
    {
        m_cases.emplace(margin, u"%1 (%2)"_s.arg(place, value));
    }
    /// With `matters`, the requirement is not shown to be met.
    void addUnknown(const QString &place, const QString &reason, bool matters = true)
    {
        m_unknown[reason] << place;
        m_hasGap = m_hasGap || matters;
    }

    /// `unknown` is the grade where nothing fails and some workload cannot be judged.
    Verdict verdict(const QString &requirement, Grade unknown) const
    {
        QStringList failed;
        for (auto own = m_cases.begin(); own != m_cases.lower_bound(1); ++own)
            failed << own->second;
        QStringList sentences;
        if (!failed.isEmpty())
            sentences << Tr::tr("Missed by %1 of %2: %3.")
                             .arg(formatCount(failed.size()), formatCount(std::ssize(m_cases)),
                                  explain::briefList(failed));
        else if (!m_cases.empty())
            sentences << (m_cases.size() == 1 ? Tr::tr("Met by %1.").arg(m_cases.begin()->second)
                                              : Tr::tr("Met by %1 workloads, most narrowly by %2.")
                                                    .arg(formatCount(std::ssize(m_cases)),
                                                         m_cases.begin()->second));
        for (const auto &[reason, places] : m_unknown.asKeyValueRange())
            sentences << u"%1: %2"_s.arg(explain::briefList(places, 2), reason);
        if (sentences.isEmpty())
            return {requirement, unknown, Tr::tr("No such workload was measured.")};
        const Grade met = m_cases.empty() ? Grade::NotChecked : Grade::Pass;
        return {requirement,
                !failed.isEmpty() ? Grade::Fail : std::max(met, m_hasGap ? unknown : met),
                sentences.join(u' ')};
    }

private:
    std::multimap<double, QString> m_cases;
    QMap<QString, QStringList> m_unknown;
    bool m_hasGap = false;
};

/// Calls `visit` with each workload and a name that tells it from all others.
void visitWorkloads(const Acceptance &acceptance,
                    const std::function<void(const AcceptedWorkload &, const QString &)> &visit)
{
    for (const AcceptedCollective &collective : acceptance.collectives) {
        for (qsizetype i = 0; i < collective.labels.size(); ++i)
            visit(collective.workloads[i],
                  acceptance.collectives.size() == 1
                      ? collective.labels[i]
                      : Tr::tr("%1 at %2").arg(collective.title, collective.labels[i]));
    }
}

Verdict verdictOnRuns(const Acceptance &acceptance)
{
    QStringList bad;
    qsizetype runs = 0;
    qsizetype checked = 0;
    visitWorkloads(acceptance, [&](const AcceptedWorkload &own, const QString &place) {
        runs += std::ssize(own.runs);
        checked += own.checksResults ? std::ssize(own.runs) : 0;
        for (const Run *run : own.runs) {
            if (run->state != RunState::Ok)
                bad << u"%1 (%2)"_s.arg(place, runStateTitle(run->state));
        }
    });
    bad.removeDuplicates();
    if (!bad.isEmpty())
        return {Tr::tr("Every run ends, with right results"), Grade::Fail,
                explain::briefList(bad) + u'.'};
    return {checked == runs ? Tr::tr("Every run ends, with right results")
                            : Tr::tr("Every run ends"),
            Grade::Pass,
            checked == runs ? Tr::tr("%n run(s).", nullptr, runs)
                            : Tr::tr("%1 of %n run(s) did not check their results.", nullptr, runs)
                                  .arg(formatCount(runs - checked))};
}

Verdict verdictOnCeiling(const AcceptedCollective &collective, const PassMarks &marks)
{
    // A mark in GB/s settles what a ceiling that is not firm cannot.
    const bool hasMark = std::ranges::any_of(marks.marks, [&](const PassMark &mark) {
        return mark.leastBusbw
               && mark.collective == collective.workloads.front().workload().collective;
    });
    MarkTally tally;
    for (qsizetype i = 0; i < collective.labels.size(); ++i) {
        const std::optional<explain::Curve> &curve = collective.workloads[i].curve;
        const QString &place = collective.labels[i];
        if (!curve) {
            tally.addUnknown(place, Tr::tr("No good run has a bandwidth."));
            continue;
        }
        const double share = curve->share().value_or(0);
        const double margin = 100 * share / marks.shareOfCeiling;
        if (!curve->ceiling.busbw)
            tally.addUnknown(place, curve->ceiling.needsHardware
                                        ? Tr::tr("The ceiling needs gpu and network_gbps.")
                                        : curve->ceiling.doubt);
        else if (share > explain::ImpossibleShare)
            tally.addUnknown(
                place, Tr::tr("It is above the ceiling, so the hardware is not what was given."));
        else if (margin < 1 && curve->isStillRising())
            tally.addUnknown(place, Tr::tr("The curve is still rising at the largest size."));
        else if (margin < 1 && !curve->ceiling.isFirm())
            tally.addUnknown(place,
                             Tr::tr("It is lower, but the ceiling is not firm.") + u' '
                                 + curve->ceiling.doubt,
                             !hasMark);
        else
            tally.add(place, margin, formatShare(share));
    }
    return tally.verdict(Tr::tr("%1 reaches %2 of its ceiling")
                             .arg(collective.title, formatShare(marks.shareOfCeiling / 100)),
                         marks.asksForCeiling || marks.marks.empty() ? Grade::NotShown
                                                                     : Grade::NotChecked);
}

Verdict verdictOnScaling(const AcceptedCollective &collective, double percent)
{
    MarkTally tally;
    const AcceptedWorkload *reference = scalingReference(collective);
    for (qsizetype i = 0; reference && reference->curve && i < collective.labels.size(); ++i) {
        const AcceptedWorkload &own = collective.workloads[i];
        if (own.workload().nodes <= reference->workload().nodes)
            continue;
        const double share = own.curve ? own.curve->plateau() / reference->curve->plateau() : 0;
        if (!own.curve)
            tally.addUnknown(collective.labels[i], Tr::tr("No good run has a bandwidth."));
        else if (100 * share < percent && own.curve->isStillRising())
            tally.addUnknown(collective.labels[i],
                             Tr::tr("The curve is still rising at the largest size."));
        else
            tally.add(collective.labels[i], 100 * share / percent, formatShare(share));
    }
    if (!reference || reference->workload().nodes == collective.workloads.back().workload().nodes)
        return {Tr::tr("%1 scales").arg(collective.title), Grade::NotShown,
                Tr::tr("That takes two sizes of job with more than two nodes.")};
    return tally.verdict(Tr::tr("%1 keeps %2 of its bandwidth at %3")
                             .arg(collective.title, formatShare(percent / 100),
                                  collective.labels[reference - collective.workloads.data()]),
                         Grade::NotShown);
}

void addToTally(MarkTally &tally, const PassMark &mark, const AcceptedWorkload &own,
                const QString &place)
{
    const SizeCurve &curve = mark.leastBusbw ? own.busbw : own.microseconds;
    // Collectives such as all_gather round a size down to a multiple of the ranks.
    const auto found = curve.lower_bound(mark.size - mark.size / 50);
    if (found == curve.end() || (mark.size > 0 && found->first > mark.size) || !own.curve)
        return tally.addUnknown(place, own.curve ? Tr::tr("That size was not measured.")
                                                 : Tr::tr("No good run has a bandwidth."));
    if (mark.mostMicroseconds)
        return tally.add(place, *mark.mostMicroseconds / found->second,
                         formatValue(found->second, u"µs"_s));
    const double busbw = mark.size > 0 ? found->second : own.curve->plateau();
    if (mark.size == 0 && busbw < mark.leastBusbw && own.curve->isStillRising())
        return tally.addUnknown(place, Tr::tr("The curve is still rising at the largest size."));
    tally.add(place, busbw / mark.leastBusbw.value_or(1), formatValue(busbw, u"GB/s"_s));
}

Verdict verdictOnMark(const Acceptance &acceptance, const PassMark &mark)
{
    MarkTally tally;
    visitWorkloads(acceptance, [&](const AcceptedWorkload &own, const QString &place) {
        const Workload &workload = own.workload();
        if ((mark.collective.isEmpty() || mark.collective == workload.collective)
            && (mark.nodes == 0 || mark.nodes == workload.nodes)
            && (mark.ranks == 0 || mark.ranks == workload.ranks))
            addToTally(tally, mark, own, place);
    });
    const QString subject =
        Workload{mark.collective, mark.nodes, mark.ranks, mark.size, mark.size}.title();
    return tally.verdict((mark.leastBusbw ? Tr::tr("%1: at least %2") : Tr::tr("%1: at most %2"))
                             .arg(subject.isEmpty() ? Tr::tr("Every workload") : subject,
                                  mark.leastBusbw ? formatValue(mark.leastBusbw, u"GB/s"_s)
                                                  : formatValue(mark.mostMicroseconds, u"µs"_s)),
                         Grade::NotShown);
}

Verdict verdictOnScan(const Acceptance &acceptance)
{
    const PassMarks &marks = acceptance.marks;
    Verdict verdict{marks.mostBadNodes == 0 ? Tr::tr("No bad node or path")
                                            : Tr::tr("At most %n bad node(s), and no bad path",
                                                     nullptr, marks.mostBadNodes)};
    if (!acceptance.scan)
        return {verdict.requirement, marks.asksForScan ? Grade::NotShown : Grade::NotChecked,
                Tr::tr("No scan was given.")};
    const health::ScanAnswer &scan = *acceptance.scan;
    const explain::NodeVerdict &overall = scan.overall;
    const std::vector<int> bad = overall.with(explain::NodeVerdict::Grade::Bad);
    const qsizetype good = std::ssize(overall.with(explain::NodeVerdict::Grade::Good));
    const qsizetype count = scan.tests.nodes.size();
    const QString headline = scan.digest().headline;
    verdict.evidence = Tr::tr("Scan of %n node(s)", nullptr, count) + ": "_L1 + headline + u'.';
    if (count < marks.leastScannedNodes)
        verdict.evidence +=
            u' ' + Tr::tr("%1 must be scanned.").arg(formatCount(marks.leastScannedNodes));
    if (std::ssize(bad) > marks.mostBadNodes || !overall.badPairs.empty() || !overall.groups.empty()
        || (bad.empty() && scan.hasProblem()))
        verdict.grade = Grade::Fail;
    else if (good + std::ssize(bad) == count && count >= marks.leastScannedNodes
             && !scan.tests.isUnfinished() && scan.suspectPairs.empty())
        verdict.grade = Grade::Pass;
    return verdict;
}

Verdict verdictOnFindings(const Acceptance &acceptance)
{
    QStringList places;
    QString first;
    visitWorkloads(acceptance, [&](const AcceptedWorkload &own, const QString &place) {
        if (const auto problem = std::ranges::find_if(own.findings, &explain::Finding::isProblem);
            problem != own.findings.end()) {
            places << place;
            first = first.isEmpty() ? problem->cause : first;
        }
    });
    return {Tr::tr("No fault shows in the logs or the curves"),
            places.isEmpty() ? Grade::Pass : Grade::Fail,
            places.isEmpty() ? Tr::tr("None was found.")
                             : u"%1: %2"_s.arg(explain::briefList(places), first)};
}

} // namespace

const AcceptedWorkload *scalingReference(const AcceptedCollective &collective)
{
    const auto found = std::ranges::find_if(collective.workloads, [](const AcceptedWorkload &own) {
        return own.curve && own.workload().nodes > 2;
    });
    return found == collective.workloads.end() ? nullptr : &*found;
}

std::vector<Verdict> verdictsOn(const Acceptance &acceptance)
{
    const PassMarks &marks = acceptance.marks;
    std::vector<Verdict> verdicts;
    if (!acceptance.collectives.empty())
        verdicts.push_back(verdictOnRuns(acceptance));
    if (!acceptance.leftOut.isEmpty())
        verdicts.push_back(
            {Tr::tr("Every workload was run with this setting"), Grade::NotShown,
             Tr::tr("It was not run at: %1.").arg(explain::briefList(acceptance.leftOut))});
    const std::size_t beforeSpeed = verdicts.size();
    for (const AcceptedCollective &collective : acceptance.collectives) {
        if (marks.shareOfCeiling > 0)
            verdicts.push_back(verdictOnCeiling(collective, marks));
        if (marks.scaling > 0)
            verdicts.push_back(verdictOnScaling(collective, marks.scaling));
    }
    for (const PassMark &mark : marks.marks)
        verdicts.push_back(verdictOnMark(acceptance, mark));
    // Nodes that are all equally slow pass every other check.
    if (verdicts.size() == beforeSpeed)
        verdicts.push_back({Tr::tr("The cluster is fast enough"), Grade::NotShown,
                            Tr::tr("No collective was held against a pass mark.")});
    verdicts.push_back(verdictOnScan(acceptance));
    if (!acceptance.collectives.empty())
        verdicts.push_back(verdictOnFindings(acceptance));
    return verdicts;
}

} // namespace ringside
