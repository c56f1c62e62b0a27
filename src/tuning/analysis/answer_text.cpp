#include "tuning/analysis/answer_text.h"

#include "base/format.h"
#include "tuning/analysis/import_text.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

using Mood = AnswerText::Mood;

/// At most this many settings are named, because a longer list would hide the answer.
constexpr std::size_t MostNamed = 3;

bool hasOneSetting(const WorkloadRuns &history)
{
    const std::vector<Run> &runs = history.session.runs;
    return history.session.info.origin == Origin::Imported
           && std::ranges::all_of(
               runs, [&](const Run &run) { return run.knobValues == runs.front().knobValues; });
}

QString gainSentence(const WorkloadRuns &history, const Gain &gain)
{
    const QString values =
        Tr::tr("%1 against %2")
            .arg(formatValue(gain.value, history.unit()), formatScore(history, gain.baselineValue));
    if (!gain.interval)
        return Tr::tr("%1 vs baseline: %2.").arg(formatSignedPercent(gain.percent), values);
    return Tr::tr("%1 vs baseline (%2, n = %3): %4.")
        .arg(formatSignedPercent(gain.percent), describeInterval(*gain.interval),
             formatCount(gain.runs), values);
}

void describeNoResult(const WorkloadRuns &history, const Answer &answer, AnswerText &text)
{
    text.headline = history.session.isLive ? Tr::tr("No result yet") : Tr::tr("No result");
    text.mood = answer.runs > 0 ? Mood::Bad : Mood::Plain;
    if (answer.runs == 0) {
        text.statement = Tr::tr("No run has finished.");
    } else if (answer.bestRunId) {
        text.statement =
            Tr::tr("Every setting that worked has also failed or given wrong results.");
    } else {
        const auto last =
            std::ranges::find_if(history.session.runs | std::views::reverse, &Run::isFinished);
        text.statement =
            Tr::tr("None of %n run(s) gave a value. The last: %1", nullptr, answer.runs)
                .arg(last->reason);
    }
}

void describeNoGain(const WorkloadRuns &history, const Answer &answer, AnswerText &text)
{
    text.headline = history.session.isLive ? Tr::tr("No gain shown yet") : Tr::tr("No gain shown");
    if (!answer.gain || !answer.candidate) {
        text.statement =
            (answer.rejected.empty() && history.rulings.empty()
                 ? Tr::tr("Only the defaults have a result: %1.")
                 : Tr::tr("Keep the defaults, at %1. No other setting is safe to deploy."))
                .arg(formatScore(history, answer.value));
        return;
    }
    const Gain &gain = *answer.gain;
    if (history.config && history.config->search.perSize) {
        text.headline = Tr::tr("No gain shown for one setting");
        text.statement =
            Tr::tr("A table by size still may. The best setting for all sizes measured %1")
                .arg(gainSentence(history, gain));
        return;
    }
    text.statement =
        (history.session.isLive ? Tr::tr("The leader so far is at %1")
                                : Tr::tr("Keep the defaults. The best candidate measured %1"))
            .arg(gainSentence(history, gain));
    text.notes << Tr::tr("The candidate is %1.").arg(describeSetting(*answer.candidate));
    if (gain.countsStalls || gain.isShown())
        return;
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

void describeBestFound(const WorkloadRuns &history, const Answer &answer, AnswerText &text)
{
    text.headline = formatValue(answer.value, history.unit());
    const bool areDefaultsWrong = std::ranges::any_of(
        history.rulings, [](const Ruling &ruling) { return ruling.covers({}); });
    if (hasOneSetting(history))
        text.statement = Tr::tr("The runs had the same variables, so there is nothing to compare.");
    else if (areDefaultsWrong)
        text.statement = Tr::tr("The best setting found. The defaults gave wrong results, so there "
                                "is no gain to state.");
    else
        text.statement = Tr::tr("The best setting found. Without a good run of the defaults, there "
                                "is no gain to state.");
    if (answer.evidence.size() > 1)
        text.notes << Tr::tr("The value is the median of %n run(s).", nullptr,
                             std::ssize(answer.evidence));
    else if (answer.noise && !hasOneSetting(history))
        text.notes << Tr::tr("It was run once, so its lead may be luck.");
}

void addGainNotes(const WorkloadRuns &history, const Gain &gain, QStringList &notes)
{
    if (gain.validated) {
        notes << Tr::tr("Measured by fresh runs, in turn with the baseline.");
        if (gain.wildPairs > 0)
            notes << Tr::tr("%n pair(s) of runs lay far from all others and did not count.",
                            nullptr, gain.wildPairs);
    } else if (gain.interval && !history.session.isLive
               && !(history.config && history.config->confirmation)) {
        notes << Tr::tr(
            "Not validated by fresh runs, so the interval is widened for the luck of the choice.");
    }
}

void addSizeNotes(const WorkloadRuns &history, const Answer &answer, QStringList &notes)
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
    if (answer.tooSlow > 0 && history.config)
        notes << Tr::tr("%n setting(s) lost more than %1 % at some size, beyond noise, and could "
                        "not win.",
                        nullptr, answer.tooSlow)
                     .arg(exactNumber(history.config->maxSlowdown.value_or(0)));
}

