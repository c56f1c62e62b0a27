#include "explain/rules.h"

namespace ringside::explain {
namespace {

using Entry = FlightDump::Entry;

/// Returns the key that has the most ranks.
template<typename Key>
const Key &commonestOf(const std::map<Key, QList<int>> &ranks)
{
    return std::ranges::max_element(ranks, {},
                                    [](const auto &entry) { return entry.second.size(); })
        ->first;
}

void nameCulprits(const JobLog &log, QList<int> ranks, Finding &finding)
{
    std::ranges::sort(ranks);
    finding.ranks = ranks;
    for (const int rank : ranks) {
        if (const QString host = log.hostOfRank(rank); !host.isEmpty())
            finding.hosts << host;
    }
    finding.hosts.removeDuplicates();
}

Finding missingRanks(const JobLog &log, const QList<int> &ranks, const QString &collective)
{
    Finding finding{.rule = u"rank-missing"_s,
                    .detail = Tr::tr("The ranks that time out are the victims."),
                    .fix = Tr::tr("Look at what the missing ranks were doing: their own logs and "
                                  "stack traces, and the kernel log of their hosts.")};
    nameCulprits(log, ranks, finding);
    finding.cause =
        (ranks.size() == 1 ? Tr::tr("The others wait for rank %1, which never joined %2.")
                           : Tr::tr("The others wait for ranks %1, which never joined %2."))
            .arg(briefRanks(finding.ranks), collective);
    return finding;
}

/// `calls` holds the ranks by what they called. The largest party is taken to be right.
Finding mismatch(const JobLog &log, const std::map<QString, QList<int>> &calls,
                 const QString &collective)
{
    Finding finding{
        .rule = u"collective-mismatch"_s,
        .cause = Tr::tr("The ranks disagree about %1.").arg(collective),
        .fix = Tr::tr(
            "Look for a branch or a tensor's shape that depends on the rank or on its data.")};
    const QString &usual = commonestOf(calls);
    QList<int> others;
    QStringList parties;
    for (const auto &[call, ranks] : calls) {
        parties << u"%1: %2"_s.arg(briefRanks(ranks), call);
        others += call == usual ? QList<int>() : ranks;
    }
    finding.detail = Tr::tr("By rank, they called %1.").arg(parties.mid(0, 4).join("; "_L1));
    if (others.size() < calls.at(usual).size())
        nameCulprits(log, others, finding);
    return finding;
}

Finding timeoutWithoutCulprit(const QString &collective, bool hasAllRanks)
{
    return {
        .rule = u"collective-timeout"_s,
        .cause = hasAllRanks
                     ? Tr::tr("All ranks joined %1, and it did not finish.").arg(collective)
                     : Tr::tr("Some ranks wait in %1, and too few have reported to tell for whom.")
                           .arg(collective),
        .fix = hasAllRanks ? Tr::tr("Suspect a GPU or a link. Read the kernel logs of the hosts, "
                                    "and measure the nodes in pairs.")
                           : Tr::tr("Give the logs or Flight Recorder dumps of all ranks. These "
                                    "variables make PyTorch write the dumps."),
        .script =
            hasAllRanks
                ? QString()
                : u"export TORCH_NCCL_TRACE_BUFFER_SIZE=2000\nexport TORCH_NCCL_DUMP_ON_TIMEOUT=1"_s};
}

/// Says whether all ranks of a collective must give the same sizes.
bool needsEqualSizes(const QString &operation)
{
    return QString(operation).remove(u'_').contains(u"allreduce", Qt::CaseInsensitive)
           || operation.contains(u"broadcast", Qt::CaseInsensitive);
}

std::optional<Finding> hangByWatchdog(const JobLog &log)
{
    std::map<std::pair<QString, qint64>, QList<int>> waiting;
    for (const auto &[rank, report] : log.watchdog) {
        if (report.sequence)
            waiting[{report.group, *report.sequence}] << rank;
    }
    if (waiting.empty())
        return std::nullopt;
    const auto &[group, sequence] = commonestOf(waiting);
    const QList<int> &waiters = waiting.at({group, sequence});
    const WatchdogReport &first = log.watchdog.at(waiters.first());
    const QString collective = Tr::tr("collective %1 (%2)").arg(sequence).arg(first.operation);

    const int size = std::max(log.ranks(), log.watchdog.rbegin()->first + 1);
    QList<int> behind;
    QList<int> silent;
    std::map<QString, QList<int>> calls;
    for (int rank = 0; rank < size; ++rank) {
        const auto entry = log.watchdog.find(rank);
        const WatchdogReport report =
            entry == log.watchdog.end() ? WatchdogReport() : entry->second;
        if (report.group == group
            && report.lastEnqueued.value_or(report.sequence.value_or(sequence)) < sequence)
            behind << rank;
        else if (!report.sequence && report.lastEnqueued.value_or(-1) < sequence)
            silent << rank;
        else if (report.group == group && report.sequence == sequence)
            calls[report.operation
                  + (needsEqualSizes(report.operation) ? u" [%1]"_s.arg(report.elements)
                                                       : QString())]
                << rank;
    }
    // A launcher ends all ranks once the first has timed out, so many silent ranks prove nothing.
    const bool areFew =
        2 * silent.size() < size
        || (2 * silent.size() == size && !log.hostOfRank(silent.first()).isEmpty() && size == 2);
    const bool isPointToPoint =
        first.operation == u"SEND" || first.operation == u"RECV" || first.operation == u"COALESCED";
    Finding finding = timeoutWithoutCulprit(collective, silent.isEmpty() && log.ranks() > 0);
    if (!behind.isEmpty() && !isPointToPoint) {
        finding = missingRanks(log, behind, collective);
    } else if (calls.size() > 1 && !isPointToPoint) {
        finding = mismatch(log, calls, collective);
    } else if (!silent.isEmpty() && areFew) {
        finding = missingRanks(log, silent, collective);
        finding.detail +=
            u' ' + Tr::tr("A rank also looks silent if its output is not among these files.");
    }
    for (const int rank : waiters.mid(0, 3) + behind.mid(0, 3))
        finding.addEvidence({log.watchdog.at(rank).evidence});
    return finding;
}

/// Works out who waits for whom. A rank that is waited for, and itself waits for nobody, is at
/// fault.
class WaitGraph
{
public:
    explicit WaitGraph(const FlightRecord &record) : m_record(record)
    {
        for (const FlightDump &dump : record.dumps | std::views::values) {
            for (const Entry &entry : dump.pending) {
                // A later transfer may be late only because the rank's first operation holds it up.
                if (!entry.isPointToPoint)
                    addCollective(dump, entry);
                else if (&entry == &dump.pending.front())
                    addTransfer(dump, entry);
            }
        }
    }

