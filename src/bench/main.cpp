// This program times MPI collectives on CPUs, with the flags and the table of nccl-tests. It needs
// only MPI, so it can be built on any cluster with:
// mpicxx -O2 -std=c++20 main.cpp -o ringside-bench -ldl

#include "file_io.h"
#include "latency.h"
#include "steps.h"

#include <getopt.h>
#include <mpi.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <memory_resource>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

enum class Collective { AllReduce, AllGather, ReduceScatter, Broadcast, Reduce, AllToAll };
enum class Op { Sum, Prod, Max, Min, Avg };

/// Hands out memory that starts at a page, as a GPU's does. Where a buffer lies within its page can
/// halve the speed of a copy, and would otherwise depend on the sizes that ran before.
class Pages : public std::pmr::memory_resource
{
    static constexpr std::align_val_t Page{4096};

    void *do_allocate(std::size_t bytes, std::size_t) override { return operator new(bytes, Page); }
    void do_deallocate(void *start, std::size_t, std::size_t) override
    {
        operator delete(start, Page);
    }
    bool do_is_equal(const memory_resource &other) const noexcept override
    {
        return this == &other;
    }
};
Pages pages;

const std::vector<std::string> collectiveNames = {"all_reduce", "all_gather", "reduce_scatter",
                                                  "broadcast",  "reduce",     "alltoall"};
const std::vector<std::string> opNames = {"sum", "prod", "max", "min", "avg"};
const std::vector<std::string> typeNames = {"int8",  "uint8",  "int32", "uint32",
                                            "int64", "uint64", "float", "double"};

const char *const usage = R"(Usage: ringside-bench [COLLECTIVE] [OPTION]...
Times an MPI collective on CPUs, with the flags and the table of nccl-tests.

COLLECTIVE is all_reduce (the default), all_gather, reduce_scatter, broadcast, reduce or
alltoall. A link to this program named like all_gather_perf chooses it too.

  -b, --minbytes SIZE      first size; K, M and G are powers of 1024 (32M)
  -e, --maxbytes SIZE      last size (32M)
  -i, --stepbytes SIZE     add this much each step (1M)
  -f, --stepfactor N       multiply by this each step, instead
  -n, --iters N            timed iterations (20)
  -m, --agg_iters N        operations in each iteration (1)
  -w, --warmup_iters N     untimed iterations before each measurement (5)
  -c, --check N            iterations whose results are checked (1)
  -d, --datatype TYPE      int8 uint8 int32 uint32 int64 uint64 float double, or all (float)
  -o, --op OP              sum prod max min avg, or all (sum)
  -r, --root RANK          a rank, or all (0)
  -a, --average N          time over ranks: 0 rank 0, 1 mean, 2 least, 3 most (1)
  -N, --run_cycles N       repeat the sweep; 0 for ever (1)
  -T, --timeout SECONDS    end the program if one size takes longer
  -g, -t                   GPUs and threads for each rank; only 1 is possible
  -z, -p, -G, -R           accepted and ignored: they steer GPUs only

Example: mpirun -np 2 ringside-bench all_gather -b 1K -e 4M -f 2

Usage: ringside-bench latency [OPTION]...
Times round trips between pairs of ranks. Save the output, and open it with Ringside.

  -n N      round trips for each pair, each way (30)
  -p N      peers of each rank, drawn at random; 0 for all (64)
  -b BYTES  size of the request; the reply is empty (4000)

Usage: ringside-bench io [OPTION]... FILE
Writes a new shared file through MPI-IO, reads it back, checks it and removes it.

  -b BYTES  size of a piece; the ranks' pieces take turns in the file (256)
  -n N      pieces of each rank (65536)
  -i        independent calls in place of collective ones
)";

struct Options {
    Collective collective = Collective::AllReduce;
    std::size_t minBytes = 32U << 20U;
    std::size_t maxBytes = 32U << 20U;
    std::size_t stepBytes = 1U << 20U;
    int stepFactor = 1;
    int iterations = 20;
    int operations = 1;
    int warmups = 5;
    int checks = 1;
    int average = 1;
    int cycles = 1;
    int timeoutSeconds = 0;
    std::vector<int> types = {6};
    std::vector<int> ops = {0};
    std::vector<int> roots = {0};
    bool help = false;

