#pragma once

#include "base/variables.h"
#include "benchlog/bench_log.h"
#include "benchlog/debug_line.h"

#include <array>
#include <map>
#include <set>

// These types hold what the logs of one job say, as plain values.
namespace ringside::explain {

/// Names one file of the input, so that a line of it can be found again.
struct LogSource {
    QString path;      ///< This is the file, folder or archive that was given.
    QString member;    ///< This is the file within a folder or an archive, or else empty.
    QString shownPath; ///< If `path` is only a copy, this is what the user called it.
    QString text;      ///< A log that is in no file is kept here.

    const QString &givenPath() const { return shownPath.isEmpty() ? path : shownPath; }
    QString name() const;
};

/// Holds a line that proves something.
struct Evidence {
    int source = 0;  ///< This is an index into JobLog::sources.
    qint64 line = 0; ///< It is counted from 1, and is 0 where there is no such line.
    QString text;

    explicit operator bool() const { return !text.isEmpty(); }
};

/// These are the kinds of line of which each host keeps its first, as evidence.
enum class Sign {
    Version,
    Bootstrap,
    NicList,
    NoNics,
    NoVerbs,
    SocketList,
    Network,
    PluginMissing,
    PluginFailed,
    Communicator,
    Channels,
    SocketConnection,
    PlainConnection,
    GdrConnection,
    SharedMemory,
    RingWithoutGdr,
    NicWithGdr,
    NicWithoutGdr,
    TooFarForGdr,
    Affinity,
    SlowPci,
    NoPath,
    Count
};

enum class Transport { P2p, SharedMemory, Gdr, Rdma, Socket };

/// Says how one GPU reaches a NIC, or another GPU of its host.
struct Link {
    int gpu = 0;
    /// This is the NIC's index, or the other GPU as the log writes it; see HostLog::gpuNumbers.
    int peer = 0;
    bool isNetwork = false;
    bool sends = false;

    auto operator<=>(const Link &) const = default;
};

struct Nic {
    QString name;
    QString kind; ///< This is "IB" or "RoCE".
};

struct NvLink {
    double rate = 0; ///< This is in GB/s, by NCCL's model.
    bool leadsToSwitch = false;
    Evidence evidence;
};

/// Holds a variable's value as a host reported it.
struct ReportedValue {
    qint64 reports = 0;
    Evidence evidence;
};

/// Holds what the probe of nodes found on a host; see cluster/probes/node_probe.h.
struct NodeFacts {
    struct Port {
        QString name;
        bool isActive = false;
        double gbps = 0;
        Evidence evidence;
    };

    std::vector<Port> ports;
    /// These are the other facts, such as "memlock" and "driver", each with its line.
    QMap<QString, std::pair<QString, Evidence>> others;

    QString value(const QString &name) const { return others.value(name).first; }
};

/// Holds what one host wrote.
struct HostLog {
    QString name;
    qint64 lines = 0;
    std::array<Evidence, std::size_t(Sign::Count)> signs;
    std::set<QString> versions;
    std::set<QString> networks;
    QString interface; ///< This is the interface on which the ranks find each other.
    QString address;
    QStringList socketInterfaces;
    std::vector<Nic> nics;
    bool mergesNics = false; ///< If so, the index of a connection's NIC is no place in `nics`.
    std::map<int, double> nicGbps; ///< These are the line rates, by the index that connections use.
    std::map<int, double> nicPciRates; ///< These are the rates of the NICs' PCIe links in GB/s.
    double innerRate = 0; ///< This is the sum of a GPU's links in GB/s, by NCCL's model.
    std::map<std::pair<double, bool>, NvLink> nvLinks;
    std::map<Link, Transport> links; ///< Each link has the best transport that it was seen with.
    /// This turns a GPU as connections write it, by its number or its bus, into its number.
    std::map<int, int> gpuNumbers;
    std::set<int> gpus;
    std::map<std::pair<int, QString>, QString> affinities; ///< They are keyed by GPU and process.
    std::map<QString, std::map<QString, ReportedValue>> variables;
    /// It is true if every NIC that was too far for GPUDirect hangs on another CPU than its GPU.
    bool hasNicsOnOtherCpuOnly = false;
    NodeFacts node;
    /// These give the first and the last line that the host wrote, each with its file.
    std::pair<int, qint64> first;
    std::pair<int, qint64> last;

    const Evidence &sign(Sign kind) const { return signs.at(std::size_t(kind)); }
    /// Counts the network links with this transport.
    qsizetype count(Transport transport) const;
    std::set<int> nicsInUse() const;
};

/// Holds one communicator, as far as its ranks are in the log.
struct Communicator {
    struct Member {
        int host = 0;
        bool isComplete = false;
        QString version;
        Evidence lastLine; ///< Until the rank has completed, this is its process's last line.
    };

