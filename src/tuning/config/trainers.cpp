#include "tuning/config/trainers.h"

#include "base/files.h"
#include "base/format.h"
#include "base/language.h"

namespace ringside {
namespace {

Trainer readTrainer(const QString &name, Section section)
{
    Trainer trainer{name, translatedData(section.text(u"title"_s)),
                    translatedData(section.text(u"needs"_s))};
    Scoring &scoring = trainer.scoring;
    const Section metrics = section.within(section.node(u"metrics"_s));
    for (const YamlNode &entry : metrics.entries())
        scoring.patterns.insert(
            entry.key, QRegularExpression(entry.text, QRegularExpression::MultilineOption));
    scoring.objective = metrics.entries().front().key;
    scoring.steps = {
        .warmup = section.count(u"warmup"_s).value_or(0),
        .isCumulative = section.flag(u"cumulative"_s).value_or(false),
        .direction = section.choice(u"direction"_s, directionNames).value_or(Direction::Minimise)};
    scoring.guard = section.text(u"guard"_s);
    scoring.divergence.setPattern(section.text(u"diverged"_s));
    return trainer;
}

} // namespace

const std::vector<Trainer> &trainers()
{
    static const std::vector<Trainer> all =
        readYaml(bundledText(u"trainers.yaml"_s), {}, [](Section &root) {
            std::vector<Trainer> found;
            for (const YamlNode &entry : root.entries())
                found.push_back(readTrainer(entry.key, root.within(&entry)));
            return found;
        }).value();
    return all;
}

QStringList trainerNames()
{
    QStringList names;
    std::ranges::transform(trainers(), std::back_inserter(names), &Trainer::name);
    return names;
}

const Trainer *trainerNamed(const QString &name)
{
    const auto found = std::ranges::find(trainers(), name, &Trainer::name);
    return found == trainers().end() ? nullptr : &*found;
}

StepReading StepReading::of(const QString &log, const Scoring &scoring)
{
    StepLog found(scoring);
    found.add(log);
    return {nullptr, scoring.objective, found.all(), std::ssize(found.counted()),
            judgeLog({}, {log}, scoring)};
}

QString StepReading::sentence() const
{
    if (!judgement.value)
        return u"%1: %2"_s.arg(runStateTitle(judgement.state), judgement.reason);
    const QString value = Tr::tr("%1 is %2").arg(objective, formatNumber(judgement.value));
    if (steps.empty())
        return Tr::tr("%1, by its last match.").arg(value);
    return Tr::tr("%1, over %2 of the %n step(s) in the log.", nullptr, std::ssize(steps))
        .arg(value, formatCount(counted));
}

std::vector<StepReading> readByTrainers(const QString &log)
{
    std::vector<StepReading> readings;
    for (const Trainer &trainer : trainers()) {
        if (StepReading reading = StepReading::of(log, trainer.scoring); !reading.steps.empty()) {
            reading.trainer = &trainer;
            readings.push_back(std::move(reading));
        }
    }
    // A trainer whose loss is there only lacks the option that makes it print its times.
    for (const Trainer &trainer : trainers()) {
        if (readings.empty() && !trainer.scoring.guard.isEmpty()
            && log.contains(trainer.scoring.patterns[trainer.scoring.guard]))
            readings.emplace_back(StepReading::of(log, trainer.scoring)).trainer = &trainer;
    }
    return readings;
}

} // namespace ringside
