#include "training/charts/step_charts.h"

#include "base/format.h"
#include "figures/sketch.h"
#include "training/charts/job_timeline.h"

namespace ringside::training {
namespace {

using steps::formatNanos;
using NamedParts = std::vector<std::pair<QString, steps::PartTimes>>;

Figure stackedParts(const steps::JobSteps &job, const NamedParts &rows, const QString &title,
                    const QString &caption)
{
    double longest = 0;
    for (const steps::PartTimes &parts : rows | std::views::values)
        longest = std::max(longest, std::reduce(parts.begin(), parts.end()));
    const TimeUnit unit = TimeUnit::suiting(longest / 1000);
    std::vector<Series> series;
    series.reserve(steps::PartCount);
    for (int part = 0; part < steps::PartCount; ++part)
        series.push_back(
            {Series::Kind::Blocks, job.partTitle(steps::Part(part)), partTone(steps::Part(part))});
    Axis names{.kind = Axis::Kind::Category, .isTight = true, .isDense = rows.size() > 24};
    for (const auto &[name, parts] : rows) {
        const auto row = double(names.categories.size());
        double from = 0;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const double length = parts.at(part) / 1000 / unit.microseconds;
            if (length > 0)
                series[part].marks.push_back(
                    {.x = length,
                     .y = row,
                     .label = rows.size() <= 24 ? formatNanos(parts.at(part)) : QString(),
                     .tip =
                         u"%1\n%2: %3"_s.arg(name, series[part].name, formatNanos(parts.at(part))),
                     .box = {std::exchange(from, from + length), row - 0.38, length, 0.76},
                     .isFaded = part == steps::Idle});
        }
        names.categories << name;
    }
    std::erase_if(series, [](const Series &own) { return own.marks.empty(); });
    if (series.empty())
        return nothingToDraw(Tr::tr("The steps take no time."));
    Axis time = unit.axis(Tr::tr("Time"));
    time.fromZero = time.isTight = true;
    return sketch(title, caption, time, names, series);
}

Figure byRank(const ChartInput &input)
{
    const steps::JobSteps &job = *input.answer->job;
    NamedParts rows;
    for (const steps::Rank &rank : job.ranks)
        rows.emplace_back(Tr::tr("Rank %1").arg(rank.number), rank.mean);
    return stackedParts(
        job, rows, Tr::tr("The mean step of each rank"),
        Tr::tr("Communication and copies count only where no compute runs beside them."));
}

Figure byStep(const ChartInput &input)
{
    const steps::JobSteps &job = *input.answer->job;
    std::map<std::tuple<int, int, QString>, NamedParts> all;
    for (const steps::Rank &rank : job.ranks) {
        for (const steps::Step &step : rank.steps | std::views::filter(&steps::Step::counts)) {
            const QString number = step.name.section(u'#', 1);
            all[{step.turn, number.toInt(), number}].emplace_back(
                job.ranks.size() == 1 ? Tr::tr("Step %1").arg(number)
                                      : Tr::tr("Step %1, rank %2").arg(number).arg(rank.number),
                step.parts);
        }
    }
    NamedParts rows;
    std::ranges::copy(all | std::views::values | std::views::join, std::back_inserter(rows));
    return stackedParts(job, rows, Tr::tr("Each step on each rank"),
                        Tr::tr("A step lasts until the GPU has run all that the step launched."));
}

Figure timeBars(const steps::TimesByName &times, const QString &title, const QString &caption)
{
    const auto sorted = steps::longestFirst(times);
    if (sorted.empty() || sorted.front().second <= 0)
        return nothingToDraw(Tr::tr("The steps have none."));
    const TimeUnit unit = TimeUnit::suiting(sorted.front().second / 1000);
    std::vector<Bar> bars;
    bars.reserve(sorted.size());
    for (const auto &[name, time] : sorted)
        bars.push_back({name, time / 1000 / unit.microseconds});
    return barChart(
        title, caption, unit.axis(Tr::tr("Time in a step")).title, bars,
        [unit](double value) { return formatMicroseconds(value * unit.microseconds); }, 15);
}

Figure topKernels(const ChartInput &input)
{
    const steps::JobSteps &job = *input.answer->job;
    return timeBars(job.meanOf(&steps::Rank::kernels),
                    job.hasGpu ? Tr::tr("The top kernels") : Tr::tr("The top operators"),
                    Tr::tr("Their summed time, for the mean rank and step."));
}

Figure idleTime(const ChartInput &input)
{
    const steps::JobSteps &job = *input.answer->job;
    steps::TimesByName times = job.meanOf(&steps::Rank::hostWhileIdle);
    for (const steps::Rank &rank : job.ranks) {
        times[Tr::tr("Gaps between queued kernels")] +=
            rank.idleCauses[steps::KernelWait] / double(job.ranks.size());
        times[Tr::tr("Queued, but held back")] +=
            rank.idleCauses[steps::OtherIdle] / double(job.ranks.size());
    }
    std::erase_if(times, [](const auto &entry) { return entry.second <= 0; });
    return timeBars(
        times, Tr::tr("Why the rank idles"),
        Tr::tr("Where no work was queued, this is the outermost operator that the host was in."));
}

Figure lateness(const ChartInput &input)
{
    const steps::JobSteps &job = *input.answer->job;
    steps::TimesByName times;
    for (const steps::Match &match : job.matches)
        times[Tr::tr("Rank %1").arg(job.ranks[match.last].number)] +=
            double(match.wait) / double(match.members.size() - 1)
            / job.ranks[match.last].countedSteps();
    return timeBars(
        times, Tr::tr("Whom the others wait for"),
        Tr::tr("The others' mean wait, in the collectives in which this rank came last."));
}

Figure timelineFigure(const ChartInput &input)
{
    const TimelinePtr timeline = JobTimeline(input.answer->job, false).timeline();
    const auto [from, to] = input.times.value_or(std::pair(timeline->start, timeline->end));
    Figure figure = timeline->figure(from, std::max(to, from + 1), {});
    figure.title = Tr::tr("The ranks over time");
    return figure;
}

Figure collectiveBars(const ChartInput &input)
{
    NamedParts rows;
    for (const steps::CollectiveRow &row : input.answer->collectives | std::views::take(12)) {
        steps::PartTimes &parts = rows.emplace_back(row.title(), steps::PartTimes()).second;
        parts[steps::Transfer] = row.time - row.wait;
        parts[steps::Wait] = row.wait;
    }
    Figure figure =
        stackedParts(*input.answer->job, rows, Tr::tr("Collectives"),
                     Tr::tr("For the mean rank and step. The bars include what compute hides."));
    for (Panel &panel : figure.panels) {
        for (Series &series : panel.series | std::views::filter([](const Series &own) {
                                  return own.tone == partTone(steps::Transfer);
                              }))
            series.name =
                input.answer->job->matches.empty() ? Tr::tr("Communication") : Tr::tr("Transfer");
    }
    figure.details = steps::collectiveTable(input.answer->collectives).mid(0, 101);
    return figure;
}

Figure changeBars(const Answers &answers, const std::vector<Change> &changes, const QString &title)
{
    if (changes.empty())
        return nothingToDraw(Tr::tr("The steps have none."));
    std::vector<BarGroup> groups;
    for (const QString &name : namesOf(answers)) {
        BarGroup group{name};
        for (const Change &change : changes | std::views::take(10))
            group.bars.push_back({change.name, change.times[groups.size()] / 1e9});
        groups.push_back(group);
    }
    return groupedTimes(title, Tr::tr("For the mean rank and step."), groups);
}

} // namespace

