#include "tuning/analysis/review_json.h"

#include "base/format.h"
#include "base/json.h"
#include "base/quantity.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/setting_list.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

QJsonValue valueJson(const QString &text)
{
    if (text.isNull())
        return {};
    const std::optional<double> number = parseNumber(text);
    const bool plain =
        number && (exactNumber(*number) == text || exactNumber(*number) + ".0"_L1 == text);
    return plain ? QJsonValue(*number) : QJsonValue(text);
}

QJsonValue gainJson(const std::optional<Gain> &gain)
{
    if (!gain)
        return {};
    return QJsonObject{{u"percent"_s, gain->percent},
                       {u"low"_s, gain->interval ? gain->interval->low : QJsonValue()},
                       {u"high"_s, gain->interval ? gain->interval->high : QJsonValue()},
                       {u"shown"_s, gain->isShown()},
                       {u"validated"_s, gain->validated},
                       {u"runs"_s, gain->runs},
                       {u"wild_pairs"_s, gain->wildPairs},
                       {u"counts_stalls"_s, gain->countsStalls},
                       {u"runs_to_settle"_s, orNull(gain->runsToSettle)}};
}

void addImportance(const Importance &importance, QJsonObject &json)
{
    QJsonObject shares;
    QJsonObject mainEffects;
    for (const Importance::Effect &effect : importance.effects) {
        shares.insert(effect.knob, effect.share);
        mainEffects.insert(effect.knob, effect.main);
    }
    QJsonArray pairs;
    for (const Importance::Interaction &pair : importance.interactions)
        pairs.append(QJsonObject{{u"knobs"_s, QJsonArray{pair.first, pair.second}},
                                 {u"share"_s, pair.share}});
    json.insert(u"importance", shares);
    json.insert(u"main_effects", mainEffects);
    json.insert(u"interactions", pairs);
    json.insert(u"importance_note", orNull(importanceCaveat(importance)));
}

QJsonArray failuresJson(const Review &review)
{
    QJsonArray groups;
    for (const FailureGroup &group : review.failures) {
        QJsonArray ids;
        std::ranges::copy(group.runIds, std::back_inserter(ids));
        QJsonArray suspects;
        for (const FailureGroup::Suspect &suspect : group.suspects) {
            suspects.append(QJsonObject{{u"knob"_s, suspect.knob},
                                        {u"value"_s, valueJson(suspect.value)},
                                        {u"failed"_s, suspect.failed},
                                        {u"runs"_s, suspect.runs}});
        }
        groups.append(QJsonObject{{u"state"_s, runStateNames.name(group.state)},
                                  {u"reason"_s, group.reason},
                                  {u"explanation"_s, orNull(group.explanation)},
                                  {u"run_ids"_s, ids},
                                  {u"goes_with"_s, suspects}});
    }
    return groups;
}

QJsonObject variablesJson(const Variables &variables)
{
    QJsonObject json;
    for (const auto &[name, value] : variables) {
        if (!value || secretNamesIn(*value).isEmpty())
            json.insert(name, value ? QJsonValue(*value) : QJsonValue());
    }
    return json;
}

QJsonObject recordJson(const TrackRecord &record)
{
    return {{u"runs"_s, record.failures.runs},
            {u"failures"_s, record.failures.count},
            {u"stalls"_s, record.stalls.count}};
}

QJsonValue clusterChangeJson(const Answer &answer)
{
    if (!answer.clusterChange)
        return {};
    QJsonArray stretches;
    for (const ClusterChange::Stretch &own : answer.clusterChange->slowStretches())
        stretches.append(QJsonObject{{u"first_run"_s, own.firstRunId},
                                     {u"last_run"_s, own.lastRunId},
                                     {u"baseline"_s, own.value}});
    return QJsonObject{{u"usual_baseline"_s, answer.clusterChange->usualValue()},
                       {u"final_baseline"_s, orNull(answer.clusterChange->finalValue())},
                       {u"slow_stretches"_s, stretches},
                       {u"gain_was_measured_while_slow"_s, answer.isGainOfSlowCluster},
                       {u"usual_gain_percent"_s, orNull(answer.usualGain)}};
}

void addRisks(const Review &review, QJsonObject &json)
{
    const Answer &answer = review.answer;
    QJsonArray rulings;
    for (const Ruling &ruling : review.history.rulings)
        rulings.append(
            QJsonObject{{u"parameters"_s, settingJson(ruling.values)}, {u"where"_s, ruling.place}});
    QJsonArray rejected;
    for (const Rejection &rejection : answer.rejected) {
        QJsonObject own = recordJson(rejection.record);
        own.insert(u"parameters", settingJson(rejection.setting));
        rejected.append(own);
    }
    QJsonObject record = recordJson(answer.record);
    record.insert(u"unseen_failure_rate", answer.unseenFailureRate());
    QJsonObject replaced;
    for (const explain::Replacement &own : answer.replaced)
        replaced.insert(own.name, QJsonArray::fromStringList(own.used));
    json.insert(u"replaced", replaced);
    json.insert(u"health", answer.health.toJson());
    json.insert(u"wrong_results", rulings);
    json.insert(u"unreliable", rejected);
    json.insert(u"reliability", answer.candidate ? record : QJsonValue());
    json.insert(u"cluster_change", clusterChangeJson(answer));
    json.insert(u"conf_files", QJsonArray::fromStringList(answer.deployment.confFiles.paths()));
    if (answer.table)
        json.insert(u"table_outcome", tableOutcomeNames.name(*answer.table));
}

