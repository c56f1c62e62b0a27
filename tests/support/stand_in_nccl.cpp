// This program stands in for nccl-tests on NCCL: it makes the same calls, loads a tuner plugin in
// the same way, and prints the times of a made-up library. Its ranks are MPI processes, each with
// -t threads. Each launch adds a line to the file "launches". Variables that begin with STAND_IN_
// say:
//   VERSION              the newest tuner interface that it knows; with 0 it loads no plugin
//   TUNER                the name of a site's tuner, which is loaded where no other is asked for
//   NOISE, LUCK, SEED    the deviation of each time and of each launch, and their seed
//   HANG, CRASH, WRONG   a choice such as TREE/LL/4 that does that
#include "support/stand_in_library.h"

#include <dlfcn.h>
#include <mpi.h>
#include <unistd.h>

#include <barrier>
#include <cstdio>
#include <optional>
#include <random>
#include <thread>
#include <vector>

using namespace standin;

namespace {

class Benchmark
{
public:
    explicit Benchmark(const std::vector<std::string> &words)
        : m_words(words),
          m_collective(words[0].ends_with("all_gather_perf") ? AllGather : AllReduce),
          m_picks(flag("-t", 1)), m_barrier(std::ssize(m_picks))
    {
        if (m_hasMpi) {
            int provided = 0;
            MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
            MPI_Comm_rank(MPI_COMM_WORLD, &m_process);
            MPI_Comm_size(MPI_COMM_WORLD, &m_processes);
        }
        if (void *plugin = dlopen(variable("NCCL_TUNER_PLUGIN").c_str(), RTLD_NOW)) {
            for (; m_version >= 2 && !m_plugin; m_version -= m_plugin ? 0 : 1)
                m_plugin = static_cast<const Interface *>(
                    dlsym(plugin, ("ncclTunerPlugin_v" + std::to_string(m_version)).c_str()));
        }
    }

    int run()
    {
        if (m_process == 0)
            begin();
        {
            std::vector<std::jthread> others;
            for (std::size_t thread = 1; thread < m_picks.size(); ++thread)
                others.emplace_back([this, thread] { runRank(thread); });
            runRank(0);
        }
        if (m_process == 0)
            std::printf("# Out of bounds values : %s\n# Avg bus bandwidth    : 1\n",
                        m_isWrong ? "1 FAILED" : "0 OK");
        if (m_hasMpi)
            MPI_Finalize();
        return m_isWrong ? 1 : 0;
    }

private:
    std::size_t flag(const char *name, std::size_t value) const
    {
        for (std::size_t i = 1; i + 1 < m_words.size(); ++i) {
            const std::size_t unit = std::string(" KMG").find(m_words[i + 1].back());
            if (m_words[i] == name)
                value = std::stoull(m_words[i + 1]) << (unit == std::string::npos ? 0 : 10 * unit);
        }
        return value;
    }

    std::size_t ranks() const { return m_picks.size() * std::size_t(m_processes); }

    void begin()
    {
        std::ofstream launches("launches", std::ios::app);
        launches << "floor=" << variable("NCCL_MIN_NCHANNELS")
                 << " plugin=" << (m_plugin != nullptr)
                 << " steps=" << variable("RINGSIDE_TUNER_STEPS") << std::endl;
        std::seed_seq seeds{long(number("STAND_IN_SEED", 1)), long(launches.tellp())};
        m_random.seed(seeds);
        m_luck = number("STAND_IN_LUCK", 0.002) * m_normal(m_random);

        std::setvbuf(stdout, nullptr, _IOLBF, 0);
        std::printf(
            "# Collective test starting: %s_perf\n# nThread %zu nGpus 1 minBytes %zu maxBytes "
            "%zu step: %zu(factor) warmup iters: 1 iters: 20 validation: 1\n",
            m_collective == AllReduce ? "all_reduce" : "all_gather", m_picks.size(), m_least,
            m_most, flag("-f", 2));
        for (std::size_t rank = 0; rank < ranks(); ++rank)
            std::printf("#  Rank %zu Group  0 Pid 1 on a device  %zu [0x07] Test GPU\n", rank,
                        rank);
        if (!variable("NCCL_DEBUG").empty())
            std::puts("NCCL version 2.27.3+cuda12.8");
        if (variable("NCCL_DEBUG") == "INFO") {
            std::printf("a:1:1 [0] NCCL INFO %d coll channels, 0 nvls channels, 8 p2p channels\n",
                        m_library.channels());
            if (const std::string tuner = m_plugin ? m_plugin->name : variable("STAND_IN_TUNER");
                !tuner.empty())
                std::printf("a:1:1 [0] NCCL INFO TUNER/Plugin: Using %s (v4)\n", tuner.c_str());
        }
        std::puts("#  size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  "
                  "busbw #wrong");
    }