Figure meanStepStrip(const steps::JobSteps &job)
{
    Figure figure =
        stackedParts(job, {{Tr::tr("Mean step"), job.mean}}, Tr::tr("The mean step"), {});
    for (Panel &panel : figure.panels)
        panel.y.kind = Axis::Kind::Hidden;
    figure.isStrip = true;
    return figure;
}

QList<QStringList> rankTable(const steps::JobSteps &job)
{
    QList<QStringList> table = {{Tr::tr("Rank"), Tr::tr("Step")}};
    for (const steps::Rank &rank : job.ranks)
        table << QStringList{QString::number(rank.number),
                             formatNanos(std::reduce(rank.mean.begin(), rank.mean.end()))};
    for (int part = 0; part < steps::PartCount; ++part) {
        for (qsizetype row = 0; row < table.size() && job.mean.at(part) > 0; ++row)
            table[row] << (row == 0 ? job.partTitle(steps::Part(part))
                                    : formatNanos(job.ranks[row - 1].mean.at(part)));
    }
    return table;
}

const std::vector<Chart<ChartInput>> &stepCharts()
{
    static const std::vector<Chart<ChartInput>> charts = {
        {u"timeline"_s, Tr::tr("Timeline"), Tr::tr("Timeline"), timelineFigure},
        {u"ranks"_s, Tr::tr("Steps"), Tr::tr("By Rank"), byRank},
        {u"steps"_s, Tr::tr("Steps"), Tr::tr("By Step"), byStep,
         [](const ChartInput &input) { return input.answer->job->ranks.front().steps.size() > 1; }},
        {u"collectives"_s, Tr::tr("Collectives"), Tr::tr("By Size"), collectiveBars,
         [](const ChartInput &input) { return !input.answer->collectives.empty(); }},
        {u"lateness"_s, Tr::tr("Collectives"), Tr::tr("Late Ranks"), lateness,
         [](const ChartInput &input) { return !input.answer->job->matches.empty(); }},
        {u"kernels"_s, Tr::tr("Compute"), Tr::tr("Compute"), topKernels},
        {u"idle"_s, Tr::tr("Idle"), Tr::tr("Idle"), idleTime}};
    return charts;
}

