#pragma once

#include "base/secrets.h"
#include "base/variables.h"
#include "benchlog/direction.h"
#include "benchlog/run_judgement.h"
#include "store/overrides.h"
#include "store/phases.h"
#include "store/workload.h"

#include <QDateTime>

// These types hold the contents of a results file as plain values; see docs/results-file.md.
namespace ringside {

enum class SessionStatus {
    Running,
    Completed,
    Interrupted,
    Failed,
    Planned ///< The session is a part of a study, and has not begun.
};
inline constexpr Names<SessionStatus, 5> sessionStatusNames{
    {{{SessionStatus::Running, "running"},
      {SessionStatus::Completed, "completed"},
      {SessionStatus::Interrupted, "interrupted"},
      {SessionStatus::Failed, "failed"},
      {SessionStatus::Planned, "planned"}}}};

enum class Origin { Tuned, Imported, Legacy };
inline constexpr Names<Origin, 3> originNames{
    {{{Origin::Tuned, "tuned"}, {Origin::Imported, "imported"}, {Origin::Legacy, "legacy"}}}};

/// Holds what a results file records about a session, apart from its runs.
struct SessionInfo {
    qint64 id = 0;
    Origin origin = Origin::Tuned;
    SessionStatus status = SessionStatus::Running;
    QDateTime started;
    QDateTime ended;
    QString configText;
    QString configPath;
    Overrides overrides;
    /// Runs start in this folder, so that relative paths still work after a resume.
    QString workFolder;
    QString method;
    QString objective;
    Direction direction = Direction::Maximise;
    QStringList knobs;
    QString host;
    QString version;
    int look = 1; ///< This counts the answers that the session has given; see SearchOptions::look.
    std::optional<Stop> stop;
    /// This is the setting that the session chose, once it has ended.
    std::optional<Setting> winner;

    /// Says whether a knob is an environment variable. An import's factors, such as the library's
    /// version, may not be.
    bool isVariable(const QString &knob) const;
    bool isScan() const { return overrides.contains(ScanKey); }
    bool isMeasurement() const { return overrides.contains(MeasureKey); }
    /// Says whether a search chose the runs, so that their order and their spread tell something.
    bool wasSearched() const { return origin != Origin::Imported && !isMeasurement(); }
};

/// Holds what is kept in memory of every run. A session may have 100,000 runs.
struct Run {
    qint64 id = 0;
    Phase phase = Phase::Search;
    RunState state = RunState::Ok;
    /// A run is set aside if it says nothing about its setting, as when the set-up was broken or a
    /// stored success is not one.
    bool setAside = false;
    bool wasStoredAsRight =
        false; ///< The legacy tool called it a success, but its results are wrong.
    QString reason;
    std::optional<double> value;
    std::optional<int> exitCode;
    qint64 startedMs = 0; ///< This is in milliseconds since 1970, or 0 if it is unknown.
    double seconds = 0;
    double overheadSeconds = 0; ///< This is the time that Ringside itself took before the run.
    int workload = 0;           ///< This is an index into Session::workloads.
    /// These are in the order of SessionInfo::knobs. A knob is unset if its value is null or past
    /// the end.
    QStringList knobValues;
    /// These are in the order of Session::metrics. A metric is missing if its value is NaN or past
    /// the end.
    std::vector<double> metricValues;
    /// These two are those of RunDetails. They are in memory for imported runs only.
    QString source;
    QString hosts;

    /// Says whether the run is finished. An interrupted run is not, and neither is the first half
    /// of a validation pair until the second has run on the same nodes.
    bool isFinished() const
    {
        return state != RunState::Interrupted
               && !(setAside && state == RunState::Ok && phase == Phase::Validation);
    }
    bool hasWrongResults() const { return state == RunState::WrongResults || wasStoredAsRight; }
    bool canBeRanked() const { return value && !setAside; }
    const QString &knob(qsizetype index) const;
    double metric(qsizetype index) const;
};

/// Holds the parts of a run that are read only on demand.
struct RunDetails {
    QString command;
    Variables environment;
    QString hosts;
    QString library;
    QString device;
    QString source; ///< This is the file that the run was imported from.
    QString output;
    QString errors;

