#pragma once

#include "base/secrets.h"
#include "base/yaml_tree.h"
#include "tuning/benchlog/verdict.h"
#include "tuning/config/catalogue.h"
#include "tuning/config/confirmation.h"
#include "tuning/config/direction.h"
#include "tuning/config/findings.h"
#include "tuning/config/slurm_config.h"
#include "tuning/search/options.h"

namespace ringside {

/// A variable to set or, without a value, to remove.
struct Variable {
    QString name;
    std::optional<QString> value;

    bool operator==(const Variable &) const = default;
};
using Variables = std::vector<Variable>;

/// The fixed variables, then the knobs. A knob that is unset keeps a fixed value if it has one.
Variables combineVariables(const Variables &fixed, const QStringList &knobs,
                           const Setting &setting);

/// `later` wins where both have a name.
Variables overlaid(Variables earlier, const Variables &later);

enum class LauncherKind { OpenMpi, Mpich, Srun, None };
inline constexpr Names<LauncherKind, 4> launcherNames{{{{LauncherKind::OpenMpi, "openmpi"},
                                                        {LauncherKind::Mpich, "mpich"},
                                                        {LauncherKind::Srun, "srun"},
                                                        {LauncherKind::None, "none"}}}};

struct LauncherConfig {
    LauncherKind kind = LauncherKind::OpenMpi;
    QString program; ///< Empty for the launcher's usual name.
    std::optional<int> processes;
    QString hosts; ///< "a:8,b:8"
    QString hostFile;
    QString bindTo;
    QString oobInterface;
    QString btlInterface;
    QStringList arguments;

    /// By the name of each of `hosts`, its slots: 0 where they are not given.
    QMap<QString, int> slotsByHost() const;
};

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
    LauncherConfig launcher;
    PlaceConfig place;
    SlurmConfig slurm;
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
};

/// Values that replace those of a config, by "section.key". An empty one removes the key.
using Overrides = QMap<QString, QString>;
/// Keys that start so are no keys of a config. They say what one session does with it.
inline constexpr QLatin1StringView SessionKeyPrefix("session.");
inline constexpr QLatin1StringView PartKey("session.part");
inline constexpr QLatin1StringView ConfirmationKey("session.confirmation");
inline constexpr QLatin1StringView ConfFilesKey("session.conf_files");
/// The library's name and version, where the runs print them only when they are asked.
inline constexpr QLatin1StringView LibraryKey("session.library");
/// It serves where the config does not tell the direction, so that a stored session always loads.
inline constexpr QLatin1StringView StoredDirectionKey("session.direction");

struct ConfigReading {
    std::optional<Config> config;   ///< Empty if there is an error among the findings.
    Findings findings;              ///< In the order of their lines.
    std::optional<YamlNode> values; ///< With the overrides. Empty if the text is not YAML.

    /// The config, or the first error.
    Result<Config> result() const;
};

inline constexpr qint64 MaxConfigBytes = 1 << 20;

/// `home` is what "~" stands for on the host that runs it, if that is another.
ConfigReading parseConfig(const QString &text, const QString &path, const Overrides &overrides = {},
                          const QString &home = {});
ConfigReading readConfig(const QString &path, const Overrides &overrides = {});

/// The config of each part of a study, or else just the config itself.
std::vector<Config> partsOf(const Config &config, const Overrides &overrides = {},
                            const QString &home = {});

} // namespace ringside
