#include "steps/step_answer.h"

#include "base/format.h"

namespace ringside::steps {

StepAnswerPtr StepAnswer::of(const JobStepsPtr &job, const Yardsticks &yardsticks)
{
    std::vector<CollectiveRow> rows = collectiveRows(*job, yardsticks);
    std::vector<StepFinding> findings = findingsOf(*job, rows);
    return std::make_shared<const StepAnswer>(
        StepAnswer{job, std::move(rows), std::move(findings)});
}

QString StepAnswer::headline() const
{
    return findings.empty() ? Tr::tr("Compute fills %1 of each step")
                                  .arg(formatPercent(job->mean[Compute] / job->stepTime()))
                            : findings.front().title;
}

QString StepAnswer::statement() const
{
    QStringList parts;
    for (int part = 0; part < PartCount; ++part) {
        if (job->mean.at(part) >= 0.005 * job->stepTime())
            parts << job->partTitle(Part(part)) + u' '
                         + formatPercent(job->mean.at(part) / job->stepTime());
    }
    return Tr::tr("The mean step takes %1: %2.")
        .arg(formatNanos(job->stepTime()), parts.join(", "_L1));
}

QString StepAnswer::textOf(const StepFinding &finding) const
{
    return finding.evidence + u' '
           + Tr::tr("A fix could save at most %1, or %2 of a step.")
                 .arg(formatNanos(finding.saving), formatPercent(finding.saving / job->stepTime()))
           + u' ' + finding.advice;
}

QString StepAnswer::scale() const
{
    return std::ssize(job->ranks) == job->worldSize
               ? Tr::tr("%n rank(s)", nullptr, job->worldSize)
               : Tr::tr("%1 of %2 ranks")
                     .arg(formatCount(std::ssize(job->ranks)), formatCount(job->worldSize));
}

std::vector<std::pair<QString, QString>> StepAnswer::facts() const
{
    const Rank &first = job->ranks.front();
    const QString gpu = job->trace->pytorch.value_or(io::ProfileHeader()).gpu;
    std::vector<std::pair<QString, QString>> all = {
        {Tr::tr("Recorded"), scale()},
        {Tr::tr("Steps"), first.steps.front().name.isEmpty() ? Tr::tr("None marked")
                                                             : formatCount(first.countedSteps())},
        {Tr::tr("Mean step"), formatNanos(job->stepTime())},
        {Tr::tr("GPU"), job->hasGpu ? gpu : Tr::tr("None")},
        {Tr::tr("Library"), job->library == u"gloo" ? u"Gloo"_s : job->library.toUpper()}};
    if (const std::optional<double> share = job->waitShare())
        all.emplace_back(Tr::tr("Waiting, of the time in collectives"), formatPercent(*share));
    all.emplace_back(Tr::tr("Events"), formatCount(job->trace->events));
    std::erase_if(all, [](const auto &fact) { return fact.second.isEmpty(); });
    return all;
}

QStringList StepAnswer::limits() const
{
    QStringList all;
    const Rank &first = job->ranks.front();
    if (std::ssize(job->ranks) < job->worldSize)
        all << (job->ranks.size() == 1 ? Tr::tr("Only one of %1 ranks is here, so waiting cannot "
                                                "be told from transfer, and no late rank be named.")
                                             .arg(formatCount(job->worldSize))
                                       : Tr::tr("Only %1 are here. The latest may be among the "
                                                "others, so transfer times are upper limits.")
                                             .arg(scale()));
    if (first.steps.front().name.isEmpty())
        all << Tr::tr("No step is marked, so the whole trace counts as one. Give the profiler a "
                      "schedule, and call its step().");
    if (std::ranges::any_of(first.steps, [](const Step &step) { return step.turn > 0; }))
        all << Tr::tr("A step's number occurs twice, so the files may be of several runs. To "
                      "compare runs, open each by itself.");
    if (first.totals.withoutLaunch > 0)
        all << Tr::tr("%n kernel(s) of rank %1 were launched outside the recorded steps, and "
                      "belong to none.",
                      nullptr, first.totals.withoutLaunch)
                   .arg(first.number);
    if (!collectives.empty() && std::ranges::none_of(collectives, &CollectiveRow::bytes))
        all << Tr::tr("The collectives have no sizes. Profile with record_shapes=True.");
    if (job->ranks.size() > 1
        && std::ranges::any_of(
            first.calls,
            [](const CollectiveCall &call) { return call.match >= 0 && call.group.isEmpty(); })
        && job->hasGpu)
        all << Tr::tr("The trace names no process groups, so its collectives are matched as if all "
                      "ranks were one group.");
    return all;
}

} // namespace ringside::steps
