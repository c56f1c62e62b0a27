#include "network/charts/chart_makers.h"

namespace ringside::network {
namespace {

std::vector<Bar> stepBars(const Profile &profile)
{
    std::vector<Bar> bars;
    for (const Step &step : profile.steps.value_or(std::vector<Step>()))
        bars.push_back({step.name, double(step.seconds)});
    return bars;
}

std::vector<Bar> modeBars(const Profile &profile)
{
    std::vector<Bar> bars;
    for (const auto &[mode, totals] : totalsByMode(profile))
        bars.push_back({profile.modes.shortName(mode),
                        double(totals.milliseconds) / 1000 / double(profile.stays.size())});
    bars.resize(std::min<std::size_t>(bars.size(), 12));
    return bars;
}

Series memoryDots(const View &view, const QString &name, Tone tone,
                  const std::function<qint64(const std::vector<MemorySample> &)> &pick)
{
    std::map<int, double> values;
    for (const auto &[rank, samples] : view.profile().printed.memory)
        values[rank] = double(pick(samples)) / 1024;
    return rankDots(view, values, name, tone,
                    [](double mebibytes) { return formatBytes(qint64(mebibytes * 0x1p20)); });
}

qint64 largestSample(const std::vector<MemorySample> &samples)
{
    return std::ranges::max(samples, {}, &MemorySample::kib).kib;
}

Axis memoryAxis()
{
    return {.title = Tr::tr("Address space (MiB)"), .fromZero = true};
}

Figure comparedBars(const Runs &runs, Part part, std::vector<Bar> (*barsOf)(const Profile &),
                    const QString &title, const QString &caption)
{
    std::vector<BarGroup> groups;
    for (const OverviewPtr &run : runs)
        groups.push_back({run->profile->name, barsOf(*run->profile)});
    if (std::ranges::all_of(groups, [](const BarGroup &group) { return group.bars.empty(); }))
        return nothingToDraw(absence(*runs.front()->profile, part));
    return groupedTimes(title, caption, groups);
}

} // namespace

Figure stepTimes(const View &view)
{
    const Profile &profile = view.profile();
    const QString end =
        profile.isFinished().value_or(true)
            ? QString()
            : u' ' + Tr::tr("The next step, “%1”, has not ended.").arg(profile.stepAfterLast());
    return barChart(Tr::tr("Time by step"), Tr::tr("Ray counts whole seconds.") + end,
                    Tr::tr("Time (s)"), stepBars(profile), formatWholeDuration, 60);
}

Figure memoryByRank(const View &view)
{
    return dotsByRank(view, Tr::tr("Memory by rank"),
                      Tr::tr("Private address space, not resident memory. Ray samples it now and "
                             "then, so the true peak may be higher."),
                      memoryAxis(),
                      {memoryDots(view, Tr::tr("Largest sample"), Tone::First, largestSample),
                       memoryDots(view, Tr::tr("First sample"), Tone::Muted,
                                  [](const auto &samples) { return samples.front().kib; })});
}

Figure comparedSteps(const Runs &runs)
{
    return comparedBars(runs, Part::Steps, stepBars, Tr::tr("Time by step"),
                        Tr::tr("Ray counts whole seconds."));
}

Figure comparedModes(const Runs &runs)
{
    return comparedBars(runs, Part::Scheduling, modeBars, Tr::tr("Time by mode"),
                        Tr::tr("The mean of a rank, in each run's twelve longest modes."));
}

Figure comparedMemory(const Runs &runs)
{
    std::vector<Series> series;
    for (const OverviewPtr &run : runs)
        series.push_back(
            memoryDots({run}, run->profile->name, seriesTone(series.size()), largestSample));
    if (std::ranges::all_of(series, [](const Series &own) { return own.marks.empty(); }))
        return nothingToDraw(absence(*runs.front()->profile, Part::Memory));
    return sketch(Tr::tr("Memory by rank"), Tr::tr("The largest sample of each rank."), rankAxis(),
                  memoryAxis(), series);
}

} // namespace ringside::network
