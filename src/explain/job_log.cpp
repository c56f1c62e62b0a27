#include "explain/job_log.h"

namespace ringside::explain {

QString LogSource::name() const
{
    return member.isEmpty() ? givenPath()
                            : givenPath() + (givenPath().endsWith(u'/') ? ""_L1 : "/"_L1) + member;
}

qsizetype HostLog::count(Transport transport) const
{
    return std::ranges::count(links | std::views::values, transport);
}

std::set<int> HostLog::nicsInUse() const
{
    std::set<int> used;
    for (const Link &link : links | std::views::keys | std::views::filter(&Link::isNetwork))
        used.insert(link.peer);
    return used;
}

std::set<int> Communicator::hosts() const
{
    std::set<int> all;
    for (const Member &member : members | std::views::values)
        all.insert(member.host);
    return all;
}

int JobLog::ranks() const
{
    int most = 0;
    for (const Communicator &communicator : communicators)
        most = std::max(most, communicator.size);
    for (const LogRun &run : benchmarks)
        most = std::max(most, run.ranks.value_or(0));
    for (const FlightRecord &record : flightRecords) {
        for (const FlightRecord::Group &group : record.groups | std::views::values)
            most = std::max(most, int(group.ranks.size()));
    }
    return most;
}

int JobLog::nodes() const
{
    int most = nodesPrinted.empty() ? 0 : *nodesPrinted.rbegin();
    for (const LogRun &run : benchmarks)
        most = std::max(most, run.nodes);
    for (const Communicator &communicator : communicators) {
        // Without ids, ranks of separate jobs would pass for one communicator.
        if (nodesPrinted.empty() && std::ssize(communicator.members) == communicator.size)
            most = std::max(most, int(communicator.hosts().size()));
    }
    return most;
}

bool JobLog::spansNodes() const
{
    if (nodes() > 0)
        return nodes() > 1;
    if (std::ranges::any_of(communicators,
                            [](const Communicator &own) { return own.hosts().size() > 1; }))
        return true;
    // A file may hold only one host of a job, or end before any communicator is printed.
    return communicators.empty() ? hosts.size() > 1 || netLines > 0 : netLines > 0;
}

bool JobLog::hasCompletedInit() const
{
    return std::ranges::any_of(communicators, [](const Communicator &own) {
        return std::ranges::any_of(own.members | std::views::values,
                                   &Communicator::Member::isComplete);
    });
}

bool JobLog::benchmarksEnded() const
{
    return !benchmarks.empty() && std::ranges::all_of(benchmarks, [](const LogRun &run) {
        return run.status == LogStatus::Ok || run.status == LogStatus::WrongResults;
    });
}

Setting JobLog::variables() const
{
    std::map<QString, std::map<QString, qint64>> counts;
    for (const HostLog &host : hosts) {
        for (const auto &[name, values] : host.variables) {
            for (const auto &[value, reported] : values)
                counts[name][value] += reported.reports;
        }
    }
    Setting commonest;
    for (const auto &[name, values] : counts)
        commonest.insert(name, std::ranges::max_element(values, {}, [](const auto &entry) {
                                   return entry.second;
                               })->first);
    return commonest;
}

Evidence JobLog::reportOf(const QString &variable) const
{
    for (const HostLog &host : hosts) {
        if (const auto values = host.variables.find(variable); values != host.variables.end())
            return values->second.begin()->second.evidence;
    }
    return {};
}

QString JobLog::hostOfRank(int rank) const
{
    const int size = ranks();
    for (const Communicator &communicator : communicators) {
        if (const auto member = communicator.members.find(rank);
            communicator.size == size && member != communicator.members.end())
            return hosts[member->second.host].name;
    }
    return {};
}

QString JobLog::gpu() const
{
    for (const LogRun &run : benchmarks) {
        if (!run.device.isEmpty())
            return run.device;
    }
    for (const HostLog &host : hosts) {
        if (const QString model = host.node.value(u"gpu"_s); !model.isEmpty())
            return model;
    }
    return {};
}

std::vector<Evidence> JobLog::evidence(Sign sign, const QStringList &names, std::size_t most) const
{
    std::vector<Evidence> found;
    for (const HostLog &host : hosts) {
        if (found.size() < most && host.sign(sign)
            && (names.isEmpty() || names.contains(host.name)))
            found.push_back(host.sign(sign));
    }
    return found;
}

bool JobLog::isEmpty() const
{
    return debugLines == 0 && versions.empty() && hosts.empty() && benchmarks.empty()
           && watchdog.empty() && flightRecords.empty() && matches.empty() && !failure;
}

} // namespace ringside::explain