    QList<int> culprits(bool haveDumps) const
    {
        QList<int> ranks;
        for (const int rank : m_waiters | std::views::keys) {
            if (m_record.dumps.contains(rank) == haveDumps && !m_waiting.contains(rank))
                ranks << rank;
        }
        return ranks;
    }
    bool hasWaits() const { return !m_waiters.empty(); }
    /// Returns those who wait for these ranks, by the operation in which they do.
    std::map<QString, QList<int>> waitersFor(const QList<int> &ranks) const
    {
        std::map<QString, QList<int>> all;
        std::map<QString, QList<int>> direct;
        for (const int rank : ranks) {
            for (const auto &[waiter, entry] : m_waiters.at(rank)) {
                all[describe(*entry)] << waiter;
                if (entry == &m_record.dumps.at(waiter).pending.front() && !entry->isPointToPoint)
                    direct[describe(*entry)] << waiter;
            }
        }
        return direct.empty() ? all : direct;
    }
    QString describe(const Entry &entry) const
    {
        const auto group = m_record.groups.find(entry.group);
        const bool isNamed = group != m_record.groups.end() && !group->second.description.isEmpty()
                             && group->second.description != u"undefined";
        return Tr::tr("%1 of the group %2")
            .arg(entry.operation, isNamed ? group->second.description : entry.group);
    }

private:
    std::vector<int> membersOf(const QString &name) const
    {
        if (const auto group = m_record.groups.find(name);
            group != m_record.groups.end() && !group->second.ranks.empty())
            return group->second.ranks;
        // The default group may list no ranks, and has them all.
        std::vector<int> all(name == u"0" ? m_record.dumps.rbegin()->first + 1 : 0);
        std::iota(all.begin(), all.end(), 0);
        return all;
    }

    void addWait(int waiter, int rank, const Entry &entry)
    {
        // A rank without a dump may have joined, so waiting for it does not clear the waiter.
        if (m_record.dumps.contains(rank))
            m_waiting.insert(waiter);
        if (auto &waiters = m_waiters[rank]; waiters.size() < 64)
            waiters.emplace_back(waiter, &entry);
    }

    void addCollective(const FlightDump &dump, const Entry &entry)
    {
        const auto [late, isNew] = m_late.try_emplace({entry.group, entry.sequence});
        for (const int rank : isNew ? membersOf(entry.group) : std::vector<int>()) {
            const auto other = m_record.dumps.find(rank);
            if (other == m_record.dumps.end() || !other->second.lastEnqueued.contains(entry.group)
                || other->second.lastEnqueued.at(entry.group) < entry.sequence)
                late->second.push_back(rank);
        }
        for (const int rank : late->second)
            addWait(dump.rank, rank, entry);
    }

