#include "benchlog/log_json.h"

#include "base/json.h"

#include <QJsonArray>

#include <algorithm>

namespace ringside {
namespace {

QJsonValue halfJson(const std::optional<RowHalf> &half)
{
    if (!half)
        return {};
    return QJsonObject{{u"time_us"_s, half->timeUs > 0 ? half->timeUs : QJsonValue()},
                       {u"algbw"_s, half->algbw},
                       {u"busbw"_s, half->busbw},
                       {half->checkIsCount ? u"wrong"_s : u"max_error"_s, orNull(half->check)}};
}

} // namespace

QJsonObject toJson(const Row &row)
{
    QJsonObject json{{u"size"_s, orNull(row.size)}};
    for (const auto &[name, value] : row.columns)
        json.insert(name, value);
    if (!row.type.isEmpty())
        json.insert(u"type", row.type);
    if (!row.count)
        return json;
    // The result files of rccl-tests have no count, and none is 0 for a size that is not.
    json.insert(u"count", row.count == 0 && row.size != 0 ? QJsonValue() : *row.count);
    json.insert(u"redop", orNull(row.redop));
    json.insert(u"root", orNull(row.root));
    json.insert(u"out_of_place", halfJson(row.outOfPlace));
    json.insert(u"in_place", halfJson(row.inPlace));
    if (!row.algo.isEmpty()) {
        json.insert(u"algo", row.algo);
        json.insert(u"proto", row.proto);
        json.insert(u"nchannels", orNull(row.channels));
    }
    return json;
}

QJsonObject toJson(const LogRun &run)
{
    QJsonArray rows;
    for (const Row &row : run.rows)
        rows.append(toJson(row));
    const bool hasEnds = !rows.isEmpty() && !run.interleaved;
    return {{u"status"_s, logStatusNames.name(run.status)},
            {u"reason"_s, orNull(run.reason)},
            {u"collective"_s, orNull(run.benchmark.isEmpty() ? run.likelyCollective() : QString())},
            {u"collective_printed"_s, !run.collective.isEmpty()},
            {u"benchmark"_s, orNull(run.benchmark)},
            {u"ranks"_s, orNull(run.ranks)},
            {u"nodes"_s, run.nodes > 0 ? run.nodes : QJsonValue()},
            {u"group_ranks"_s, run.groupRanks > 0 ? run.groupRanks : QJsonValue()},
            {u"hosts"_s, QJsonArray::fromStringList(run.hosts)},
            {u"device"_s, orNull(run.device)},
            {u"library"_s, orNull(run.library)},
            {u"plugin"_s, orNull(run.plugin)},
            {u"out_of_bounds"_s, orNull(run.outOfBounds)},
            {u"avg_busbw"_s, orNull(run.avgBusbw)},
            {u"row_count"_s, rows.size()},
            {u"lost_rows"_s, run.lostRows},
            {u"first_row"_s, hasEnds ? rows.first() : QJsonValue()},
            {u"last_row"_s, hasEnds ? rows.last() : QJsonValue()},
            {u"rows"_s, rows}};
}

void LogTotals::add(const LogRun &run)
{
    if (runs++ == 0 || run.status > status) {
        status = run.status;
        reason = run.reason;
    }
    family = run.family;
    interleaved = interleaved || run.interleaved;
    rows += std::ssize(run.rows);
}

QJsonObject LogTotals::toJson() const
{
    return {{u"status"_s, logStatusNames.name(status)},
            {u"reason"_s, orNull(reason)},
            {u"family"_s, orNull(family)},
            {u"interleaved"_s, interleaved},
            {u"runs_in_file"_s, runs},
            {u"row_count"_s, rows}};
}

} // namespace ringside