    bool reduces() const
    {
        return collective == Collective::AllReduce || collective == Collective::ReduceScatter
               || collective == Collective::Reduce;
    }
    bool rooted() const
    {
        return collective == Collective::Broadcast || collective == Collective::Reduce;
    }
    /// Says whether the buffer is divided into one share for each rank.
    bool shared() const { return !rooted() && collective != Collective::AllReduce; }
};

struct World {
    int rank = 0;
    int size = 1;
    MPI_Comm timed = MPI_COMM_WORLD; ///< The timed calls use this communicator.
};

std::size_t readSize(const std::string &text)
{
    char *end = nullptr;
    double value = std::strtod(text.c_str(), &end);
    const std::string suffix = end;
    const std::size_t unit =
        suffix.size() == 1 ? std::string("KkMmGg").find(suffix) : std::string::npos;
    if (unit != std::string::npos)
        value = std::ldexp(value, 10 * int(unit / 2 + 1));
    const bool valid = end != text.c_str() && (suffix.empty() || unit != std::string::npos);
    if (!valid || std::isnan(value) || value < 0 || value > 0x1p50)
        throw std::invalid_argument("invalid size '" + text + "': write it like 4096, 64K or 1G");
    return std::size_t(value);
}

int readInteger(int flag, const std::string &text, int least, int most = INT_MAX)
{
    char *end = nullptr;
    const long value = std::strtol(text.c_str(), &end, 10);
    if (text.empty() || *end != 0 || value < least || value > most) {
        throw std::invalid_argument(std::string("-") + char(flag) + " takes a whole number from "
                                    + std::to_string(least) + " to " + std::to_string(most)
                                    + ", not '" + text + "'");
    }
    return int(value);
}

std::vector<int> countTo(std::size_t count)
{
    std::vector<int> numbers(count);
    std::ranges::generate(numbers, [next = 0]() mutable { return next++; });
    return numbers;
}

int readName(const std::string &text, const std::vector<std::string> &names)
{
    const auto found = std::ranges::find(names, text);
    if (found != names.end())
        return int(found - names.begin());
    std::string known;
    for (const std::string &name : names)
        known += " " + name;
    throw std::invalid_argument("'" + text + "' is not one of:" + known);
}

std::vector<int> readNames(const std::string &text, const std::vector<std::string> &names)
{
    return text == "all" ? countTo(names.size()) : std::vector{readName(text, names)};
}

void applyFlag(Options &options, int flag, const std::string &value, const World &world)
{
    switch (flag) {
    case 'b':
        options.minBytes = readSize(value);
        break;
    case 'e':
        options.maxBytes = readSize(value);
        break;
    case 'i':
        options.stepBytes = std::max<std::size_t>(1, readSize(value));
        break;
    case 'f':
        options.stepFactor = readInteger(flag, value, 0, 4096);
        break;
    case 'n':
        options.iterations = readInteger(flag, value, 1);
        break;
    case 'm':
        options.operations = readInteger(flag, value, 1);
        break;
    case 'w':
        options.warmups = readInteger(flag, value, 0);
        break;
    case 'c':
        options.checks = readInteger(flag, value, 0);
        break;
    case 'a':
        options.average = readInteger(flag, value, 0, 3);
        break;
    case 'N':
        options.cycles = readInteger(flag, value, 0);
        break;
    case 'T':
        options.timeoutSeconds = readInteger(flag, value, 0);
        break;
    case 'd':
        options.types = readNames(value, typeNames);
        break;
    case 'o':
        options.ops = readNames(value, opNames);
        break;
    case 'r':
        options.roots = value == "all" ? countTo(world.size)
                                       : std::vector{readInteger(flag, value, 0, world.size - 1)};
        break;
    case 'g':
    case 't':
        readInteger(flag, value, 1, 1);
        break;
    case 'h':
        options.help = true;
        break;
    default:
        break;
    }
}

