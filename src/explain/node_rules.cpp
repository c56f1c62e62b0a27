#include "base/format.h"
#include "explain/hardware.h"
#include "explain/rules.h"

#include <QVersionNumber>

#include <bit>

namespace ringside::explain {
namespace {

/// Returns the link that is far slower than others of its host, or null.
const NvLink *weakLinkOf(const HostLog &host)
{
    if (host.nvLinks.empty())
        return nullptr;
    const NvLink &weakest = host.nvLinks.begin()->second;
    const NvLink &strongest = host.nvLinks.rbegin()->second;
    // Direct links come singly and in pairs by design, while all GPUs have equally many to a
    // switch.
    const double usualShare = weakest.leadsToSwitch && strongest.leadsToSwitch ? 0.99 : 1.0 / 3;
    return weakest.rate < usualShare * strongest.rate ? &weakest : nullptr;
}

void findDegradedNvlink(const JobLog &log, Findings &found)
{
    Finding finding{.rule = u"nvlink-degraded"_s,
                    .fix = Tr::tr("Check the links, and reset the GPUs or the host."),
                    .script = u"nvidia-smi nvlink -s"_s,
                    .stopsSessions = true};
    const GpuModel *model = gpuModelOf(log.gpu());
    // A GPU has at least a third of its links to each neighbour, even on a board without a switch.
    const double least =
        model && model->joined == GpuModel::Joined::Switch
            ? model->rate / 4
            : (log.gpu().contains(u"A100") || log.gpu().contains(u"H100") ? 60 : 0);
    for (const HostLog &host : log.hosts) {
        const NvLink *weak = weakLinkOf(host);
        if (!weak && !host.nvLinks.empty() && host.nvLinks.begin()->second.rate < least)
            weak = &host.nvLinks.begin()->second;
        if (!weak)
            continue;
        if (finding.hosts.isEmpty()) {
            finding.cause =
                Tr::tr("An NVLink connection carries only %1, so some of its links are missing.")
                    .arg(formatValue(weak->rate, u"GB/s"_s));
            finding.addEvidence(
                {weak->evidence,
                 weakLinkOf(host) ? host.nvLinks.rbegin()->second.evidence : Evidence(),
                 host.sign(Sign::Channels)});
        }
        finding.hosts << host.name;
    }
    const Setting variables = log.variables();
    const bool limitsChannels = std::ranges::any_of(variables.keys(), [](const QString &name) {
        return name.startsWith(u"NCCL_MAX_") || name.startsWith(u"NCCL_P2P_")
               || name == u"NCCL_GRAPH_FILE";
    });
    if (finding.hosts.isEmpty() && !log.showsGraph && model
        && model->joined == GpuModel::Joined::Switch && log.nodes() == 1 && log.ranks() > 1
        && !log.collChannels.empty() && *log.collChannels.rbegin() <= 4 && !limitsChannels) {
        finding.cause = Tr::tr(
            "The library found room for only %n channel(s) between GPUs that should have NVLink.",
            nullptr, *log.collChannels.rbegin());
        finding.hosts = hostsWith(log, Sign::Channels);
        finding.evidence = log.evidence(Sign::Channels);
        finding.stopsSessions = false;
    }
    if (!finding.hosts.isEmpty() && !hasRule(found, "nvlink-degraded"))
        found.push_back(finding);
}

void findTopologyFile(const JobLog &log, Findings &found)
{
    const QString name = u"NCCL_TOPO_FILE"_s;
    const QStringList hosts = hostsWith(log, Sign::SlowPci) + hostsWith(log, Sign::NoPath);
    const auto degraded = std::ranges::find(found, u"nvlink-degraded"_s, &Finding::rule);
    if (!log.reportOf(name) || log.setByPlugin.contains(name)
        || (hosts.isEmpty() && degraded == found.end()))
        return;
    Finding finding{
        .rule = u"topology-file"_s,
        .cause = Tr::tr("The topology file %1 may not describe these hosts.")
                     .arg(log.variables().value(name)),
        .detail = Tr::tr(
            "The library believes the file, and it sees links that are missing or far too slow."),
        .fix = Tr::tr("Run once without it, and compare it with what the library then finds."),
        .script = u"unset NCCL_TOPO_FILE\nexport NCCL_TOPO_DUMP_FILE=found.xml"_s,
        .knobs = {name},
        .hosts = hosts.isEmpty() ? degraded->hosts : hosts,
        .evidence = {log.reportOf(name)},
        .stopsSessions = true};
    finding.hosts.removeDuplicates();
    finding.addEvidence(log.evidence(Sign::SlowPci, {}, 1));
    finding.addEvidence(log.evidence(Sign::NoPath, {}, 1));
    if (degraded != found.end())
        degraded->fix =
            Tr::tr("Run without the topology file first. If that does not help, check the links.");
    found.push_back(finding);
}

void findSharedMemory(const JobLog &log, Findings &found)
{
    Finding finding{
        .rule = u"no-p2p"_s,
        .severity = Finding::Severity::Note,
        .cause = Tr::tr("GPUs of one host talk through shared memory, and not directly."),
        .detail = Tr::tr("That is normal for consumer GPUs, and between the sockets of a host."),
        .fix = Tr::tr("See whether the hardware allows direct access."),
        .script =
            log.library == u"RCCL" ? u"rocm-smi --showtopoaccess"_s : u"nvidia-smi topo -p2p r"_s,
        .hosts = hostsWith(log, Sign::SharedMemory),
        .evidence = log.evidence(Sign::SharedMemory)};
    const Setting variables = log.variables();
    for (const QString &name : {u"NCCL_P2P_LEVEL"_s, u"NCCL_P2P_DISABLE"_s}) {
        if (!variables.contains(name) || (name.endsWith(u"DISABLE") && variables[name] == u"0"))
            continue;
        finding.detail.clear();
        finding.fix = Tr::tr("Unset %1, which is %2.").arg(name, variables[name]);
        finding.script = "unset "_L1 + name;
        finding.addEvidence({log.reportOf(name)});
    }
    if (!finding.hosts.isEmpty())
        found.push_back(finding);
}

/// Counts the cores of an affinity, which is a list such as "0,4-7" or a mask such as
/// "ff,00000000".
int coresIn(const QString &affinity, bool printsLists)
{
    const QStringList words = affinity.split(u',', Qt::SkipEmptyParts);
    const bool isMask =
        !affinity.endsWith(u',') && !affinity.contains(u'-')
        && (!printsLists || affinity.contains(QRegularExpression(uR"([a-f]|\d{8})"_s)));
    int cores = 0;
    for (const QString &word : words)
        cores += isMask ? std::popcount(word.toULongLong(nullptr, 16))
                        : std::clamp(word.section(u'-', -1).left(6).toInt()
                                         - word.section(u'-', 0, 0).left(6).toInt() + 1,
                                     1, 4096);
    return cores;
}

void findTightBinding(const JobLog &log, Findings &found)
{
    const bool printsLists =
        !log.versions.empty()
        && QVersionNumber::fromString(log.versions.begin()->first) >= QVersionNumber(2, 27);
    bool isShared = false;
    QStringList hosts;
    for (const HostLog &host : log.hosts) {
        std::map<QString, std::set<int>> gpusByCores;
        for (const auto &[owner, affinity] : host.affinities) {
            if (const int cores = coresIn(affinity, printsLists); cores == 1 || cores == 2)
                isShared = gpusByCores[affinity].insert(owner.first).second
                                   && gpusByCores[affinity].size() > 1
                               ? true
                               : isShared;
        }
        if (!gpusByCores.empty())
            hosts << host.name;
    }
    if (!hosts.isEmpty() && log.ranks() != 1)
        found.push_back(
            {.rule = u"cpu-binding"_s,
             .severity = isShared ? Finding::Severity::Problem : Finding::Severity::Note,
             .cause =
                 isShared
                     ? Tr::tr("Several ranks of a host are bound to the same one or two cores.")
                     : Tr::tr("Each rank is bound to only one or two cores."),
             .detail =
                 Tr::tr("The library's threads for the network then compete with the program."),
             .fix = Tr::tr("Launch with --bind-to none or --bind-to numa in Open MPI, or with more "
                           "--cpus-per-task in Slurm."),
             .knobs = {u"NCCL_IGNORE_CPU_AFFINITY"_s},
             .hosts = hosts,
             .evidence = log.evidence(Sign::Affinity, hosts),
             .stopsSessions = isShared});
}

/// Adds a note about the hosts whose probed fact passes a test.
template<typename Test>
void noteFact(const JobLog &log, const QString &fact, Test test, Finding finding, Findings &found)
{
    finding.severity = Finding::Severity::Note;
    for (const HostLog &host : log.hosts) {
        if (!host.node.others.contains(fact) || !test(host.node.value(fact)))
            continue;
        finding.hosts << host.name;
        if (finding.evidence.size() < 2)
            finding.evidence.push_back(host.node.others[fact].second);
    }
    if (!finding.hosts.isEmpty() && std::ranges::count(found, finding.rule, &Finding::rule) == 0)
        found.push_back(finding);
}

void findHostSettings(const JobLog &log, Findings &found)
{
    if (log.spansNodes() && !hostsWith(log, Sign::NicList).isEmpty())
        noteFact(
            log, u"memlock"_s,
            [](const QString &kib) { return kib != u"unlimited" && kib.toLongLong() < 1 << 20; },
            {.rule = u"memlock"_s,
             .cause = Tr::tr(
                 "The ranks may lock less than 1 GiB of memory, which a larger job can exceed."),
             .fix = Tr::tr("Raise the limit of locked memory where the ranks run."),
             .script = u"ulimit -l unlimited"_s},
            found);
    noteFact(
        log, u"acs"_s, [](const QString &bridges) { return bridges.toInt() > 0; },
        {.rule = u"acs-on"_s,
         .cause = Tr::tr("PCIe access control (ACS) is on, which sends traffic between devices "
                         "through the CPU."),
         .fix =
             Tr::tr("Turn it off in the BIOS, unless the host is a virtual machine or runs some."),
         .script = u"sudo lspci -vvv | grep 'ACSCtl.*SrcValid+'"_s},
        found);
}

} // namespace

void findNodeFaults(const JobLog &log, Findings &found)
{
    findDegradedNvlink(log, found);
    findTopologyFile(log, found);
    findTightBinding(log, found);
    findSharedMemory(log, found);
    findHostSettings(log, found);
}

} // namespace ringside::explain
