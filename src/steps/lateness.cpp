#include "base/statistics.h"
#include "steps/stages.h"

namespace ringside::steps {
namespace {

/// Returns the chance of at least so many hits.
double binomialTail(int hits, int trials, double chance)
{
    double sum = 0;
    for (int count = hits; count <= trials; ++count)
        sum += std::exp(std::lgamma(trials + 1.0) - std::lgamma(count + 1.0)
                        - std::lgamma(trials - count + 1.0) + count * std::log(chance)
                        + (trials - count) * std::log1p(-chance));
    return sum;
}

/// Holds how often one rank was late, and how often chance would make it so.
struct Tally {
    LateRank late;
    int timesLast = 0;
    double chanceOfLast = 0;
    double chance = 0;
    double lateBy = 0;
    Intervals keptWaiting;
};

Tally tallyOf(const JobSteps &job, int index)
{
    const Rank &rank = job.ranks[index];
    Tally tally{{index}};
    LateRank &late = tally.late;
    // Each step has the waiting for this rank, and all waiting in its collectives.
    std::map<int, std::pair<double, double>> waits;
    qint64 worst = 0;
    for (const CollectiveCall &call : rank.calls) {
        if (call.match < 0)
            continue;
        const Match &match = job.matches[call.match];
        const Match::Member &own =
            *std::ranges::lower_bound(match.members, index, {}, &Match::Member::rank);
        const auto asLate = std::ranges::count_if(
            match.members, [](const Match::Member &member) { return member.lateBy > 0; });
        tally.chance += std::max(1.0, double(asLate)) / double(match.members.size());
        tally.chanceOfLast += 1 / double(match.members.size());
        tally.timesLast += match.last == index ? 1 : 0;
        ++late.ofCollectives;
        waits[call.step].second += double(match.wait);
        if (own.lateBy == 0)
            continue;
        ++late.collectives;
        waits[call.step].first += double(match.wait);
        tally.keptWaiting.push_back({call.from - own.lateBy, call.from});
        late.worstCall = own.lateBy > worst ? own.call : late.worstCall;
        worst = std::max(worst, own.lateBy);
    }
    double all = 0;
    for (const auto &[forIt, any] : waits | std::views::values) {
        late.share += forIt;
        all += any;
    }
    for (const auto &[forIt, any] : waits | std::views::values) {
        const bool hasMuch = any > 0.25 * all / double(waits.size());
        late.ofSteps += hasMuch ? 1 : 0;
        late.steps += hasMuch && forIt >= any / 2 ? 1 : 0;
    }
    late.share /= std::max(all, 1.0);
    tally.chance /= std::max(1, late.ofCollectives);
    tally.chanceOfLast /= std::max(1, late.ofCollectives);
    tally.keptWaiting = united(tally.keptWaiting);
    tally.lateBy = double(lengthOf(tally.keptWaiting)) / rank.countedSteps();
    return tally;
}

double usualOfOthers(const JobSteps &job, int index, Part part)
{
    std::vector<double> others;
    for (const Rank &other : job.ranks) {
        if (&other != &job.ranks[index])
            others.push_back(other.mean.at(part));
    }
    return median(others);
}

bool isMoreThanChance(const JobSteps &job, const Tally &tally)
{
    const LateRank &late = tally.late;
    const auto isRare = [&](int hits, int trials, double chance) {
        return double(job.ranks.size()) * binomialTail(hits, trials, chance) <= 0.03;
    };
    if (job.ranks[late.rank].countedSteps() == 1)
        return isRare(tally.timesLast, late.ofCollectives, tally.chanceOfLast)
               || (late.share >= 0.9 && tally.lateBy >= 0.25 * job.stepTime());
    // A few steps prove little, so they must all agree, and the delay must be large.
    return isRare(late.steps, late.ofSteps, tally.chance)
           || (late.steps == late.ofSteps && late.steps > 1
               && tally.lateBy >= 0.15 * job.stepTime());
}

void explainLateness(const JobSteps &job, const RankEvents &events, Tally &tally)
{
    LateRank &late = tally.late;
    const Rank &rank = job.ranks[late.rank];
    for (const Part part : {Compute, Copies, Input, Idle}) {
        const double excess = rank.mean.at(part) - usualOfOthers(job, late.rank, part);
        if (excess > std::max(late.excess, 0.3 * tally.lateBy))
            std::tie(late.cause, late.excess) = std::pair(part, excess);
    }
    Intervals rest = tally.keptWaiting;
    TimesByName times;
    const auto credit = [&](const QString &name, const Intervals &own) {
        if (const qint64 time = lengthWithin(rest, own); time > 0)
            times[name] += double(time);
        rest = without(rest, own);
    };
    for (const Part part : {Compute, Transfer, Wait, Copies, Input})
        credit(part == Transfer || part == Wait ? Tr::tr("Earlier collectives")
                                                : job.partTitle(part),
               rank.parts.at(part));
    credit(Tr::tr("The time before its profile began"),
           {{std::numeric_limits<qint64>::min() / 2, events.life.from}});
    late.meanwhile = events.hostDuring(rest, job.shortNames);
    late.meanwhile.merge(times);
    for (double &time : late.meanwhile | std::views::values)
        time /= rank.countedSteps();
}

} // namespace

std::vector<LateRank> findLateRanks(const JobSteps &job, const std::vector<RankEvents> &events)
{
    std::vector<LateRank> found;
    for (int index = 0; index < std::ssize(job.ranks) && !job.matches.empty(); ++index) {
        Tally tally = tallyOf(job, index);
        if (tally.late.share < 0.5)
            continue;
        // A rank that has itself been kept waiting only passes the delay on.
        const double othersWait = usualOfOthers(job, index, Wait);
        if (othersWait < 0.05 * job.stepTime() || job.ranks[index].mean[Wait] > othersWait / 2
            || !isMoreThanChance(job, tally))
            continue;
        explainLateness(job, events[job.ranks[index].process], tally);
        found.push_back(std::move(tally.late));
    }
    std::ranges::stable_sort(found, std::greater(), &LateRank::share);
    return found;
}

} // namespace ringside::steps