QString describeTroubles(const TrackRecord &record)
{
    const bool fails = record.failures.countAgainst || record.stalls.count == 0;
    const Incidents &own = fails ? record.failures : record.stalls;
    const QString text =
        (fails ? Tr::tr("it failed in %1 of %n run(s)", nullptr, own.runs)
               : Tr::tr("it stalled in %1 of %n run(s), which were far slower than its others",
                        nullptr, own.runs))
            .arg(formatCount(own.count));
    return own.defaultsRuns == 0
               ? text
               : Tr::tr("%1 (without it: %2 of %3)")
                     .arg(text, formatCount(own.defaultsCount), formatCount(own.defaultsRuns));
}

void describeTable(const WorkloadRuns &history, const Answer &answer, AnswerText &text)
{
    if (!answer.gain) {
        const bool isWrong = answer.table == TableOutcome::WrongResults;
        text.headline = isWrong ? Tr::tr("Wrong results") : Tr::tr("Unreliable");
        text.mood = Mood::Bad;
        text.statement =
            isWrong ? Tr::tr("Do not use this table. Keep the defaults.")
            : answer.record.stalls.runs == 0
                    || answer.record.failures.count + answer.record.stalls.count == 0
                ? Tr::tr("Do not use this table: no run with it worked.")
                : Tr::tr("Do not use this table: %1.").arg(describeTroubles(answer.record));
        return;
    }
    text.headline = answer.table == TableOutcome::Gain ? formatSignedPercent(answer.gain->percent)
                                                       : Tr::tr("No gain shown");
    text.statement = Tr::tr("The table over the defaults, across all sizes: %1.")
                         .arg(describeChange(
                             {.percent = answer.gain->percent, .interval = answer.gain->interval}));
    if (const SizeChanges overSingle = confirmedBy(history).value_or(Confirmed()).overSingle;
        !overSingle.sizes.empty())
        text.notes
            << Tr::tr("Over the best single setting: %1.").arg(describeChange(overSingle.overall));
}

void describeEarlyEnd(const Answer &answer, AnswerText &text)
{
    text.headline = Tr::tr("No gain shown");
    text.mood = Mood::Wary;
    text.statement = Tr::tr("With %1, the script ended after less than half as many steps as with "
                            "the defaults, so the two cannot be compared.")
                         .arg(describeSetting(answer.candidate.value_or(Setting())));
    text.notes << Tr::tr(
        "Find out why it ends, or lower steps.count to what every setting reaches.");
}

void describeGain(const WorkloadRuns &history, const Answer &answer, const Gain &gain,
                  AnswerText &text)
{
    const QString percent = formatSignedPercent(gain.percent);
    text.headline =
        answer.outcome == Outcome::Gain ? percent : Tr::tr("%1, unconfirmed").arg(percent);
    text.statement = gainSentence(history, gain);
    if (history.config && history.config->search.perSize)
        text.notes << Tr::tr("This is the best single setting. The table by size may gain "
                             "more, and confirming it measures both.");
}

