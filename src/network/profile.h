#pragma once

#include "base/problem.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <map>
#include <memory>
#include <unordered_map>

// All that one run of Ray, or of ringside-bench's latency test, left behind; see docs/network.md.
namespace ringside::network {

inline constexpr int MostRanks = 1 << 17;

/// The names of modes and tags, each kept once.
class Dictionary
{
public:
    int idOf(QByteArrayView name);
    /// -1 if it is not there.
    int find(const char *name) const { return m_ids.value(name, -1); }
    QString name(int id) const { return QString::fromLatin1(m_names.value(id)); }
    /// Without its prefix, such as RAY_SLAVE_MODE_.
    QString shortName(int id) const;

private:
    QByteArrayList m_names;
    QHash<QByteArray, int> m_ids;
};

/// Round trips, in microseconds.
struct RankTest {
    QString host;
    std::optional<qint64> mode;
    std::optional<qint64> average; ///< Ray leaves out samples above AverageCutoff.
};
inline constexpr double AverageCutoff = 4096;

struct Sample {
    int destination = 0;
    float microseconds = 0;
};

struct Step {
    QString name;
    qint64 seconds = 0;
    qint64 cumulative = 0;
};

/// One uninterrupted stay in a mode. Times are milliseconds since the rank's first tick.
struct Stay {
    int mode = 0;
    qint64 start = 0;
    qint64 duration = 0;
    qint64 ticks = 0;
    qint64 received = 0;
    qint64 sent = 0;
};

/// Messages by source, destination and tag.
class Traffic
{
public:
    struct Key {
        int source = 0;
        int destination = 0;
        int tag = 0;
    };
    /// Beyond so many combinations, only the totals go on.
    static constexpr std::size_t MostEntries = 4'000'000;

    void add(const Key &key, qint64 count);
    template<typename Visit>
    void visit(Visit visitor) const
    {
        for (const auto &[packed, count] : m_counts)
            visitor(
                Key{int(packed >> 44U), int((packed >> 24U) & 0xFFFFFU), int(packed & 0xFFFFFFU)},
                count);
    }

    qint64 total = 0;
    std::map<int, qint64> byTag;
    bool isComplete = true;

private:
    std::unordered_map<quint64, qint64> m_counts;
};

/// Counts by rank over time, in a fixed number of bins that widen as needed.
struct TimeBins {
    static constexpr std::size_t Count = 200;

    qint64 width = 1; ///< Microseconds.
    std::map<int, std::array<qint64, Count>> ranks;

    void add(int rank, qint64 microseconds);
};

struct Events {
    Traffic sends; ///< Hops, under routing.
    Traffic receives;
    qint64 relayedSends = 0;
    qint64 sentBytes = 0;
    qint64 receivedBytes = 0;
    TimeBins sendTimes;
    TimeBins receiveTimes;
};

struct Epoch {
    int mode = 0;
    float seconds = 0; ///< Its end.
    qint64 ticks = 0;
    qint64 sent = 0;
    qint64 received = 0;
    qint64 residentKib = 0; ///< 0 where it is not known.
};

struct Checkpoint {
    QString place; ///< "file:line"
    QString function;
    qint64 microseconds = 0; ///< Since the one before.
};

struct SlowTick {
    int mode = 0;
    qint64 microseconds = 0;
    int rank = -1; ///< Unknown in a merged stream.
    std::vector<Checkpoint> checkpoints;
};

struct Profiler {
    static constexpr std::size_t MostSlowTicks = 100;

    std::map<int, std::vector<Epoch>> epochs;
    /// Received by all ranks: by tag, then by the second in which the epoch ended.
    std::map<int, std::map<int, qint64>> tagsOverTime;
    /// By mode: how many ticks spent so many microseconds in it.
    std::map<int, std::map<qint64, qint64>> granularities;
    qint64 slowTicks = 0;
    qint64 stacks = 0;
    qint64 checkpoints = 0;
    std::map<int, qint64> slowMicroseconds; ///< By mode.
    QHash<QString, qint64> checkpointMicroseconds;
    std::vector<SlowTick> slowest;
};

struct MemorySample {
    int step = 0; ///< How many had ended, or -1 if that is not known.
    qint64 kib = 0;
};

/// What one stream, or the files of all ranks, printed.
struct Printed {
    Dictionary names;
    QString version;
    QString arguments;
    int ranks = 0;
    bool isLatencyTest = false;
    bool latencyTestEnded = false;
    std::map<int, RankTest> tests;
    std::map<int, std::vector<Sample>> samples;
    std::vector<Step> steps;
    std::map<int, std::vector<MemorySample>> memory;
    Events events;
    Profiler profiler;
    std::map<std::pair<int, int>, qint64> linkLoads;

    struct Tally {
        qint64 whole = 0;
        qint64 recovered = 0;
        qint64 lost = 0;
    };
    enum Record { Event, Memory, EpochLine, LinkLoad, Detail, RecordCount };
    std::array<Tally, RecordCount> tallies;
    qint64 eventsAtLineStart = 0;
    bool endsInMidLine = false;
};

struct Routing {
    QString type;
    int vertices = 0;
    std::map<int, std::vector<int>> neighbours;
    std::map<int, qint64> relays;
    std::vector<qint64> pairsByHops;
    qint64 routesListed = 0;
    std::map<std::pair<int, int>, std::vector<int>> routes; ///< Of small graphs only.
};

struct Profile {
    QString path; ///< What was opened.
    QString name;
    QString version;
    std::optional<QString> arguments;
    int ranks = 0;

    Dictionary modes; ///< Of the stays.
    std::map<int, RankTest> tests;
    std::optional<qint64> exchanges;
    std::optional<double> headerAverage;
    std::optional<double> headerDeviation;
    std::map<int, std::vector<Sample>> samples;
    std::optional<std::vector<Step>> steps;
    std::optional<qint64> totalSeconds;
    std::map<int, std::vector<Stay>> stays;
    std::vector<Stay> masterStays; ///< Rank 0's.
    Dictionary tags;               ///< Of `messages`.
    Traffic messages;
    qint64 messageRows = 0;
    std::optional<Routing> routing;

    Printed printed;
    QString printedSource; ///< A file's name, "per-rank", or nothing.
    /// Of the merged stream, where the files of the ranks were used instead.
    std::optional<std::array<Printed::Tally, Printed::RecordCount>> mergedTallies;
    qint64 mergedEventsAtLineStart = 0;

    QStringList notices; ///< What was damaged, missing or left out.

    /// Empty where nothing tells.
    std::optional<bool> isFinished() const;
    /// Of an unfinished run.
    QString stepAfterLast() const;
    QString hostOf(int rank) const;
    /// "Rank 3", with its host if there are several.
    QString rankTitle(int rank) const;
    /// In the order of their first ranks.
    std::vector<std::pair<QString, std::vector<int>>> hosts() const;
};
using ProfilePtr = std::shared_ptr<const Profile>;

} // namespace ringside::network