    void runRank(std::size_t thread)
    {
        std::optional<PluginHost> host;
        if (m_plugin)
            host.emplace(*m_plugin, m_version, ranks(), 1);
        const auto call = [&](std::size_t bytes, std::size_t times) {
            const Costs costs = m_library.costs(m_collective, bytes);
            for (std::size_t i = 0; i < times; ++i)
                m_picks[thread] = host ? host->ask(m_collective, bytes, costs) : cheapest(costs);
            if (times > 0 && (m_picks[thread].algorithm < 0 || (host && host->hasFailed())))
                fail("invalid usage");
        };
        for (std::size_t bytes = m_least; bytes <= m_most; bytes *= 2)
            call(bytes, flag("-w", 1));
        for (std::size_t cycle = 0; cycle < flag("-N", 1); ++cycle) {
            for (std::size_t bytes = m_least; bytes <= m_most; bytes *= flag("-f", 2)) {
                call(bytes, 2 * (2 + flag("-n", 20)));
                m_barrier.arrive_and_wait();
                if (thread == 0)
                    finishRow(bytes);
                m_barrier.arrive_and_wait();
            }
        }
    }

    [[noreturn]] static void fail(const char *why)
    {
        std::printf("a: Test NCCL failure common.cu:1 '%s'\n", why);
        std::_Exit(3);
    }

    void finishRow(std::size_t bytes)
    {
        Pick first = m_picks.front();
        if (m_hasMpi)
            MPI_Bcast(&first, sizeof first, MPI_BYTE, 0, MPI_COMM_WORLD);
        if (std::ranges::count(m_picks, first) != std::ssize(m_picks))
            fail("the ranks chose differently");
        // A fault shows only in the middle of a cycle, as a real one may.
        const auto has = [&](const char *fault) {
            return bytes > 16 * m_least
                   && m_library.completed(first, bytes) == pickOf(variable(fault));
        };
        while (has("STAND_IN_HANG"))
            pause();
        if (has("STAND_IN_CRASH"))
            fail("unhandled cuda error");
        m_isWrong = m_isWrong || has("STAND_IN_WRONG");
        if (m_process != 0)
            return;
        const double share =
            double(ranks() - 1) / double(ranks()) * (m_collective == AllReduce ? 2 : 1);
        std::string halves;
        for (int half = 0; half < 2; ++half) {
            const double time =
                m_library.microseconds(first, bytes)
                * std::exp(m_luck + number("STAND_IN_NOISE", 0.005) * m_normal(m_random));
            std::array<char, 100> text{};
            std::snprintf(text.data(), text.size(), " %.2f %.2f %.2f %d", time,
                          double(bytes) / time / 1e3, share * double(bytes) / time / 1e3,
                          int(has("STAND_IN_WRONG")));
            halves += text.data();
        }
        std::printf("%zu %zu float sum -1%s\n", bytes, bytes / 4, halves.c_str());
    }

    std::vector<std::string> m_words;
    int m_collective;
    std::vector<Pick> m_picks;
    std::barrier<> m_barrier;
    Library m_library;
    std::size_t m_least = flag("-b", 1024);
    std::size_t m_most = flag("-e", 1 << 28);
    bool m_hasMpi = !variable("OMPI_COMM_WORLD_SIZE").empty();
    int m_process = 0;
    int m_processes = 1;
    int m_version = int(number("STAND_IN_VERSION", 6));
    const Interface *m_plugin = nullptr;
    std::mt19937_64 m_random;
    std::normal_distribution<> m_normal;
    double m_luck = 0;
    bool m_isWrong = false;
};

} // namespace

int main(int argc, char **argv)
{
    return Benchmark({argv, argv + argc}).run();
}
