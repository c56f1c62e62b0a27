#include "base/language.h"
#include "base/secrets.h"
#include "explain/rules.h"

namespace ringside::explain {
namespace {

QString filledIn(const QString &text, const QStringList &captures)
{
    QString filled = translatedData(text);
    for (qsizetype group = 1; group < captures.size(); ++group)
        filled.replace(u"{%1}"_s.arg(group), withoutSecrets(captures[group].left(400)));
    return filled;
}

Finding findingOf(const JobLog &log, const LineRule &rule, const RuleMatches &matches)
{
    Finding finding = rule.finding;
    for (QString *text : {&finding.cause, &finding.detail, &finding.fix})
        *text = filledIn(*text, matches.captures);
    finding.evidence = matches.evidence;
    for (const int host : matches.hosts)
        finding.hosts << log.hosts[host].name;
    QStringList peers;
    for (const QString &peer : matches.peers) {
        const auto host = std::ranges::find_if(log.hosts, [&](const HostLog &own) {
            return own.address == peer || own.name == peer.section(u'.', 0, 0);
        });
        peers << (host == log.hosts.end() ? peer : host->name);
        // A timeout or a lost peer concerns both ends, and a refused access only the host that
        // reports it.
        if (host != log.hosts.end() && finding.rule != u"rdma-protection")
            finding.hosts << host->name;
    }
    finding.hosts.removeDuplicates();
    if (!peers.isEmpty())
        finding.detail =
            (finding.detail + u' ' + Tr::tr("The other end is %1.").arg(briefList(peers)))
                .trimmed();
    if (log.benchmarksEnded()) {
        finding.severity = Finding::Severity::Note;
        finding.stopsSessions = false;
    }
    return finding;
}

void addLineFindings(const JobLog &log, const LineRules &rules, bool consequences, Findings &found)
{
    for (const auto &[index, matches] : log.matches) {
        const LineRule &rule = rules.rules[index];
        if (rule.isConsequence == consequences && (!rule.needsSeveralNodes || log.spansNodes())
            && std::ranges::count(found, rule.finding.rule, &Finding::rule) == 0)
            found.push_back(findingOf(log, rule, matches));
    }
}

void findWrongInterface(const JobLog &log, Findings &found)
{
    const QStringList hosts = hostsWhere(log, [](const HostLog &host) {
        return host.interface == u"lo" || host.interface.startsWith(u"docker")
               || host.interface.startsWith(u"virbr") || host.address.startsWith(u"172.17.");
    });
    const auto refusal = std::ranges::find_if(log.errors, [](const Warning &error) {
        return error.text.contains(u"onnect") && !error.wasSurvived;
    });
    const bool hasOtherHosts = log.hosts.size() > 1 || log.nodes() > 1
                               || (refusal != log.errors.end() && !log.hosts.empty()
                                   && log.ranks() > std::ssize(log.hosts.front().gpus));
    if (hosts.isEmpty() || !hasOtherHosts || log.hasCompletedInit() || log.netLines > 0
        || hasRule(found, "wrong-interface"))
        return;
    const HostLog &first = *std::ranges::find(log.hosts, hosts.first(), &HostLog::name);
    Finding finding{
        .rule = u"wrong-interface"_s,
        .cause =
            Tr::tr("The ranks look for each other on %1 (%2), which does not lead to other hosts.")
                .arg(first.interface, first.address),
        .fix = Tr::tr("Set NCCL_SOCKET_IFNAME to an interface that joins the hosts. If you only "
                      "exclude interfaces, exclude lo too."),
        .variables = {{u"NCCL_SOCKET_IFNAME"_s, u"^lo,docker,virbr"_s}},
        .hosts = hosts,
        .evidence = log.evidence(Sign::Bootstrap, hosts),
        .stopsSessions = true};
    finding.addEvidence({log.reportOf(u"NCCL_SOCKET_IFNAME"_s),
                         refusal == log.errors.end() ? Evidence() : refusal->evidence});
    found.push_back(finding);
}

void findFailedBenchmark(const JobLog &log, LogStatus status, Findings &found)
{
    const auto run = std::ranges::find(log.benchmarks, status, &LogRun::status);
    if (run == log.benchmarks.end())
        return;
    const bool isWrong = status == LogStatus::WrongResults;
    Finding finding{
        .rule = isWrong ? u"wrong-results"_s : u"job-failed"_s,
        .cause = isWrong ? Tr::tr("The benchmark computed wrong results.")
                         : Tr::tr("The benchmark failed, and the log does not show why."),
        .detail = translatedData(run->reason),
        .fix =
            isWrong
                ? Tr::tr("Do not run jobs with this setting on these nodes. Repeat the run without "
                         "your variables, and on other nodes.")
                : Tr::tr("Repeat the run with NCCL_DEBUG=INFO, and keep its standard error too.")};
    finding.addEvidence(
        {log.failure ? log.failure : log.benchmarkStarts[run - log.benchmarks.begin()]});
    found.push_back(finding);
}

void findCutBenchmark(const JobLog &log, Findings &found)
{
    if (!log.benchmarks.empty() && log.benchmarks.back().status == LogStatus::Partial
        && !log.benchmarks.back().interleaved)
        found.push_back({.rule = u"incomplete-run"_s,
                         .severity = Finding::Severity::Note,
                         .cause = Tr::tr("The benchmark's output is incomplete."),
                         .detail = translatedData(log.benchmarks.back().reason),
                         .fix = Tr::tr("If the log was not cut short, the job hung or was killed. "
                                       "Repeat it with NCCL_DEBUG=INFO."),
                         .evidence = {log.benchmarkStarts.back()}});
}

void findFirstError(const JobLog &log, Findings &found)
{
    const auto error = std::ranges::find(log.errors, false, &Warning::wasSurvived);
    if (error == log.errors.end() || log.benchmarksEnded())
        return;
    const bool hasFailed =
        log.failure || (!log.hasCompletedInit() && !log.communicators.empty())
        || std::ranges::count(log.benchmarks, LogStatus::Failed, &LogRun::status) > 0;
    const QString &host = log.hosts[error->host].name;
    Finding finding{
        .rule = u"first-error"_s,
        .severity = hasFailed ? Finding::Severity::Problem : Finding::Severity::Note,
        .cause =
            Tr::tr("The library's first warning, on %1, is: %2").arg(host, error->text.left(240)),
        .detail = Tr::tr("The order of lines from different hosts is not their order in time."),
        .fix = Tr::tr("No rule knows this warning. Start from it, since later ones mostly follow "
                      "from the first."),
        .hosts = {host}};
    if (error->text.contains(
            QRegularExpression(u"[Cc]onnect(ion)? to |socket(Start|Poll)Connect"_s)))
        finding.fix =
            Tr::tr("Check that the hosts reach each other at that address on all ports, and that "
                   "the other rank still ran. NCCL_SOCKET_IFNAME chooses the interface.");
    finding.addEvidence({error->evidence, log.failure});
    found.push_back(finding);
}

void findIncompleteInit(const JobLog &log, Findings &found)
{
    const auto isStuck = [&](const Communicator &own) {
        return std::ranges::none_of(own.members | std::views::values,
                                    &Communicator::Member::isComplete)
               && (!log.hasCompletedInit() || (own.hasId && own.members.size() > 1));
    };
    const auto stuck = std::ranges::find_if(log.communicators, isStuck);
    const bool hasRun =
        std::ranges::any_of(log.benchmarks, [](const LogRun &run) { return !run.rows.empty(); })
        || !log.watchdog.empty() || (log.showsCalls && !log.hasCompletedInit());
    // Releases before 2.18 print nothing when they begin to set up a communicator.
    const bool stopsEarly = log.communicators.empty() && !hostsWith(log, Sign::Network).isEmpty()
                            && hostsWith(log, Sign::Channels).isEmpty();
    if (hasRun || (stuck == log.communicators.end() && !stopsEarly))
        return;
    Finding finding{
        .rule = u"incomplete-init"_s,
        .cause = Tr::tr(
            "The log ends while the ranks set up their communicator, and does not show why."),
        .fix = Tr::tr("If the log was not cut short, look for a rank that never started or that "
                      "died, and take a stack trace of one that hangs.")};
    if (stuck == log.communicators.end()) {
        finding.evidence = log.evidence(Sign::Network);
        found.push_back(finding);
        return;
    }
    QList<int> begun;
    for (const auto &[rank, member] : stuck->members) {
        begun << rank;
        if (finding.evidence.size() < 8)
            finding.addEvidence({member.lastLine});
    }
    for (const int host : stuck->hosts())
        finding.hosts << log.hosts[host].name;
    finding.detail = Tr::tr("Of %1 ranks, these began: %2. The lines are the last that each wrote.")
                         .arg(stuck->size)
                         .arg(briefRanks(begun));
    found.push_back(finding);
}

} // namespace

void findFailures(const JobLog &log, const LineRules &rules, Findings &found)
{
    const auto isUnexplained = [&] { return std::ranges::none_of(found, &Finding::isProblem); };
    addLineFindings(log, rules, false, found);
    findWrongInterface(log, found);
    findHangs(log, found);
    if (isUnexplained())
        findFirstError(log, found);
    if (isUnexplained())
        addLineFindings(log, rules, true, found);
    // A session's own runs tell whether its benchmark works.
    if (log.isUntimed)
        return;
    if (isUnexplained() && !hasRule(found, "first-error"))
        findIncompleteInit(log, found);
    if (isUnexplained())
        findFailedBenchmark(log, LogStatus::Failed, found);
    if (isUnexplained() && log.failure && !log.benchmarksEnded())
        found.push_back(
            {.rule = u"job-failed"_s,
             .cause = Tr::tr("A call of the library failed, and the log does not show why."),
             .fix = Tr::tr("Repeat the run with NCCL_DEBUG=INFO, and keep its standard error too."),
             .evidence = {log.failure}});
    if (isUnexplained())
        findCutBenchmark(log, found);
    findFailedBenchmark(log, LogStatus::WrongResults, found);
}

} // namespace ringside::explain