QString describeClusterChange(const WorkloadRuns &history, const ClusterChange &change)
{
    const QString usual = formatValue(change.usualValue(), history.unit());
    if (const std::optional<double> last = change.finalValue())
        return Tr::tr("The cluster changed during the session: the defaults went from %1 to %2.")
            .arg(usual, formatValue(last, history.unit()));
    const std::vector<ClusterChange::Stretch> &stretches = change.slowStretches();
    const auto longest = std::ranges::max(stretches, {}, [](const ClusterChange::Stretch &own) {
        return own.lastRunId - own.firstRunId;
    });
    const QString text =
        Tr::tr("The cluster changed during the session: the defaults measured %1, but %2 in runs "
               "%3 to %4.")
            .arg(usual, formatValue(longest.value, history.unit()),
                 QString::number(longest.firstRunId), QString::number(longest.lastRunId));
    return stretches.size() == 1 ? text
                                 : text + u' '
                                       + Tr::tr("It was slow in %n more period(s).", nullptr,
                                                std::ssize(stretches) - 1);
}

void addHealth(const Answer &answer, AnswerText &text)
{
    for (const explain::Replacement &own : answer.replaced)
        text.warnings << Tr::tr("%1=%2 did not take effect: the library used %3. It gets no credit "
                                "for the result.")
                             .arg(own.name, own.asked, own.used.join(", "_L1));
    text.warnings += answer.health.warnings();
    if (const QString room = answer.health.headroom(); !room.isEmpty())
        text.notes << room;
}

void addClusterChange(const WorkloadRuns &history, const Answer &answer, AnswerText &text)
{
    if (!answer.clusterChange)
        return;
    text.warnings << describeClusterChange(history, *answer.clusterChange);
    if (answer.outcome != Outcome::Gain && answer.outcome != Outcome::Unconfirmed
        && !answer.usualGain)
        return;
    text.mood = Mood::Wary;
    if (!answer.isGainOfSlowCluster) {
        text.headline = Tr::tr("%1, but the cluster changed").arg(text.headline);
        return;
    }
    text.headline = Tr::tr("The cluster changed");
    text.statement =
        Tr::tr("While the cluster was slow: %1").arg(text.statement) + u' '
        + (answer.usualGain
               ? Tr::tr("While it was not, the setting measured %1.")
                     .arg(formatSignedPercent(*answer.usualGain))
               : Tr::tr("The setting never ran while it was not, so its gain there is not known."));
    text.notes.prepend(
        Tr::tr("Tune again when the cluster is quiet, with this session as a warm start."));
}

void addReliability(const WorkloadRuns &history, const Answer &answer, AnswerText &text)
{
    if (const Run *best = history.session.find(answer.bestRunId.value_or(0));
        best && std::ranges::any_of(history.rulings, [&](const Ruling &ruling) {
            return ruling.covers(history.session.setting(*best));
        }))
        text.warnings
            << Tr::tr("The wrong results rule out the best single run too, which measured %1.")
                   .arg(formatScore(history, best->value));
    for (const Rejection &rejection : answer.rejected | std::views::take(MostNamed))
        text.warnings << Tr::tr("%1 is faster in its good runs, but is not recommended: %2.")
                             .arg(describeSetting(rejection.setting),
                                  describeTroubles(rejection.record));
    for (const TableConfirmation &trial : history.session.tableTrials) {
        if (trial.sessionId == history.session.info.id && trial.outcome == TableOutcome::Unreliable)
            text.warnings << Tr::tr("A table by size from this session proved unreliable in %1.")
                                 .arg(trial.database);
    }
    if (history.wasMisdirected)
        text.warnings << Tr::tr("An earlier release searched this session for the highest %1, "
                                "though lower is better. It is ranked the right way here.")
                             .arg(history.session.info.objective);
    if (answer.recommended.isEmpty())
        return;
    const TrackRecord &record = answer.record;
    if (record.failures.count > 0 || (record.stalls.count > 0 && !record.stalls.countAgainst))
        text.notes << Tr::tr("Taken for the cluster’s fault: %1.")
                          .arg(describeTroubles({record.failures, record.failures.count > 0
                                                                      ? Incidents()
                                                                      : record.stalls}));
    if (record.stalls.countAgainst && answer.gain && answer.gain->countsStalls)
        text.notes << Tr::tr("The gain is that in total time, because %1.")
                          .arg(describeTroubles({{}, record.stalls}));
    if (record.failures.runs > 1)
        text.notes << Tr::tr(
                          "Its %n run(s) cannot rule out a failure or a stall in up to %1 of runs.",
                          nullptr, record.failures.runs)
                          .arg(formatShare(answer.unseenFailureRate()));
    else
        text.notes << Tr::tr("One run cannot tell how often it fails or stalls.");
}

