#pragma once

#include "operation.h"
#include "steps.h"

#include <unistd.h>

#include <cstdio>

namespace collectives {

/// Runs the sweep over all sizes. Rank 0 prints its table.
class Sweep
{
public:
    Sweep(const Options &options, const World &world)
        : m_options(options), m_world(world), m_stepper(world.rank)
    {
    }

    /// Returns whether every checked result was right.
    bool run()
    {
        printHeader();
        for (int cycle = 0; m_options.cycles == 0 || cycle < m_options.cycles; ++cycle) {
            m_world.timed = m_stepper.begin(cycle);
            for (const int type : m_options.types)
                sweepType(type);
        }
        if (m_world.rank == 0) {
            std::printf("# Out of bounds values : %d %s\n# Avg bus bandwidth    : %g \n#\n"
                        "# Collective test concluded: %s_perf\n",
                        m_failedChecks, m_failedChecks > 0 ? "FAILED" : "OK",
                        m_busBandwidthSum / m_measurements, name());
        }
        return m_failedChecks == 0;
    }

private:
    const char *name() const { return collectiveNames[int(m_options.collective)].c_str(); }

    void printHeader() const
    {
        struct Process {
            std::array<char, 64> host{};
            int pid = 0;
        } own;
        gethostname(own.host.data(), own.host.size() - 1);
        own.pid = getpid();
        std::vector<Process> all(m_world.size);
        MPI_Gather(&own, sizeof own, MPI_BYTE, all.data(), sizeof own, MPI_BYTE, 0, MPI_COMM_WORLD);
        if (m_world.rank != 0)
            return;
        std::array<char, MPI_MAX_LIBRARY_VERSION_STRING> version{};
        int length = 0;
        MPI_Get_library_version(version.data(), &length);
        const std::string library = version.data();
        const bool multiplies = m_options.stepFactor > 1;
        std::printf("# ringside-bench: MPI collectives on CPUs. No GPU was used.\n"
                    "# MPI library: %s\n# Collective test starting: %s_perf\n"
                    "# nThread 1 nGpus 1 minBytes %zu maxBytes %zu step: %zu(%s) warmup iters: %d "
                    "iters: %d agg iters: %d validation: %d graph: 0\n#\n# Using devices\n",
                    library.substr(0, library.find_first_of(",\n")).c_str(), name(),
                    m_options.minBytes, m_options.maxBytes,
                    multiplies ? std::size_t(m_options.stepFactor) : m_options.stepBytes,
                    multiplies ? "factor" : "bytes", m_options.warmups, m_options.iterations,
                    m_options.operations, m_options.checks);
        for (int rank = 0; rank < m_world.size; ++rank) {
            std::printf("#  Rank %2d Group  0 Pid %6d on %10s device  0 [0x00] CPU\n", rank,
                        all[rank].pid, all[rank].host.data());
        }
        std::printf("#\n# %50s  %22s %11s %19s\n", "", "out-of-place", "", "in-place");
        const char *const line =
            "# %10s  %12s  %8s  %6s  %6s  %7s  %6s  %6s  %6s  %7s  %6s  %6s  %6s\n";
        std::printf(line, "size", "count", "type", "redop", "root", "time", "algbw", "busbw",
                    "#wrong", "time", "algbw", "busbw", "#wrong");
        std::printf(line, "(B)", "(elements)", "", "", "", "(us)", "(GB/s)", "(GB/s)", "", "(us)",
                    "(GB/s)", "(GB/s)", "");
    }

    void sweepType(int type)
    {
        switch (type) {
        case 0:
            sweep<std::int8_t>(type, MPI_INT8_T);
            break;
        case 1:
            sweep<std::uint8_t>(type, MPI_UINT8_T);
            break;
        case 2:
            sweep<std::int32_t>(type, MPI_INT32_T);
            break;
        case 3:
            sweep<std::uint32_t>(type, MPI_UINT32_T);
            break;
        case 4:
            sweep<std::int64_t>(type, MPI_INT64_T);
            break;
        case 5:
            sweep<std::uint64_t>(type, MPI_UINT64_T);
            break;
        case 6:
            sweep<float>(type, MPI_FLOAT);
            break;
        default:
            sweep<double>(type, MPI_DOUBLE);
            break;
        }
    }

