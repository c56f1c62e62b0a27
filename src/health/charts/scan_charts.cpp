#include "health/charts/scan_charts.h"

#include "base/format.h"
#include "base/host_list.h"
#include "figures/node_matrix.h"
#include "health/scan_pair.h"

namespace ringside::health {
namespace {

using explain::NodeVerdict;

bool hasPairs(const ScanAnswer &answer)
{
    return answer.tests.workloads[answer.mainWorkload()].isOfPairs();
}

bool needsCloseUp(const ScanAnswer &answer)
{
    return hasPairs(answer) && answer.hasProblem()
           && std::size_t(answer.tests.nodes.size()) > MostNodesInCloseUp;
}

template<std::size_t Most>
Figure matrixChart(const ScanAnswer &answer)
{
    const ScanWorkload &workload = answer.tests.workloads[answer.mainWorkload()];
    const NodeVerdict &verdict = answer.verdicts[answer.mainWorkload()];
    return NodeMatrix{
        answer.tests.nodes,
        hasPairs(answer) ? verdict.cells : std::span<const NodeTest>(),
        verdict.drawingOrder(Most),
        {},
        [isTime = workload.isTime](double speed) { return isTime ? 1 / speed : speed; },
        [unit = workload.unit](double value) { return formatValue(value, unit).trimmed(); }}
        .figure(Tr::tr("Pairs of nodes"), workload.name + u'.');
}

bool hasGroups(const ScanAnswer &answer)
{
    return answer.tests.workloads[answer.mainWorkload()].kind == ScanWorkload::Kind::Groups;
}

Figure roundsChart(const ScanAnswer &answer)
{
    const ScanWorkload &workload = answer.tests.workloads[answer.mainWorkload()];
    std::vector<Bar> bars;
    for (const GroupTest &test : workload.groupTests)
        bars.push_back({u"%1: %2"_s.arg(QString::number(test.round),
                                        compressHosts(answer.namesOf(test.nodes))),
                        test.speed > 0 ? workload.valueOf(test.speed) : 0});
    if (bars.empty())
        return nothingToDraw(Tr::tr("Only the method halving tests groups."));
    return barChart(
        Tr::tr("Groups, round by round"), workload.name + u'.', workload.unit, bars,
        [&](double value) {
            return value > 0 ? formatValue(value, workload.unit) : Tr::tr("a failure");
        },
        80);
}

/// Adds the tests of each blamed node, and the curves of the worst pairs, for a vendor to see.
void addEvidence(const ScanAnswer &answer, Report &report)
{
    const ScanWorkload &workload = answer.tests.workloads[answer.mainWorkload()];
    const NodeVerdict &verdict = answer.verdicts[answer.mainWorkload()];
    std::vector<NodeTest> tests = verdict.badPairs;
    std::vector<int> counts(verdict.nodes.size());
    for (const NodeTest &cell : verdict.cells) {
        const int node = std::ranges::max({cell.first, cell.second}, {},
                                          [&](int own) { return verdict.nodes[own].grade; });
        if (verdict.nodes[node].grade > NodeVerdict::Grade::Good && ++counts[node] <= 4)
            tests.push_back({node, cell.first + cell.second - node, cell.speed});
    }
    if (tests.empty() || !workload.isOfPairs())
        return;
    std::ranges::stable_sort(tests, {}, [&](const NodeTest &test) {
        return std::pair(-int(verdict.nodes[test.first].grade), test.first);
    });
    tests.resize(std::min<std::size_t>(tests.size(), 200));
    Report::Table table{{{Tr::tr("Node"), Tr::tr("Partner"), Tr::tr("Measured"), Tr::tr("Usual")}}};
    for (const NodeTest &test : tests)
        table.rows << answer.namesOf({test.first, test.second})
                          + QStringList{formatSpeed(workload, test.speed),
                                        formatSpeed(workload, verdict.usualSpeed)};
    report.add(Report::Text::Kind::Heading, Tr::tr("Evidence"));
    report.blocks.emplace_back(table);
    for (QSet<int> shown; const NodeTest &test : tests) {
        if (shown.size() >= 4 || shown.contains(test.first))
            continue;
        shown << test.first;
        if (const Result<PairDetail> detail = readPairDetail(answer, test.first, test.second)) {
            if (test.speed > 0)
                report.add(detail->curves);
            else
                report.add(Report::Text::Kind::Code, detail->log.section(u'\n', -20));
        }
    }
}

Figure rankingChart(const ScanAnswer &answer)
{
    const NodeVerdict &verdict = answer.verdicts[answer.mainWorkload()];
    if (verdict.usualSpeed <= 0)
        return nothingToDraw(Tr::tr("No test worked."));
    std::vector<Bar> bars;
    for (qsizetype node = 0; node < answer.tests.nodes.size(); ++node) {
        if (verdict.nodes[node].grade != NodeVerdict::Grade::Untested)
            bars.push_back(
                {answer.tests.nodes[node], 100 * verdict.nodes[node].speed / verdict.usualSpeed});
    }
    std::ranges::stable_sort(bars, {}, &Bar::value);
    return barChart(Tr::tr("Nodes, the slowest first"),
                    answer.tests.workloads[answer.mainWorkload()].name + u'.',
                    Tr::tr("Of the usual speed (%)"), bars,
                    [](double share) { return u"%1 %"_s.arg(qRound(std::min(share, 1e6))); });
}

Figure comparedRankingChart(const Scans &scans)
{
    Figure figure = nothingToDraw(Tr::tr("No test worked."));
    std::vector<Panel> panels;
    for (const auto &[name, answer] : scans) {
        if (Figure own = rankingChart(*answer); !own.panels.empty()) {
            panels.emplace_back(own.panels.front()).title = name;
            figure = std::move(own);
        }
    }
    figure.caption.clear();
    figure.panels = panels;
    return figure;
}

} // namespace

const std::vector<Chart<Scans>> &comparedScanCharts()
{
    static const std::vector<Chart<Scans>> charts = {
        {u"nodes"_s, Tr::tr("Nodes"), Tr::tr("Nodes"), comparedRankingChart}};
    return charts;
}

QList<QStringList> scanComparison(const Scans &scans)
{
    const QStringList grades = {u"—"_s, Tr::tr("good"), Tr::tr("suspect"), Tr::tr("bad")};
    QList<QStringList> table = {{QString()}, {Tr::tr("Answer")}};
    QStringList blamed;
    for (const auto &[name, answer] : scans) {
        table[0] << name;
        table[1] << answer->digest().headline;
        blamed += answer->namesOf(answer->overall.with(NodeVerdict::Grade::Bad))
                  + answer->namesOf(answer->overall.with(NodeVerdict::Grade::Suspect));
    }
    blamed.removeDuplicates();
    for (const QString &node : blamed) {
        QStringList &row = table.emplace_back(QStringList{node});
        for (const ScanAnswerPtr &answer : scans | std::views::values) {
            const qsizetype index = answer->tests.nodes.indexOf(node);
            row << grades[index < 0 ? 0 : int(answer->overall.nodes[index].grade)];
        }
    }
    return table;
}

const std::vector<Chart<ScanAnswer>> &scanCharts()
{
    static const std::vector<Chart<ScanAnswer>> charts = {
        {u"matrix"_s, Tr::tr("Pairs"), Tr::tr("All Nodes"), matrixChart<MostNodesInMatrix>,
         hasPairs},
        {u"close-up"_s, Tr::tr("Pairs"), Tr::tr("Close-up"), matrixChart<MostNodesInCloseUp>,
         needsCloseUp},
        {u"rounds"_s, Tr::tr("Rounds"), Tr::tr("Rounds"), roundsChart, hasGroups},
        {u"nodes"_s, Tr::tr("Nodes"), Tr::tr("Nodes"), rankingChart}};
    return charts;
}

Sections scanSections()
{
    Sections sections = sideBySideSections(scanCharts());
    sections.emplace_back(u"evidence"_s, Tr::tr("Evidence"));
    return sections;
}

Report scanReport(const ScanAnswer &answer, const QStringList &sections)
{
    Report report{Tr::tr("Scan of %n node(s)", nullptr, answer.tests.nodes.size())};
    if (sections.contains(u"overview")) {
        report.add(answer.digest());
        if (!answer.excludeFlag().isEmpty())
            report.add(Report::Text::Kind::Code,
                       answer.excludeFlag() + u'\n' + answer.drainCommand());
    }
    addCharts(report, scanCharts(), answer, sections);
    if (sections.contains(u"evidence"))
        addEvidence(answer, report);
    return report;
}

} // namespace ringside::health
