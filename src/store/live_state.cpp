#include "store/live_state.h"

#include "base/files.h"
#include "base/json.h"

#include <cstdio>

namespace ringside {
namespace {

using Activity = LiveState::Activity;
constexpr Names<Activity, 9> activityNames{{{{Activity::Ended, "ended"},
                                             {Activity::Connecting, "connecting"},
                                             {Activity::Waiting, "waiting"},
                                             {Activity::Running, "running"},
                                             {Activity::Pausing, "pausing"},
                                             {Activity::Stopping, "stopping"},
                                             {Activity::Reconnecting, "reconnecting"},
                                             {Activity::Paused, "paused"},
                                             {Activity::Failed, "failed"}}}};

constexpr qsizetype MostLiveOutput = 32'000;

} // namespace

void LiveState::addOutput(const QString &text)
{
    outputEnd += text.size();
    output += text;
    if (output.size() > MostLiveOutput)
        output = output.last(MostLiveOutput * 3 / 4);
}

QJsonObject LiveState::toJson() const
{
    QJsonArray list;
    for (const LiveRun &run : runs) {
        list.append(QJsonObject{{u"id"_s, run.id},
                                {u"phase"_s, phaseNames.name(run.phase)},
                                {u"setting"_s, textsToJson(run.setting)},
                                {u"started_ms"_s, run.startedMs},
                                {u"whereabouts"_s, run.whereabouts}});
    }
    return {{u"activity"_s, activityNames.name(activity)},
            {u"note"_s, note},
            {u"runs"_s, list},
            {u"output"_s, output},
            {u"output_end"_s, outputEnd}};
}

LiveState LiveState::fromJson(const QJsonObject &json)
{
    LiveState state{.activity =
                        activityNames.value(json[u"activity"].toString()).value_or(Activity::Ended),
                    .note = json[u"note"].toString(),
                    .output = json[u"output"].toString(),
                    .outputEnd = json[u"output_end"].toInteger()};
    for (const QJsonValue run : json[u"runs"].toArray()) {
        state.runs.push_back({run[u"id"].toInteger(),
                              phaseNames.value(run[u"phase"].toString()).value_or(Phase::Search),
                              textsFromJson(run[u"setting"]), run[u"started_ms"].toInteger(),
                              run[u"whereabouts"].toString()});
    }
    return state;
}

LiveState readLiveState(const QString &database)
{
    return LiveState::fromJson(readJsonObject(hiddenCompanion(database, u"live"_s)));
}

void writeLiveState(const QString &database, const LiveState &state)
{
    const QString path = hiddenCompanion(database, u"live"_s);
    const QString draft = path + ".new"_L1;
    const bool hasNews = state.activity != Activity::Ended || !state.note.isEmpty();
    if (hasNews && writeQuickly(draft, QJsonDocument(state.toJson()).toJson())
        && std::rename(QFile::encodeName(draft).constData(), QFile::encodeName(path).constData())
               == 0)
        return;
    QFile::remove(draft);
    QFile::remove(path);
}

} // namespace ringside
