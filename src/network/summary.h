#pragma once

#include "base/progress.h"
#include "network/findings.h"

namespace ringside::network {

/// An Overview holds a profile with its findings and main figures. It never changes, so threads
/// share it freely.
struct Overview {
    ProfilePtr profile;
    HostVerdict hosts;
    std::vector<Finding> findings;
    /// These are pairs of a label and a value. Every profile has the same labels, and "—" for what
    /// it lacks.
    std::vector<std::pair<QString, QString>> facts;

    static std::shared_ptr<const Overview> of(const ProfilePtr &profile);
    /// Returns a text such as "No findings" or "2 findings".
    QString verdict() const;
};
using OverviewPtr = std::shared_ptr<const Overview>;

Result<std::vector<OverviewPtr>> openProfiles(const QString &path,
                                              const Progress &progress = noProgress);

/// These are the parts that a profile may lack.
enum class Part {
    NetworkTest,
    RawLatencies,
    Scheduling,
    Messages,
    Events,
    Steps,
    Memory,
    Epochs,
    Granularities,
    SlowTicks,
    Routing,
    LinkLoads
};
/// Returns a sentence that says how to get a missing part, or an empty string if the profile has
/// it.
QString absence(const Profile &profile, Part part);
QStringList absences(const Profile &profile);

/// Returns a table with the facts of several runs side by side.
QList<QStringList> comparisonTable(const std::vector<OverviewPtr> &runs);
QList<QStringList> slowTickTable(const Profile &profile);

} // namespace ringside::network
