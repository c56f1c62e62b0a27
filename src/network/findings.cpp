#include "network/findings.h"

#include "base/format.h"
#include "base/statistics.h"
#include "explain/finding.h"
#include "network/host_findings.h"
#include "network/latency.h"

namespace ringside::network {
namespace {

QString milli(double milliseconds)
{
    return formatDuration(milliseconds / 1000);
}

QString share(double part)
{
    return Tr::tr("%1 %").arg(formatNumber(100 * part));
}

struct Outlier {
    int index = 0;
    double value = 0;
    double usual = 0;
};

/// Returns the values that are at least `factor` times the median, at least `margin` above it, and
/// far outside the spread of all values.
std::vector<Outlier> outliers(const std::map<int, double> &values, double factor, double margin)
{
    std::vector<double> all;
    std::ranges::copy(values | std::views::values, std::back_inserter(all));
    if (all.size() < 3)
        return {};
    const double usual = median(all);
    const double bar = std::max({factor * usual, usual + margin, usual + 4 * robustDeviation(all)});
    std::vector<Outlier> found;
    for (const auto &[index, value] : values) {
        if (value >= bar && value > 0)
            found.push_back({index, value, usual});
    }
    std::ranges::sort(found, std::greater(), &Outlier::value);
    return found;
}

/// Returns each group's lower quartile. A slow group also slows many samples of the other groups,
/// but not their quickest quarter.
std::map<int, double> quickQuarters(const Profile &profile, const Grouping &groups)
{
    std::map<int, double> quartiles;
    for (int index = 0; const Spread &spread : spreadByGroup(profile, groups)) {
        if (spread.count >= 10)
            quartiles[index] = spread.lowerQuartile;
        ++index;
    }
    return quartiles;
}

void findUnfinished(const Profile &profile, Findings &found)
{
    if (profile.isFinished().value_or(true))
        return;
    if (profile.printed.isLatencyTest)
        return found.push_back({u"unfinished"_s, Tr::tr("The latency test did not finish"),
                                Tr::tr("Its output stops before its last line."), u"latency"_s});
    const std::vector<Step> steps = profile.steps.value_or(std::vector<Step>());
    found.push_back(
        {u"unfinished"_s,
         Tr::tr("The run died, or is still running, in the step “%1”").arg(profile.stepAfterLast()),
         steps.empty()
             ? Tr::tr("No step has ended.")
             : Tr::tr("The last step to end was “%1”, after %2.")
                   .arg(steps.back().name, formatWholeDuration(double(steps.back().cumulative))),
         u"steps"_s});
}

QString ranksAmong(const std::vector<Outlier> &found)
{
    QList<int> ranks;
    std::ranges::transform(found, std::back_inserter(ranks), &Outlier::index);
    std::ranges::sort(ranks);
    return explain::briefRanks(ranks);
}

/// Adds a finding for each of the first few ranks that stand out. The last of them names the rest.
void addOutliers(const std::vector<Outlier> &ranks,
                 const std::function<Finding(const Outlier &)> &describe, Findings &found)
{
    std::ranges::transform(ranks | std::views::take(MostOfAKind), std::back_inserter(found),
                           describe);
    if (ranks.size() <= MostOfAKind)
        return;
    const std::vector rest(ranks.begin() + MostOfAKind, ranks.end());
    found.back().evidence +=
        u' '
        + Tr::tr("The same holds for %n more rank(s): %1.", nullptr, std::ssize(rest))
              .arg(ranksAmong(rest));
    for (const Outlier &rank : rest)
        found.back().ranks.insert(rank.index);
}

/// Finds the slow ranks that no finding on a host explains.
void findSlowRanks(const Profile &profile, Findings &found)
{
    const bool isRaw = !profile.samples.empty();
    std::vector<Outlier> slow =
        outliers(isRaw ? quickQuarters(profile, Grouping::byRank(profile.ranks))
                       : reportedLatencies(profile),
                 2.5, 5);
    for (const Finding &finding : found) {
        if (finding.chart == u"hosts")
            std::erase_if(slow,
                          [&](const Outlier &rank) { return finding.ranks.contains(rank.index); });
    }
    addOutliers(
        slow,
        [&](const Outlier &rank) {
            return Finding{u"slow-rank"_s,
                           Tr::tr("%1 answers slowly").arg(profile.rankTitle(rank.index)),
                           evidenceOfSlowness(isRaw, rank.value, rank.usual),
                           u"latency"_s,
                           {rank.index}};
        },
        found);
}

void findLongTail(const Profile &profile, Findings &found)
{
    std::array<Spread, 2> sides; // The first is up to the cut-off, and the second above it.
    for (const auto &[source, samples] : profile.samples) {
        // As in the overview's mean, a rank's samples of itself do not count.
        for (const Sample &sample : samples) {
            Spread &side = sides.at(sample.microseconds > AverageCutoff ? 1 : 0);
            side.count += sample.destination != source ? 1 : 0;
            side.sum += sample.destination != source ? sample.microseconds : 0;
        }
    }
    const auto count = double(sides[0].count + sides[1].count);
    const double mean = (sides[0].sum + sides[1].sum) / std::max(count, 1.0);
    const auto slowModes =
        std::ranges::count_if(profile.tests | std::views::values, [](const RankTest &test) {
            return double(test.mode.value_or(0)) > AverageCutoff;
        });
    const QString title = Tr::tr("Ray's average hides a long tail");
    if (profile.printed.isLatencyTest)
        return;
    if (double(sides[1].count) >= std::max(1.0, 0.01 * count) && mean >= 2 * sides[0].mean()) {
        found.push_back(
            {u"long-tail"_s, title,
             Tr::tr("%1 of the round trips took more than %2, and Ray leaves those "
                    "out. With them the mean is %3.")
                 .arg(share(double(sides[1].count) / count), micro(AverageCutoff), micro(mean)),
             u"ecdf"_s});
    } else if (const std::optional<double> timed = timedRoundTrip(profile);
               timed && isAverageClipped(profile)) {
        found.push_back(
            {u"long-tail"_s, title,
             Tr::tr("By the time that the test took, a round trip took about %1. Ray stops "
                    "averaging at %2. -write-network-test-raw-data shows the rest.")
                 .arg(micro(*timed), micro(AverageCutoff)),
             u"latency"_s});
    } else if (count == 0 && slowModes > 0 && 10 * slowModes >= std::ssize(profile.tests)) {
        found.push_back(
            {u"long-tail"_s, title,
             Tr::tr("For %1 of %2 ranks, the commonest round trip is above the %3 at which Ray "
                    "stops averaging. -write-network-test-raw-data shows the rest.")
                 .arg(formatCount(slowModes), formatCount(std::ssize(profile.tests)),
                      micro(AverageCutoff)),
             u"latency"_s});
    }
}

void findImbalance(const Profile &profile, Findings &found)
{
    std::map<int, double> busy;
    double idle = 0;
    double all = 0;
    for (const auto &[rank, time] : timeByRank(profile)) {
        busy[rank] = double(time.busy);
        idle += double(time.idle);
        all += double(time.busy + time.idle);
    }
    const double each = all / std::max(1.0, double(busy.size()));
    addOutliers(
        outliers(busy, 1.25, std::max(1000.0, 0.1 * each)),
        [&](const Outlier &rank) {
            return Finding{
                u"straggler"_s,
                Tr::tr("%1 holds the others up").arg(profile.rankTitle(rank.index)),
                Tr::tr("It works for %1, where the usual rank works for %2 and then waits.")
                    .arg(milli(rank.value), milli(rank.usual)),
                u"timeline"_s,
                {rank.index}};
        },
        found);
    if (each >= 2000 && idle >= 0.25 * all) {
        found.push_back({u"idle"_s,
                         Tr::tr("The ranks are idle for %1 of the time").arg(share(idle / all)),
                         Tr::tr("On average %1 of %2, leaving out Ray's built-in waits.")
                             .arg(milli(idle / double(busy.size())), milli(each)),
                         u"ranks"_s});
    }
    const std::vector<std::pair<int, Totals>> modes = totalsByMode(profile);
    for (const auto &[mode, totals] : modes) {
        const QString name = profile.modes.shortName(mode);
        const auto time = double(totals.milliseconds);
        if (totals.tickMicroseconds() < 1000
            || time < std::max(0.05 * all, 1000 * double(busy.size())) || name == u"DO_NOTHING"
            || name == u"PROCESS_MERGING_ASSETS")
            continue;
        found.push_back({u"coarse-ticks"_s, Tr::tr("The mode %1 has coarse ticks").arg(name),
                         Tr::tr("A tick takes %1, and a rank handles only one message in each. The "
                                "mode has %2 of the time.")
                             .arg(micro(totals.tickMicroseconds()), share(time / all)),
                         u"modes"_s});
    }
}

void findHotRelays(const Profile &profile, Findings &found)
{
    std::map<int, double> loads;
    for (const auto &[link, load] : profile.printed.linkLoads)
        loads[link.first] += double(load);
    const bool isMeasured = !loads.empty();
    // In a load-balanced graph, the counts of RelayEvents.txt are uneven only because of how Ray
    // counts them.
    static const QStringList balanced = {u"polytope"_s, u"hypercube"_s, u"torus"_s, {}};
    if (!isMeasured && profile.routing && !balanced.contains(profile.routing->type))
        loads.insert(profile.routing->relays.begin(), profile.routing->relays.end());
    double sum = 0;
    for (const double load : loads | std::views::values)
        sum += load;
    const double mean = sum / std::max(1.0, double(loads.size()));
    Ranks hot;
    for (const auto &[rank, load] : loads) {
        if (load >= std::max(3 * mean, isMeasured ? 100.0 : 10.0))
            hot.insert(rank);
    }
    if (hot.empty())
        return;
    const auto [worst, most] =
        *std::ranges::max_element(loads, {}, &std::pair<const int, double>::second);
    found.push_back(
        {u"hot-relay"_s,
         hot.size() == 1 ? Tr::tr("%1 is a hot relay").arg(profile.rankTitle(worst))
                         : Tr::tr("%n rank(s) are hot relays", nullptr, std::ssize(hot)),
         (isMeasured ? Tr::tr("Rank %1 sent %2 relayed messages on, against a mean of %3.")
                     : Tr::tr("%2 routes pass through rank %1, against a mean of %3."))
             .arg(QString::number(worst), formatCount(qint64(most)), formatNumber(mean)),
         isMeasured ? u"link-loads"_s : u"relays"_s, hot});
}

void findMemoryImbalance(const Profile &profile, Findings &found)
{
    std::map<int, double> peaks;
    for (const auto &[rank, samples] : profile.printed.memory)
        peaks[rank] = 1024 * double(std::ranges::max(samples, {}, &MemorySample::kib).kib);
    addOutliers(
        outliers(peaks, 1.5, 0x1p28),
        [&](const Outlier &rank) {
            return Finding{
                u"memory"_s,
                Tr::tr("%1 needs more memory than the others").arg(profile.rankTitle(rank.index)),
                Tr::tr("At least %1 of address space, against %2 for the usual rank.")
                    .arg(formatBytes(qint64(rank.value)), formatBytes(qint64(rank.usual))),
                u"memory"_s,
                {rank.index}};
        },
        found);
}

} // namespace

std::vector<Finding> findingsOf(const Profile &profile, const HostVerdict &hosts)
{
    Findings found;
    findUnfinished(profile, found);
    addHostFindings(profile, hosts, found);
    for (const auto find :
         {findSlowRanks, findLongTail, findImbalance, findHotRelays, findMemoryImbalance})
        find(profile, found);
    return found;
}

} // namespace ringside::network
