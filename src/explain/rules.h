#pragma once

#include "explain/line_rules.h"

// These functions hold the rules that need more than one line. Each adds what it finds.
namespace ringside::explain {

/// Finds what made a job fail or hang. It comes first, since the other rules ask whether one did.
void findFailures(const JobLog &log, const LineRules &rules, Findings &found);
void findHangs(const JobLog &log, Findings &found);
void findLaunchFaults(const JobLog &log, Findings &found);
void findNetworkFaults(const JobLog &log, Findings &found);
void findNodeFaults(const JobLog &log, Findings &found);
void findOddNodes(const JobLog &log, Findings &found);

inline bool hasRule(const Findings &found, const char *rule)
{
    return std::ranges::count(found, QLatin1StringView(rule), &Finding::rule) > 0;
}

/// Returns the names of the hosts that pass a test.
template<typename Test>
QStringList hostsWhere(const JobLog &log, Test test)
{
    QStringList names;
    for (const HostLog &host : log.hosts | std::views::filter(test))
        names << host.name;
    return names;
}

inline QStringList hostsWith(const JobLog &log, Sign sign)
{
    return hostsWhere(log, [&](const HostLog &host) { return bool(host.sign(sign)); });
}

} // namespace ringside::explain
