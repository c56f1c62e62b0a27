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

QString gainSentence(const Study &study, const Gain &gain)
{
    const QString values = Tr::tr("%1 against %2")
                               .arg(formatValue(gain.value, study.unit()),
                                    formatValue(gain.baselineValue, study.unit()));
    if (!gain.interval)
        return Tr::tr("%1 vs baseline: %2.").arg(formatSignedPercent(gain.percent), values);
    return Tr::tr("%1 vs baseline (%2, n = %3): %4.")
        .arg(formatSignedPercent(gain.percent), describeInterval(*gain.interval),
             formatCount(gain.runs), values);
}

void describeNoResult(const Study &study, const Answer &answer, AnswerText &text)
{
    text.headline = study.session.isLive ? Tr::tr("No result yet") : Tr::tr("No result");
    if (answer.runs == 0) {
        text.statement = Tr::tr("No run has finished.");
    } else if (answer.bestRunId) {
        text.statement =
            Tr::tr("Every setting that worked has also failed or given wrong results.");
    } else {
        const auto last =
            std::ranges::find_if(study.session.runs | std::views::reverse, &Run::isFinished);
        text.statement =
            Tr::tr("None of %n run(s) gave a value. The last: %1", nullptr, answer.runs)
                .arg(last->reason);
    }
}

void describeNoGain(const Study &study, const Answer &answer, AnswerText &text)
{
    text.headline = study.session.isLive ? Tr::tr("No gain shown yet") : Tr::tr("No gain shown");
    if (!answer.gain || !answer.candidate) {
        text.statement = Tr::tr("Only the defaults have a result: %1.")
                             .arg(formatValue(answer.value, study.unit()));
        return;
    }
    const Gain &gain = *answer.gain;
    text.statement =
        (study.session.isLive ? Tr::tr("The leader so far is at %1")
                              : Tr::tr("Keep the defaults. The best candidate measured %1"))
            .arg(gainSentence(study, gain));
    text.notes << Tr::tr("The candidate is %1.").arg(describeSetting(*answer.candidate));
    if (gain.runsToSettle) {
        text.notes << Tr::tr(
                          "About %n more run(s) would settle it: resume with --validation-runs %1.",
                          nullptr, *gain.runsToSettle)
                          .arg(gain.runs + *gain.runsToSettle / 2);
    } else if (gain.validated && gain.interval && gain.interval->high > 0) {
        text.notes << Tr::tr(
                          "More runs are unlikely to show a gain; any that there is lies below %1.")
                          .arg(formatSignedPercent(gain.interval->high));
    }
}

void describeBestFound(const Study &study, const Answer &answer, AnswerText &text)
{
    text.headline = formatValue(answer.value, study.unit());
    text.statement = Tr::tr(
        "The best setting found. Without a good run of the defaults, there is no gain to state.");
    if (answer.evidence.size() > 1)
        text.notes << Tr::tr("The value is the median of %n run(s).", nullptr,
                             std::ssize(answer.evidence));
    else if (answer.noise)
        text.notes << Tr::tr("It was run once, so its lead may be luck.");
}

void addGainNotes(const Study &study, const Gain &gain, QStringList &notes)
{
    if (gain.validated) {
        notes << Tr::tr("Measured by fresh runs, in turn with the baseline.");
        if (gain.wildPairs > 0)
            notes << Tr::tr("%n pair(s) of runs lay far from all others and did not count.",
                            nullptr, gain.wildPairs);
    } else if (gain.interval && !study.session.isLive
               && !(study.config && study.config->confirmation)) {
        notes << Tr::tr(
            "Not validated by fresh runs, so the interval is widened for the luck of the choice.");
    }
}

void addSizeNotes(const Study &study, const Answer &answer, QStringList &notes)
{
    if (const auto worst = std::ranges::min_element(answer.bySize, {}, &SizeChange::percent);
        worst != answer.bySize.end()) {
        const auto slower = std::ranges::count_if(
            answer.bySize, [](const SizeChange &change) { return change.percent < 0; });
        notes << (slower == 0
                      ? Tr::tr("It measured no slower at any of %n size(s); least at %1: %2.",
                               nullptr, std::ssize(answer.bySize))
                      : Tr::tr("It measured slower at %3 of %n size(s); most at %1: %2.", nullptr,
                               std::ssize(answer.bySize))
                            .replace("%3"_L1, formatCount(slower)))
                     .arg(worst->place(), describeChange(*worst));
    }
    if (answer.tooSlow > 0 && study.config)
        notes << Tr::tr("%n setting(s) lost more than %1 % at some size, beyond noise, and could "
                        "not win.",
                        nullptr, answer.tooSlow)
                     .arg(exactNumber(study.config->maxSlowdown.value_or(0)));
}

QString commonestValue(const QMap<QString, int> &counts)
{
    return std::ranges::max_element(counts).key();
}

} // namespace

