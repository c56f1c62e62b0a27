#include "training/comparison.h"

#include "base/format.h"
#include "base/statistics.h"

namespace ringside::training {
namespace {

std::vector<Change>
changesOf(const Answers &answers,
          const std::function<steps::TimesByName(const steps::StepAnswer &)> &timesOf)
{
    std::map<QString, std::vector<double>> all;
    for (std::size_t index = 0; index < answers.size(); ++index) {
        for (const auto &[name, time] : timesOf(*answers[index]))
            all.try_emplace(name, answers.size()).first->second[index] = time;
    }
    std::vector<Change> changes;
    for (const auto &[name, times] : all)
        changes.push_back({name, times});
    std::ranges::stable_sort(changes, std::greater(), &Change::size);
    return changes;
}

/// Returns the length of each step, as the mean over the ranks.
std::vector<double> stepTimes(const steps::JobSteps &job)
{
    std::map<std::pair<QString, int>, std::vector<double>> bySteps;
    for (const steps::Rank &rank : job.ranks) {
        for (const steps::Step &step : rank.steps | std::views::filter(&steps::Step::counts))
            bySteps[{step.name, step.turn}].push_back(double(step.window.length()));
    }
    std::vector<double> times;
    for (const std::vector<double> &own : bySteps | std::views::values)
        times.push_back(mean(own));
    return times;
}

QString describeCertainty(const Answers &answers)
{
    const std::vector<double> first = stepTimes(*answers[0]->job);
    const std::vector<double> second = stepTimes(*answers[1]->job);
    if (first.size() < 2 || second.size() < 2)
        return Tr::tr("Too few steps to tell");
    return std::abs(mean(first) - mean(second)) > welchMargin(first, second) ? Tr::tr("Yes")
                                                                             : Tr::tr("No");
}

} // namespace

std::vector<Change> partChanges(const Answers &answers)
{
    std::vector<Change> changes = {{Tr::tr("Mean step")}};
    // Where one job cannot tell waiting from transfer, the two are compared together.
    const bool areSplit = std::ranges::none_of(
        answers, [](const auto &answer) { return answer->job->matches.empty(); });
    for (int part = 0; part < steps::PartCount; ++part)
        changes.push_back({part == steps::Transfer && !areSplit
                               ? Tr::tr("Exposed communication")
                               : answers.front()->job->partTitle(steps::Part(part))});
    for (const steps::StepAnswerPtr &answer : answers) {
        steps::PartTimes parts = answer->job->mean;
        parts[steps::Transfer] += areSplit ? 0 : std::exchange(parts[steps::Wait], 0);
        changes.front().times.push_back(answer->job->stepTime());
        for (std::size_t part = 0; part < parts.size(); ++part)
            changes[1 + part].times.push_back(parts.at(part));
    }
    std::erase_if(changes,
                  [](const Change &change) { return std::ranges::max(change.times) <= 0; });
    return changes;
}

std::vector<Change> kernelChanges(const Answers &answers)
{
    return changesOf(answers, [](const steps::StepAnswer &answer) {
        return answer.job->meanOf(&steps::Rank::kernels);
    });
}

std::vector<Change> collectiveChanges(const Answers &answers)
{
    return changesOf(answers, [](const steps::StepAnswer &answer) {
        steps::TimesByName times;
        for (const steps::CollectiveRow &row : answer.collectives)
            times[row.title()] += row.time;
        return times;
    });
}

QStringList namesOf(const Answers &answers)
{
    QStringList names;
    for (const steps::StepAnswerPtr &answer : answers) {
        const QString &name = answer->job->trace->name;
        names << (names.contains(name) ? u"%1 (%2)"_s.arg(name).arg(names.size() + 1) : name);
    }
    return names;
}

QList<QStringList> changeTable(const Answers &answers, const QString &heading,
                               const std::vector<Change> &changes, std::size_t most)
{
    QList<QStringList> table = {QStringList{heading} + namesOf(answers)};
    if (answers.size() == 2)
        table.first() << Tr::tr("Change");
    for (const Change &change : changes | std::views::take(most)) {
        QStringList &cells = table.emplace_back(QStringList{change.name});
        std::ranges::transform(change.times, std::back_inserter(cells), steps::formatNanos);
        if (answers.size() == 2)
            cells << (change.times[1] < change.times[0] ? u"−"_s : u"+"_s)
                         + steps::formatNanos(change.size());
    }
    return changes.empty() ? QList<QStringList>() : table;
}

QList<QStringList> comparisonTable(const Answers &answers)
{
    std::vector<Change> changes = partChanges(answers);
    if (changes.empty())
        changes.push_back({Tr::tr("Mean step"), std::vector<double>(answers.size())});
    QList<QStringList> table = changeTable(answers, {}, changes);
    if (answers.size() == 2)
        table.insert(
            2, {Tr::tr("Beyond the spread of the steps"), {}, {}, describeCertainty(answers)});
    QStringList scale = {Tr::tr("Recorded")};
    QStringList headlines = {Tr::tr("Answer")};
    for (const steps::StepAnswerPtr &answer : answers) {
        scale << answer->scale();
        headlines << answer->headline();
    }
    for (QStringList cells : {scale, headlines}) {
        cells.resize(table.first().size());
        table << cells;
    }
    return table;
}

QJsonObject changesJson(const Answers &answers)
{
    QJsonObject json;
    for (const auto &[key, changes] : {std::pair(u"parts"_s, partChanges(answers)),
                                       {u"kernels"_s, kernelChanges(answers)},
                                       {u"collectives"_s, collectiveChanges(answers)}}) {
        QJsonArray listed;
        for (const Change &change : changes | std::views::take(50))
            listed.append(QJsonObject{{u"name"_s, change.name},
                                      {u"time"_s, change.times.front() / 1000},
                                      {u"against"_s, change.times.back() / 1000}});
        json.insert(key, listed);
    }
    return json;
}

} // namespace ringside::training