/// Warns if a session's runs were not all alike, as when a scheduler gave it other GPUs halfway.
void addUnlikeRuns(const WorkloadRuns &history, AnswerText &text)
{
    const Session &session = history.session;
    const auto first = std::ranges::find_if(session.runs, &Run::canBeRanked);
    std::set<int> seen;
    for (auto run = first; session.workloads.size() > 1 && run != session.runs.end(); ++run) {
        if (!run->canBeRanked() || !seen.insert(run->workload).second)
            continue;
        Workload own = session.workloads[run->workload];
        own.collective.clear(); // An old table's collective is a guess, which may vary.
        if (const QString obstacle = own.obstacleTo(session.workloads[first->workload]);
            !obstacle.isEmpty()) {
            text.warnings << Tr::tr("Run %1 cannot be compared with run %2: %3. The difference may "
                                    "not be the setting’s.")
                                 .arg(QString::number(run->id), QString::number(first->id),
                                      obstacle);
            text.mood = text.mood == Mood::Good ? Mood::Wary : text.mood;
            return;
        }
    }
}

QStringList exportNotesOf(const WorkloadRuns &history, const Answer &answer)
{
    const Deployment &deployment = answer.deployment;
    const CollectiveScope scope = scopeOf(history);
    QStringList notes;
    Setting factors = deployment.knobs;
    factors.removeIf(
        [&](Setting::iterator knob) { return history.session.info.isVariable(knob.key()); });
    if (!factors.isEmpty())
        notes << Tr::tr("No variable sets %1, so the export does not. See to that yourself.")
                     .arg(describeSetting(factors));
    QStringList confined;
    std::ranges::transform(deployment.confined, std::back_inserter(confined), &Variable::name);
    if (!confined.isEmpty())
        notes << Tr::tr("The export confines %1 to the collectives that were measured, so that a "
                        "job’s others keep working.")
                     .arg(confined.join(", "_L1));
    if (!confined.isEmpty() && scope.syntax == CollectiveScope::Syntax::Unknown)
        notes << Tr::tr("The runs named no version of the library, so that form is one which no "
                        "version fails on.");
    const Run *best = history.session.find(answer.bestRunId.value_or(0));
    const Setting withheld = deployment.withheld.isEmpty() && best
                                 ? Deployment::of(history, history.session.setting(*best)).withheld
                                 : deployment.withheld;
    if (!withheld.isEmpty())
        notes << (deployment.withheld.isEmpty()
                      ? Tr::tr("The best run had %1, which this library cannot confine to the "
                               "measured collectives.")
                      : Tr::tr(
                            "The runs had %1. The export leaves that out, because this library "
                            "cannot confine it to the measured collectives, so it may gain less."))
                     .arg(describeSetting(withheld))
              << Tr::tr("Use a table by size, or set force_all_collectives for a job that calls no "
                        "others.");
    if (const Setting common = deployment.confFiles.common(); !common.isEmpty())
        notes << Tr::tr("The baseline and all other runs had %n variable(s) from %1. The export "
                        "keeps them.",
                        nullptr, common.size())
                     .arg(deployment.confFiles.paths().join(", "_L1));
    if (const QStringList uneven = deployment.confFiles.uneven(); !uneven.isEmpty())
        notes << Tr::tr("The conf files differ between the hosts in %1, which the export leaves to "
                        "them.")
                     .arg(uneven.join(", "_L1));
    return notes;
}

} // namespace