const std::vector<Chart<Answers>> &comparedStepCharts()
{
    static const std::vector<Chart<Answers>> charts = {
        {u"parts"_s, Tr::tr("Steps"), Tr::tr("Steps"),
         [](const Answers &answers) {
             return changeBars(answers, partChanges(answers), Tr::tr("The mean step"));
         }},
        {u"kernels"_s, Tr::tr("Compute"), Tr::tr("Compute"),
         [](const Answers &answers) {
             return changeBars(answers, kernelChanges(answers),
                               Tr::tr("The kernels that changed most"));
         }},
        {u"collectives"_s, Tr::tr("Collectives"), Tr::tr("Collectives"),
         [](const Answers &answers) {
             return changeBars(answers, collectiveChanges(answers),
                               Tr::tr("The collectives that changed most"));
         }}};
    return charts;
}

Digest stepDigest(const steps::StepAnswer &answer)
{
    Digest digest{answer.headline(), answer.statement(),         {},
                  answer.facts(),    answer.job->trace->notices, Tr::tr("What this cannot show"),
                  answer.limits()};
    for (const steps::StepFinding &finding : answer.findings)
        digest.findings.emplace_back(finding.title, answer.textOf(finding));
    return digest;
}

Sections stepSections()
{
    Sections sections = {{u"overview"_s, Tr::tr("Overview")}};
    listCharts(stepCharts(), sections);
    return sections;
}

Report stepReport(const steps::StepAnswerPtr &answer, const QStringList &sections)
{
    Report report{Tr::tr("Training steps of %1").arg(answer->job->trace->name)};
    if (sections.contains(u"overview")) {
        report.add(stepDigest(*answer));
        report.add(meanStepStrip(*answer->job));
    }
    addCharts(report, stepCharts(), ChartInput{answer}, sections);
    return report;
}

} // namespace ringside::training
