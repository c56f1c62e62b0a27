#pragma once

#include "base/config_issues.h"
#include "base/secrets.h"
#include "base/yaml_tree.h"
#include "benchlog/direction.h"
#include "benchlog/run_judgement.h"
#include "cluster/launchers/launcher.h"
#include "cluster/schedulers/node_policy.h"
#include "explain/scan_plan.h"
#include "store/overrides.h"
#include "tuning/config/catalogue.h"
#include "tuning/config/confirmation.h"
#include "tuning/search/options.h"

namespace ringside {

struct HostSetup;

struct BenchmarkConfig {
    QString testName; ///< It is empty where `command` is the user's own program.
    QString testDir;
    /// This is the program with all its arguments. "{KNOB}" stands for a knob's value.
    QStringList command;
    double timeoutSeconds = 300;
    /// This is the library that the config names as the one it tunes; see libraryOf().
    std::optional<Library> library;
    double networkGbps = 0; ///< It is 0 where the config does not give it.
};

/// Says how the host is prepared for runs.
struct PlaceConfig {
    QStringList setup; ///< These are lines for a shell.
    QString workDir;
};

struct OutputConfig {
    QString folder = u"optimization_runs"_s;
    QString database = u"results.db"_s;
    /// This is the folder for sessions on another host, relative to the home folder there.
    QString remoteFolder = u"ringside-sessions"_s;
    bool saveLogs = true;
    int verbosity = 1;
};

enum class ScoreKind { Last, Geomean, Peak, Workload, PerSize };
inline constexpr Names<ScoreKind, 5> scoreNames{{{{ScoreKind::Last, "last"},
                                                  {ScoreKind::Geomean, "geomean"},
                                                  {ScoreKind::Peak, "peak"},
                                                  {ScoreKind::Workload, "workload"},
                                                  {ScoreKind::PerSize, "per_size"}}}};

/// Says what a session does about the faults that a short run with debug output shows at its start.
enum class StartPolicy { Stop, Report, Off };
inline constexpr Names<StartPolicy, 3> startPolicyNames{
    {{{StartPolicy::Stop, "stop"}, {StartPolicy::Report, "report"}, {StartPolicy::Off, "skip"}}}};

/// Describes one combination of a study. What the study does not vary is empty or 0.
struct StudyPart {
    QString collective;
    int nodes = 0;
    QString dataType;

    /// Returns a name such as "all_reduce_2nodes_half", for use in file names.
    QString name() const;
};

/// Says how the nodes are scanned.
struct ScanConfig {
    explain::ScanMethod method = explain::ScanMethod::Quick;
    std::optional<int> ranksPerNode;
    std::optional<int> parallel;
};

/// Holds a config file that has been read and checked; see docs/config.md.
struct Config {
    QString path;
    QString text;
    QString workFolder = u"."_s; ///< The config's relative paths start from this folder.
    BenchmarkConfig benchmark;
    const Launcher *launcher = launchers().front();
    LauncherOptions launchOptions;
    PlaceConfig place;
    NodePolicy nodes; ///< This holds only what the config says; nodePolicy() completes it.
    Variables fixed;
    Variables overlay; ///< For one run, these take the place of fixed and tuned values.
    /// In all other members but `text`, placeholders stand for secrets. These are their values.
    Secrets secrets;
    /// The secrets that have no value in `secrets` come from the environment.
    QStringList secretNames;
    Space space;
    Scoring scoring;
    SearchOptions search;
    QStringList warmStart;
    OutputConfig output;
    /// This is the most that a winner may lose at any size, in percent.
    std::optional<double> maxSlowdown;
    /// It is true if NCCL_ALGO and NCCL_PROTO are exported for every collective, as they were
    /// searched.
    bool forcesAllCollectives = false;
    StartPolicy startPolicy = StartPolicy::Stop;
    bool mayStep = true;          ///< This says whether the settings of a table may share launches.
    std::vector<StudyPart> parts; ///< These are the parts of the config's study, if it has one.
    std::size_t partIndex = 0;    ///< This is the part that the members above describe.
    std::optional<Confirmation> confirmation;
    ScanConfig scan;
    bool isScan = false; ///< It is true if this session scans, whatever knobs the config has.
    bool isMeasurement = false; ///< It is true if this session searches nothing; see MeasureKey.
    bool isTrial = false; ///< It is true if an unset knob keeps its inherited value; see TrialKey.

    /// Leaves out the unset knobs of a trial, which are not to be removed from the environment.
    Variables keepingInherited(Variables variables) const;
    bool needsCurves() const { return search.perSize || maxSlowdown; }

    bool usesPyxis() const
    {
        return launchOptions.container
               && launchOptions.container->runtime == Container::Runtime::Pyxis;
    }
    /// Says whether the config asks for steps, and has no pattern to read them by.
    bool lacksMetric() const { return scoring.steps && scoring.patterns.isEmpty(); }
    /// Says whether all ranks are known to be on one node.
    bool runsOnOneNode() const;
    Variables variables(const Setting &setting) const;
    /// Returns the command of one run, with the knobs' values filled in.
    LaunchRequest launchRequest(const Setting &setting) const;
    HostSetup hostSetup() const;
    /// Returns `nodes` with what follows from the other sections: the ranks, and a run's time
    /// limit.
    NodePolicy nodePolicy() const;
    /// Returns the ranks that a scan starts on each of so many nodes. `listed` is the number of
    /// slots that their list gives each, or 0.
    int scanRanksPerNode(int nodeCount, int listed) const;
};

/// Holds the result of reading a config: the config itself, and its errors and warnings.
struct ConfigReading {
    std::optional<Config> config; ///< It is empty if there is an error among the issues.
    ConfigIssues issues;          ///< They are in the order of their lines.
    /// This is the YAML with the overrides applied. It is empty if the text is not YAML.
    std::optional<YamlNode> values;

    /// Returns the config, or the first error.
    Result<Config> result() const;
};

/// Reads and checks the text of a config. `home` is what "~" stands for, if the config runs on
/// another host.
ConfigReading parseConfig(const QString &text, const QString &path, const Overrides &overrides = {},
                          const QString &home = {});
ConfigReading readConfig(const QString &path, const Overrides &overrides = {});
/// Reads a config for what it asks for: with neither knobs nor a scan, that is a measurement.
ConfigReading parseConfigToRun(const QString &text, const QString &path);
ConfigReading readConfigToRun(const QString &path);
/// Returns the overrides that such a config was read with.
Overrides overridesToRun(const Config &config);

/// Returns the config of each part of a study, or else just the config itself.
std::vector<Config> partsOf(const Config &config, const Overrides &overrides = {},
                            const QString &home = {});

} // namespace ringside