AnswerText describeAnswer(const Study &study, const Answer &answer)
{
    AnswerText text;
    if (const std::optional<Confirmed> confirmed = confirmedBy(study);
        confirmed && !confirmed->overDefaults.sizes.empty()) {
        const SizeChange &overall = confirmed->overDefaults.overall;
        text.headline = overall.interval && overall.interval->low > 0
                            ? formatSignedPercent(overall.percent)
                            : Tr::tr("No gain shown");
        text.statement = Tr::tr("The table over the defaults, across all sizes: %1.")
                             .arg(describeChange(overall));
        if (!confirmed->overSingle.sizes.empty())
            text.notes << Tr::tr("Over the best single setting: %1.")
                              .arg(describeChange(confirmed->overSingle.overall));
    } else if (answer.outcome == Outcome::NoResult) {
        describeNoResult(study, answer, text);
    } else if (answer.outcome == Outcome::NoGain) {
        describeNoGain(study, answer, text);
    } else if (answer.gain) {
        const QString percent = formatSignedPercent(answer.gain->percent);
        text.headline =
            answer.outcome == Outcome::Gain ? percent : Tr::tr("%1, unconfirmed").arg(percent);
        text.statement = gainSentence(study, *answer.gain);
        if (study.config && study.config->search.perSize)
            text.notes << Tr::tr("This is the best single setting. The table by size may gain "
                                 "more, and confirming it measures both.");
    } else {
        describeBestFound(study, answer, text);
    }
    if (answer.gain)
        addGainNotes(study, *answer.gain, text.notes);
    addSizeNotes(study, answer, text.notes);
    if (answer.outcome != Outcome::NoResult && !answer.noise && answer.evidence.size() == 1
        && !(answer.gain && answer.gain->interval))
        text.notes << Tr::tr("One run each gives no interval: the differences may be noise.");
    const SessionInfo &info = study.session.info;
    if (info.origin != Origin::Imported && info.status != SessionStatus::Completed
        && !study.session.isLive)
        text.notes << Tr::tr("The session did not finish. It can be resumed.");
    return text;
}

Facts describeSession(const Review &review)
{
    const Study &study = review.study;
    const Answer &answer = review.answer;
    const SessionInfo &info = study.session.info;
    Facts facts;
    const auto add = [&](const QString &label, QStringList parts) {
        parts.removeAll(QString());
        if (!parts.isEmpty())
            facts.emplace_back(label, parts.join(", "_L1));
    };
    const QStringList hosts = study.sample.hosts.split(u',', Qt::SkipEmptyParts);
    add(Tr::tr("Workload"), {study.workload.title()});
    add(Tr::tr("Ran on"),
        {hosts.size() > 3
             ? Tr::tr("%1 and %n other host(s)", nullptr, hosts.size() - 1).arg(hosts.first())
             : hosts.join(", "_L1),
         study.sample.device, study.sample.library.section(u',', 0, 0)});
    add(Tr::tr("Objective"), {metricTitle(info.objective) == info.objective
                                  ? info.objective
                                  : u"%1 (%2)"_s.arg(metricTitle(info.objective), info.objective),
                              info.direction == Direction::Maximise ? Tr::tr("higher is better")
                                                                    : Tr::tr("lower is better")});
    add(Tr::tr("Runs"),
        {Tr::tr("%1 finished").arg(formatCount(answer.runs)),
         Tr::tr("%1 succeeded").arg(formatCount(answer.successes)),
         answer.noise
             ? Tr::tr("noise %1\u00a0%").arg(shownLocale().toString(100 * *answer.noise, 'f', 1))
             : QString()});
    if (const Run *best = study.session.find(answer.bestRunId.value_or(0)))
        add(Tr::tr("Best single run"),
            {formatValue(best->value, study.unit()), Tr::tr("run %1").arg(best->id)});
    add(Tr::tr("State"),
        {study.session.statusTitle(), info.stop ? describeStop(*info.stop) : QString()});
    const bool timed = info.origin != Origin::Imported && info.ended.isValid();
    add(Tr::tr("Session"),
        {info.started.toString(u"yyyy-MM-dd HH:mm"),
         timed ? formatDuration(double(info.started.msecsTo(info.ended)) / 1000) : QString(),
         info.method, info.origin == Origin::Legacy ? Tr::tr("by the legacy tool") : QString()});
    return facts;
}

QString briefAnswer(const Review &review)
{
    const QString headline = describeAnswer(review.study, review.answer).headline;
    return review.answer.outcome == Outcome::BestFound ? Tr::tr("Best %1").arg(headline) : headline;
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
    case Phase::Check:
        return Tr::tr("Check");
    case Phase::Repeat:
        return Tr::tr("Repeat");
    case Phase::Trim:
        return Tr::tr("Trim");
    case Phase::Validation:
        return Tr::tr("Validation");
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
    for (qsizetype knob = 0; knob < m_knobs.size(); ++knob) {
        QMap<QString, int> counts; // unset and empty share a key, which is fine for a name
        for (const ReviewPtr &review : reviews) {
            for (const Run &run : review->session().runs)
                ++counts[run.knob(knob)];
        }
        if (!counts.isEmpty() && !commonestValue(counts).isEmpty())
            m_common.insert(m_knobs[knob], commonestValue(counts));
    }
}

QString SettingNames::operator()(const Setting &setting) const
{
    QStringList words;
    for (const QString &knob : m_knobs) {
        if (setting.value(knob) != m_common.value(knob))
            words << (setting.contains(knob) ? knob + u'=' + setting[knob]
                                             : Tr::tr("%1 unset").arg(knob));
    }
    if (words.isEmpty())
        return setting.isEmpty() ? Tr::tr("Defaults") : Tr::tr("Common setting");
    return words.join(u' ');
}

} // namespace ringside
