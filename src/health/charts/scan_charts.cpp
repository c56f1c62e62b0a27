#include "health/charts/scan_charts.h"

#include "figures/sketch.h"

namespace ringside::health {
namespace {

using explain::NodeTest;
using explain::NodeVerdict;

/// Beyond this many nodes, a cell would be smaller than its label's line.
constexpr std::size_t MostNodesInMatrix = 48;

bool hasPairs(const ScanAnswer &answer)
{
    return answer.tests.workloads[answer.mainWorkload()].isOfPairs();
}

/// Returns the nodes to draw, group by group and with the blamed ones last. Of a large cluster,
/// those that matter most are chosen, so that no cell is averaged away.
std::vector<int> matrixOrder(const NodeVerdict &verdict)
{
    std::vector<std::size_t> groupOf(verdict.nodes.size(), verdict.groups.size());
    std::vector<std::size_t> turn(verdict.nodes.size(), verdict.nodes.size());
    for (std::size_t group = 0; group < verdict.groups.size(); ++group) {
        for (std::size_t place = 0; const int node : verdict.groups[group]) {
            groupOf[node] = group;
            turn[node] = verdict.badPairs.size() + place++;
        }
    }
    for (std::size_t index = 0; index < verdict.badPairs.size(); ++index) {
        for (const int node : {verdict.badPairs[index].first, verdict.badPairs[index].second})
            turn[node] = std::min(turn[node], index);
    }
    std::vector<int> order(verdict.nodes.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(
        order, [&](int node) { return verdict.nodes[node].grade == NodeVerdict::Grade::Untested; });
    std::ranges::stable_sort(order, {}, [&](int node) {
        return std::pair(-int(verdict.nodes[node].grade), turn[node]);
    });
    // Some good nodes always stay, to show what the others are slow with.
    if (order.size() > MostNodesInMatrix) {
        const auto blamed = std::ranges::count_if(
            order, [&](int node) { return verdict.nodes[node].grade > NodeVerdict::Grade::Good; });
        order.erase(order.begin() + std::min<std::ptrdiff_t>(blamed, MostNodesInMatrix / 2),
                    order.begin() + blamed);
        order.resize(std::min(order.size(), MostNodesInMatrix));
    }
    std::ranges::sort(order, {}, [&](int node) {
        return std::tuple(verdict.nodes[node].grade, groupOf[node], node);
    });
    return order;
}

Figure matrixChart(const ScanAnswer &answer)
{
    if (!hasPairs(answer))
        return nothingToDraw(Tr::tr("No pair was tested."));
    const ScanWorkload &workload = answer.tests.workloads[answer.mainWorkload()];
    const NodeVerdict &verdict = answer.verdicts[answer.mainWorkload()];
    const std::vector<int> order = matrixOrder(verdict);
    std::vector<int> places(verdict.nodes.size(), -1);
    for (int place = 0; const int node : order)
        places[node] = place++;
    Series cells{Series::Kind::Cells};
    const double best = std::ranges::max(verdict.cells, {}, &NodeTest::speed).speed;
    // The scale starts at half the best or lower, so that noise does not look like a fault.
    double worst = best / 2;
    for (const NodeTest &cell : verdict.cells)
        worst = cell.speed > 0 ? std::min(worst, cell.speed) : worst;
    for (const NodeTest &cell : verdict.cells) {
        if (places[cell.first] < 0 || places[cell.second] < 0)
            continue;
        Mark mark{.x = double(places[cell.first]),
                  .y = double(places[cell.second]),
                  .tip = u"%1–%2: %3"_s.arg(answer.tests.nodes[cell.first],
                                            answer.tests.nodes[cell.second],
                                            formatSpeed(workload, cell.speed))};
        mark.label = cell.speed > 0 ? QString() : u"×"_s;
        if (cell.speed > 0) {
            mark.more = {(cell.speed - worst) / (best - worst)};
            mark.value = workload.isTime ? 1 / cell.speed : cell.speed;
        }
        cells.marks.push_back(mark);
        std::swap(mark.x, mark.y);
        cells.marks.push_back(mark);
    }
    const Axis names{.kind = Axis::Kind::Category, .categories = answer.namesOf(order)};
    QString caption =
        Tr::tr("%1. A cross is a failure, and an empty cell was not tested.").arg(workload.name);
    if (order.size() < verdict.nodes.size())
        caption += u' '
                   + Tr::tr("Of %1 nodes, the %2 that matter most are drawn.")
                         .arg(verdict.nodes.size())
                         .arg(order.size());
    Figure figure = sketch(Tr::tr("Pairs of nodes"), caption, names, names, {cells});
    figure.shades = {{}, formatSpeed(workload, worst), formatSpeed(workload, best)};
    return figure;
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
        {u"matrix"_s, Tr::tr("Pairs"), Tr::tr("Pairs"), matrixChart, hasPairs},
        {u"nodes"_s, Tr::tr("Nodes"), Tr::tr("Nodes"), rankingChart}};
    return charts;
}

Sections scanSections()
{
    return sideBySideSections(scanCharts());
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
    return report;
}

} // namespace ringside::health