Options readOptions(int argc, char **argv, const World &world)
{
    Options options;
    const std::string path = argv[0];
    const std::string program = path.substr(path.rfind('/') + 1);
    for (const std::string &name : collectiveNames) {
        if (program.starts_with(name + "_perf"))
            options.collective = Collective(readName(name, collectiveNames));
    }
    const std::vector<option> longFlags = {
        {"minbytes", 1, nullptr, 'b'},     {"maxbytes", 1, nullptr, 'e'},
        {"stepbytes", 1, nullptr, 'i'},    {"stepfactor", 1, nullptr, 'f'},
        {"iters", 1, nullptr, 'n'},        {"agg_iters", 1, nullptr, 'm'},
        {"warmup_iters", 1, nullptr, 'w'}, {"check", 1, nullptr, 'c'},
        {"datatype", 1, nullptr, 'd'},     {"op", 1, nullptr, 'o'},
        {"root", 1, nullptr, 'r'},         {"average", 1, nullptr, 'a'},
        {"run_cycles", 1, nullptr, 'N'},   {"timeout", 1, nullptr, 'T'},
        {"ngpus", 1, nullptr, 'g'},        {"nthreads", 1, nullptr, 't'},
        {"blocking", 1, nullptr, 'z'},     {"parallel_init", 1, nullptr, 'p'},
        {"cudagraph", 1, nullptr, 'G'},    {"local_register", 1, nullptr, 'R'},
        {"help", 0, nullptr, 'h'},         {nullptr, 0, nullptr, 0}};
    const char *const shortFlags = "b:e:i:f:n:m:w:c:d:o:r:a:N:T:g:t:z:p:G:R:h";
    opterr = 0;
    for (int flag = 0;
         (flag = getopt_long(argc, argv, shortFlags, longFlags.data(), nullptr)) != -1;) {
        if (flag == '?')
            throw std::invalid_argument(std::string("invalid option '") + argv[optind - 1] + "'");
        applyFlag(options, flag, optarg ? optarg : "", world);
    }
    for (int i = optind; i < argc; ++i)
        options.collective = Collective(readName(argv[i], collectiveNames));
    if (options.minBytes > options.maxBytes)
        throw std::invalid_argument("the first size (-b) is above the last (-e)");
    if (!options.reduces())
        options.ops = {0};
    if (!options.rooted())
        options.roots = {-1};
    return options;
}

/// Holds the buffers of one row of the table, runs the collective on them, and checks the result.
template<typename T>
class Operation
{
public:
    Operation(const Options &options, const World &world, MPI_Datatype type, Op op, int root,
              std::size_t bytes)
        : m_options(options), m_world(world), m_type(type), m_op(op), m_root(root),
          m_count(bytes / sizeof(T) / (options.shared() ? world.size : 1)),
          m_total(m_count * (options.shared() ? world.size : 1))
    {
        if (m_count > INT_MAX)
            throw std::invalid_argument("MPI cannot send more than 2^31 elements: lower -e");
        m_send.resize(m_total + 1); // MPI refuses null buffers, even empty ones.
        m_receive.resize(m_total + 1);
    }

    std::size_t count() const { return m_count; }
    std::size_t bytes() const { return m_total * sizeof(T); }

    void fill(bool inPlace)
    {
        for (std::size_t i = 0; i < m_total; ++i) {
            m_send[i] = input(m_world.rank, i);
            m_receive[i] = inPlace ? m_send[i] : T(0); // No right result is 0.
        }
    }

    void run(bool inPlace)
    {
        const std::array<MPI_Op, 5> ops = {MPI_SUM, MPI_PROD, MPI_MAX, MPI_MIN, MPI_SUM};
        MPI_Op op = ops.at(int(m_op));
        const void *send = inPlace ? MPI_IN_PLACE : m_send.data();
        T *receive = m_receive.data();
        const int count = int(m_count);
        const bool isRoot = m_world.rank == m_root;
        switch (m_options.collective) {
        case Collective::AllReduce:
            MPI_Allreduce(send, receive, count, m_type, op, m_world.timed);
            break;
        case Collective::AllGather:
            MPI_Allgather(inPlace ? send : m_send.data() + ownShare(), count, m_type, receive,
                          count, m_type, m_world.timed);
            break;
        case Collective::ReduceScatter:
            MPI_Reduce_scatter_block(send, receive, count, m_type, op, m_world.timed);
            break;
        case Collective::Broadcast:
            if (isRoot && !inPlace)
                std::copy_n(m_send.data(), m_count, receive);
            MPI_Bcast(receive, count, m_type, m_root, m_world.timed);
            break;
        case Collective::Reduce:
            MPI_Reduce(isRoot ? send : m_send.data(), receive, count, m_type, op, m_root,
                       m_world.timed);
            break;
        case Collective::AllToAll:
            MPI_Alltoall(send, count, m_type, receive, count, m_type, m_world.timed);
            break;
        }
        for (std::size_t i = 0; m_op == Op::Avg && i < resultCount(); ++i)
            receive[i] = T(receive[i] / double(m_world.size));
    }

