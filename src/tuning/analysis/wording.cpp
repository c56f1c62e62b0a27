#include "tuning/analysis/wording.h"

#include "base/format.h"
#include "base/language.h"

namespace ringside {
namespace {

QString describeStop(Stop stop)
{
    switch (stop) {
    case Stop::Iterations:
        return Tr::tr("all iterations were run");
    case Stop::Budget:
        return Tr::tr("max_runs was reached");
    case Stop::Time:
        return Tr::tr("max_time was reached");
    case Stop::NoImprovement:
        return Tr::tr("the search no longer improved by more than the noise");
    case Stop::SpaceUsedUp:
        return Tr::tr("the space is used up: every setting was tried");
    case Stop::NothingWorked:
        return Tr::tr("stopped because no run worked");
    case Stop::SetupBroken:
        return Tr::tr("stopped because a setting that had worked no longer does");
    }
    return {};
}

QString commonestValue(const QMap<QString, int> &counts)
{
    return std::ranges::max_element(counts).key();
}

} // namespace

Facts describeSession(const Review &review)
{
    const WorkloadRuns &history = review.history;
    const Answer &answer = review.answer;
    const SessionInfo &info = history.session.info;
    Facts facts;
    const auto add = [&](const QString &label, QStringList parts) {
        parts.removeAll(QString());
        if (!parts.isEmpty())
            facts.emplace_back(label, parts.join(", "_L1));
    };
    const QStringList hosts = history.sample.hosts.split(u',', Qt::SkipEmptyParts);
    add(Tr::tr("Note"), {info.overrides.value(NoteKey)});
    add(Tr::tr("Workload"), {history.workload.title()});
    add(Tr::tr("Ran on"),
        {hosts.size() > 3
             ? Tr::tr("%1 and %n other host(s)", nullptr, hosts.size() - 1).arg(hosts.first())
             : hosts.join(", "_L1),
         history.sample.device, history.sample.library.section(u',', 0, 0)});
    add(Tr::tr("Objective"), {metricTitle(info.objective) == info.objective
                                  ? info.objective
                                  : u"%1 (%2)"_s.arg(metricTitle(info.objective), info.objective),
                              describeDirection(info.direction)});
    add(Tr::tr("Runs"),
        {Tr::tr("%1 finished").arg(formatCount(answer.runs)),
         Tr::tr("%1 succeeded").arg(formatCount(answer.successes)),
         history.sharesLaunches() ? Tr::tr("in %n launch(es)", nullptr, history.launches())
                                  : QString(),
         answer.noise
             ? Tr::tr("noise %1\u00a0%").arg(shownLocale().toString(100 * *answer.noise, 'f', 1))
             : QString()});
    if (const Run *best = history.session.find(answer.bestRunId.value_or(0)))
        add(Tr::tr("Best single run"),
            {formatScore(history, best->value), Tr::tr("run %1").arg(best->id)});
    add(Tr::tr("State"),
        {history.session.statusTitle(),
         info.stop && !info.isMeasurement() ? describeStop(*info.stop) : QString()});
    const bool timed = info.origin != Origin::Imported && info.ended.isValid();
    add(Tr::tr("Session"),
        {info.started.toString(u"yyyy-MM-dd HH:mm"),
         timed ? formatDuration(double(info.started.msecsTo(info.ended)) / 1000) : QString(),
         info.isMeasurement() ? QString() : info.method,
         info.origin == Origin::Legacy ? Tr::tr("by the legacy tool") : QString()});
    return facts;
}

QString formatScore(const WorkloadRuns &history, std::optional<double> value)
{
    const SessionInfo &info = history.session.info;
    const bool isMean = info.origin == Origin::Imported && geomeanMetrics().contains(info.objective)
                        && history.workload.sizeCount > 1;
    const QString text = formatValue(value, history.unit());
    return isMean ? Tr::tr("%1 as a mean over sizes").arg(text) : text;
}

QString describeDirection(Direction direction)
{
    return direction == Direction::Maximise ? Tr::tr("higher is better")
                                            : Tr::tr("lower is better");
}

QString describeValue(const QString &knobValue)
{
    if (knobValue.isNull())
        return Tr::tr("unset");
    return knobValue.isEmpty() ? u"\"\""_s : knobValue;
}

QString describeSetting(const Setting &setting)
{
    QStringList words;
    for (const auto &[name, value] : setting.asKeyValueRange())
        words << name + u'=' + value;
    return words.isEmpty() ? Tr::tr("Defaults") : words.join(u' ');
}

QString describeFailureTitle(const FailureGroup &group)
{
    return Tr::tr("%1, %n run(s)", nullptr, std::ssize(group.runIds))
        .arg(group.state == RunState::Ok ? Tr::tr("Set aside") : runStateTitle(group.state));
}

QString describeSuspects(const FailureGroup &group)
{
    QStringList parts;
    for (const FailureGroup::Suspect &suspect : group.suspects) {
        parts << Tr::tr("%1=%2 (%3 of its %4 runs)")
                     .arg(suspect.knob, describeValue(suspect.value), formatCount(suspect.failed),
                          formatCount(suspect.runs));
    }
    return parts.isEmpty() ? QString() : Tr::tr("Goes with %1.").arg(parts.join(", "_L1));
}

QString importanceCaveat(const Importance &importance)
{
    if (importance.effects.empty()) {
        return Tr::tr("Too few runs to tell which knobs matter: %n setting(s) measured, %1 needed.",
                      nullptr, importance.settingsMeasured)
            .arg(std::max(2, importance.settingsNeeded));
    }
    if (!importance.isReliable())
        return Tr::tr("Too few runs to be sure: the model predicts only %1 of the differences, so "
                      "these shares may be noise.")
            .arg(formatShare(importance.explained));
    return {};
}

QString phaseTitle(Phase phase)
{
    switch (phase) {
    case Phase::Baseline:
        return Tr::tr("Baseline");
    case Phase::Search:
        return Tr::tr("Search");
    case Phase::Control:
        return Tr::tr("Control");
    case Phase::Check:
        return Tr::tr("Check");
    case Phase::Repeat:
        return Tr::tr("Repeat");
    case Phase::Trim:
        return Tr::tr("Trim");
    case Phase::Validation:
        return Tr::tr("Validation");
    case Phase::Unknown:
        return Tr::tr("Unknown setting");
    }
    return {};
}

QString formatShare(double share)
{
    return shownLocale().toString(100 * share, 'f', 0) + u"\u00a0%"_s;
}

QString describeInterval(const Gain::Interval &interval)
{
    if (interval.high > 1e4 && interval.low < 0)
        return Tr::tr("95 % CI too wide to tell");
    return Tr::tr("95\u00a0% CI %1 to %2")
        .arg(formatSignedPercent(interval.low).chopped(2), formatSignedPercent(interval.high));
}

SettingNames::SettingNames(const SessionReviews &reviews)
    : m_knobs(reviews.front()->session().info.knobs)
{
    const bool areShort = std::ranges::all_of(reviews, [](const ReviewPtr &review) {
        return std::ranges::all_of(review->session().runs, [](const Run &run) {
            return run.knobValues.size() - std::ranges::count_if(run.knobValues, &QString::isNull)
                   <= 4;
        });
    });
    for (qsizetype knob = 0; knob < m_knobs.size() && !areShort; ++knob) {
        // Unset and empty values share a key, which is good enough for a name.
        QMap<QString, int> counts;
        for (const ReviewPtr &review : reviews) {
            for (const Run &run : review->session().runs)
                counts[run.knob(knob)] += run.phase == Phase::Unknown ? 0 : 1;
        }
        if (!counts.isEmpty() && !commonestValue(counts).isEmpty())
            m_common.insert(m_knobs[knob], commonestValue(counts));
    }
}

QString SettingNames::operator()(const Session &session, const Run &run) const
{
    if (run.phase == Phase::Unknown)
        return Tr::tr("Unknown (%1)").arg(run.source.section(u'/', -2));
    return (*this)(session.setting(run));
}

QString SettingNames::operator()(const Setting &setting) const
{
    if (setting.isEmpty())
        return Tr::tr("Defaults");
    QStringList words;
    for (const QString &knob : m_knobs) {
        if (setting.value(knob) != m_common.value(knob))
            words << (setting.contains(knob) ? knob + u'=' + setting[knob]
                                             : Tr::tr("%1 unset").arg(knob));
    }
    return words.isEmpty() ? Tr::tr("Common setting") : words.join(u' ');
}

} // namespace ringside
