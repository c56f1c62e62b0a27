#include "tuning/search/reliability.h"

#include "base/statistics.h"

namespace ringside {
namespace {

using Blame = Incidents::Blame;

/// A run is compared with this many runs of its setting on each side, so that the comparison
/// follows a slow drift.
constexpr std::size_t Neighbours = 4;
/// A setting that fails one run in four has a chance of 3 % to make this many good runs in a row.
constexpr int RunsToClear = 12;
/// Each ruled-out setting that shares a value is one more chance for a fault to go unseen. This
/// many more runs make up for that.
constexpr int RunsForEachRelative = 5;
constexpr std::size_t MostRuledOutCompared = 20;

/// Returns how much better the counts are explained if the setting adds `ownRate` to the cluster's
/// rate of incidents than if it adds nothing. The cluster's rate is unknown, and most often near
/// zero.
double oddsOfOwnFault(const Incidents &seen, double ownRate)
{
    static constexpr auto prior = std::to_array<std::pair<double, double>>({{0.001, 0.5},
                                                                            {0.01, 0.12},
                                                                            {0.03, 0.12},
                                                                            {0.06, 0.08},
                                                                            {0.1, 0.07},
                                                                            {0.2, 0.06},
                                                                            {0.35, 0.03},
                                                                            {0.5, 0.02}});
    const auto logChance = [&](double added) {
        std::vector<double> terms;
        for (const auto &[rate, weight] : prior) {
            const double own = rate + added * (1 - rate);
            terms.push_back(std::log(weight) + seen.count * std::log(own)
                            + (seen.runs - seen.count) * std::log1p(-own)
                            + seen.defaultsCount * std::log(rate)
                            + (seen.defaultsRuns - seen.defaultsCount) * std::log1p(-rate));
        }
        const double greatest = std::ranges::max(terms);
        double sum = 0;
        for (const double term : terms)
            sum += std::exp(term - greatest);
        return greatest + std::log(sum);
    };
    return std::exp(std::min(logChance(ownRate) - logChance(0), 100.0));
}

bool shareAValue(const Point &first, const Point &second)
{
    for (std::size_t knob = 0; knob < first.size(); ++knob) {
        if (first[knob] != Unset && first[knob] == second[knob])
            return true;
    }
    return false;
}

/// Says whether a trial counts in the failure rate. A run that never started says nothing about its
/// setting, and wrong results are judged separately.
bool tellsOfFailures(const Trial &trial)
{
    return trial.value || !(trial.launchError || trial.wrongResults);
}

void addCounts(Incidents &sum, const Incidents &more)
{
    sum.count += more.count;
    sum.runs += more.runs;
}

} // namespace

Incidents Incidents::judge(int count, int runs, int defaultsCount, int defaultsRuns)
{
    Incidents seen{count, runs, defaultsCount, defaultsRuns};
    if (count == 0)
        return seen;
    // Odds stay valid however often they are looked at, so runs can be added until they decide.
    const double ofOneInFour = oddsOfOwnFault(seen, 0.25);
    const double ofAny = (oddsOfOwnFault(seen, 0.05) + ofOneInFour + oddsOfOwnFault(seen, 0.6)) / 3;
    // The prior has no rate above a half, so by itself it would blame a setting for a cluster that
    // is worse than that.
    const bool isMoreOften = double(count) * defaultsRuns > double(defaultsCount) * runs;
    seen.countAgainst =
        defaultsCount == 0 ? ofAny > 3 || ofOneInFour > 0.3 : isMoreOften && ofAny > 3;
    if (seen.countAgainst && ofAny >= 100)
        seen.blame = Blame::Own;
    else if (defaultsCount > 0 && ofOneInFour <= 0.1 && !seen.countAgainst)
        seen.blame = Blame::Cluster;
    else
        seen.blame = Blame::Unsettled;
    return seen;
}

Reliability::Reliability(Trials trials, Direction direction, Order order)
    : m_trials(trials), m_scale(trials, direction),
      m_spells(order == Order::AsRun ? Spells::of(trials, m_scale) : Spells()),
      m_depths(trials.size()), m_stalls(trials.size())
{
    const std::vector<Group> groups = repeatedSettings(trials);
    const double reach = ShortTermNoise::of(trials, groups, m_scale).reach;
    for (const Group &group : groups)
        findSlowRuns(group, reach);
    TrackRecord all;
    std::optional<TrackRecord> defaults;
    for (const Group &group : groups) {
        findStalls(group, reach, order);
        const Point &point = trials[group.front()].point;
        const TrackRecord &record = m_records[point] = count(group);
        // A setting that never works says nothing about the cluster.
        if (record.stalls.runs == 0)
            continue;
        addCounts(all.failures, record.failures);
        addCounts(all.stalls, record.stalls);
        if (isDefaults(point)) {
            defaults = record;
            std::vector<double> merits;
            for (const std::size_t index : group) {
                if (trials[index].value)
                    merits.push_back(m_scale.merit(*trials[index].value));
            }
            m_defaultsMerit = median(merits);
        }
    }
    for (const Group &group : groups) {
        const Point &point = trials[group.front()].point;
        TrackRecord &record = m_records[point];
        if (isDefaults(point) || record.stalls.runs == 0)
            continue;
        // Without a baseline, the other repeated settings stand for the cluster.
        const auto without = [](const Incidents &sum, const Incidents &own) {
            return Incidents{sum.count - own.count, sum.runs - own.runs};
        };
        judge(group,
              defaults.value_or(TrackRecord{without(all.failures, record.failures),
                                            without(all.stalls, record.stalls)}),
              record);
        // Only a session that Ringside runs can clear the settings that share a value, by running
        // them again.
        if (order != Order::AsRun || m_ruledOut.size() + m_doubted.size() >= MostRuledOutCompared)
            continue;
        if (record.isRuledOut)
            m_ruledOut.push_back(point);
        else if (record.failures.countAgainst)
            doubtValuesOf(point, record.failures);
    }
}

/// Notes which values of a failing setting may be to blame. A few failures of one setting settle
/// nothing, but all runs with one of its values may.
void Reliability::doubtValuesOf(const Point &point, const Incidents &failures)
{
    Point doubted = point;
    for (std::size_t knob = 0; knob < point.size(); ++knob) {
        Incidents pooled;
        for (const Trial &trial : m_trials) {
            if (trial.point[knob] == point[knob] && tellsOfFailures(trial))
                addCounts(pooled, {trial.value ? 0 : 1, 1});
        }
        if (!Incidents::judge(pooled.count, pooled.runs, failures.defaultsCount,
                              failures.defaultsRuns)
                 .countAgainst)
            doubted[knob] = Unset;
    }
    m_doubted.push_back(doubted);
}

void Reliability::findSlowRuns(const Group &group, double reach)
{
    std::vector<std::size_t> good;
    std::vector<double> merits;
    for (const std::size_t index : group) {
        if (const std::optional<double> &value = m_trials[index].value) {
            good.push_back(index);
            merits.push_back(m_scale.merit(*value));
        }
    }
    std::vector<double> near;
    for (std::size_t i = 0; i < good.size(); ++i) {
        near.assign(merits.begin() + std::ptrdiff_t(i - std::min(i, Neighbours)),
                    merits.begin() + std::ptrdiff_t(std::min(merits.size(), i + Neighbours + 1)));
        std::ranges::sort(near, std::greater());
        // The second best run is the reference, so that one lucky run does not make all others
        // slow.
        const double depth = near[near.size() > 2 ? 1 : 0] - merits[i];
        m_depths[good[i]] = depth > reach ? depth : 0;
    }
}

void Reliability::findStalls(const Group &group, double reach, Order order)
{
    const Point &point = m_trials[group.front()].point;
    for (const std::size_t index : group) {
        if (!isSlow(index))
            continue;
        // The cluster explains a slow run only as far as it slowed other runs too.
        const Spells::Spell *spell = m_spells.at(index);
        double explained = spell ? spell->depth : 0;
        for (const std::size_t other : {index - 1, index + 1}) {
            if (order == Order::AsRun && other < m_trials.size() && m_trials[other].point != point)
                explained = std::max(explained, m_depths[other]);
        }
        m_stalls[index] = explained == 0 || m_depths[index] > 1.5 * explained + reach;
    }
}

TrackRecord Reliability::count(const Group &group) const
{
    TrackRecord record;
    const bool areDefaults = isDefaults(m_trials[group.front()].point);
    bool wasSlow = false;
    for (const std::size_t index : group) {
        const Trial &trial = m_trials[index];
        if (!tellsOfFailures(trial))
            continue;
        ++record.failures.runs;
        record.failures.count += trial.value ? 0 : 1;
        if (!trial.value)
            continue;
        ++record.stalls.runs;
        // The start of a slow spell counts as a stall of the defaults, because the spell could as
        // well have been short enough to hit one setting alone.
        const bool startsSpell = areDefaults && isSlow(index) && !wasSlow;
        record.stalls.count += isStall(index) || startsSpell ? 1 : 0;
        wasSlow = isSlow(index);
    }
    return record;
}

void Reliability::judge(const Group &group, const TrackRecord &reference, TrackRecord &record) const
{
    const auto against = [](const Incidents &own, const Incidents &other) {
        return Incidents::judge(own.count, own.runs, other.count, other.runs);
    };
    record.failures = against(record.failures, reference.failures);
    record.stalls = against(record.stalls, reference.stalls);
    record.isRuledOut = record.failures.blame == Blame::Own;
    if (!record.stalls.countAgainst)
        return;
    std::vector<double> losses;
    std::vector<double> calm;
    for (const std::size_t index : group) {
        if (const std::optional<double> &value = m_trials[index].value) {
            losses.push_back(isStall(index) ? -m_depths[index] : 0);
            calm.push_back(m_scale.merit(*value) + m_depths[index]);
        }
    }
    record.stallCost = -m_scale.totalMerit(losses);
    const double gain = m_defaultsMerit ? median(calm) - *m_defaultsMerit : 0.1;
    record.isRuledOut =
        record.isRuledOut || (record.stalls.blame == Blame::Own && record.stallCost >= gain);
}

TrackRecord Reliability::of(const Point &point) const
{
    const auto found = m_records.find(point);
    TrackRecord record =
        found == m_records.end() ? TrackRecord{{.runs = 1}, {.runs = 1}} : found->second;
    const auto isRelative = [&](const Point &other) {
        return other != point && shareAValue(point, other);
    };
    const auto relatives =
        std::ranges::count_if(m_ruledOut, isRelative)
        + (record.failures.countAgainst
               ? 0
               : std::ranges::count_if(m_doubted, std::bind_front(shareAValue, point)));
    record.isSuspect =
        relatives > 0 && record.stalls.runs < RunsToClear + RunsForEachRelative * relatives;
    return record;
}

std::map<Point, TrackRecord> Reliability::troubled() const
{
    std::map<Point, TrackRecord> records;
    for (const auto &[point, record] : m_records) {
        if (record.failures.countAgainst || record.stalls.countAgainst)
            records.emplace(point, record);
    }
    return records;
}

bool Reliability::resemblesRuledOut(const Point &point) const
{
    for (const Point &first : m_ruledOut) {
        for (const Point &second : m_ruledOut) {
            bool hasAll = shareAValue(first, second);
            for (std::size_t knob = 0; hasAll && knob < point.size(); ++knob)
                hasAll = first[knob] == Unset || first[knob] != second[knob]
                         || point[knob] == first[knob];
            if (hasAll)
                return true;
        }
    }
    return false;
}

} // namespace ringside