    void addTransfer(const FlightDump &dump, const Entry &entry)
    {
        static const QRegularExpression ends(uR"((\d{1,6})(?:->|<-)(\d{1,6}))"_s);
        const std::vector<int> members = membersOf(entry.group);
        const QRegularExpressionMatch match = ends.match(entry.operation);
        if (const int peer = match.capturedView(2).toInt();
            match.hasMatch() && peer < std::ssize(members) && members[peer] != dump.rank)
            addWait(dump.rank, members[peer], entry);
    }

    const FlightRecord &m_record;
    std::map<std::pair<QString, qint64>, std::vector<int>> m_late;
    std::map<int, std::vector<std::pair<int, const Entry *>>> m_waiters;
    std::set<int> m_waiting;
};

Evidence evidenceOf(const FlightDump &dump, const WaitGraph &graph)
{
    return {dump.source, 0,
            dump.pending.empty() ? Tr::tr("Rank %1 waits in no operation.").arg(dump.rank)
                                 : Tr::tr("Rank %1 is in %2, number %3.")
                                       .arg(dump.rank)
                                       .arg(graph.describe(dump.pending.front()))
                                       .arg(dump.pending.front().sequence)};
}

std::optional<Finding> mismatchIn(const JobLog &log, const FlightRecord &record,
                                  const WaitGraph &graph)
{
    std::map<std::pair<QString, qint64>, std::map<QString, QList<int>>> calls;
    for (const FlightDump &dump : record.dumps | std::views::values) {
        for (const Entry &entry : dump.pending) {
            if (!entry.isPointToPoint)
                calls[{entry.group, entry.sequence}]
                     [entry.operation
                      + (needsEqualSizes(entry.operation) ? u' ' + entry.sizes : QString())]
                    << dump.rank;
        }
    }
    for (const auto &[call, parties] : calls) {
        if (parties.size() < 2)
            continue;
        Finding finding = mismatch(
            log, parties,
            graph.describe({call.first, call.second, Tr::tr("collective %1").arg(call.second)}));
        for (const QList<int> &ranks : parties | std::views::values | std::views::take(4))
            finding.evidence.push_back(evidenceOf(record.dumps.at(ranks.first()), graph));
        return finding;
    }
    return std::nullopt;
}

std::optional<Finding> hangByDumps(const JobLog &log, const FlightRecord &record)
{
    const WaitGraph graph(record);
    std::map<QString, QList<int>> waiters;
    for (const FlightDump &dump : record.dumps | std::views::values) {
        if (!dump.pending.empty())
            waiters[graph.describe(dump.pending.front())] << dump.rank;
    }
    if (waiters.empty())
        return std::nullopt;
    if (std::optional<Finding> finding = mismatchIn(log, record, graph))
        return finding;
    const QList<int> absent = graph.culprits(false);
    const bool blamesAbsent =
        graph.culprits(true).isEmpty() && absent.size() < std::ssize(record.dumps);
    // With most dumps missing, a rank that seems idle may itself wait for one that is not here.
    const QList<int> culprits = blamesAbsent ? absent : graph.culprits(true);
    Finding finding = timeoutWithoutCulprit(commonestOf(waiters), absent.isEmpty());
    if (!culprits.isEmpty()) {
        waiters = graph.waitersFor(culprits);
        finding = missingRanks(log, culprits, commonestOf(waiters));
        if (!absent.isEmpty())
            finding.detail +=
                u' ' + Tr::tr("These ranks left no dump: %1.").arg(briefRanks(absent));
    } else if (absent.isEmpty() && graph.hasWaits()) {
        finding = {.rule = u"collective-mismatch"_s,
                   .cause = Tr::tr("The ranks wait for each other in different operations."),
                   .fix = Tr::tr("Make every rank call its process groups in the same order.")};
    }
    for (const int rank : waiters.at(commonestOf(waiters)).mid(0, 2) + culprits.mid(0, 4)) {
        if (record.dumps.contains(rank))
            finding.evidence.push_back(evidenceOf(record.dumps.at(rank), graph));
    }
    return finding;
}

} // namespace

void findHangs(const JobLog &log, Findings &found)
{
    Findings hangs;
    for (const FlightRecord &record : log.flightRecords) {
        if (const std::optional<Finding> hang = hangByDumps(log, record))
            hangs.push_back(*hang);
    }
    // Dumps tell more than the watchdog's lines, unless too few of them are here.
    const std::optional<Finding> reported = hangByWatchdog(log);
    if (reported
        && (hangs.empty()
            || (hangs.front().rule == u"collective-timeout" && !reported->ranks.isEmpty())))
        hangs = {*reported};
    const bool hasCause = std::ranges::any_of(found, &Finding::isProblem);
    std::ranges::copy_if(hangs, std::back_inserter(found), [&](const Finding &hang) {
        return !hasCause || hang.rule != u"collective-timeout";
    });
}

} // namespace ringside::explain
