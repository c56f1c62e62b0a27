#include "trace/darshan_records.h"

namespace ringside::io {
namespace {

constexpr int None = -1;

/// Says where the counters lie in a record. A count may be the sum of several.
struct CounterLayout {
    const char *module;
    std::vector<int> versions;
    int integers;
    int floats;
    std::vector<int> opens, reads, writes, seeks, stats, syncs;
    std::array<int, 2> bytes = {None, None};
    /// These are the floats for reading, writing and metadata.
    std::array<int, 3> times = {None, None, None};
    /// Each of these is the first of several that follow each other.
    int sizes = None;
    int fastestRank = None;
    int fastestTime = None;
    int highestByte = None; ///< POSIX has its counters of sequence and alignment after this.
    int head = 16;
    int tail = 0;

    qint64 size() const { return head + 8LL * (integers + floats) + tail; }
};

const CounterLayout *layoutOf(const DarshanLog::Module &module)
{
    // clang-format off
    static const std::vector<CounterLayout> layouts = {
        {"POSIX", {1}, 68, 15, {0}, {1}, {2}, {3}, {4}, {10, 11}, {13, 14}, {6, 7, 8}, 28, 64, 11, 15},
        {"POSIX", {2}, 64, 15, {0}, {1}, {2}, {3}, {4}, {6, 7}, {9, 10}, {6, 7, 8}, 24, 60, 11, 11},
        {"POSIX", {3}, 64, 17, {0}, {1}, {2}, {3}, {4}, {6, 7}, {9, 10}, {8, 9, 10}, 24, 60, 13, 11},
        {"POSIX", {4}, 69, 17, {0}, {3}, {4}, {5}, {6}, {8, 9}, {14, 15}, {8, 9, 10}, 29, 65, 13, 16},
        {"STDIO", {1}, 13, 15, {0}, {1}, {2}, {3}, {}, {4}, {6, 5}, {2, 1, 0}, None, 9, 11},
        {"STDIO", {2}, 14, 15, {0}, {2}, {3}, {4}, {}, {5}, {7, 6}, {2, 1, 0}, None, 10, 11},
        {"MPI-IO", {1, 2}, 51, 15, {0, 1}, {2, 4, 6, 8}, {3, 5, 7, 9}, {}, {}, {10}, {14, 15}, {6, 7, 8}, 19, 47, 11},
        {"MPI-IO", {3}, 51, 17, {0, 1}, {2, 4, 6, 8}, {3, 5, 7, 9}, {}, {}, {10}, {14, 15}, {8, 9, 10}, 19, 47, 13},
        {"H5F", {1}, 1, 2, {0}},
        {"H5F", {2}, 1, 4, {0}},
        {"H5F", {3}, 3, 5, {0}, {}, {}, {}, {}, {1}, {None, None}, {None, None, 4}},
        {"H5D", {1}, 94, 17, {0}, {1}, {2}, {}, {}, {3}, {4, 5}, {8, 9, 10}, 12, 90, 13},
        {"H5D", {2}, 94, 17, {0}, {1}, {2}, {}, {}, {3}, {4, 5}, {8, 9, 10}, 12, 90, 13, None, 24},
        {"PNETCDF_FILE", {1}, 2, 2, {0, 1}},
        {"PNETCDF_FILE", {2}, 2, 4, {0, 1}},
        // The wait for non-blocking calls, which do their work then, counts as writing.
        {"PNETCDF_FILE", {3}, 9, 8, {0, 1}, {}, {}, {}, {}, {5}, {6, 7}, {None, 7, 6}},
        {"PNETCDF_VAR", {1}, 120, 17, {0}, {1, 3, 5}, {2, 4, 6}, {}, {}, {}, {7, 8}, {8, 9, 10}, 44, 116, 13, None, 24},
        {"DFS", {1}, 52, 15, {0, 1, 2, 3}, {4, 5}, {6, 7}, {}, {10, 13}, {}, {14, 15}, {8, 9, 10}, 19, 48, 13, None, 16, 32},
        {"DAOS", {1}, 64, 15, {0, 9}, {1, 10}, {2, 11}, {}, {}, {}, {24, 25}, {8, 9, 10}, 29, 60, 13, None, 16, 48}};
    // clang-format on
    const auto found = std::ranges::find_if(layouts, [&](const CounterLayout &own) {
        return module.name == QLatin1StringView(own.module)
               && std::ranges::count(own.versions, module.version) > 0;
    });
    return found == layouts.end() ? nullptr : &*found;
}

CounterRecord recordAt(const LogBytes &region, qint64 at, const CounterLayout &layout)
{
    // A counter of -1 was not measured.
    const auto count = [&](int first, int later = 0) {
        return first == None
                   ? 0
                   : double(std::clamp<qint64>(region.at(at + layout.head + 8LL * (first + later)),
                                               0, qint64(1) << 60));
    };
    const auto sum = [&](const std::vector<int> &places) {
        return std::transform_reduce(places.begin(), places.end(), 0.0, std::plus(),
                                     [&](int place) { return count(place); });
    };
    const auto time = [&](int first, int later = 0) {
        return first == None
                   ? 0
                   : region.at<double>(at + layout.head + 8LL * (layout.integers + first + later));
    };
    CounterRecord record{region.at<quint64>(at),
                         region.at(at + 8),
                         sum(layout.opens),
                         sum(layout.seeks),
                         sum(layout.stats),
                         sum(layout.syncs),
                         {sum(layout.reads), sum(layout.writes)},
                         {count(layout.bytes[0]), count(layout.bytes[1])},
                         {time(layout.times[0]), time(layout.times[1])},
                         time(layout.times[2])};
    for (int way = 0; way < 2; ++way) {
        for (int bin = 0; bin < 10; ++bin)
            record.sizes.at(way).at(bin) = count(layout.sizes, 10 * way + bin);
        record.sequential.at(way) = count(layout.highestByte, 4 + way);
        record.collective.at(way) =
            qstrcmp(layout.module, "MPI-IO") == 0 ? sum({4 + way, 6 + way}) : 0;
    }
    record.highestByteRead = count(layout.highestByte);
    record.misalignedInMemory = count(layout.highestByte, 7);
    record.misalignedInFile = count(layout.highestByte, 9);
    record.alignment = count(layout.highestByte, 10);
    if (!record.isShared())
        return record;
    record.fastestRank = qint64(count(layout.fastestRank));
    record.fastestBytes = count(layout.fastestRank, 1);
    record.slowestRank = qint64(count(layout.fastestRank, 2));
    record.slowestBytes = count(layout.fastestRank, 3);
    record.fastestSeconds = time(layout.fastestTime);
    record.slowestSeconds = time(layout.fastestTime, 1);
    return record;
}

/// Returns the count at an offset, if so many items of this size fit into what is left after
/// `from`.
std::optional<qint64> countAt(const LogBytes &region, qint64 offset, qint64 from, qint64 itemBytes)
{
    return from <= region.size()
                   && region.at<quint64>(offset) <= quint64((region.size() - from) / itemBytes)
               ? std::optional(region.at(offset))
               : std::nullopt;
}

} // namespace

bool hasKnownCounters(const DarshanLog::Module &module)
{
    return layoutOf(module) != nullptr;
}

std::optional<std::vector<CounterRecord>> counterRecords(const DarshanLog::Module &module,
                                                         const LogBytes &region)
{
    const CounterLayout *layout = layoutOf(module);
    if (!layout || region.size() % layout->size() != 0)
        return std::nullopt;
    std::vector<CounterRecord> records;
    for (qint64 at = 0; at < region.size(); at += layout->size())
        records.push_back(recordAt(region, at, *layout));
    return records;
}

std::optional<std::map<quint64, Striping>> lustreRecords(int version, const LogBytes &region)
{
    constexpr qint64 componentBytes = 72;
    std::map<quint64, Striping> files;
    for (qint64 at = 0; at < region.size();) {
        const std::optional<qint64> components =
            version == 1 ? 0 : countAt(region, at + 16, at + 32, componentBytes);
        const qint64 first =
            at + (version == 1 ? 56 : 32 + componentBytes * components.value_or(0));
        const std::optional<qint64> targets =
            countAt(region, at + (version == 1 ? 48 : 24), first, 8);
        if (!components || !targets)
            return std::nullopt;
        Striping striping;
        if (version == 1)
            striping = {region.at(at + 40), {}, region.at(at + 16)};
        for (qint64 index = 0; index < *components; ++index)
            striping.size = std::max(striping.size, region.at(at + 32 + componentBytes * index));
        // A component that the file has not grown into has no targets yet.
        for (qint64 index = 0; index < *targets; ++index) {
            if (region.at(first + 8 * index) >= 0)
                striping.targets.push_back(region.at(first + 8 * index));
        }
        if (Striping &kept = files[region.at<quint64>(at)];
            kept.targets.size() <= striping.targets.size())
            kept = std::move(striping);
        at = first + 8 * *targets;
    }
    return files;
}

std::optional<std::vector<std::pair<quint64, HeatRow>>> heatRecords(const LogBytes &region)
{
    std::vector<std::pair<quint64, HeatRow>> rows;
    for (qint64 at = 0; at < region.size();) {
        const std::optional<qint64> bins = countAt(region, at + 24, at + 48, 16);
        if (!bins || !(region.at<double>(at + 16) > 0 && region.at<double>(at + 16) < 1e6))
            return std::nullopt;
        HeatRow row{region.at(at + 8), region.at<double>(at + 16)};
        for (qint64 bin = 0; bin < 2 * *bins; ++bin)
            (bin < *bins ? row.written : row.read)
                .push_back(float(std::max<qint64>(0, region.at(at + 48 + 8 * bin))));
        rows.emplace_back(region.at<quint64>(at), std::move(row));
        at += 48 + 16 * *bins;
    }
    return rows;
}

} // namespace ringside::io
