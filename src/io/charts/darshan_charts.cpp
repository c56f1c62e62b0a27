#include "io/charts/chart_makers.h"
#include "io/diagnosis/darshan_files.h"

namespace ringside::io {

Figure moduleTimes(const ChartInput &input)
{
    const Trace &trace = input.analysis->trace();
    const auto ranks = double(DarshanFigures::of(trace).processes);
    Axis names{.kind = Axis::Kind::Category};
    std::vector<Series> series = {{Series::Kind::Blocks, Tr::tr("Reads"), Tone::First},
                                  {Series::Kind::Blocks, Tr::tr("Writes"), Tone::Second},
                                  {Series::Kind::Blocks, Tr::tr("Metadata"), Tone::Third}};
    for (const QString &module : counterModules(trace)) {
        CounterRecord sum;
        for (const DarshanJob &job : trace.darshanJobs)
            sum.add(job.total(module));
        const auto row = double(names.categories.size());
        double from = 0;
        for (std::size_t part = 0;
             const double all : {sum.seconds[0], sum.seconds[1], sum.metaSeconds}) {
            Series &own = series[part++];
            if (const double seconds = all / ranks; seconds > 0)
                own.marks.push_back(
                    {.x = seconds,
                     .y = row,
                     .label = formatDuration(seconds),
                     .tip = u"%1, %2\n%3"_s.arg(module, own.name, formatDuration(seconds)),
                     .box = {std::exchange(from, from + seconds), row - 0.35, seconds, 0.7}});
        }
        names.categories << module;
    }
    Figure figure =
        sketch(Tr::tr("Time by module"),
               Tr::tr("For the mean rank of the whole job. A layer includes those under it."),
               {.title = Tr::tr("Time (s)"), .fromZero = true}, names, series);
    figure.details = darshanTable(trace);
    return figure;
}

Figure sharedFiles(const ChartInput &input)
{
    std::vector<CountedFile> files;
    for (const DarshanJob &job : input.analysis->trace().darshanJobs)
        std::ranges::copy_if(
            countedFiles(job), std::back_inserter(files),
            [](const CountedFile &file) { return file.ranks > 1 && file.calls.allBytes() > 0; });
    if (files.empty())
        return nothingToDraw(Tr::tr("No file was used by several ranks."));
    std::ranges::stable_sort(files, std::greater(), &CountedFile::slowestSeconds);
    std::vector<BarGroup> groups = {{Tr::tr("Slowest rank")}, {Tr::tr("Mean rank")}};
    QList<QStringList> rows = {{Tr::tr("File"), Tr::tr("Ranks"), Tr::tr("Moved"),
                                Tr::tr("Slowest rank"), Tr::tr("It moved"),
                                Tr::tr("The fastest moved"), Tr::tr("Stripes")}};
    for (const CountedFile &file : files | std::views::take(10)) {
        groups[0].bars.push_back({file.name, file.slowestSeconds});
        groups[1].bars.push_back({file.name, file.calls.allSeconds() / file.ranks});
        rows << QStringList{file.name,
                            formatCount(qint64(file.ranks)),
                            bytesText(file.calls.allBytes()),
                            QString::number(file.slowestRank),
                            bytesText(file.slowestBytes),
                            bytesText(file.fastestBytes),
                            file.striping ? u"%1 × %2"_s.arg(file.striping->targets.size())
                                                .arg(formatBytes(file.striping->size))
                                          : formatNumber({})};
    }
    Figure figure =
        groupedTimes(Tr::tr("Shared files"), Tr::tr("The time in the calls below MPI-IO."), groups);
    figure.details = rows;
    return figure;
}

Figure storageTargets(const ChartInput &input)
{
    std::vector<CountedFile> files;
    for (const DarshanJob &job : input.analysis->trace().darshanJobs)
        std::ranges::move(countedFiles(job), std::back_inserter(files));
    std::vector<Bar> bars;
    for (const TargetLoad &load : targetLoads(files))
        bars.push_back({Tr::tr("Target %1, %n file(s)", nullptr, load.files).arg(load.target),
                        load.secondsPerByte * 0x1p30});
    if (bars.empty())
        return nothingToDraw(Tr::tr("No file on Lustre moved a mebibyte."));
    return barChart(
        Tr::tr("Lustre's storage targets"),
        Tr::tr("The median over the files that have a stripe there. The slowest first."),
        Tr::tr("Time of the calls for each GiB (s)"), bars, formatDuration, 24);
}

Figure heatMap(const ChartInput &input)
{
    constexpr int columns = 120;
    const Trace &trace = input.analysis->trace();
    const qint64 each = (DarshanFigures::of(trace).processes + 63) / 64;
    const double width = std::max(trace.seconds(), 1e-3) / columns;
    std::map<std::pair<qint64, int>, double> cells;
    for (qint64 first = 0; const DarshanJob &job : trace.darshanJobs) {
        for (const HeatRow &row : job.heat) {
            for (std::size_t bin = 0; bin < row.read.size(); ++bin) {
                const double from =
                    (double(job.begin - trace.begin) / 1e9 + double(bin) * row.binSeconds) / width;
                const double to = from + row.binSeconds / width;
                const double bytes = row.read[bin] + row.written[bin];
                for (auto column = int(std::min<double>(from, columns));
                     bytes > 0 && column < std::min<double>(to, columns); ++column)
                    cells[{(first + std::clamp<qint64>(row.rank, 0, job.processes - 1)) / each,
                           column}] +=
                        bytes * (std::min(to, column + 1.0) - std::max<double>(from, column))
                        / (to - from);
            }
        }
        first += job.processes;
    }
    if (cells.empty())
        return nothingToDraw(Tr::tr("No such calls are in view."));
    Series series{.kind = Series::Kind::Blocks};
    for (const auto &[cell, bytes] : cells)
        series.marks.push_back(tile((cell.second + 0.5) * width,
                                    double(cell.first * each) + double(each - 1) / 2,
                                    {width, double(each)}, bytes, bytesText(bytes)));
    const ShadeKey key = shadeByValue(series.marks, Tr::tr("Read and written"), bytesText);
    Figure figure = sketch(
        Tr::tr("Bytes by rank and time"),
        each > 1 ? Tr::tr("%1 neighbouring ranks share a tile.").arg(each) : QString(),
        {.title = Tr::tr("Time (s)"), .fromZero = true, .isTight = true},
        {.title = Tr::tr("Rank"), .kind = Axis::Kind::Whole, .isReversed = true, .isTight = true},
        {series});
    figure.shades = key;
    return figure;
}

} // namespace ringside::io
