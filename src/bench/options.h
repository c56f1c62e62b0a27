#pragma once

#include <getopt.h>
#include <mpi.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

namespace collectives {

enum class Collective { AllReduce, AllGather, ReduceScatter, Broadcast, Reduce, AllToAll };
enum class Op { Sum, Prod, Max, Min, Avg };

inline const std::vector<std::string> collectiveNames = {
    "all_reduce", "all_gather", "reduce_scatter", "broadcast", "reduce", "alltoall"};
inline const std::vector<std::string> opNames = {"sum", "prod", "max", "min", "avg"};
inline const std::vector<std::string> typeNames = {"int8",  "uint8",  "int32", "uint32",
                                                   "int64", "uint64", "float", "double"};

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

inline std::size_t readSize(const std::string &text)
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

inline int readInteger(int flag, const std::string &text, int least, int most = INT_MAX)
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

inline std::vector<int> countTo(std::size_t count)
{
    std::vector<int> numbers(count);
    std::ranges::generate(numbers, [next = 0]() mutable { return next++; });
    return numbers;
}

inline int readName(const std::string &text, const std::vector<std::string> &names)
{
    const auto found = std::ranges::find(names, text);
    if (found != names.end())
        return int(found - names.begin());
    std::string known;
    for (const std::string &name : names)
        known += " " + name;
    throw std::invalid_argument("'" + text + "' is not one of:" + known);
}

inline std::vector<int> readNames(const std::string &text, const std::vector<std::string> &names)
{
    return text == "all" ? countTo(names.size()) : std::vector{readName(text, names)};
}

inline void applyFlag(Options &options, int flag, const std::string &value, const World &world)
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

inline Options readOptions(int argc, char **argv, const World &world)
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

} // namespace collectives
