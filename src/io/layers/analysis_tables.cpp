#include "base/format.h"
#include "base/language.h"
#include "io/layers/analysis.h"

namespace ringside::io {
namespace {

// DFAnalyzer's cells look the same in every language.
QString threeDecimals(double value)
{
    return std::isfinite(value) ? QString::number(value, 'f', 3) : u"-"_s;
}

QString grouped(double count)
{
    return QLocale(QLocale::English).toString(std::llround(count));
}

QString overlapCell(const Layer &layer, double unoverlapped, double all)
{
    return layer.isAsync && all > 0
               ? u" (%1%)"_s.arg(int(std::nearbyint(100 * (1 - unoverlapped / all))), 3)
               : u" (----)"_s;
}

QString percentOf(double part, double whole)
{
    return whole > 0 ? Tr::tr("%1 %").arg(part == 0 ? u"0"_s : formatNumber(100 * part / whole))
                     : formatNumber({});
}

QString amountText(const Amount &amount)
{
    return amount.count == 0
               ? formatNumber({})
               : (amount.count == 1 ? Tr::tr("%1 in %2 call") : Tr::tr("%1 in %2 calls"))
                     .arg(formatBytes(qint64(std::min(amount.bytes, 9e18))),
                          formatCount(qint64(std::min(amount.count, 9e18))));
}

} // namespace

QList<QStringList> summaryTable(const Analysis &analysis, const View &view)
{
    const Usage &usage = analysis.usage;
    QList<QStringList> rows = {{u"Metric"_s, u"Unit"_s, u"Value"_s},
                               {u"Job Time"_s, u"seconds"_s, threeDecimals(usage.seconds)}};
    for (const auto &[name, count] : {std::pair(u"Count"_s, usage.events),
                                      {u"Files"_s, usage.files},
                                      {u"Nodes"_s, usage.hosts},
                                      {u"Processes"_s, usage.pids}})
        rows << QStringList{"Total "_L1 + name, u"count"_s, grouped(double(count))};
    for (std::size_t index = 0; const Layer &layer : analysis.layers()) {
        const LayerTotals &own = view.totals[index++];
        const double size = own.bytes / 0x1p20;
        if (own.ops > 0)
            rows << QStringList{layer.title + " Count"_L1, u"count"_s, grouped(own.ops)};
        if (layer.isPosix && size > 0)
            rows +=
                {{layer.title + " Size"_L1, u"MB"_s, threeDecimals(size)},
                 {layer.title + " Bandwidth"_L1, u"MB/s"_s, threeDecimals(size / own.seconds)},
                 {layer.title + " Avg Transfer Size"_L1, u"MB"_s, threeDecimals(size / own.ops)}};
    }
    return rows;
}

QList<QStringList> breakdownTable(const Analysis &analysis, const View &view)
{
    QList<QStringList> rows = {
        {u"Layer"_s, u"Time (s)"_s, u"Ops"_s, u"Ops/sec"_s, u"Size (MB)"_s, u"Bandwidth (MB/s)"_s}};
    for (std::size_t index = 0; const Layer &layer : analysis.layers()) {
        const LayerTotals &own = view.totals[index++];
        const bool hasSize = layer.isPosix && own.bytes > 0;
        if (own.ops > 0)
            rows << QStringList{
                layer.title,
                threeDecimals(own.seconds)
                    + overlapCell(layer, own.unoverlappedSeconds, own.seconds),
                grouped(own.ops) + overlapCell(layer, own.unoverlappedOps, own.ops),
                threeDecimals(own.ops / own.seconds),
                hasSize ? threeDecimals(own.bytes / 0x1p20)
                              + overlapCell(layer, own.unoverlappedBytes, own.bytes)
                        : u"-"_s,
                threeDecimals(hasSize ? own.bytes / 0x1p20 / own.seconds : Missing)};
    }
    return rows;
}

QList<QStringList> exactTable(const Analysis &analysis)
{
    QList<QStringList> rows = {{Tr::tr("Layer"), Tr::tr("Busy (s)"), Tr::tr("Busiest process (s)"),
                                Tr::tr("With own compute"), Tr::tr("With any compute"),
                                Tr::tr("Stalled, a rank (s)")}};
    const auto seconds = [](double value) { return shownLocale().toString(value, 'f', 3); };
    for (std::size_t index = 0; const Layer &layer : analysis.layers()) {
        const ExactLayer &own = analysis.exact.layers[index++];
        const bool canStall = analysis.hasCompute() && layer.role != Role::Compute
                              && (layer.role != Role::None || layer.isAsync);
        if (own.events == 0)
            continue;
        rows << QStringList{layer.title, seconds(own.busy), seconds(own.busiestProcess)};
        rows.last() += canStall
                           ? QStringList{percentOf(own.withOwnCompute, own.processBusy),
                                         percentOf(own.withAnyCompute, own.busy),
                                         seconds(own.stalled()
                                                 / std::max(1.0, double(analysis.exact.rankCount)))}
                           : QStringList(3, formatNumber({}));
    }
    return rows.size() > 1 ? rows : QList<QStringList>();
}

namespace {

std::vector<std::pair<QString, QString>> darshanFacts(const Analysis &analysis,
                                                      const DarshanFigures &job)
{
    const CounterRecord &files = job.files;
    const std::optional<double> rate =
        bandwidthOf(analysis.trace(), job.topLayer == u"DAOS"
                                          ? u"DFS"_s
                                          : (job.topLayer == u"STDIO" ? job.topLayer : u"POSIX"_s));
    return {
        {Tr::tr("Trace"), Tr::tr("%1, %n file(s)", nullptr, std::ssize(analysis.trace().sources))
                              .arg(formatNames.name(Format::Darshan))},
        {Tr::tr("Modules not read"),
         job.unread.isEmpty() ? Tr::tr("None") : job.unread.join(", "_L1)},
        {Tr::tr("Time"), formatDuration(analysis.usage.seconds)},
        {Tr::tr("Scale"), Tr::tr("%n rank(s)", nullptr, job.processes)},
        {Tr::tr("Bandwidth"), rate ? Tr::tr("%1/s").arg(formatAmount(*rate)) : formatNumber({})},
        {Tr::tr("Files"), formatCount(analysis.usage.files)},
        {Tr::tr("Read"), amountText({files.calls[0], 0, files.bytes[0]})},
        {Tr::tr("Written"), amountText({files.calls[1], 0, files.bytes[1]})},
        {Tr::tr("Metadata calls"),
         formatCount(
             qint64(std::min(files.opens + files.seeks + files.stats + files.syncs, 9e18)))}};
}

} // namespace

std::vector<std::pair<QString, QString>> traceFacts(const Analysis &analysis)
{
    if (analysis.darshan)
        return darshanFacts(analysis, *analysis.darshan);
    const Usage &usage = analysis.usage;
    return {
        {Tr::tr("Trace"), Tr::tr("%1, %n file(s)", nullptr, std::ssize(analysis.trace().sources))
                              .arg(formatNames.name(analysis.trace().format))},
        {Tr::tr("Preset"), analysis.layering->preset.name},
        {Tr::tr("Time"), formatDuration(usage.seconds)},
        {Tr::tr("Scale"), // Darshan's counters name no hosts.
         (analysis.trace().isTimeless() ? u"%1"_s
                                        : Tr::tr("%1 on %n host(s)", nullptr, usage.hosts))
             .arg(Tr::tr("%n rank(s)", nullptr, analysis.exact.rankCount))},
        {Tr::tr("Events"), formatCount(usage.events)},
        {Tr::tr("Files"), formatCount(usage.files)},
        {Tr::tr("Read"), amountText(usage.all[Reads])},
        {Tr::tr("Written"), amountText(usage.all[Writes])},
        {Tr::tr("Metadata calls"),
         formatCount(qint64(std::min(usage.all[MetadataCalls].count, 9e18)))}};
}

QList<QStringList> comparisonTable(const std::vector<AnalysisPtr> &analyses)
{
    QList<QStringList> rows;
    for (const AnalysisPtr &analysis : analyses) {
        const RankTime &own = analysis->exact.mean;
        const double first = analyses.front()->usage.seconds;
        std::vector<std::pair<QString, QString>> cells = {
            {{}, analysis->trace().name},
            {Tr::tr("Time"), formatDuration(analysis->usage.seconds)
                                 + (rows.isEmpty() || first <= 0
                                        ? QString()
                                        : u" (%1)"_s.arg(formatSignedPercent(
                                              100 * (analysis->usage.seconds / first - 1))))},
            {Tr::tr("Stalled"), percentOf(own.stalled(), own.life)}};
        for (const Role role : roleNames.entries | std::views::keys)
            cells.emplace_back(roleTitle(role),
                               own.of(role) > 0 ? formatDuration(own.of(role)) : formatNumber({}));
        std::ranges::copy(traceFacts(*analysis) | std::views::drop(3), std::back_inserter(cells));
        for (qsizetype row = 0; const auto &[label, value] : cells) {
            if (row == rows.size())
                rows << QStringList{label};
            // Another kind of trace may have another fact in this place.
            rows[row] << (rows[row].first() == label ? value : formatNumber({}));
            ++row;
        }
    }
    rows.removeIf([&](const QStringList &row) {
        return row.count(formatNumber({})) == std::ssize(analyses);
    });
    return rows;
}

} // namespace ringside::io
