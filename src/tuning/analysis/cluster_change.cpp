#include "tuning/analysis/cluster_change.h"

#include "base/statistics.h"

namespace ringside {
namespace {

/// The median of this many runs is not moved by one run that was disturbed.
constexpr std::size_t Peers = 3;
/// A drift of less merit than this changes no advice, so it is not reported.
constexpr double LeastDrift = 0.08;

} // namespace

std::optional<ClusterChange> ClusterChange::of(const WorkloadRuns &history,
                                               const Reliability &reliability)
{
    if (history.session.info.origin != Origin::Tuned)
        return std::nullopt;
    const MeritScale scale(history.trials, history.session.info.direction);
    const Spells &spells = reliability.spells();
    ClusterChange change;
    std::vector<double> merits;
    for (std::size_t i = 0; i < history.trials.size(); ++i) {
        if (const Trial &trial = history.trials[i]; trial.value && isDefaults(trial.point)) {
            (spells.at(i) ? change.m_slowRuns : change.m_usualRuns)
                .push_back(history.trialRunIds[i]);
            merits.push_back(scale.merit(*trial.value));
        }
    }
    for (const Spells::Spell &spell : spells.all)
        change.m_slow.push_back({history.trialRunIds[spell.first], history.trialRunIds[spell.last],
                                 scale.value(spells.usualMerit - spell.depth)});
    if (std::ranges::any_of(spells.all, &Spells::Spell::isProven)) {
        change.m_usualValue = scale.value(spells.usualMerit);
        return change;
    }
    if (merits.size() < 2 * Peers || !scale.isLogarithmic())
        return std::nullopt;

    const std::vector<double> first(merits.begin(), merits.begin() + Peers);
    const std::vector<double> last(merits.end() - Peers, merits.end());
    const double gap = std::max(std::ranges::min(first) - std::ranges::max(last),
                                std::ranges::min(last) - std::ranges::max(first));
    const double noise =
        ShortTermNoise::of(history.trials, repeatedSettings(history.trials), scale).deviation;
    if (gap <= 0 || std::abs(median(last) - median(first)) < std::max(LeastDrift, 4 * noise))
        return std::nullopt;
    change.m_usualValue = scale.value(median(first));
    change.m_finalValue = scale.value(median(last));
    return change;
}

bool ClusterChange::isSlow(qint64 runId) const
{
    const auto stretch = std::ranges::lower_bound(m_slow, runId, {}, &Stretch::lastRunId);
    return stretch != m_slow.end() && stretch->firstRunId <= runId;
}

std::vector<qint64> ClusterChange::peersOf(qint64 runId) const
{
    const std::vector<qint64> &all = isSlow(runId) ? m_slowRuns : m_usualRuns;
    auto first = std::ranges::lower_bound(all, runId);
    auto end = first;
    while (std::size_t(end - first) < std::min(Peers, all.size())) {
        if (end == all.end() || (first != all.begin() && runId - first[-1] <= *end - runId))
            --first;
        else
            ++end;
    }
    return {first, end};
}

} // namespace ringside
