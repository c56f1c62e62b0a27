#pragma once

#include "base/yaml_tree.h"
#include "tuning/config/config.h"

// First configs: from a few answers, from a launch line, or from a session.
namespace ringside {

struct Review;

enum class Fabric { InfiniBand, Roce, Tcp, Other };
inline constexpr Names<Fabric, 4> fabricNames{{{{Fabric::InfiniBand, "infiniband"},
                                                {Fabric::Roce, "roce"},
                                                {Fabric::Tcp, "tcp"},
                                                {Fabric::Other, "other"}}}};

struct StarterAnswers {
    Library library = Library::Nccl;
    QString collective = u"all_reduce"_s;
    int nodes = 1;
    int ranksPerNode = 8;
    QString hosts; ///< Between commas. Without them, the launcher's allocation decides.
    Fabric fabric = Fabric::InfiniBand;
    const Launcher *launcher = launchers().front();
    QString budget = u"60"_s; ///< Runs, or a time such as "2h".
    QString testDir;
    bool perSize = false; ///< For a table, with just the knobs that a table can hold.
};
QStringList starterCollectives();

/// Short and commented. Fails where the answers contradict each other.
Result<QString> starterConfig(const StarterAnswers &answers);
/// The section `optimize_params` for these answers, without the variables in `taken`.
QString starterKnobs(const StarterAnswers &answers, const QStringList &taken = {});
/// The keys of `optimization` that keep a winner at one size from losing at the others.
QString guardedScore();
/// A knob with the catalogue's values to search, and unset.
YamlNode suggestedKnob(const QString &name);

/// The variables of an mpirun, mpiexec or srun line stay fixed, and knobs are suggested beside
/// them.
Result<QString> configFromLaunchLine(const QString &line);
/// The session's own config, warm-started from it.
Result<QString> configFromSession(const Review &review);

} // namespace ringside