    std::size_t sizeAfter(std::size_t bytes) const
    {
        return m_options.stepFactor > 1 ? std::max<std::size_t>(1, bytes * m_options.stepFactor)
                                        : bytes + m_options.stepBytes;
    }

    template<typename T>
    void sweep(int type, MPI_Datatype mpiType)
    {
        for (const int op : m_options.ops) {
            for (const int root : m_options.roots) {
                for (std::size_t bytes = m_options.minBytes; bytes <= m_options.maxBytes;
                     bytes = sizeAfter(bytes)) {
                    alarm(m_options.timeoutSeconds);
                    Operation<T> operation(m_options, m_world, mpiType, Op(op), root, bytes);
                    const std::string outOfPlace = measure(operation, false);
                    const std::string inPlace = measure(operation, true);
                    m_stepper.report(operation.bytes());
                    if (m_world.rank != 0)
                        continue;
                    std::printf("%12zu  %12zu  %8s  %6s  %6d%s%s\n", operation.bytes(),
                                operation.count(), typeNames[type].c_str(),
                                m_options.reduces() ? opNames[op].c_str() : "none", root,
                                outOfPlace.c_str(), inPlace.c_str());
                }
            }
        }
    }

    double busFactor() const
    {
        if (m_options.rooted())
            return 1;
        const double others = double(m_world.size - 1) / m_world.size;
        return m_options.collective == Collective::AllReduce ? 2 * others : others;
    }

    double combineOverRanks(double seconds) const
    {
        const std::array<MPI_Op, 4> ops = {MPI_SUM, MPI_SUM, MPI_MIN, MPI_MAX};
        double combined = m_options.average == 0 && m_world.rank != 0 ? 0 : seconds;
        MPI_Allreduce(MPI_IN_PLACE, &combined, 1, MPI_DOUBLE, ops.at(m_options.average),
                      MPI_COMM_WORLD);
        return m_options.average == 1 ? combined / m_world.size : combined;
    }

    /// Returns the four cells of one half of a row.
    template<typename T>
    std::string measure(Operation<T> &operation, bool inPlace)
    {
        operation.fill(inPlace);
        for (int i = 0; i < m_options.warmups; ++i)
            operation.run(inPlace);
        const long long repeats = 1LL * m_options.iterations * m_options.operations;
        MPI_Barrier(MPI_COMM_WORLD);
        const double start = MPI_Wtime();
        for (long long i = 0; i < repeats; ++i)
            operation.run(inPlace);
        const double seconds = combineOverRanks((MPI_Wtime() - start) / double(repeats));

        long long wrong = 0;
        for (int i = 0; i < m_options.checks; ++i) {
            operation.fill(inPlace);
            operation.run(inPlace);
            wrong += operation.countWrong();
        }
        // The counts are gathered and not reduced, because a reduction is the very thing in doubt.
        std::vector<long long> wrongByRank(m_world.size);
        MPI_Allgather(&wrong, 1, MPI_LONG_LONG, wrongByRank.data(), 1, MPI_LONG_LONG,
                      MPI_COMM_WORLD);
        wrong = 0;
        for (const long long count : wrongByRank) {
            wrong += count;
            m_failedChecks += count != 0 ? 1 : 0;
        }

        const double algBandwidth = seconds > 0 ? double(operation.bytes()) / seconds / 1e9 : 0;
        m_busBandwidthSum += algBandwidth * busFactor();
        ++m_measurements;
        std::array<char, 128> cells{};
        const int length = std::snprintf(
            cells.data(), cells.size(), "  %7.*f  %6.2f  %6.2f  %6s", seconds < 0.01 ? 2 : 0,
            seconds * 1e6, algBandwidth, algBandwidth * busFactor(),
            m_options.checks > 0 ? std::to_string(wrong).c_str() : "N/A");
        return {cells.data(), std::size_t(length)};
    }

    const Options &m_options;
    World m_world;
    steps::Stepper m_stepper;
    double m_busBandwidthSum = 0;
    int m_measurements = 0;
    int m_failedChecks = 0;
};

} // namespace collectives
