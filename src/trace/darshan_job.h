#pragma once

#include <QStringList>

#include <array>
#include <map>
#include <vector>

// These types hold what a Darshan log has counted. Times are in seconds.
namespace ringside::io {

/// Index 0 of such a pair is for reads, and 1 for writes.
using BothWays = std::array<double, 2>;

/// Holds one module's counters for one file. What the module does not count is 0.
struct CounterRecord {
    quint64 id = 0;
    qint64 rank = 0; ///< It is -1 if the counters are sums over all ranks.
    double opens = 0;
    double seeks = 0;
    double stats = 0;
    double syncs = 0;
    BothWays calls{};
    BothWays bytes{};
    BothWays seconds{};
    double metaSeconds = 0;
    /// The bins end at 100 B, 1, 10 and 100 KiB, 1, 4, 10 and 100 MiB, and 1 GiB.
    std::array<std::array<double, 10>, 2> sizes{};
    BothWays sequential{};
    BothWays collective{};
    double highestByteRead = 0;
    double misalignedInMemory = 0;
    double misalignedInFile = 0;
    double alignment = 0;
    // Only sums over all ranks have these.
    qint64 fastestRank = 0;
    qint64 slowestRank = 0;
    double fastestBytes = 0;
    double slowestBytes = 0;
    double fastestSeconds = 0;
    double slowestSeconds = 0;

    bool isShared() const { return rank < 0; }
    double allSeconds() const { return seconds[0] + seconds[1] + metaSeconds; }
    double allBytes() const { return bytes[0] + bytes[1]; }
    double allCalls() const { return calls[0] + calls[1]; }
    /// Adds another's counts, bytes and times.
    void add(const CounterRecord &other);
};

/// Describes where Lustre keeps a file.
struct Striping {
    qint64 size = 0;
    std::vector<qint64> targets;
    qint64 allTargets = 0; ///< The file system has so many. It is 0 if that is not known.
};

/// Holds the bytes that one rank moved in each stretch of time, below MPI-IO.
struct HeatRow {
    qint64 rank = 0;
    double binSeconds = 0;
    std::vector<float> read;
    std::vector<float> written;
};

struct DarshanJob {
    qint64 processes = 1;
    qint64 begin = 0; ///< This is in nanoseconds since 1970.
    double seconds = 0;
    QString command;
    std::map<QString, std::vector<CounterRecord>> modules;
    std::map<quint64, QString> names;
    std::map<quint64, Striping> stripings;
    std::vector<HeatRow> heat;
    QStringList unread; ///< These modules are in the log, but Ringside does not read them.

    const std::vector<CounterRecord> &records(const QString &module) const;
    CounterRecord total(const QString &module) const;
    /// Returns the time by which darshan-parser --perf divides a module's bytes.
    double slowestSeconds(const QString &module) const;
    /// Returns the time of all ranks in I/O, each call counted at the highest layer that saw it.
    double ioSeconds() const;
    /// Returns the layer in which most of that time was spent.
    QString topLayer() const;
};

} // namespace ringside::io
