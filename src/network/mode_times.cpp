#include "network/mode_times.h"

namespace ringside::network {
namespace {

constexpr qint64 MergingTimerMs = 10'000;

} // namespace

void Totals::add(const ModeSpan &stay)
{
    milliseconds += stay.duration;
    ticks += stay.ticks;
    received += stay.received;
    sent += stay.sent;
}

std::vector<std::pair<int, Totals>> totalsByMode(const Profile &profile, const Ranks &ranks)
{
    std::map<int, Totals> byMode;
    for (const auto &[rank, stays] : profile.stays) {
        for (const ModeSpan &stay :
             stays | std::views::take(ranks.empty() || ranks.contains(rank) ? stays.size() : 0))
            byMode[stay.mode].add(stay);
    }
    std::vector<std::pair<int, Totals>> sorted(byMode.begin(), byMode.end());
    std::ranges::sort(sorted, {}, [&](const auto &entry) {
        return std::pair(-entry.second.milliseconds, profile.modes.name(entry.first));
    });
    return sorted;
}

std::map<int, RankTime> timeByRank(const Profile &profile)
{
    const int nothing = profile.modes.find("RAY_SLAVE_MODE_DO_NOTHING");
    const int merging = profile.modes.find("RAY_SLAVE_MODE_PROCESS_MERGING_ASSETS");
    const int dying = profile.modes.find("RAY_SLAVE_MODE_DIE");
    std::map<int, RankTime> times;
    for (const auto &[rank, stays] : profile.stays) {
        RankTime &time = times[rank];
        qint64 timer = MergingTimerMs;
        bool isOver = false;
        for (const ModeSpan &stay : stays) {
            time.all.add(stay);
            time.doingNothing += stay.mode == nothing ? stay.duration : 0;
            isOver = isOver || stay.mode == dying;
            const qint64 waited = stay.mode == merging ? std::min(timer, stay.duration) : 0;
            timer -= waited;
            (stay.mode == nothing ? time.idle : time.busy) += isOver ? 0 : stay.duration - waited;
        }
    }
    return times;
}

} // namespace ringside::network
