#include "explain/hardware.h"
#include "explain/rules.h"

namespace ringside::explain {
namespace {

bool hasInterface(const JobLog &log, const char *prefix)
{
    return std::ranges::any_of(log.hosts, [&](const HostLog &host) {
        return std::ranges::any_of(
            host.socketInterfaces + QStringList{host.interface},
            [&](const QString &name) { return name.startsWith(QLatin1StringView(prefix)); });
    });
}

bool showsFastFabric(const JobLog &log)
{
    return hasInterface(log, "ib") || hasInterface(log, "hsn")
           || std::ranges::any_of(log.hosts, [](const HostLog &host) {
                  return !host.nics.empty()
                         || std::ranges::any_of(host.node.ports, &NodeFacts::Port::isActive);
              });
}

/// Chooses the fix by the lines that come before the fallback.
void addSocketFix(const JobLog &log, Finding &finding)
{
    const Setting variables = log.variables();
    const auto blame = [&](Sign sign) {
        const std::vector<Evidence> lines = log.evidence(sign, finding.hosts, 1);
        finding.addEvidence(lines);
        return !lines.empty();
    };
    const auto unset = [&](const QString &name) {
        finding.fix = Tr::tr("Unset %1, which is %2.").arg(name, variables[name]);
        finding.script = "unset "_L1 + name;
        finding.knobs << name;
        finding.addEvidence({log.reportOf(name)});
    };
    if (variables.value(u"NCCL_NET"_s).compare(u"Socket", Qt::CaseInsensitive) == 0) {
        unset(u"NCCL_NET"_s);
    } else if (hasInterface(log, "hsn") || !log.providers.empty()) {
        if (!blame(Sign::PluginFailed))
            blame(Sign::PluginMissing);
        finding.fix = Tr::tr("Put the OFI plugin (aws-ofi-nccl) and the fabric's libfabric on the "
                             "library path of every rank.");
        finding.script = u"export LD_LIBRARY_PATH=/path/to/aws-ofi-nccl/lib:$LD_LIBRARY_PATH"_s;
        finding.knobs = {u"NCCL_NET"_s, u"NCCL_NET_PLUGIN"_s, u"LD_LIBRARY_PATH"_s,
                         u"FI_PROVIDER"_s};
    } else if (variables.value(u"NCCL_IB_DISABLE"_s, u"0"_s) != u"0") {
        unset(u"NCCL_IB_DISABLE"_s);
        finding.script.clear();
        finding.variables = {{u"NCCL_IB_DISABLE"_s, u"0"_s}};
    } else if (blame(Sign::NoVerbs)) {
        finding.fix = Tr::tr("Install libibverbs and its providers where the job runs, inside its "
                             "container if it has one. EFA needs the OFI plugin instead.");
        finding.script = u"sudo apt-get install libibverbs1 ibverbs-providers"_s;
    } else if (blame(Sign::NoNics) && variables.contains(u"NCCL_IB_HCA"_s)) {
        unset(u"NCCL_IB_HCA"_s);
        finding.fix =
            Tr::tr("NCCL_IB_HCA is %1, and no active NIC matches that. Correct it, or unset it.")
                .arg(variables[u"NCCL_IB_HCA"_s]);
    } else {
        finding.fix =
            Tr::tr("Check that the job sees an active RDMA NIC. A container needs /dev/infiniband "
                   "and the verbs providers, and EFA needs the OFI plugin.");
        finding.script = blame(Sign::PluginFailed) ? u"ibv_devinfo\nfi_info"_s : u"ibv_devinfo"_s;
    }
}

bool findSocketFallback(const JobLog &log, Findings &found)
{
    const bool hasTcpProvider =
        log.providers.contains(u"tcp"_s) || log.providers.contains(u"sockets"_s);
    // Nodes of one NVLink domain connect by P2P alone, whichever network was chosen.
    const QStringList hosts = hostsWhere(log, [&](const HostLog &host) {
        return host.count(Transport::Socket) > 0 || (hasTcpProvider && !host.nicsInUse().empty())
               || (log.transports.empty() && host.networks == std::set{u"Socket"_s});
    });
    if (hosts.isEmpty())
        return false;
    const bool hasFabric = showsFastFabric(log);
    Finding finding{
        .rule = u"socket-fallback"_s,
        .cause = hasFabric
                     ? Tr::tr("The nodes talk over TCP sockets, and not over their fast fabric.")
                     : Tr::tr("The nodes talk over TCP sockets. If you have a fast fabric, the job "
                              "does not use it."),
        .detail = hasFabric ? Tr::tr("That mostly costs nine tenths of the bandwidth, and no "
                                     "tuning makes up for it.")
                            : Tr::tr("Nothing here shows such a fabric. On a cluster that has only "
                                     "Ethernet, this is as it should be."),
        .knobs = {u"NCCL_IB_DISABLE"_s, u"NCCL_NET"_s},
        .hosts = hosts,
        .stopsSessions = hasFabric};
    for (const Sign sign : {Sign::SocketConnection, Sign::Network, Sign::SocketList})
        finding.addEvidence(log.evidence(sign, hosts, 1));
    addSocketFix(log, finding);
    found.push_back(finding);
    return true;
}

void addGdrFix(const JobLog &log, bool othersHaveIt, Finding &finding)
{
    const QString level = u"NCCL_NET_GDR_LEVEL"_s;
    const QString value = log.variables().value(level);
    const std::vector<Evidence> unable = log.evidence(Sign::NicWithoutGdr, finding.hosts, 1);
    const std::vector<Evidence> far = log.evidence(Sign::TooFarForGdr, finding.hosts, 1);
    const bool lacksModule = std::ranges::any_of(log.hosts, [&](const HostLog &host) {
        return finding.hosts.contains(host.name) && host.node.value(u"peermem"_s) == u"no"
               && !host.sign(Sign::NicWithGdr);
    });
    finding.knobs = {level};
    if (value == u"0" || value == u"LOC") {
        finding.fix = Tr::tr("Unset %1, which is %2.").arg(level, value);
        finding.script = "unset "_L1 + level;
        finding.addEvidence({log.reportOf(level)});
    } else if (!far.empty()) {
        finding.detail = Tr::tr(
            "The library declined it, because each GPU is too far from its NIC on the PCIe tree.");
        finding.fix = Tr::tr(
            "Allow the distance, and measure, since GPUDirect through the CPU can also be slower.");
        // PHB allows the way through one CPU, and SYS that between two.
        const bool isOnOtherCpu = std::ranges::any_of(log.hosts, &HostLog::hasNicsOnOtherCpuOnly);
        finding.variables = {{level, value == u"PHB" || isOnOtherCpu ? u"SYS"_s : u"PHB"_s}};
        finding.addEvidence(far);
    } else if (!unable.empty() || othersHaveIt || lacksModule) {
        finding.fix = log.library == u"RCCL"
                          ? Tr::tr("Install the NIC's driver with peer memory, or use DMA-BUF with "
                                   "NCCL_DMABUF_ENABLE=1.")
                          : Tr::tr("Load the peer-memory module, or use DMA-BUF with the open "
                                   "driver. NCCL up to 2.22 may miss a module that is loaded.");
        finding.script = log.library == u"RCCL" ? QString() : u"sudo modprobe nvidia-peermem"_s;
        finding.addEvidence(unable);
    } else {
        finding.detail = Tr::tr("The log does not say why. The NET subsystem would.");
        finding.fix =
            Tr::tr("Allow a greater distance between GPU and NIC, and measure. If that changes "
                   "nothing, check that the NIC and its driver support GPUDirect.");
        if (value != u"SYS")
            finding.variables = {{level, value == u"PHB" ? u"SYS"_s : u"PHB"_s}};
    }
}

void findGdrOff(const JobLog &log, Findings &found)
{
    const QStringList hosts = hostsWhere(log, [&](const HostLog &host) {
        return host.count(Transport::Gdr) == 0
               && (host.count(Transport::Rdma) > 0
                   || (log.netLines == 0 && log.transports.empty()
                       && host.sign(Sign::RingWithoutGdr)));
    });
    if (hosts.isEmpty())
        return;
    const bool othersHaveIt = log.netLinesWithGdr > 0;
    const GpuModel *model = gpuModelOf(log.gpu());
    const bool mayBeEfa =
        log.providers.contains(u"efa"_s)
        || (log.providers.empty() && log.transports.contains(u"NET/AWS Libfabric"_s)
            && !hasInterface(log, "hsn"));
    const bool mayLackSupport = !othersHaveIt
                                && (mayBeEfa || (model && model->name == u"GeForce")
                                    || log.transports.contains(u"NET/FastSocket"_s));
    Finding finding{
        .rule = u"gdr-off"_s,
        .severity = mayLackSupport ? Finding::Severity::Note : Finding::Severity::Problem,
        .cause =
            othersHaveIt
                ? Tr::tr("GPUDirect RDMA is off on %1, so its traffic passes through host memory.")
                      .arg(briefList(hosts))
                : Tr::tr("GPUDirect RDMA is off, so all traffic between nodes passes through host "
                         "memory."),
        .hosts = hosts,
        .evidence =
            log.evidence(log.netLines > 0 ? Sign::PlainConnection : Sign::RingWithoutGdr, hosts)};
    addGdrFix(log, othersHaveIt, finding);
    if (mayLackSupport)
        finding.detail = Tr::tr("Not every GPU or type of instance supports it, and the log does "
                                "not tell whether this one does.");
    found.push_back(finding);
}

void findGdrPartly(const JobLog &log, Findings &found)
{
    const QStringList hosts = hostsWhere(log, [](const HostLog &host) {
        return host.count(Transport::Gdr) > 0 && host.count(Transport::Rdma) > 0;
    });
    if (hosts.isEmpty())
        return;
    const bool onlySendsLackIt = std::ranges::all_of(log.hosts, [](const HostLog &host) {
        return host.count(Transport::Gdr) == 0
               || std::ranges::none_of(host.links, [](const auto &link) {
                      return link.second == Transport::Rdma && !link.first.sends;
                  });
    });
    Finding finding{
        .rule = u"gdr-partly"_s,
        .severity = onlySendsLackIt ? Finding::Severity::Note : Finding::Severity::Problem,
        .cause = Tr::tr("Only %1 of %2 network connections use GPUDirect RDMA.")
                     .arg(log.netLinesWithGdr)
                     .arg(log.netLines),
        .detail = onlySendsLackIt ? Tr::tr("Only sends go without it, which the library chooses on "
                                           "purpose for older GPUs on PCIe.")
                                  : Tr::tr("The others use a NIC that is not next to their GPU."),
        .fix = onlySendsLackIt
                   ? Tr::tr("Try it for sends too, and measure.")
                   : Tr::tr("Give the job whole nodes, or GPUs that each have a NIC of their own."),
        .variables = onlySendsLackIt ? Setting{{u"NCCL_NET_GDR_READ"_s, u"1"_s}} : Setting(),
        .hosts = hosts,
        .evidence = log.evidence(Sign::PlainConnection, hosts, 1)};
    finding.addEvidence(log.evidence(Sign::GdrConnection, hosts, 1));
    found.push_back(finding);
}

/// Returns the NICs that a host's connections use, by their kind.
std::map<QString, QStringList> usedNicsOf(const HostLog &host)
{
    std::map<QString, QStringList> kinds;
    for (const int index : host.nicsInUse()) {
        if (!host.mergesNics && index >= 0 && index < std::ssize(host.nics))
            kinds[host.nics[index].kind] << host.nics[index].name;
    }
    return kinds;
}

void findMixedNics(const JobLog &log, Findings &found)
{
    const QStringList hosts =
        hostsWhere(log, [](const HostLog &host) { return usedNicsOf(host).size() > 1; });
    if (!hosts.isEmpty() && !hasRule(found, "mixed-nics"))
        found.push_back({.rule = u"mixed-nics"_s,
                         .cause = Tr::tr("The job uses InfiniBand and Ethernet NICs at once, so "
                                         "the slower kind sets its pace."),
                         .fix = Tr::tr("List the NICs of one kind in NCCL_IB_HCA."),
                         .knobs = {u"NCCL_IB_HCA"_s},
                         .hosts = hosts});
    const auto finding = std::ranges::find(found, u"mixed-nics"_s, &Finding::rule);
    if (finding == found.end())
        return;
    finding->addEvidence(log.evidence(Sign::NicList, finding->hosts, 1));
    std::set<QStringList> lists;
    for (const HostLog &host : log.hosts) {
        QStringList names;
        for (const Nic &nic :
             host.nics | std::views::filter([](const Nic &own) { return own.kind == u"IB"; }))
            names << nic.name;
        lists.insert(names);
    }
    // The equals sign makes the names exact, so that mlx5_1 does not bring in mlx5_10.
    if (lists.size() == 1 && !lists.begin()->isEmpty())
        finding->variables = {{u"NCCL_IB_HCA"_s, u'=' + lists.begin()->join(u',')}};
}

void findUnusedNics(const JobLog &log, Findings &found)
{
    const auto leavesNicsUnused = [&](const HostLog &host) {
        const std::size_t used = host.nicsInUse().size();
        return !host.mergesNics && used > 0
               && 2 * used <= std::min(host.nics.size(), host.gpus.size()) && log.tornLines == 0;
    };
    const auto first = std::ranges::find_if(log.hosts, leavesNicsUnused);
    if (first != log.hosts.end())
        found.push_back(
            {.rule = u"unused-nics"_s,
             .severity = Finding::Severity::Note,
             .cause = Tr::tr("The job uses %1 of the %2 NICs that a node has.")
                          .arg(first->nicsInUse().size())
                          .arg(first->nics.size()),
             .detail = Tr::tr("The others may be for storage, or share a PCIe link with these."),
             .fix = Tr::tr("Compare with the hosts' topology, to see whether more of them lie next "
                           "to a GPU."),
             .script = log.library == u"RCCL" ? u"rocm-smi --showtopo"_s : u"nvidia-smi topo -m"_s,
             .hosts = hostsWhere(log, leavesNicsUnused),
             .evidence = log.evidence(Sign::NicList, {first->name})});
}

} // namespace

void findNetworkFaults(const JobLog &log, Findings &found)
{
    if (log.spansNodes() && !findSocketFallback(log, found)) {
        findGdrOff(log, found);
        findGdrPartly(log, found);
        findMixedNics(log, found);
        findUnusedNics(log, found);
    }
}

} // namespace ringside::explain
