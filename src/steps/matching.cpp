#include "base/statistics.h"
#include "steps/stages.h"

namespace ringside::steps {
namespace {

/// Clocks that have been tied may still differ by this much.
constexpr double ClockSlack = 1e6;

/// In these, a rank may finish before the others have arrived.
bool hasRoot(const QString &collective)
{
    return collective == u"broadcast" || collective == u"reduce" || collective == u"gather"
           || collective == u"scatter";
}

bool canBeMatched(const CollectiveCall &call, const JobSteps &job)
{
    // A group that is known only by its size could have any members.
    const bool hasMembers =
        !call.group.isEmpty() || call.groupSize == 0 || call.groupSize == job.worldSize;
    return call.step >= 0 && hasMembers && call.collective != u"send" && call.collective != u"recv"
           && call.collective != u"unknown";
}

CollectiveCall &callOf(JobSteps &job, const Match::Member &member)
{
    return job.ranks[member.rank].calls[member.call];
}

/// Matches the k-th calls of some ranks, which must have made equally many of the same sizes.
void addMatches(JobSteps &job, std::map<int, std::vector<int>> &byRank)
{
    const std::size_t count = byRank.begin()->second.size();
    for (auto &[rank, calls] : byRank) {
        if (byRank.size() < 2 || calls.size() != count)
            return;
        // GPUs may run them in another order, and so may Gloo's threads, which the sizes show.
        std::ranges::stable_sort(calls, {}, [&own = job.ranks[rank].calls](int index) {
            return std::pair(own[index].collective == u"all_to_all" ? 0 : own[index].bytes,
                             own[index].issuedAt);
        });
    }
    for (std::size_t turn = 0; turn < count; ++turn) {
        Match match;
        for (const auto &[rank, calls] : byRank)
            match.members.push_back({rank, calls[turn]});
        const CollectiveCall &first = callOf(job, match.members.front());
        if (first.collective == u"all_to_all"
            || std::ranges::all_of(match.members, [&](const Match::Member &member) {
                   return callOf(job, member).bytes == first.bytes;
               }))
            job.matches.push_back(std::move(match));
    }
}

/// Returns the value that most others lie near. Of equals, it prefers the smallest offset.
double usualOffset(std::vector<double> offsets)
{
    std::ranges::sort(offsets);
    std::span<const double> best;
    for (auto first = offsets.begin(); first != offsets.end(); ++first) {
        const std::span near(first, std::upper_bound(first, offsets.end(), *first + ClockSlack));
        if (best.empty()
            || std::pair(near.size(), -std::abs(near[0]))
                   > std::pair(best.size(), -std::abs(best[0])))
            best = near;
    }
    return best[best.size() / 2];
}

/// Says whether there was a moment at which all members were in the collective. Where the trace
/// names no group, that is the only proof that their calls are the same one.
bool isPossible(JobSteps &job, const Match &match)
{
    const CollectiveCall &first = callOf(job, match.members.front());
    double lastStart = -HUGE_VAL;
    double firstEnd = HUGE_VAL;
    for (const Match::Member &member : match.members) {
        const double start = double(callOf(job, member).from - first.from)
                             - double(job.ranks[member.rank].clockOffset);
        lastStart = std::max(lastStart, start);
        firstEnd = std::min(firstEnd, start + double(callOf(job, member).length()));
    }
    return !first.group.isEmpty() || !job.hasGpu || hasRoot(first.collective)
           || lastStart <= firstEnd + ClockSlack;
}

void splitOffWaiting(JobSteps &job, Match &match)
{
    qint64 shortest = std::numeric_limits<qint64>::max();
    for (const Match::Member &member : match.members)
        shortest = std::min(shortest, callOf(job, member).length());
    for (const Match::Member &member : match.members) {
        CollectiveCall &call = callOf(job, member);
        call.match = int(&match - job.matches.data());
        match.wait += call.wait = call.length() - shortest;
    }
}

/// The ranks of a collective end together, which ties their clocks to each other.
void alignClocks(JobSteps &job)
{
    std::vector<bool> isTied(job.ranks.size());
    isTied[0] = true;
    for (bool hasNews = true; hasNews;) {
        std::map<int, std::vector<double>> offsets;
        for (const Match &match : job.matches) {
            const auto anchor = std::ranges::find_if(
                match.members, [&](const Match::Member &member) { return isTied[member.rank]; });
            if (anchor == match.members.end() || hasRoot(callOf(job, *anchor).collective))
                continue;
            for (const Match::Member &member : match.members) {
                if (!isTied[member.rank])
                    offsets[member.rank].push_back(
                        double(callOf(job, member).to - callOf(job, *anchor).to)
                        + double(job.ranks[anchor->rank].clockOffset));
            }
        }
        hasNews = !offsets.empty();
        for (const auto &[rank, own] : offsets) {
            job.ranks[rank].clockOffset = qint64(std::clamp(usualOffset(own), -1e18, 1e18));
            isTied[rank] = true;
        }
    }
}

void findLast(JobSteps &job, Match &match)
{
    const CollectiveCall &first = callOf(job, match.members.front());
    std::vector<double> arrivals;
    for (const Match::Member &member : match.members) {
        const CollectiveCall &call = callOf(job, member);
        arrivals.push_back(hasRoot(call.collective)
                               ? double(call.from - first.from)
                                     - double(job.ranks[member.rank].clockOffset)
                               : -double(call.length()));
    }
    const auto [earliest, latest] = std::ranges::minmax(arrivals);
    match.last = match.members[std::ranges::max_element(arrivals) - arrivals.begin()].rank;
    const double nearlyLast = std::lerp(earliest, latest, 0.8);
    std::vector<double> others;
    std::ranges::copy_if(arrivals, std::back_inserter(others),
                         [&](double own) { return own < nearlyLast; });
    // Where most are last, it is rather that a few were early.
    if (2 * others.size() < arrivals.size())
        return;
    const double usual = median(others);
    for (std::size_t index = 0; index < arrivals.size(); ++index) {
        if (arrivals[index] >= nearlyLast)
            match.members[index].lateBy = qint64(std::min(arrivals[index] - usual, 1e15));
    }
}

} // namespace

void matchCalls(JobSteps &job)
{
    using Key = std::tuple<QString, int, QString, QString, QString, QString>;
    std::map<Key, std::map<int, std::vector<int>>> alike;
    for (int rank = 0; rank < std::ssize(job.ranks); ++rank) {
        for (int index = 0; const CollectiveCall &call : job.ranks[rank].calls) {
            if (canBeMatched(call, job)) {
                const Step &step = job.ranks[rank].steps[call.step];
                alike[{step.name, step.turn, call.group, call.groupRanks, call.library,
                       call.collective}][rank]
                    .push_back(index);
            }
            ++index;
        }
    }
    for (std::map<int, std::vector<int>> &byRank : alike | std::views::values)
        addMatches(job, byRank);
    alignClocks(job);
    std::erase_if(job.matches, [&](const Match &match) { return !isPossible(job, match); });
    for (Match &match : job.matches) {
        splitOffWaiting(job, match);
        findLast(job, match);
    }
}

} // namespace ringside::steps