QString AnswerText::paragraph() const
{
    QStringList sentences = QStringList{alarm, statement} + warnings;
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString describeRulings(const std::vector<Ruling> &rulings)
{
    QStringList settings;
    QStringList places;
    for (const Ruling &ruling : rulings) {
        const QString values = describeSetting(ruling.values);
        // Another workload may have ruled the same values out in any setting.
        const bool isOnlyExact = std::ranges::all_of(rulings, [&](const Ruling &other) {
            return other.isExact || other.values != ruling.values;
        });
        settings << (isOnlyExact && !ruling.values.isEmpty()
                         ? Tr::tr("%1 and no other knob").arg(values)
                         : values);
        places << ruling.place;
    }
    settings.removeDuplicates();
    places.removeDuplicates();
    places.removeAll(QString());
    if (settings.isEmpty())
        return {};
    QString named = settings.mid(0, MostNamed).join("; "_L1);
    if (settings.size() > qsizetype(MostNamed))
        named =
            Tr::tr("%1 and %n more", nullptr, settings.size() - qsizetype(MostNamed)).arg(named);
    return places.isEmpty() ? Tr::tr("Wrong results with %1. Use that nowhere.").arg(named)
                            : Tr::tr("Wrong results with %1 (%2). Use that nowhere.")
                                  .arg(named, places.mid(0, MostNamed).join("; "_L1));
}

AnswerText describeAnswer(const WorkloadRuns &history, const Answer &answer)
{
    AnswerText text{.alarm = describeRulings(history.rulings),
                    .mood = answer.outcome == Outcome::Gain ? Mood::Good : Mood::Plain};
    if (answer.table == TableOutcome::WrongResults)
        text.alarm = Tr::tr("The table, or a setting in it, gave wrong results.");
    if (answer.table)
        describeTable(history, answer, text);
    else if (answer.outcome == Outcome::NoResult)
        describeNoResult(history, answer, text);
    else if (answer.outcome == Outcome::Measured)
        describeMeasured(history, answer, text);
    else if (answer.endsJobEarly)
        describeEarlyEnd(answer, text);
    else if (answer.outcome == Outcome::NoGain)
        describeNoGain(history, answer, text);
    else if (answer.gain)
        describeGain(history, answer, *answer.gain, text);
    else
        describeBestFound(history, answer, text);
    if (answer.gain)
        addGainNotes(history, *answer.gain, text.notes);
    addSizeNotes(history, answer, text.notes);
    if (answer.recommends() && !answer.noise && answer.evidence.size() == 1
        && !hasOneSetting(history) && !(answer.gain && answer.gain->interval))
        text.notes << Tr::tr("One run each gives no interval: the differences may be noise.");
    addClusterChange(history, answer, text);
    addReliability(history, answer, text);
    addHealth(answer, text);
    const SessionInfo &info = history.session.info;
    if (info.origin == Origin::Imported)
        addImportNotes(history, answer, text);
    else
        addUnlikeRuns(history, text);
    if (info.origin != Origin::Imported && info.status != SessionStatus::Completed
        && !history.session.isLive)
        text.notes << Tr::tr("The session did not finish. It can be resumed.");
    if (answer.recommends())
        text.exportNotes = exportNotesOf(history, answer);
    return text;
}

QString briefAnswer(const Review &review)
{
    const QString headline = describeAnswer(review.history, review.answer).headline;
    return review.answer.outcome == Outcome::BestFound && !hasOneSetting(review.history)
               ? Tr::tr("Best %1").arg(headline)
               : headline;
}

bool hasAdviceToShow(const Review &review)
{
    return review.answer.recommends() && !hasOneSetting(review.history);
}

QStringList recommendedLines(const Review &review)
{
    const Setting &knobs = review.answer.deployment.knobs;
    QStringList lines;
    for (const QString &knob : review.session().info.knobs) {
        if (knobs.contains(knob))
            lines << knob + u'=' + knobs[knob];
    }
    if (lines.isEmpty() && review.session().info.origin == Origin::Imported
        && std::ranges::any_of(review.answer.deployment.variables,
                               [](const Variable &own) { return own.value.has_value(); }))
        return {Tr::tr("The variables that all runs had, and no other.")};
    return lines.isEmpty() ? QStringList{Tr::tr("The defaults: set no knob.")} : lines;
}

} // namespace ringside
