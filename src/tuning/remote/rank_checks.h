#pragma once

#include "cluster/probes/rank_probe.h"
#include "tuning/config/config.h"
#include "tuning/remote/doctor.h"

namespace ringside {

/// Holds what one of the doctor's checks found.
struct Remark {
    Checkup::Outcome grade = Checkup::Outcome::Passed;
    QString detail;
    QString fix;
    QString file;
};

Remark failed(const Problem &problem, const QString &otherwise = {});

/// Returns a setting with as many knobs set as it can find, so that there are values to look for at
/// the ranks.
Setting tellingSetting(const Space &space);

/// Makes the doctor's checks of what the launcher starts, and of what reaches each rank.
class RankChecks
{
public:
    /// It refers to its arguments, which the doctor's earlier checks fill in.
    RankChecks(const Config &config, const PreparedHost &place,
               const std::shared_ptr<Allocation> &allocation,
               std::function<ProcessOptions()> options)
        : m_config(config), m_place(place), m_allocation(allocation), m_options(std::move(options))
    {
    }

    Remark launcher() const;
    /// This must come before the checks below, which use the ranks that it found.
    Remark launch();
    Remark container() const;
    Remark benchmark() const;
    Remark knobs() const;

private:
    const Config &m_config;
    const PreparedHost &m_place;
    const std::shared_ptr<Allocation> &m_allocation;
    std::function<ProcessOptions()> m_options;
    std::vector<RankReport> m_ranks;
};

} // namespace ringside
