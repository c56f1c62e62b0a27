#pragma once

#include "base/config_issues.h"
#include "base/secrets.h"
#include "base/yaml_tree.h"
#include "benchlog/direction.h"
#include "benchlog/run_judgement.h"
#include "cluster/launchers/launcher.h"
#include "cluster/schedulers/node_policy.h"
#include "store/overrides.h"
#include "tuning/config/catalogue.h"
#include "tuning/config/confirmation.h"
#include "tuning/search/options.h"

namespace ringside {

struct HostSetup;

struct BenchmarkConfig {
    QString testName; ///< Empty where `command` is the user's own program.
    QString testDir;
    /// The program with all its arguments; "{KNOB}" stands for a knob's value.
    QStringList command;
    double timeoutSeconds = 300;
    std::optional<Library> library; ///< Only for the checks.
};

/// How the host is made ready for runs.
struct PlaceConfig {
    QStringList setup; ///< Lines for a shell.
    QString workDir;
};

struct OutputConfig {
    QString folder = u"optimization_runs"_s;
    QString database = u"results.db"_s;
    QString remoteFolder = u"ringside-sessions"_s; ///< From the home folder there.
    bool saveLogs = true;
    int verbosity = 1;
};

enum class ScoreKind { Last, Geomean, Peak, Workload, PerSize };
inline constexpr Names<ScoreKind, 5> scoreNames{{{{ScoreKind::Last, "last"},
                                                  {ScoreKind::Geomean, "geomean"},
                                                  {ScoreKind::Peak, "peak"},
                                                  {ScoreKind::Workload, "workload"},
                                                  {ScoreKind::PerSize, "per_size"}}}};

/// One combination of a study. What the study does not vary is empty or 0.
struct StudyPart {
    QString collective;
    int nodes = 0;
    QString dataType;

    /// "all_reduce_2nodes_half", for file names.
    QString name() const;
};

/// A config file, read and checked; see docs/config.md.
struct Config {
    QString path;
    QString text;
    QString workFolder = u"."_s; ///< What its relative paths start from.
    BenchmarkConfig benchmark;
    const Launcher *launcher = launchers().front();
    LauncherOptions launchOptions;
    PlaceConfig place;
    NodePolicy nodes; ///< It is as the config says it; see nodePolicy().
    Variables fixed;
    Variables overlay; ///< For one run, these take the place of fixed and tuned values.
    /// The values of the placeholders that stand for secrets in all other members but `text`.
    Secrets secrets;
    QStringList secretNames; ///< Those without a value above come from the environment.
    Space space;
    Scoring scoring;
    SearchOptions search;
    QStringList warmStart;
    OutputConfig output;
    std::optional<double> maxSlowdown; ///< In percent, at any size.
    /// Whether NCCL_ALGO and NCCL_PROTO are exported for every collective, as they were searched.
    bool forcesAllCollectives = false;
    std::vector<StudyPart> parts; ///< Of its study, if it has one.
    std::size_t partIndex = 0;    ///< The part that the members above describe.
    std::optional<Confirmation> confirmation;

    bool needsCurves() const { return search.perSize || maxSlowdown; }

    Variables variables(const Setting &setting) const
    {
        return overlaid(combineVariables(fixed, space.names(), setting), overlay);
    }
    /// Returns the command of one run, with the knobs' values filled in.
    LaunchRequest launchRequest(const Setting &setting) const;
    HostSetup hostSetup() const;
    /// Returns `nodes` with what follows from the other sections: the ranks, and a run's time
    /// limit.
    NodePolicy nodePolicy() const;
};

struct ConfigReading {
    std::optional<Config> config;   ///< Empty if there is an error among the findings.
    ConfigIssues issues;            ///< In the order of their lines.
    std::optional<YamlNode> values; ///< With the overrides. Empty if the text is not YAML.

    /// The config, or the first error.
    Result<Config> result() const;
};

/// `home` is what "~" stands for on the host that runs it, if that is another.
ConfigReading parseConfig(const QString &text, const QString &path, const Overrides &overrides = {},
                          const QString &home = {});
ConfigReading readConfig(const QString &path, const Overrides &overrides = {});

/// The config of each part of a study, or else just the config itself.
std::vector<Config> partsOf(const Config &config, const Overrides &overrides = {},
                            const QString &home = {});

} // namespace ringside