    long long countWrong() const
    {
        long long wrong = 0;
        for (std::size_t i = 0; i < resultCount(); ++i)
            wrong += m_receive[i] == expected(i) ? 0 : 1;
        return wrong;
    }

private:
    std::size_t ownShare() const { return m_world.rank * m_count; }

    std::size_t resultCount() const
    {
        if (m_options.collective == Collective::Reduce && m_world.rank != m_root)
            return 0;
        return m_options.reduces() ? m_count : m_total;
    }

    /// Returns one element of a rank's input. The elements are small whole numbers, so that every
    /// type gives exact results in any order of reduction.
    T input(int rank, std::size_t index) const
    {
        const std::uint32_t hash =
            std::uint32_t(index + 7919U * std::size_t(rank)) * 2654435761U >> 16U;
        const bool adds = m_options.reduces() && (m_op == Op::Sum || m_op == Op::Avg);
        if (m_op != Op::Prod && !(adds && sizeof(T) == 1))
            return T(1 + hash % 101);
        // Only six ranks count towards each element, or the result would overflow.
        if ((index + rank) % m_world.size >= 6)
            return T(adds ? 0 : 1);
        return T(1 + hash % (adds ? 20 : 2));
    }

    T reduced(std::size_t index) const
    {
        T result = input(0, index);
        for (int rank = 1; rank < m_world.size; ++rank) {
            const T next = input(rank, index);
            if (m_op == Op::Max || m_op == Op::Min)
                result = m_op == Op::Max ? std::max(result, next) : std::min(result, next);
            else
                result = T(m_op == Op::Prod ? result * next : result + next);
        }
        return m_op == Op::Avg ? T(result / double(m_world.size)) : result;
    }

    T expected(std::size_t index) const
    {
        switch (m_options.collective) {
        case Collective::AllGather:
            return input(int(index / m_count), index);
        case Collective::AllToAll:
            return input(int(index / m_count), ownShare() + index % m_count);
        case Collective::Broadcast:
            return input(m_root, index);
        case Collective::ReduceScatter:
            return reduced(ownShare() + index);
        default:
            return reduced(index);
        }
    }

    const Options &m_options;
    World m_world;
    MPI_Datatype m_type;
    Op m_op;
    int m_root;
    std::size_t m_count;
    std::size_t m_total;
    std::pmr::vector<T> m_send{&pages};
    std::pmr::vector<T> m_receive{&pages};
};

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

} // namespace

int main(int argc, char **argv)
{
    // Each line is flushed, so that a killed run keeps its rows.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    MPI_Init(&argc, &argv);
    if (argc > 1 && (std::string(argv[1]) == "latency" || std::string(argv[1]) == "io")) {
        const int status = (argv[1][0] == 'l' ? latency::run : file_io::run)(argc - 1, argv + 1);
        MPI_Finalize();
        return status;
    }
    World world;
    MPI_Comm_rank(MPI_COMM_WORLD, &world.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &world.size);
    int status = 0;
    try {
        const Options options = readOptions(argc, argv, world);
        if (!options.help)
            status = Sweep(options, world).run() ? 0 : 1;
        else if (world.rank == 0)
            std::fputs(usage, stdout);
    } catch (const std::invalid_argument &error) {
        if (world.rank == 0)
            std::fprintf(stderr, "ringside-bench: %s. See --help.\n", error.what());
        status = 2;
    } catch (const std::bad_alloc &) {
        std::fputs("ringside-bench: out of memory. Lower -e.\n", stderr);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    MPI_Finalize();
    return status;
}
