#include "steps/collective_table.h"

#include "base/format.h"
#include "base/json.h"
#include "base/statistics.h"
#include "benchlog/bandwidth.h"

namespace ringside::steps {
namespace {

/// Below this share of a step, exposed transfer is not worth a tuning session.
constexpr double LeastShareToTune = 0.03;

struct RowSums {
    CollectiveRow row;
    std::vector<double> transfers;
    std::size_t matched = 0;
    qint64 longest = -1;
};

void addBandwidths(RowSums &sums, const JobSteps &job, const Yardsticks &yardsticks)
{
    CollectiveRow &row = sums.row;
    row.isSplit = 2 * sums.matched > sums.transfers.size();
    const double transfer = median(sums.transfers);
    if (row.bytes == 0 || row.shape.collective.isEmpty() || row.shape.ranks < 2 || transfer <= 0)
        return;
    row.busbw = busFactor(row.shape.collective, row.shape.ranks) * double(row.bytes) / transfer;
    if (row.library != u"nccl" && row.library != u"rccl")
        return;
    const explain::Hardware hardware =
        explain::Hardware{job.trace->pytorch.value_or(io::ProfileHeader()).gpu}.overriddenBy(
            yardsticks.hardware);
    if (job.knowsNodes || row.shape.nodes > 1)
        row.ceiling = explain::ceilingOf(row.shape, hardware).busbw;
    if (yardsticks.measured)
        row.measured = yardsticks.measured(row.shape, row.bytes);
}

QString obstacleToTuning(const JobSteps &job, double exposed)
{
    if (job.library.isEmpty())
        return Tr::tr("The trace has no collectives, so there is nothing to tune.");
    if (job.library != u"nccl" && job.library != u"rccl")
        return Tr::tr("The job communicates through %1, on which NCCL's variables have no effect.")
            .arg(job.library);
    if (exposed >= LeastShareToTune * job.stepTime())
        return {};
    if (job.mean[Transfer] >= 2 * LeastShareToTune * job.stepTime())
        return Tr::tr("The trace does not have the kinds and sizes of NCCL's collectives. Profile "
                      "with record_shapes=True.");
    return Tr::tr("Tuning cannot help: exposed transfer is only %1 of a step, and waiting for "
                  "other ranks %2.")
        .arg(formatPercent(job.mean[Transfer] / job.stepTime()),
             formatPercent(job.mean[Wait] / job.stepTime()));
}

} // namespace

QString formatNanos(double nanos)
{
    return nanos == 0 ? formatCount(0) : formatValue(nanos / 1000, u"µs"_s);
}

QString formatPercent(double share)
{
    const double percent = std::isfinite(share) ? 100 * share : 0;
    return percent > 0 && percent < 0.5 ? Tr::tr("under 1 %") : Tr::tr("%1 %").arg(qRound(percent));
}

QString CollectiveRow::title() const
{
    return bytes > 0 ? QString(collective + u' ' + formatBytes(bytes)) : collective;
}

std::vector<CollectiveRow> collectiveRows(const JobSteps &job, const Yardsticks &yardsticks)
{
    std::map<std::tuple<QString, QString, qint64, int, int>, RowSums> all;
    QHash<std::pair<QString, int>, int> nodes;
    for (int index = 0; index < std::ssize(job.ranks); ++index) {
        const Rank &rank = job.ranks[index];
        const double share = 1.0 / rank.countedSteps() / double(job.ranks.size());
        for (const CollectiveCall &call : rank.calls) {
            if (call.step < 0)
                continue;
            int &spanned = nodes[{call.groupRanks, call.groupSize}];
            spanned = spanned > 0 ? spanned : job.nodesOf(call);
            const int size = call.groupSize > 0 ? call.groupSize : job.worldSize;
            RowSums &sums = all[{call.collective, call.library, call.bytes, size, spanned}];
            CollectiveRow &row = sums.row;
            if (sums.transfers.empty())
                row = {call.collective,
                       call.library,
                       call.bytes,
                       {benchmarkOf(call.collective), size, spanned}};
            row.count += share;
            row.time += share * double(call.length());
            row.wait += share * double(call.wait);
            row.exposedTransfer += share * double(call.exposedTransfer);
            sums.transfers.push_back(double(call.transferring().length()));
            sums.matched += call.match >= 0 ? 1 : 0;
            if (call.exposedTransfer > sums.longest)
                std::tie(sums.longest, row.rank, row.call) =
                    std::tuple(call.exposedTransfer, index, int(&call - rank.calls.data()));
        }
    }
    std::vector<CollectiveRow> rows;
    for (RowSums &sums : all | std::views::values) {
        addBandwidths(sums, job, yardsticks);
        rows.push_back(sums.row);
    }
    std::ranges::stable_sort(rows, std::greater(), &CollectiveRow::time);
    return rows;
}

QList<QStringList> collectiveTable(const std::vector<CollectiveRow> &rows)
{
    const bool hasCeiling =
        std::ranges::any_of(rows, [](const CollectiveRow &row) { return row.ceiling.has_value(); });
    const bool hasMeasured = std::ranges::any_of(
        rows, [](const CollectiveRow &row) { return row.measured.has_value(); });
    const auto rate = [](std::optional<double> busbw) {
        return busbw && *busbw < 0.01 ? formatValue(1000 * *busbw, u"MB/s"_s)
                                      : formatValue(busbw, u"GB/s"_s);
    };
    QList<QStringList> table = {{Tr::tr("Collective"), Tr::tr("Size"), Tr::tr("Ranks"),
                                 Tr::tr("Calls"), Tr::tr("Time"), Tr::tr("Waiting"),
                                 Tr::tr("Exposed transfer"), Tr::tr("Bus bandwidth"),
                                 Tr::tr("Ceiling"), Tr::tr("Benchmark")}};
    for (const CollectiveRow &row : rows) {
        const bool isOwnKernel = row.library.size() > 4;
        table << QStringList{
            isOwnKernel ? u"%1 (%2)"_s.arg(row.collective, row.library) : row.collective,
            row.bytes > 0 ? formatBytes(row.bytes) : formatNumber({}),
            formatCount(row.shape.ranks),
            std::abs(row.count - std::round(row.count)) < 1e-6 ? formatCount(qRound64(row.count))
                                                               : formatNumber(row.count),
            formatNanos(row.time),
            row.isSplit ? formatNanos(row.wait) : formatNumber({}),
            (row.isSplit ? QString() : u"≤ "_s) + formatNanos(row.exposedTransfer),
            (row.isSplit || !row.busbw ? QString() : u"≥ "_s) + rate(row.busbw),
            rate(row.ceiling),
            rate(row.measured)};
    }
    for (QStringList &cells : table) {
        cells.remove(9, hasMeasured ? 0 : 1);
        cells.remove(8, hasCeiling ? 0 : 1);
    }
    return rows.empty() ? QList<QStringList>() : table;
}

QJsonArray workloadJson(const JobSteps &job, const std::vector<CollectiveRow> &rows)
{
    std::map<std::pair<QString, qint64>, double> counts;
    for (const CollectiveRow &row : rows) {
        if (row.bytes > 0 && !row.shape.collective.isEmpty())
            counts[{row.shape.collective, row.bytes}] +=
                row.count * job.ranks.front().countedSteps();
    }
    QJsonArray calls;
    for (const auto &[call, count] : counts)
        calls.append(QJsonObject{{u"collective"_s, call.first},
                                 {u"size"_s, call.second},
                                 {u"weight"_s, std::max(0.001, std::round(1000 * count) / 1000)}});
    return calls;
}

QJsonObject tuningRequest(const JobSteps &job, const std::vector<CollectiveRow> &rows)
{
    std::map<std::pair<int, int>, double> byScale;
    double exposed = 0;
    const auto isTunable = [&](const CollectiveRow &row) {
        return row.busbw && row.library == job.library;
    };
    for (const CollectiveRow &row : rows | std::views::filter(isTunable)) {
        byScale[{row.shape.ranks, row.shape.nodes}] += row.exposedTransfer;
        exposed += row.exposedTransfer;
    }
    const auto most =
        std::ranges::max_element(byScale, {}, [](const auto &entry) { return entry.second; });
    const std::pair scale = most == byScale.end() ? std::pair(job.worldSize, 1) : most->first;
    std::vector<CollectiveRow> own;
    TimesByName byCollective;
    for (const CollectiveRow &row : rows | std::views::filter(isTunable)) {
        if (std::pair(row.shape.ranks, row.shape.nodes) != scale || own.size() == 200)
            continue;
        own.push_back(row);
        byCollective[row.shape.collective] += row.exposedTransfer;
    }
    return {{u"library"_s, job.library},
            {u"ranks"_s, scale.first},
            {u"hosts"_s, scale.second},
            {u"collective"_s, own.empty() ? QString() : longestFirst(byCollective).front().first},
            {u"collectives"_s, workloadJson(job, own)},
            {u"obstacle"_s, orNull(obstacleToTuning(job, exposed))}};
}

} // namespace ringside::steps