QJsonObject reviewJson(const ReviewPtr &review)
{
    const Session &session = review->session();
    const Answer &answer = review->answer;
    const AnswerText text = describeAnswer(review->history, answer);
    QJsonObject json{
        {u"name"_s, review->name()},
        {u"note"_s, review->session().info.overrides.value(NoteKey)},
        {u"workload"_s, review->history.workload.toJson()},
        {u"objective"_s, session.info.objective},
        {u"direction"_s, directionNames.name(session.info.direction)},
        {u"unit"_s, orNull(review->history.unit())},
        {u"runs"_s, answer.runs},
        {u"launches"_s, review->history.launches()},
        {u"successes"_s, answer.successes},
        {u"outcome"_s, outcomeNames.name(answer.outcome)},
        {u"headline"_s, text.headline},
        {u"statement"_s, text.paragraph()},
        {u"notes"_s, QJsonArray::fromStringList(text.notes + text.exportNotes)},
        {u"best"_s, QJsonValue()},
        {u"recommended"_s, QJsonValue()},
        {u"candidate"_s, answer.candidate ? settingJson(*answer.candidate) : QJsonValue()},
        {u"baseline"_s, orNull(answer.baseline)},
        {u"gain"_s, gainJson(answer.gain)},
        {u"noise_percent"_s, answer.noise ? 100 * *answer.noise : QJsonValue()},
        {u"failures"_s, failuresJson(*review)}};
    if (const Run *best = session.find(answer.bestRunId.value_or(0))) {
        json.insert(u"best",
                    QJsonObject{{u"run_id"_s, best->id},
                                {u"value"_s, orNull(best->value)},
                                {u"parameters"_s, best->phase == Phase::Unknown
                                                      ? QJsonValue()
                                                      : settingJson(session.setting(*best))}});
    }
    if (answer.recommends())
        json.insert(u"recommended",
                    QJsonObject{{u"parameters"_s, settingJson(answer.recommended)},
                                {u"variables"_s, variablesJson(answer.deployment.variables)},
                                {u"value"_s, orNull(answer.value)}});
    if (session.info.origin == Origin::Imported) {
        json.insert(u"curve", answer.curve ? answer.curve->toJson() : QJsonValue());
        json.insert(u"baseline_curve",
                    answer.baselineCurve ? answer.baselineCurve->toJson() : QJsonValue());
        json.insert(u"settings", SettingList::of(review).toJson());
        json.insert(u"unknown_runs",
                    qint64(std::ranges::count(session.runs, Phase::Unknown, &Run::phase)));
    }
    addRisks(*review, json);
    QJsonArray sizes;
    std::ranges::transform(answer.bySize, std::back_inserter(sizes), changeJson);
    json.insert(u"by_size", sizes);
    json.insert(u"status", sessionStatusNames.name(session.info.status));
    if (const std::optional<Confirmed> confirmed = confirmedBy(review->history))
        json.insert(u"confirmation", confirmed->toJson());
    addImportance(RunView::of(review).importance(), json);
    return json;
}

} // namespace

QJsonObject settingJson(const Setting &setting)
{
    QJsonObject json;
    for (const auto &[name, value] : setting.asKeyValueRange())
        json.insert(name, valueJson(value));
    return json;
}

QJsonObject sessionJson(const SessionReviews &reviews)
{
    QJsonArray workloads;
    int runs = 0;
    int successes = 0;
    for (const ReviewPtr &review : reviews) {
        workloads.append(reviewJson(review));
        runs += review->answer.runs;
        successes += review->answer.successes;
    }
    QJsonObject json = workloads.last().toObject();
    const Session &session = reviews.back()->session();
    const SessionInfo &info = session.info;
    json.insert(u"runs", runs);
    json.insert(u"successes", successes);
    json.insert(u"id", sessionIdOf(reviews));
    json.insert(u"database", QFileInfo(session.path).absoluteFilePath());
    json.insert(u"origin", originNames.name(info.origin));
    json.insert(u"live", session.isLive);
    json.insert(u"method", orNull(info.method));
    json.insert(u"knobs", QJsonArray::fromStringList(info.knobs));
    json.insert(u"stop_reason", info.stop ? stopNames.name(*info.stop) : QJsonValue());
    json.insert(u"started", orNull(info.started.toString(Qt::ISODate)));
    json.insert(u"ended", orNull(info.ended.toString(Qt::ISODate)));
    if (info.origin == Origin::Imported || info.overrides.contains(PartKey))
        json.insert(u"workloads", workloads);
    return json;
}

} // namespace ringside
