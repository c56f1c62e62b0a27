#include "benchlog/bench_log.h"

#include <algorithm>

namespace ringside {
namespace {

RowHalf firstHalf(const Row &row)
{
    return row.outOfPlace.value_or(row.inPlace.value_or(RowHalf()));
}

QString undividedCollective(const Row &row, bool reduces, bool checksOneHalf, bool hasTwoRanks)
{
    if (row.root.value_or(-1) >= 0)
        return reduces ? u"reduce"_s : u"broadcast"_s;
    if (checksOneHalf)
        return u"sendrecv"_s;
    return hasTwoRanks && firstHalf(row).check ? u"all_reduce"_s : QString();
}

} // namespace

QString LogRun::likelyCollective() const
{
    if (!collective.isEmpty() || !benchmark.isEmpty() || rows.empty())
        return collective + benchmark;
    const Row &row = rows.back();
    const RowHalf half = firstHalf(row);
    // At many ranks, (n-1)/n rounds to 1, so the count of elements is the better witness.
    const bool isDivided = row.shares() > 1;
    if ((half.algbw < 1 && !isDivided) || ranks == 1) // Two decimals are too few to tell the ratio.
        return {};
    const double ratio = isDivided ? 0 : half.busbw / half.algbw;
    const bool reduces = !row.redop.isEmpty() && row.redop != u"none";
    const bool checksOneHalf =
        row.outOfPlace && row.outOfPlace->check && row.inPlace && !row.inPlace->check;
    if (ratio > 1.1)
        return u"all_reduce"_s;
    if (ratio > 0.9995)
        return undividedCollective(row, reduces, checksOneHalf, ranks == 2 || groupRanks == 2);
    if (row.root.value_or(-1) >= 0)
        return {}; // The tables of gather and scatter look alike.
    if (reduces)
        return u"reduce_scatter"_s;
    return checksOneHalf ? u"alltoall"_s : (half.check ? u"all_gather"_s : QString());
}

int LogRun::impliedRanks() const
{
    if (rows.empty() || collective == u"alltoallv")
        return 0;
    if (const qint64 shares = rows.back().shares(); shares > 1)
        return shares < 1 << 24 ? int(shares) : 0;
    if (const RowHalf last = firstHalf(rows.back()); last.algbw < 1 || last.busbw == 0)
        return last.algbw < 1 ? 0 : 1;
    if (likelyCollective() != u"all_reduce")
        return 0;
    // The bus bandwidth is 2(n-1)/n times the other, and each is rounded.
    const RowHalf half = firstHalf(
        *std::ranges::max_element(rows, {}, [](const Row &row) { return firstHalf(row).algbw; }));
    const double rounding = half.busbw < 1000 ? 0.005 : 0.05;
    const auto ranksAt = [&](double error) {
        return 2 / (2 - (half.busbw + error) / (half.algbw - error));
    };
    const double least = std::ceil(ranksAt(-rounding));
    return least >= 2 && least < 1e4 && least == std::floor(ranksAt(rounding)) ? int(least) : 0;
}

LogStatus BenchLog::status() const
{
    return runs.empty() ? LogStatus::Failed
                        : std::ranges::max_element(runs, {}, &LogRun::status)->status;
}

} // namespace ringside
