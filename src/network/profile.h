#pragma once

#include "base/problem.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <map>
#include <memory>
#include <unordered_map>

// These types hold all that one run of Ray, or of ringside-bench's latency test, left behind; see
// docs/network.md.
namespace ringside::network {

inline constexpr int MostRanks = 1 << 17;

/// A Dictionary stores each name of a mode or a tag once, and gives it an id.
class Dictionary
{
public:
    int idOf(QByteArrayView name);
    /// Returns the id of a name, or -1 if it is not there.
    int find(const char *name) const { return m_ids.value(name, -1); }
    QString name(int id) const { return QString::fromLatin1(m_names.value(id)); }
    /// Returns the name without its prefix, such as RAY_SLAVE_MODE_.
    QString shortName(int id) const;

private:
    QByteArrayList m_names;
    QHash<QByteArray, int> m_ids;
};

/// A RankTest holds one rank's result of the network test. Its times are round trips in
/// microseconds.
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

/// A ModeSpan is one uninterrupted stretch of time that a rank spent in a mode. Times are in
/// milliseconds, and `start` counts from the rank's first tick.
struct ModeSpan {
    int mode = 0;
    qint64 start = 0;
    qint64 duration = 0;
    qint64 ticks = 0;
    qint64 received = 0;
    qint64 sent = 0;
};

/// Traffic counts messages by source, destination and tag.
class Traffic
{
public:
    struct Key {
        int source = 0;
        int destination = 0;
        int tag = 0;
    };
    /// Beyond this many combinations, new ones are counted only in the totals.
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

/// TimeBins count each rank's events over time, in a fixed number of bins that widen as needed.
struct TimeBins {
    static constexpr std::size_t Count = 200;

    qint64 width = 1; ///< This is the width of a bin in microseconds.
    std::map<int, std::array<qint64, Count>> ranks;

    void add(int rank, qint64 microseconds);
};

struct Events {
    Traffic sends; ///< Under routing, each hop counts as a send.
    Traffic receives;
    qint64 relayedSends = 0;
    qint64 sentBytes = 0;
    qint64 receivedBytes = 0;
    TimeBins sendTimes;
    TimeBins receiveTimes;
};

struct Epoch {
    int mode = 0;
    float seconds = 0; ///< This is the time at which the epoch ended.
    qint64 ticks = 0;
    qint64 sent = 0;
    qint64 received = 0;
    qint64 residentKib = 0; ///< It is 0 where it is not known.
};

struct Checkpoint {
    QString place; ///< This has the form "file:line".
    QString function;
    qint64 microseconds = 0; ///< This is the time since the previous checkpoint.
};

struct SlowTick {
    int mode = 0;
    qint64 microseconds = 0;
    int rank = -1; ///< It is -1 in a merged stream, where the rank is unknown.
    std::vector<Checkpoint> checkpoints;
};

struct Profiler {
    static constexpr std::size_t MostSlowTicks = 100;

    std::map<int, std::vector<Epoch>> epochs;
    /// This counts the messages that all ranks received, by tag and then by the second in which the
    /// epoch ended.
    std::map<int, std::map<int, qint64>> tagsOverTime;
    /// For each mode, this maps a time in microseconds to the number of ticks that took so long.
    std::map<int, std::map<qint64, qint64>> granularities;
    qint64 slowTicks = 0;
    qint64 stacks = 0;
    qint64 checkpoints = 0;
    std::map<int, qint64> slowMicroseconds; ///< This is the time of slow ticks, by mode.
    QHash<QString, qint64> checkpointMicroseconds;
    std::vector<SlowTick> slowest;
};

struct MemorySample {
    int step = 0; ///< This is how many steps had ended, or -1 if that is not known.
    qint64 kib = 0;
};

/// Printed holds what was read from one stdout stream, or from the stdout files of all ranks.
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
    /// These are the routes that Routes.txt lists. They are complete only for small graphs.
    std::map<std::pair<int, int>, std::vector<int>> routes;
};

/// A Profile holds all that was read about one run. It never changes once it is read, so threads
/// share it.
struct Profile {
    QString path; ///< This is the path that the user opened.
    QString name;
    QString version;
    std::optional<QString> arguments;
    int ranks = 0;

    Dictionary modes; ///< This names the modes of the stays.
    std::map<int, RankTest> tests;
    std::optional<qint64> exchanges;
    std::optional<double> headerAverage;
    std::optional<double> headerDeviation;
    std::map<int, std::vector<Sample>> samples;
    std::optional<std::vector<Step>> steps;
    std::optional<qint64> totalSeconds;
    std::map<int, std::vector<ModeSpan>> stays;
    std::vector<ModeSpan> masterStays; ///< These are the master modes of rank 0.
    Dictionary tags;                   ///< This names the tags of `messages`.
    Traffic messages;
    qint64 messageRows = 0;
    std::optional<Routing> routing;

    Printed printed;
    /// This says where `printed` came from: a file's name, "per-rank", or nothing.
    QString printedSource;
    /// These counts describe the merged stream, where the files of the ranks were used instead.
    std::optional<std::array<Printed::Tally, Printed::RecordCount>> mergedTallies;
    qint64 mergedEventsAtLineStart = 0;

    QStringList notices; ///< These say what was damaged, missing or left out.

    /// Says whether the run reached its end. The result is empty where the files do not show that.
    std::optional<bool> isFinished() const;
    /// Returns the name of the step in which an unfinished run stopped.
    QString stepAfterLast() const;
    QString hostOf(int rank) const;
    /// Returns a title such as "Rank 3", with the rank's host if that is known.
    QString rankTitle(int rank) const;
    /// Returns each host with its ranks, in the order of their first ranks.
    std::vector<std::pair<QString, std::vector<int>>> hosts() const;
};
using ProfilePtr = std::shared_ptr<const Profile>;

} // namespace ringside::network
