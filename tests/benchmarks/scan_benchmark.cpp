// Holds the quick scan against the two-round rule of other tools, on simulated clusters.
#include "base/statistics.h"
#include "support/scan_simulation.h"

#include <cstdio>

using namespace ringside;
using namespace ringside::explain;

namespace {

constexpr int Nodes = 1024;

struct Outcome {
    std::vector<int> blamed;
    int suspects = 0;
    int rounds = 2;
};

Outcome quickScan(SimulatedNodes &cluster)
{
    const std::vector<GroupTest> tests = cluster.scan(ScanMethod::Quick);
    const NodeVerdict verdict = verdictOn(tests, Nodes);
    return {verdict.with(NodeVerdict::Grade::Bad),
            int(verdict.with(NodeVerdict::Grade::Suspect).size()), tests.back().round};
}

/// Each node of a pair below the mark meets a node that passed, and is blamed if that test is below
/// the mark too. The mark is a share of the true speed, which a real user has to know.
Outcome twoRounds(SimulatedNodes &cluster, double mark)
{
    std::vector<int> passed;
    std::vector<int> doubted;
    for (int node = 0; node < Nodes; node += 2) {
        std::vector<int> &side = cluster.test({node, node + 1}) < mark ? doubted : passed;
        side.insert(side.end(), {node, node + 1});
    }
    Outcome outcome;
    for (std::size_t index = 0; index < doubted.size(); ++index) {
        if (cluster.test({doubted[index], passed[index]}) < mark)
            outcome.blamed.push_back(doubted[index]);
    }
    return outcome;
}

/// Makes up to 5 % of the nodes slower, each by `least` to `most`.
void measure(const char *name, const std::function<Outcome(SimulatedNodes &)> &method, int clusters,
             double least, double most)
{
    int slow = 0;
    int found = 0;
    int accusing = 0;
    int doubting = 0;
    std::vector<double> rounds;
    for (int seed = 0; seed < clusters; ++seed) {
        SimulatedNodes cluster{.speeds = std::vector(Nodes, 1.0), .random = Random(seed)};
        for (auto count = most > 0 ? 1 + cluster.random.below(Nodes / 20) : 0; count > 0; --count)
            cluster.speeds[cluster.random.below(Nodes)] =
                1 - std::lerp(least, most, cluster.random.uniform());
        const Outcome outcome = method(cluster);
        const auto right = std::ranges::count_if(
            outcome.blamed, [&](int node) { return cluster.speeds[node] < 1; });
        slow += Nodes - int(std::ranges::count(cluster.speeds, 1.0));
        found += int(right);
        accusing += right < std::ssize(outcome.blamed) ? 1 : 0;
        doubting += outcome.suspects > 0 ? 1 : 0;
        rounds.push_back(outcome.rounds);
    }
    std::printf("  %-18s found %6.2f %%, a sound node blamed in %5.1f %% of clusters, a suspect "
                "left in %5.1f %%, rounds %.1f (at most %.0f)\n",
                name, 100.0 * found / std::max(slow, 1), 100.0 * accusing / clusters,
                100.0 * doubting / clusters, mean(rounds), std::ranges::max(rounds));
}

} // namespace

int main(int count, char **arguments)
{
    const int clusters = count > 1 ? QByteArray(arguments[1]).toInt() : 1000;
    for (const auto &[least, most] :
         {std::pair(0.0, 0.0), {0.07, 0.07}, {0.1, 0.1}, {0.15, 0.25}, {0.1, 1.0}}) {
        std::printf("Bad nodes are %.0f to %.0f %% slow\n", 100 * least, 100 * most);
        measure("quick", quickScan, clusters, least, most);
        for (const int mark : {80, 90, 95})
            measure(("two rounds at " + QByteArray::number(mark)).constData(),
                    [&](SimulatedNodes &cluster) { return twoRounds(cluster, mark); }, clusters,
                    least, most);
    }
}
