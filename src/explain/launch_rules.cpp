#include "explain/rules.h"

namespace ringside::explain {
namespace {

bool wroteAtOnce(const HostLog &first, const HostLog &second)
{
    return first.first < second.last && second.first < first.last;
}

void findSeparateJobs(const JobLog &log, Findings &found)
{
    const QStringList hosts = hostsWhere(log, [](const HostLog &host) {
        return host.sign(Sign::Communicator) || host.sign(Sign::Bootstrap);
    });
    const bool areInterleaved = std::ranges::any_of(log.benchmarks, &LogRun::interleaved);
    if (log.spansNodes() || log.ranks() == 0 || (log.nodes() == 0 && !log.hasCompletedInit())
        || (hosts.size() < 2 && !(areInterleaved && log.ranks() == 1)))
        return;
    // Logs of several one-node jobs are also collected on purpose, and then have a file or a
    // stretch each.
    const bool isSure =
        log.ranks() == 1
        || (!log.benchmarks.empty() && (areInterleaved || wroteAtOnce(log.hosts[0], log.hosts[1])));
    Finding finding{
        .rule = u"separate-jobs"_s,
        .severity = isSure ? Finding::Severity::Problem : Finding::Severity::Note,
        .cause = log.ranks() == 1
                     ? Tr::tr("Each process ran as a job of its own, so the ranks never met.")
                     : Tr::tr("Each host ran a job of its own, so nothing crossed the network."),
        .fix = Tr::tr("If this was meant as one job, build the benchmark with MPI=1, and start it "
                      "with the launcher of that MPI."),
        .hosts = hosts,
        .evidence = log.evidence(Sign::Communicator),
        .stopsSessions = isSure};
    if (finding.evidence.size() < 2)
        finding.addEvidence(log.evidence(Sign::Bootstrap));
    if (finding.evidence.empty())
        finding.addEvidence({log.benchmarkStarts.front()});
    found.push_back(finding);
}

void findOneRank(const JobLog &log, Findings &found)
{
    if (log.ranks() == 1 && !log.benchmarks.empty() && !hasRule(found, "separate-jobs"))
        found.push_back(
            {.rule = u"one-rank"_s,
             .severity = Finding::Severity::Note,
             .cause = Tr::tr("The benchmark had one rank, so it measured no communication."),
             .fix = Tr::tr("Start more ranks, or give it several GPUs with -g."),
             .evidence = {log.benchmarkStarts.front()}});
}

void findVersionMismatch(const JobLog &log, Findings &found)
{
    if (log.versions.size() < 2 || hasRule(found, "version-mismatch"))
        return;
    const auto mixesVersions = [](const Communicator &communicator) {
        std::set<QString> versions;
        for (const Communicator::Member &member : communicator.members | std::views::values)
            versions.insert(member.version);
        versions.erase(QString());
        return versions.size() > 1;
    };
    const auto isOfOneJob = [](const Finding &own) {
        return own.rule == u"separate-jobs" && own.isProblem();
    };
    const bool isSure = std::ranges::any_of(log.communicators, mixesVersions)
                        || std::ranges::any_of(found, isOfOneJob);
    Finding finding{.rule = u"version-mismatch"_s,
                    .severity = isSure ? Finding::Severity::Problem : Finding::Severity::Note,
                    .detail = isSure ? QString()
                                     : Tr::tr("That is harmless if the files hold separate runs."),
                    .fix = Tr::tr("Make every host load the same library. Compare what ldd says "
                                  "about the program on each."),
                    .hosts = hostsWith(log, Sign::Version),
                    .stopsSessions = isSure};
    QStringList versions;
    for (const auto &[version, evidence] : log.versions) {
        versions << version;
        finding.evidence.push_back(evidence);
    }
    finding.cause =
        Tr::tr("The ranks load different versions of the library: %1.").arg(briefList(versions));
    found.push_back(finding);
}

void findForcedChoices(const JobLog &log, Findings &found)
{
    Finding finding{.rule = u"forced-algorithm"_s,
                    .severity = Finding::Severity::Note,
                    .fix = Tr::tr("Measure with and without. The library's own choice is mostly "
                                  "the better one over all sizes.")};
    QStringList settings;
    const Setting variables = log.variables();
    for (
        const QString &name :
        u"NCCL_ALGO NCCL_PROTO NCCL_MIN_NCHANNELS NCCL_MAX_NCHANNELS NCCL_MIN_NRINGS NCCL_MAX_NRINGS NCCL_MIN_CTAS NCCL_MAX_CTAS"_s
            .split(u' ')) {
        if (!variables.contains(name) || log.setByPlugin.contains(name))
            continue;
        settings << name + u'=' + variables[name];
        finding.knobs << name;
        finding.addEvidence({log.reportOf(name)});
    }
    if (settings.isEmpty())
        return;
    finding.cause =
        Tr::tr("The library's own choice is overruled by %1.").arg(settings.join(", "_L1));
    finding.script = "unset "_L1 + finding.knobs.join(u' ');
    found.push_back(finding);
}

} // namespace

void findLaunchFaults(const JobLog &log, Findings &found)
{
    findSeparateJobs(log, found);
    findOneRank(log, found);
    findVersionMismatch(log, found);
    findForcedChoices(log, found);
}

} // namespace ringside::explain
