#pragma once

#include "base/yaml_tree.h"
#include "tuning/config/config.h"

// These functions write a first config from a few answers, from a launch line, or from a session.
namespace ringside {

struct Review;

enum class Fabric { InfiniBand, Roce, Tcp, Slingshot, Efa, Ucx, Other };
inline constexpr Names<Fabric, 7> fabricNames{{{{Fabric::InfiniBand, "infiniband"},
                                                {Fabric::Roce, "roce"},
                                                {Fabric::Tcp, "tcp"},
                                                {Fabric::Slingshot, "slingshot"},
                                                {Fabric::Efa, "efa"},
                                                {Fabric::Ucx, "ucx"},
                                                {Fabric::Other, "other"}}}};

/// Holds the user's answers from which a first config is written.
struct StarterAnswers {
    Library library = Library::Nccl;
    QString collective = u"all_reduce"_s;
    int nodes = 1;
    int ranksPerNode = 8;
    /// Commas separate the hosts. Without any hosts, the launcher's allocation decides.
    QString hosts;
    Fabric fabric = Fabric::InfiniBand;
    const Launcher *launcher = launchers().front();
    QString budget = u"60"_s; ///< This is a number of runs, or a time such as "2h".
    QString testDir;
    /// If it is true, the config searches for a table by size, with only the knobs that a table can
    /// hold.
    bool perSize = false;
    bool scans =
        false; ///< If it is true, the config has no knobs, and a test that loads the network.
};
QStringList starterCollectives();

/// Returns a short config with comments. Fails where the answers contradict each other.
Result<QString> starterConfig(const StarterAnswers &answers);
/// Returns the section `optimize_params` for these answers, without the variables in `taken`.
QString starterKnobs(const StarterAnswers &answers, const QStringList &taken = {});
/// Returns the keys of `optimization` that keep a winner at one size from losing at the others.
QString guardedScore();
/// Returns a knob whose values are unset and those that the catalogue suggests.
YamlNode suggestedKnob(const QString &name);

/// Makes a config from the line of any launcher. The line's variables stay fixed, and knobs
/// are suggested beside them.
Result<QString> configFromLaunchLine(const QString &line);
/// Returns the session's own config, with that session as its warm start.
Result<QString> configFromSession(const Review &review);

} // namespace ringside
