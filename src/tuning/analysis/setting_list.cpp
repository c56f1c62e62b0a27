#include "tuning/analysis/setting_list.h"

#include "base/format.h"
#include "base/json.h"
#include "base/statistics.h"
#include "tuning/analysis/review_json.h"
#include "tuning/analysis/wording.h"

namespace ringside {

SettingList SettingList::of(const ReviewPtr &review)
{
    const Session &session = review->session();
    std::map<QString, std::vector<const Run *>> groups;
    for (const Run &run : session.runs) {
        if (run.canBeRanked())
            groups[run.phase == Phase::Unknown ? run.source : describeSetting(session.setting(run))]
                .push_back(&run);
    }
    SettingList list;
    for (const std::vector<const Run *> &runs : groups | std::views::values) {
        Entry &entry = list.entries.emplace_back();
        std::vector<double> values;
        for (const Run *run : runs) {
            entry.runIds.push_back(run->id);
            values.push_back(run->value.value_or(0));
        }
        entry.value = median(values);
    }
    std::ranges::stable_sort(list.entries, [&](const Entry &first, const Entry &second) {
        return isBetter(first.value, second.value, session.info.direction);
    });
    list.entries.resize(std::min(list.entries.size(), MostEntries));
    const SettingNames name({review});
    for (Entry &entry : list.entries) {
        const Run &run = *session.find(entry.runIds.front());
        entry.name = name(session, run);
        if (review->answer.curve)
            entry.curve = CurveSummary::of(session, entry.runIds);
        if (run.phase == Phase::Unknown)
            continue;
        entry.setting = session.setting(run);
        entry.isRuledOut = std::ranges::any_of(review->history.rulings, [&](const Ruling &ruling) {
            return ruling.covers(session.setting(run));
        });
    }
    return list;
}

QList<QStringList> SettingList::table(const WorkloadRuns &history) const
{
    const bool hasCurves =
        std::ranges::any_of(entries, [](const Entry &entry) { return entry.curve.has_value(); });
    const QStringList figures =
        hasCurves ? QStringList{Tr::tr("Plateau"), Tr::tr("Latency")} : QStringList();
    QList<QStringList> rows = {figures
                               + QStringList{Tr::tr("Score"), Tr::tr("Runs"), Tr::tr("Setting")}};
    for (const Entry &entry : entries) {
        QStringList &row = rows.emplace_back();
        if (hasCurves)
            row << formatValue(entry.curve ? std::optional(entry.curve->plateau) : std::nullopt,
                               u"GB/s"_s)
                << formatValue(entry.curve ? entry.curve->latency : std::nullopt, u"µs"_s);
        row << formatValue(entry.value, history.unit()) << formatCount(std::ssize(entry.runIds))
            << (entry.isRuledOut ? Tr::tr("%1 (ruled out)").arg(entry.name) : entry.name);
    }
    return rows;
}

QJsonArray SettingList::toJson() const
{
    QJsonArray json;
    for (const Entry &entry : entries)
        json.append(QJsonObject{
            {u"name"_s, entry.name},
            {u"parameters"_s, entry.setting ? settingJson(*entry.setting) : QJsonValue()},
            {u"runs"_s, qint64(entry.runIds.size())},
            {u"value"_s, entry.value},
            {u"ruled_out"_s, entry.isRuledOut},
            {u"curve"_s, entry.curve ? entry.curve->toJson() : QJsonValue()}});
    return json;
}

} // namespace ringside
