#include "io/charts/chart_makers.h"

namespace ringside::io {
namespace {

/// Returns the columns of series number `index`. All `count` series stand side by side at each
/// size.
Series sizeColumns(std::span<const Amount> amounts, double Amount::*measure, const QString &name,
                   std::size_t index, std::size_t count)
{
    Series series{.kind = Series::Kind::Blocks, .name = name, .tone = seriesTone(index)};
    for (double bits = 0; const Amount &amount : amounts) {
        const auto edge = [&](std::size_t place) {
            return std::exp2(bits - 0.42 + 0.84 * double(place) / double(count));
        };
        if (amount.count > 0)
            series.marks.push_back(
                {.x = std::exp2(bits),
                 .y = amount.*measure,
                 .tip = Tr::tr("%1, up to %2\n%3 calls in %4")
                            .arg(name, bytesText(std::exp2(bits)),
                                 formatCount(qint64(amount.count)), formatDuration(amount.seconds)),
                 .box = {QPointF(edge(index), 0), QPointF(edge(index + 1), amount.*measure)}});
        ++bits;
    }
    return series;
}

Figure sizesFigure(const std::vector<std::pair<QString, std::vector<Amount>>> &groups,
                   bool areMeans)
{
    Figure figure{.title = Tr::tr("Transfer sizes"),
                  .caption =
                      areMeans ? Tr::tr("Darshan's counters give only the mean size for each file.")
                               : Tr::tr("Each column holds the sizes above half of its own."),
                  .marksAreRuns = false};
    for (const auto &[measure, title] : {std::pair(&Amount::count, Tr::tr("Calls")),
                                         {&Amount::seconds, Tr::tr("Time of all threads (s)")}}) {
        Panel &panel =
            figure.panels.emplace_back(Panel{.x = {Tr::tr("Size of a call"), Axis::Kind::Bytes},
                                             .y = {.title = title, .fromZero = true}});
        for (const auto &[name, amounts] : groups)
            panel.series.push_back(
                sizeColumns(amounts, measure, name, panel.series.size(), groups.size()));
    }
    const bool isEmpty = std::ranges::all_of(
        figure.panels.front().series, [](const Series &series) { return series.marks.empty(); });
    return isEmpty ? nothingToDraw(Tr::tr("No such calls are in view.")) : figure;
}

/// Charts the groups of files that took longest. Files for which `patternOf` returns the same text
/// share a bar.
Figure topChart(const Analysis &analysis, const QString &title,
                const std::function<QString(const QString &)> &patternOf)
{
    QHash<QString, std::pair<int, Accesses>> sums;
    for (qsizetype file = 1; file < analysis.trace().files.size(); ++file) {
        const Accesses &own = analysis.usage.byFile[file];
        if (sumOf(own).count == 0)
            continue;
        auto &[files, sum] = sums[patternOf(analysis.trace().files[file])];
        ++files;
        for (std::size_t access = 0; access < AccessCount; ++access)
            sum.at(access).add(own.at(access));
    }
    std::vector<std::pair<double, QString>> order;
    for (const auto &[name, own] : sums.asKeyValueRange())
        order.emplace_back(-sumOf(own.second).seconds, name);
    std::ranges::sort(order);
    std::vector<Bar> bars;
    QList<QStringList> details = {{Tr::tr("Path"), Tr::tr("Files"), Tr::tr("Time"), Tr::tr("Read"),
                                   Tr::tr("Written"), Tr::tr("Reads"), Tr::tr("Writes"),
                                   Tr::tr("Metadata")}};
    for (const auto &[lessSeconds, name] : order | std::views::take(500)) {
        const auto &[files, own] = sums[name];
        bars.push_back(
            {name.size() > 48 ? u'…' + name.right(46) : name, -lessSeconds, FileFilterMark + name});
        details << QStringList{name, formatCount(files), formatDuration(-lessSeconds),
                               bytesText(own[Reads].bytes), bytesText(own[Writes].bytes)};
        for (const Amount &amount : own)
            details.last() << formatCount(qint64(amount.count));
    }
    bars.resize(std::min<std::size_t>(bars.size(), 12));
    Figure figure = barChart(title,
                             Tr::tr("The first %1 of %2. Click to look at one alone.")
                                 .arg(bars.size())
                                 .arg(formatCount(sums.size())),
                             Tr::tr("Time of all threads (s)"), bars, formatDuration);
    figure.details = details;
    return bars.empty() ? nothingToDraw(Tr::tr("No call in view names a file. DFTracer needs "
                                               "DFTRACER_INC_METADATA=1 for that."))
                        : figure;
}

} // namespace

Figure transferSizes(const ChartInput &input)
{
    const auto &[reads, writes] = input.analysis->usage.bySize;
    return sizesFigure({{Tr::tr("Reads"), {reads.begin(), reads.end()}},
                        {Tr::tr("Writes"), {writes.begin(), writes.end()}}},
                       input.analysis->trace().isTimeless());
}

Figure comparedSizes(const Analyses &analyses)
{
    std::vector<std::pair<QString, std::vector<Amount>>> groups;
    for (const AnalysisPtr &analysis : analyses) {
        const auto &[reads, writes] = analysis->usage.bySize;
        std::vector<Amount> &both =
            groups.emplace_back(analysis->trace().name, std::vector(reads.begin(), reads.end()))
                .second;
        for (std::size_t bits = 0; bits < both.size(); ++bits)
            both[bits].add(writes.at(bits));
    }
    return sizesFigure(groups, analyses.front()->trace().isTimeless());
}

Figure topFiles(const ChartInput &input)
{
    return topChart(*input.analysis, Tr::tr("The files that took longest"),
                    [](const QString &path) { return path; });
}

Figure topPatterns(const ChartInput &input)
{
    return topChart(*input.analysis, Tr::tr("The file patterns that took longest"), filePattern);
}

Figure topDirectories(const ChartInput &input)
{
    return topChart(
        *input.analysis, Tr::tr("The directories that took longest"),
        [](const QString &path) { return QString(path.left(path.lastIndexOf(u'/') + 1) + u'*'); });
}

} // namespace ringside::io
