#pragma once

#include "base/progress.h"
#include "network/findings.h"

namespace ringside::network {

/// A profile with its conclusions. It never changes, so threads share it freely.
struct Overview {
    ProfilePtr profile;
    std::vector<Finding> findings;
    /// Labels and values. Every profile has the same labels, and "—" for what it lacks.
    std::vector<std::pair<QString, QString>> facts;

    static std::shared_ptr<const Overview> of(const ProfilePtr &profile);
    /// "No findings", "2 findings"
    QString verdict() const;
};
using OverviewPtr = std::shared_ptr<const Overview>;

Result<std::vector<OverviewPtr>> openProfiles(const QString &path,
                                              const Progress &progress = noProgress);

/// The parts that a profile may lack.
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
/// How to get it. Empty if the profile has it.
QString absence(const Profile &profile, Part part);
QStringList absences(const Profile &profile);

/// The facts of several runs, side by side.
QList<QStringList> comparisonTable(const std::vector<OverviewPtr> &runs);
QList<QStringList> slowTickTable(const Profile &profile);

} // namespace ringside::network
