#include "benchlog/bandwidth.h"

#include "base/tr.h"

namespace ringside {
namespace {

bool roundsTo(double printed, double exact)
{
    // The tolerance grows with the value, because the printed time is rounded too.
    return std::abs(exact - printed) <= 0.005 + 0.003 * exact;
}

double derived(double factor, qint64 bytes, double microseconds)
{
    return microseconds > 0 ? factor * double(bytes) / microseconds / 1e3 : 0;
}

/// Returns the ratio of bus to algorithm bandwidth. It is the one that busFactor() defines if the
/// table agrees with that, and otherwise the one that the table's fastest row shows.
double factorOf(std::span<const Row> rows, const QString &collective, int ranks)
{
    const auto halfOf = [](const Row &row) {
        return row.outOfPlace.value_or(row.inPlace.value_or(RowHalf()));
    };
    const Row &fastest =
        *std::ranges::max_element(rows, {}, [&](const Row &row) { return halfOf(row).busbw; });
    const RowHalf half = halfOf(fastest);
    const double algbw = derived(1, fastest.size.value_or(0), half.timeUs);
    // An old table does not name its collective, but each has one of these three factors.
    const bool reducesForAll =
        !fastest.redop.isEmpty() && fastest.redop != u"none" && fastest.root.value_or(-1) < 0;
    const QString likely =
        !collective.isEmpty() ? collective : (reducesForAll ? u"all_reduce"_s : u"all_gather"_s);
    for (const QString &name : {likely, u"all_gather"_s, u"broadcast"_s, u"all_reduce"_s}) {
        if (roundsTo(half.busbw, busFactor(name, ranks) * algbw))
            return busFactor(name, ranks);
    }
    return algbw > 0 ? half.busbw / algbw : 1;
}

} // namespace

double busFactor(const QString &collective, int ranks)
{
    static const QStringList spread = {u"all_gather"_s, u"reduce_scatter"_s, u"alltoall"_s,
                                       u"alltoallv"_s,  u"gather"_s,         u"scatter"_s};
    if (ranks < 1)
        return 1;
    const double share = double(ranks - 1) / ranks;
    return collective == u"all_reduce" ? 2 * share : (spread.contains(collective) ? share : 1);
}

bool hasOneRank(const QString &collective, int ranks, double busbw)
{
    static const QStringList copying = {u"broadcast"_s, u"reduce"_s, u"sendrecv"_s};
    return ranks == 1 && (busbw == 0 || copying.contains(collective));
}

double exactBandwidth(double printed, double factor, qint64 bytes, double microseconds)
{
    const double exact = derived(factor, bytes, microseconds);
    return printed < PreciseBandwidth && exact > 0 && roundsTo(printed, exact) ? exact : printed;
}

void deriveBandwidths(std::span<Row> rows, const QString &collective, int ranks)
{
    const double factor = rows.empty() ? 1 : factorOf(rows, collective, ranks);
    for (Row &row : rows) {
        for (std::optional<RowHalf> *half : {&row.outOfPlace, &row.inPlace}) {
            if (!*half)
                continue;
            RowHalf &own = **half;
            own.algbw = exactBandwidth(own.algbw, 1, row.size.value_or(0), own.timeUs);
            own.busbw = exactBandwidth(own.busbw, factor, row.size.value_or(0), own.timeUs);
        }
    }
}

} // namespace ringside
