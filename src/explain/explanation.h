#pragma once

#include "explain/curve.h"
#include "explain/line_rules.h"

#include <memory>

namespace ringside::explain {

/// Holds the answer to why a job was slow or failed, and whether its number is good.
struct Explanation {
    QString name;
    std::shared_ptr<const JobLog> log;
    Hardware hardware;
    Findings findings; ///< Problems come before notes, and the likeliest cause is the first.
    std::vector<Curve> curves; ///< There is one for each shape of benchmark, the longest first.
    Ceiling ceiling; ///< This is that of the first curve or, without one, of an all_reduce.

    /// `given` is what the user says of the hardware.
    static Explanation of(std::shared_ptr<const JobLog> log, const LineRules &rules,
                          const Hardware &given = {});

    bool hasProblem() const { return !findings.empty() && findings.front().isProblem(); }
    QString headline() const;
    /// Returns text such as "2 problems, 1 note".
    QString tally() const;
    /// Returns one or two sentences on whether the number is good, or an empty string.
    QString verdict() const;
    /// Returns sentences on what these files cannot show.
    QStringList limits() const;
    /// Says whether collectingScript() would give a log that shows more.
    bool wantsBetterLog() const
    {
        return (!log->showsGraph || log->tornLines > 0) && log->flightRecords.empty();
    }
    QJsonObject toJson() const;
};
using ExplanationPtr = std::shared_ptr<const Explanation>;

/// Returns all findings that need no benchmark, in the order of Explanation::findings.
Findings findingsOf(const JobLog &log, const LineRules &rules);

/// These subsystems print all that the rules read, and nothing for each call.
inline constexpr QLatin1StringView UsefulSubsystems("INIT,ENV,BOOTSTRAP,NET,GRAPH");
/// Returns the shell lines that make a job write a log with those subsystems.
QString collectingScript();

} // namespace ringside::explain