    int size = 0;
    bool hasId = false;            ///< Without an id, it stands for all communicators of its size.
    std::map<int, Member> members; ///< They are keyed by rank.

    std::set<int> hosts() const;
};

/// Sums up the lines that one rule of the rule file matched.
struct RuleMatches {
    std::vector<Evidence> evidence; ///< These are the first lines, at most one for each host.
    std::set<int> hosts;
    QStringList captures;    ///< These are the groups of the first match.
    std::set<QString> peers; ///< These are the addresses in the group named "peer".
};

/// Holds the first warning that is not known to be harmless, of one process.
struct Warning {
    int host = 0;
    QString text;
    Evidence evidence;
    bool wasSurvived = false; ///< It is true if the process went on to complete a communicator.
};

/// Holds what PyTorch's watchdog said on one rank.
struct WatchdogReport {
    std::optional<qint64> sequence; ///< It is empty unless the rank's own collective timed out.
    QString operation;
    qint64 elements = 0;
    QString group; ///< This is the process group's name. "0" is the group of all ranks.
    std::optional<qint64> lastEnqueued;
    Evidence evidence;
};

/// Holds what one rank's Flight Recorder dump says.
struct FlightDump {
    struct Entry {
        QString group;
        qint64 sequence = 0;
        QString operation; ///< This is a name such as "nccl:all_reduce".
        QString sizes;
        bool isPointToPoint = false;
    };

    int rank = 0;
    int source = 0;
    std::map<QString, qint64> lastEnqueued; ///< This is by process group, of collectives only.
    /// These are the entries that have not completed, the oldest first. Of each group's collectives
    /// only the first is here.
    std::vector<Entry> pending;
};

/// Holds the dumps of one job, and its process groups.
struct FlightRecord {
    struct Group {
        QString description;
        std::vector<int> ranks;
    };

    std::map<int, FlightDump> dumps;
    std::map<QString, Group> groups;
};

/// Holds all that the logs and dumps of a job say.
struct JobLog {
    std::vector<LogSource> sources;
    QStringList notices; ///< These say what could not be read.
    qint64 debugLines = 0;
    qint64 tornLines = 0;

    QString library; ///< This is "NCCL" or "RCCL".
    std::map<QString, Evidence> versions;
    std::vector<HostLog> hosts; ///< They are sorted by name.
    std::vector<Communicator> communicators;
    std::set<int> nodesPrinted;
    std::set<QString> providers;
    std::set<QString> transports; ///< These are names such as "P2P" and "NET/IB".
    qint64 netLines = 0;
    qint64 netLinesWithGdr = 0;
    std::set<int> collChannels;
    std::set<int> nvlsChannels;
    std::optional<int> channelCap; ///< This is the limit that RCCL put on the channels.
    std::set<QString> setByPlugin;
    std::map<std::pair<QString, qint64>, AlgorithmChoice> choices;
    bool isUntimed =
        false; ///< It is true for the log of a start check, which may be cut short too.
    bool showsCalls = false;
    bool showsGraph = false;
    bool showsNet = false;

    qint64 warnings = 0;
    std::vector<Warning> errors;                ///< They are in the order of the log.
    std::map<std::size_t, RuleMatches> matches; ///< They are keyed by the index of their rule.
    Evidence failure; ///< This is the first line in which the program itself says that NCCL failed.
    std::map<int, WatchdogReport> watchdog;
    std::vector<FlightRecord> flightRecords;

    std::vector<LogRun> benchmarks;
    std::vector<Evidence> benchmarkStarts; ///< There is one for each of `benchmarks`.
    std::vector<double> averages;

    /// Returns the number of ranks in the largest communicator or benchmark.
    int ranks() const;
    /// Returns the nodes of the largest communicator, or 0 where the log does not tell.
    int nodes() const;
    /// Says whether some communicator is known to span hosts.
    bool spansNodes() const;
    bool hasCompletedInit() const;
    /// Says whether there are benchmarks, and all ran to their end.
    bool benchmarksEnded() const;
    /// Returns each variable with the value that was reported most often.
    Setting variables() const;
    Evidence reportOf(const QString &variable) const;
    /// Returns the host of a rank of the largest communicator, or an empty string.
    QString hostOfRank(int rank) const;
    QString gpu() const;
    /// Returns the first lines of this kind from these hosts, or from any if none is named.
    std::vector<Evidence> evidence(Sign sign, const QStringList &names = {},
                                   std::size_t most = 2) const;
    bool isEmpty() const;
};

} // namespace ringside::explain
