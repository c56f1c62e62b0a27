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
    return QJsonObject{{u"time_us"_s, half->timeUs},
                       {u"algbw"_s, half->algbw},
                       {u"busbw"_s, half->busbw},
                       {half->checkIsCount ? u"wrong"_s : u"max_error"_s, orNull(half->check)}};
}

QJsonObject runJson(const LogRun &run)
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
            {u"hosts"_s, QJsonArray::fromStringList(run.hosts)},
            {u"device"_s, orNull(run.device)},
            {u"library"_s, orNull(run.library)},
            {u"out_of_bounds"_s, orNull(run.outOfBounds)},
            {u"avg_busbw"_s, orNull(run.avgBusbw)},
            {u"row_count"_s, rows.size()},
            {u"lost_rows"_s, run.lostRows},
            {u"first_row"_s, hasEnds ? rows.first() : QJsonValue()},
            {u"last_row"_s, hasEnds ? rows.last() : QJsonValue()},
            {u"rows"_s, rows}};
}

} // namespace

QJsonObject toJson(const Row &row)
{
    QJsonObject json{{u"size"_s, orNull(row.size)}};
    for (const auto &[name, value] : row.columns)
        json.insert(name, value);
    if (row.type.isEmpty())
        return json;
    json.insert(u"count", orNull(row.count));
    json.insert(u"type", row.type);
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

QJsonObject toJson(const BenchLog &log)
{
    QJsonArray runs;
    qint64 rowCount = 0;
    for (const LogRun &run : log.runs) {
        runs.append(runJson(run));
        rowCount += std::ssize(run.rows);
    }
    const auto worst = std::ranges::max_element(log.runs, {}, &LogRun::status);
    return {{u"status"_s, logStatusNames.name(log.status())},
            {u"reason"_s, orNull(log.runs.empty() ? log.failure : worst->reason)},
            {u"family"_s, orNull(log.family)},
            {u"interleaved"_s, std::ranges::any_of(log.runs, &LogRun::interleaved)},
            {u"runs_in_file"_s, runs.size()},
            {u"row_count"_s, rowCount},
            {u"runs"_s, runs}};
}

} // namespace ringside
