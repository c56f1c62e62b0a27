// This is the latency test of ringside-bench. Ringside also builds it alone on clusters, with their
// own MPI, so it keeps to C++11. Its output is described in docs/network.md.
#ifndef RINGSIDE_LATENCY_H
#define RINGSIDE_LATENCY_H

#include <getopt.h>
#include <mpi.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <string>
#include <vector>

namespace latency {

struct Plan {
    long exchanges = 30;
    long peers = 64;
    long bytes = 4000;
};

inline bool readPlan(int argc, char **argv, Plan &plan)
{
    opterr = 0;
    for (int flag = 0; (flag = getopt(argc, argv, "n:p:b:")) != -1;) {
        if (flag == '?')
            return false;
        char *end = nullptr;
        const long value = std::strtol(optarg, &end, 10);
        if (end == optarg || *end != 0 || value < (flag == 'n' ? 1 : 0)
            || value > (flag == 'n' ? 10000 : 1L << 30))
            return false;
        (flag == 'n' ? plan.exchanges : (flag == 'p' ? plan.peers : plan.bytes)) = value;
    }
    return optind == argc;
}

/// Returns a rank's partner as in a round-robin tournament. Each round pairs every rank with
/// another, and all rounds together make every pair. If `ranks` is odd, one rank gets `ranks` as
/// its partner and sits the round out.
inline int partnerOf(int rank, int round, int ranks)
{
    const int last = ranks - 1 + ranks % 2;
    if (rank == last)
        return round;
    return rank == round ? last : (2 * round - rank + last) % last;
}

/// Returns the nanoseconds of each round trip, on the side that asks.
inline std::string exchange(int partner, bool asks, const Plan &plan, std::vector<char> &message)
{
    // The warm-ups set the connection up, and absorb the wait for the partner.
    const int warmups = 3;
    std::string times;
    for (long index = -warmups; index < plan.exchanges; ++index) {
        const auto start = std::chrono::steady_clock::now();
        if (asks)
            MPI_Send(message.data(), int(plan.bytes), MPI_BYTE, partner, 0, MPI_COMM_WORLD);
        MPI_Recv(message.data(), int(plan.bytes), MPI_BYTE, partner, 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
        const std::chrono::nanoseconds time = std::chrono::steady_clock::now() - start;
        if (!asks)
            MPI_Send(message.data(), 0, MPI_BYTE, partner, 0, MPI_COMM_WORLD);
        else if (index >= 0)
            times += ' ' + std::to_string(time.count());
    }
    return times;
}

inline std::string measure(int rank, int ranks, const Plan &plan)
{
    std::vector<int> rounds(ranks - 1 + ranks % 2);
    std::iota(rounds.begin(), rounds.end(), 0);
    // The seed is fixed, so that every rank gets the same order.
    std::shuffle(rounds.begin(), rounds.end(), std::mt19937(1));
    if (plan.peers > 0 && std::size_t(plan.peers) < rounds.size())
        rounds.resize(plan.peers);
    std::vector<char> host(MPI_MAX_PROCESSOR_NAME + 1);
    int length = 0;
    MPI_Get_processor_name(host.data(), &length);
    const char *node = std::getenv("SLURMD_NODENAME");
    std::string lines =
        "ringside-latency host " + std::to_string(rank) + ' ' + (node ? node : host.data()) + '\n';
    std::vector<char> message(plan.bytes + 1);
    for (const int round : rounds) {
        const int partner = partnerOf(rank, round, ranks);
        if (partner == ranks)
            continue;
        std::string times = exchange(partner, rank < partner, plan, message);
        times += exchange(partner, rank > partner, plan, message);
        lines += "ringside-latency pair " + std::to_string(rank) + ' ' + std::to_string(partner)
                 + times + " ;\n";
    }
    return lines;
}

/// Runs the test and returns the exit status. Call it between MPI_Init and MPI_Finalize.
inline int run(int argc, char **argv)
{
    int rank = 0;
    int ranks = 0;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    Plan plan;
    const bool isUnderstood = readPlan(argc, argv, plan);
    if (!isUnderstood || ranks < 2) {
        if (rank == 0)
            std::fputs(isUnderstood ? "ringside-bench: the latency test needs two ranks or more, "
                                      "of the MPI that it was built with.\n"
                                    : "Usage: ringside-bench latency [-n EXCHANGES, 1 to 10000] "
                                      "[-p PEERS, 0 for all] [-b BYTES]\n",
                       stderr);
        return 2;
    }
    if (rank == 0)
        std::printf("ringside-latency ranks %d\n", ranks);
    std::string lines = measure(rank, ranks, plan);
    MPI_Barrier(MPI_COMM_WORLD);
    if (rank != 0)
        return MPI_Send(&lines[0], int(lines.size()), MPI_CHAR, 0, 1, MPI_COMM_WORLD);
    // Only rank 0 prints, so that the lines of different ranks do not mix.
    std::fputs(lines.c_str(), stdout);
    for (int source = 1; source < ranks; ++source) {
        MPI_Status status;
        int size = 0;
        MPI_Probe(source, 1, MPI_COMM_WORLD, &status);
        MPI_Get_count(&status, MPI_CHAR, &size);
        lines.resize(size);
        MPI_Recv(&lines[0], size, MPI_CHAR, source, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        std::fputs(lines.c_str(), stdout);
    }
    std::puts("ringside-latency end");
    return 0;
}

} // namespace latency

#endif