    /// Returns a copy that hides the values of `known`, and all secrets that its own texts reveal.
    RunDetails withoutSecrets(Secrets known = {}) const;
};

/// Holds a run that is to be stored. The knob values, metric values and workload of `run` are not
/// used.
struct NewRun {
    Run run;
    Setting setting;
    QMap<QString, double> metrics;
    Workload workload;
    RunDetails details;
    std::vector<Row> rows;
    QString fingerprint; ///< This identifies an imported run, so that it is never added twice.
    /// For an imported run, this says whether its files tell which variables it had.
    bool isSettingKnown = true;

    /// Takes the state, the values and the table of a judgement.
    void adopt(const RunJudgement &judgement);
};

/// A ruling names knob values that gave wrong results. No recommended setting may have them.
struct Ruling {
    Setting values;
    /// If this is true, the ruling covers only the setting with no other values, as it does for the
    /// defaults.
    bool isExact = false;
    QString place; ///< This names the workload or the session that showed the wrong results.

    bool covers(const Setting &setting) const;
    bool operator==(const Ruling &) const = default;
};

enum class TableOutcome { Gain, NoGain, Unreliable, WrongResults };

/// Records what `confirm` found out about a table by size that was made from a session.
struct TableConfirmation {
    qint64 sessionId = 0;
    QString fileName; ///< The name contains a hash of the table's rules.
    TableOutcome outcome = TableOutcome::NoGain;
    QString statement;
    QString database; ///< This is the results file of the confirmation.
};
inline constexpr Names<TableOutcome, 4> tableOutcomeNames{
    {{{TableOutcome::Gain, "gain"},
      {TableOutcome::NoGain, "no-gain-shown"},
      {TableOutcome::Unreliable, "unreliable"},
      {TableOutcome::WrongResults, "wrong-results"}}}};

/// Says which runs of a history were made together, and what was known of the cluster then.
struct Measurement {
    qint64 firstRunId = 0;
    qint64 lastRunId = 0;
    QString name;
    QString note;
    QString driver;
    QStringList findings; ///< These are the causes of the problems that its start check found.
};

/// Holds a result of an earlier session, which guides the search of this one.
struct PriorRun {
    int source = 0; ///< Values can be compared only within one source.
    Setting setting;
    std::optional<double> merit; ///< Higher is better. It is empty if the run failed.
};

/// Holds what a new session takes over from earlier ones.
struct Inheritance {
    std::vector<PriorRun> runs;
    std::vector<Ruling> rulings;
};

/// Holds one session of a results file with all its runs.
struct Session {
    QString path;
    SessionInfo info;
    bool isLive = false; ///< A process is working on it now.
    QStringList metrics;
    std::vector<Workload> workloads;
    std::vector<Run> runs;             ///< They are sorted by rising id.
    std::vector<Ruling> storedRulings; ///< They come from confirmations and warm starts.
    /// These are the stored rulings, and those that the file's other sessions showed.
    std::vector<Ruling> rulings;
    /// These are the trials of the whole file, the oldest first.
    std::vector<TableConfirmation> tableTrials;
    /// Files of the first release may have secrets in their config. The values are kept here only
    /// so that they can be hidden.
    Secrets secrets;

    Setting setting(const Run &run) const;
    const Run *find(qint64 runId) const;
    /// Returns a run's metric. A bandwidth that was stored as printed, with few digits, is worked
    /// out from the run's time.
    double exactMetric(const Run &run, const QString &name) const;
    QString statusTitle() const;
};

/// Returns the index of the part that best shows a study's state. That is the first running,
/// interrupted, failed or planned part, in that order, or else the last part.
std::size_t currentPart(std::span<const Session> parts);

} // namespace ringside
