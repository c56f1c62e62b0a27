#include "health/scan_answer.h"

#include "base/files.h"
#include "base/format.h"
#include "base/host_list.h"
#include "base/json.h"
#include "base/shell.h"
#include "explain/finding.h"
#include "explain/group_verdict.h"

namespace ringside::health {
namespace {

using explain::NodeVerdict;
using enum NodeVerdict::Grade;

constexpr std::size_t MostNodesNamed = 40;

/// Returns the reason of a node's last test that failed, if that is known.
QString failureOf(const ScanWorkload &workload, int node)
{
    for (std::size_t index = workload.sources.size(); index-- > 0;) {
        if (const NodeTest &test = workload.tests[index];
            test.speed <= 0 && (test.first == node || test.second == node))
            return workload.sources[index].reason;
    }
    return {};
}

QString evidenceOn(const ScanAnswer &answer, int node)
{
    QStringList sentences;
    for (std::size_t index = 0; index < answer.verdicts.size(); ++index) {
        const NodeVerdict &verdict = answer.verdicts[index];
        const NodeVerdict::Node &own = verdict.nodes[node];
        const ScanWorkload &workload = answer.tests.workloads[index];
        if (own.grade < Suspect)
            continue;
        const QString speeds =
            Tr::tr("%1, where %2 is usual")
                .arg(formatSpeed(workload, own.speed), formatSpeed(workload, verdict.usualSpeed));
        if (own.failedTests == own.tests)
            sentences << (Tr::tr("%1: failed in %n test(s).", nullptr, own.tests).arg(workload.name)
                          + u' ' + failureOf(workload, node))
                             .trimmed();
        else if (workload.kind == ScanWorkload::Kind::Groups)
            sentences << Tr::tr("%1: its %n group(s) reached at best %2.", nullptr, own.tests)
                             .arg(workload.name, speeds);
        else if (workload.isOfPairs())
            sentences << Tr::tr("%1: slow or failed in %2 of %n test(s), with a median of %3.",
                                nullptr, own.tests)
                             .arg(workload.name, QString::number(own.slowTests), speeds);
        else
            sentences << u"%1: %2."_s.arg(workload.name, speeds);
    }
    return sentences.mid(0, 5).join(u' ');
}

QString headlineOf(const NodeVerdict &verdict)
{
    QStringList parts;
    if (const auto bad = std::ssize(verdict.with(Bad)); bad > 0)
        parts << Tr::tr("%n bad node(s)", nullptr, bad);
    if (!verdict.groups.empty())
        parts << Tr::tr("%1 groups that are slow across").arg(verdict.groups.size());
    if (const auto suspects = std::ssize(verdict.with(Suspect)); suspects > 0)
        parts << Tr::tr("%n suspect(s)", nullptr, suspects);
    if (!verdict.badPairs.empty())
        parts << Tr::tr("%n slow or failed path(s)", nullptr, std::ssize(verdict.badPairs));
    return parts.isEmpty() ? Tr::tr("No node or path stands out") : parts.join(", "_L1);
}

/// Returns how the best test of each workload stands to its ceiling, where that is known.
std::vector<std::pair<QString, double>> ceilingsOf(const ScanAnswer &answer)
{
    std::vector<std::pair<QString, double>> sentences;
    for (const ScanWorkload &workload : answer.tests.workloads) {
        const explain::Ceiling ceiling =
            explain::ceilingOf(workload.shape, workload.hardware.overriddenBy(answer.given));
        if (ceiling.isFirm() && workload.bestPlateau > 0)
            sentences.emplace_back(Tr::tr("%1: the best test reached %2")
                                       .arg(workload.name, ceiling.verdictOn(workload.bestPlateau)),
                                   workload.bestPlateau / ceiling.busbw.value_or(1));
    }
    return sentences;
}

bool areAllSlow(const ScanAnswer &answer)
{
    return std::ranges::any_of(ceilingsOf(answer) | std::views::values,
                               [](double share) { return share < 0.55; });
}

QStringList blindSpotsOf(const ScanAnswer &answer)
{
    QStringList notes;
    std::ranges::copy(ceilingsOf(answer) | std::views::keys, std::back_inserter(notes));
    if (notes.isEmpty())
        notes << Tr::tr("Nodes are held only against each other. If all are equally slow, only the "
                        "ceiling shows it, which needs logs and --network-gbps.");
    const std::size_t main = answer.mainWorkload();
    const ScanWorkload &workload = answer.tests.workloads[main];
    const qint64 nodes = answer.tests.nodes.size();
    const qint64 tested = std::ssize(answer.verdicts[main].cells);
    if (const std::vector<int> untested = answer.overall.with(Untested); !untested.empty())
        notes
            << Tr::tr("These nodes have no test: %1.").arg(compressHosts(answer.namesOf(untested)));
    if (workload.kind == ScanWorkload::Kind::Groups)
        return notes << Tr::tr(
                   "Groups were held against each other, so a node that slows its group "
                   "by less than a tenth is not seen, nor are nodes that slow them all.");
    if (workload.kind == ScanWorkload::Kind::Singles)
        return notes << Tr::tr("Each node was tested alone, so no path between nodes is seen.");
    if (tested < nodes * (nodes - 1) / 2)
        notes << Tr::tr("%1 of the %2 pairs were tested, so a bad path or switch between the "
                        "others is not seen.")
                     .arg(formatCount(tested), formatCount(nodes * (nodes - 1) / 2));
    if (answer.tests.session)
        notes << Tr::tr("A fault that shows only in a large job is not seen. The method halving "
                        "looks for those.");
    if (workload.shape.collective == u"all_reduce" && workload.shape.ranks > 2)
        notes << Tr::tr("An all-reduce on two nodes can hide a network at half speed. Scan with "
                        "alltoall_perf.");
    return notes;
}

/// Returns a sentence on the scan that made the tests.
QString courseOf(const ScanTests &tests)
{
    if (!tests.isUnfinished() || tests.session->status == SessionStatus::Failed)
        return {};
    if (tests.session->isLive)
        return Tr::tr("The scan is under way, so this may still change.");
    return Tr::tr("The scan has not ended, so this is not its last word.");
}

QString headlineOf(const ScanAnswer &answer)
{
    if (!answer.anyTestWorked())
        return answer.tests.isUnfinished() && answer.tests.session->status != SessionStatus::Failed
                   ? Tr::tr("No test has worked yet")
                   : Tr::tr("No test worked");
    if (areAllSlow(answer))
        return Tr::tr("Even the best nodes are far below the ceiling. Among them: %1")
            .arg(headlineOf(answer.overall));
    const bool hasOneTest = std::ranges::all_of(
        answer.verdicts, [](const NodeVerdict &verdict) { return verdict.cells.size() == 1; });
    return hasOneTest ? Tr::tr("One test alone has nothing to be held against")
                      : headlineOf(answer.overall);
}

void addNodeFindings(const ScanAnswer &answer, Digest &digest)
{
    for (const NodeVerdict::Grade grade : {Bad, Suspect}) {
        const std::vector<int> nodes = answer.overall.with(grade);
        const QString sentence =
            grade == Bad ? Tr::tr("Bad: %1") : Tr::tr("Suspect, to retest: %1");
        for (const int node : nodes | std::views::take(MostNodesNamed))
            digest.findings.emplace_back(sentence.arg(answer.tests.nodes[node]),
                                         evidenceOn(answer, node));
        if (nodes.size() > MostNodesNamed)
            digest.findings.emplace_back(
                sentence.arg(compressHosts(answer.namesOf(nodes).mid(MostNodesNamed))),
                Tr::tr("They stand out as those above do."));
    }
}

QString describePaths(const ScanAnswer &answer)
{
    QStringList paths;
    for (const NodeTest &pair : answer.overall.badPairs) {
        const auto verdict = std::ranges::find_if(answer.verdicts, [&](const NodeVerdict &own) {
            return paths.size() < 30 && std::ranges::count(own.badPairs, pair) > 0;
        });
        paths << u"%1–%2"_s.arg(answer.tests.nodes[pair.first], answer.tests.nodes[pair.second]);
        if (verdict == answer.verdicts.end())
            continue;
        const ScanWorkload &workload = answer.tests.workloads[verdict - answer.verdicts.begin()];
        paths.last() += u' '
                        + (pair.speed > 0 ? Tr::tr("(%1 against %2)")
                                                .arg(formatSpeed(workload, pair.speed),
                                                     formatSpeed(workload, verdict->usualSpeed))
                                          : Tr::tr("(failed)"));
    }
    const bool wereRepeated = answer.tests.session && !answer.tests.isUnfinished();
    return (wereRepeated
                ? Tr::tr("Their nodes work well with others, so look at the cables and switches "
                         "between them: %1.")
                : Tr::tr("Retest each of them alone, since pairs that run at once share uplinks: "
                         "%1."))
        .arg(explain::briefList(paths, 30));
}

/// Pairs that run at once share uplinks, so one slow test of a quick scan is no proof. Returns the
/// bad paths that have no more than that, and takes them out of the verdict.
std::vector<NodeTest> takeUnrepeatedPaths(NodeVerdict &verdict, const ScanWorkload &workload)
{
    std::map<std::pair<int, int>, int> tries;
    for (const NodeTest &test : workload.tests)
        ++tries[std::minmax(test.first, test.second)];
    const auto rest = std::ranges::stable_partition(verdict.badPairs, [&](const NodeTest &pair) {
        return tries[{pair.first, pair.second}] > 1;
    });
    std::vector<NodeTest> taken(rest.begin(), rest.end());
    verdict.badPairs.erase(rest.begin(), rest.end());
    return taken;
}

QJsonArray pairsJson(const ScanAnswer &answer, const std::vector<NodeTest> &pairs)
{
    QJsonArray list;
    for (const NodeTest &pair : pairs)
        list.append(QJsonArray::fromStringList(answer.namesOf({pair.first, pair.second})));
    return list;
}

QJsonObject verdictJson(const ScanAnswer &answer, const NodeVerdict &verdict)
{
    const auto names = [&](const std::vector<int> &nodes) {
        return QJsonArray::fromStringList(answer.namesOf(nodes));
    };
    QJsonArray groups;
    for (const std::vector<int> &group : verdict.groups)
        groups.append(names(group));
    const QStringList bad = answer.namesOf(verdict.with(Bad));
    return {{u"headline"_s, headlineOf(verdict)},
            {u"bad_nodes"_s, QJsonArray::fromStringList(bad)},
            {u"suspect_nodes"_s, names(verdict.with(Suspect))},
            {u"bad_pairs"_s, pairsJson(answer, verdict.badPairs)},
            {u"groups"_s, groups},
            {u"exclude"_s, compressHosts(bad)}};
}

} // namespace

QString formatSpeed(const ScanWorkload &workload, double speed)
{
    return speed > 0 ? formatValue(workload.valueOf(speed), workload.unit).trimmed()
                     : Tr::tr("a failure");
}

ScanAnswer ScanAnswer::of(ScanTests tests, const explain::Hardware &given)
{
    ScanAnswer answer{std::move(tests), given};
    NodeVerdict &overall = answer.overall;
    overall.nodes.resize(answer.tests.nodes.size());
    std::map<std::pair<int, int>, NodeTest> pairs;
    for (const ScanWorkload &workload : answer.tests.workloads) {
        const auto count = int(overall.nodes.size());
        // In a scan that has not ended, a node may still await its rerun.
        NodeVerdict &own = answer.verdicts.emplace_back(
            workload.kind == ScanWorkload::Kind::Groups
                ? explain::judgeGroups(count, workload.groupTests)
                : explain::judgeNodes(count, workload.tests,
                                      {.leastPartners = answer.tests.isUnfinished() ? 3 : 2}));
        if (answer.tests.session && answer.tests.session->method == u"quick")
            std::ranges::copy(takeUnrepeatedPaths(own, workload),
                              std::back_inserter(answer.suspectPairs));
        for (std::size_t node = 0; node < overall.nodes.size(); ++node)
            overall.nodes[node] = std::ranges::max(overall.nodes[node], own.nodes[node], {},
                                                   &NodeVerdict::Node::grade);
        for (const NodeTest &pair : own.badPairs)
            pairs.try_emplace({pair.first, pair.second}, pair);
        if (overall.groups.empty())
            overall.groups = own.groups;
    }
    std::ranges::copy_if(pairs | std::views::values, std::back_inserter(overall.badPairs),
                         [&](const NodeTest &pair) {
                             return overall.nodes[pair.first].grade != Bad
                                    && overall.nodes[pair.second].grade != Bad;
                         });
    return answer;
}

QStringList ScanAnswer::namesOf(const std::vector<int> &nodes) const
{
    QStringList names;
    for (const int node : nodes)
        names << tests.nodes[node];
    return names;
}

QString ScanAnswer::excludeFlag() const
{
    const QString list = compressHosts(namesOf(overall.with(Bad)));
    return list.isEmpty() ? list : "--exclude="_L1 + shellQuote(list);
}

QString ScanAnswer::drainCommand() const
{
    const QString list = compressHosts(namesOf(overall.with(Bad)));
    return list.isEmpty()
               ? list
               : u"scontrol update nodename=%1 state=drain reason='slow in benchmarks'"_s.arg(
                     shellQuote(list));
}

Result<void> ScanAnswer::writeGoodNodes(const QString &path) const
{
    return writeAtomically(path, (namesOf(overall.with(Good)).join(u'\n') + u'\n').toUtf8());
}

bool ScanAnswer::hasProblem() const
{
    return !overall.with(Bad).empty() || !overall.with(Suspect).empty() || !overall.badPairs.empty()
           || !overall.groups.empty() || areAllSlow(*this)
           || (tests.session
               && std::ranges::any_of(tests.session->faults, &explain::Finding::isProblem));
}

bool ScanAnswer::anyTestWorked() const
{
    return std::ranges::any_of(verdicts, [](const NodeVerdict &own) { return own.usualSpeed > 0; });
}

std::size_t ScanAnswer::mainWorkload() const
{
    return std::ranges::max(
        std::views::iota(std::size_t(0), verdicts.size()), {}, [&](std::size_t index) {
            const NodeVerdict &own = verdicts[index];
            return std::tuple(tests.workloads[index].kind, own.with(Bad).size(),
                              !own.groups.empty(), own.with(Suspect).size(), own.cells.size());
        });
}

Digest ScanAnswer::digest() const
{
    Digest digest{.headline = headlineOf(*this),
                  .statement = courseOf(tests),
                  .notices = tests.notices,
                  .notesTitle = Tr::tr("What this cannot show"),
                  .notes = blindSpotsOf(*this)};
    addNodeFindings(*this, digest);
    QStringList groups;
    for (const std::vector<int> &group : overall.groups)
        groups << compressHosts(namesOf(group));
    if (!groups.isEmpty())
        digest.findings.emplace_back(
            Tr::tr("The fabric is split"),
            Tr::tr("These groups are fast inside and slow across: %1. That points to switches or "
                   "cabling, and to no node. Keep each job within one group.")
                .arg(groups.join("; "_L1)));
    if (!overall.badPairs.empty())
        digest.findings.emplace_back(Tr::tr("Slow or failed paths between good nodes"),
                                     describePaths(*this));
    QStringList doubted;
    for (const NodeTest &pair : suspectPairs)
        doubted << namesOf({pair.first, pair.second}).join(u'–');
    if (!doubted.isEmpty())
        digest.findings.emplace_back(
            Tr::tr("Paths to retest"),
            Tr::tr("Each was slow in its only test, which may be noise: %1.")
                .arg(explain::briefList(doubted, 30)));
    qint64 count = 0;
    for (const ScanWorkload &workload : tests.workloads)
        count += workload.testCount();
    digest.facts = {{Tr::tr("Nodes"), formatCount(tests.nodes.size())},
                    {Tr::tr("Tests"), formatCount(count)}};
    if (const double usual = verdicts.front().usualSpeed; verdicts.size() > 1)
        digest.facts.emplace_back(Tr::tr("Workloads"), formatCount(std::ssize(verdicts)));
    else if (usual > 0)
        digest.facts.insert(digest.facts.end(),
                            {{Tr::tr("Workload"), tests.workloads.front().name},
                             {Tr::tr("Usual"), formatSpeed(tests.workloads.front(), usual)}});
    if (!tests.session)
        return digest;
    digest.facts.emplace_back(
        Tr::tr("Method"),
        Tr::tr("%1, in %n round(s)", nullptr, tests.session->rounds).arg(tests.session->method));
    for (const explain::Finding &fault :
         tests.session->faults | std::views::filter(&explain::Finding::isProblem))
        digest.findings.emplace_back(Tr::tr("Even on the best nodes: %1").arg(fault.cause),
                                     fault.fix);
    return digest;
}

QJsonObject ScanAnswer::toJson() const
{
    QJsonArray workloads;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        const ScanWorkload &workload = tests.workloads[index];
        const double usual = verdicts[index].usualSpeed;
        QJsonObject own = verdictJson(*this, verdicts[index]);
        own.insert(u"name"_s, workload.name);
        own.insert(u"usual"_s, usual > 0 ? QJsonValue(workload.valueOf(usual)) : QJsonValue());
        workloads.append(own);
    }
    QJsonObject json = verdictJson(*this, overall);
    QJsonArray faults;
    for (const explain::Finding &fault : tests.session.value_or(ScanSession()).faults)
        faults.append(fault.toJson());
    json.insert(u"headline"_s, headlineOf(*this));
    json.insert(u"findings"_s, faults);
    json.insert(u"suspect_pairs"_s, pairsJson(*this, suspectPairs));
    json.insert(u"rounds"_s, tests.session ? QJsonValue(tests.session->rounds) : QJsonValue());
    json.insert(u"finished"_s, !tests.isUnfinished());
    json.insert(u"nodes"_s, tests.nodes.size());
    json.insert(u"all_slow"_s, ceilingsOf(*this).empty() ? QJsonValue() : areAllSlow(*this));
    json.insert(u"workloads"_s, workloads);
    json.insert(u"notes"_s, QJsonArray::fromStringList(tests.notices + blindSpotsOf(*this)));
    return json;
}

} // namespace ringside::health
