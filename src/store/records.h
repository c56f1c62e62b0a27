#pragma once

#include "base/secrets.h"
#include "base/variables.h"
#include "benchlog/direction.h"
#include "benchlog/run_judgement.h"
#include "store/overrides.h"
#include "store/phases.h"
#include "store/workload.h"

#include <QDateTime>

// What a results file holds, as plain values; see docs/results-file.md.
namespace ringside {

enum class SessionStatus {
    Running,
    Completed,
    Interrupted,
    Failed,
    Planned ///< A part of a study that has not begun.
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

struct SessionInfo {
    qint64 id = 0;
    Origin origin = Origin::Tuned;
    SessionStatus status = SessionStatus::Running;
    QDateTime started;
    QDateTime ended;
    QString configText;
    QString configPath;
    Overrides overrides;
    QString workFolder; ///< Where runs start, so that relative paths hold after a resume.
    QString method;
    QString objective;
    Direction direction = Direction::Maximise;
    QStringList knobs;
    QString host;
    QString version;
    int look = 1; ///< See SearchOptions::look.
    std::optional<Stop> stop;
    std::optional<Setting> winner; ///< The session's choice, once it has ended.
};

/// What is kept of every run in memory. Sessions may have 100,000 of them.
struct Run {
    qint64 id = 0;
    Phase phase = Phase::Search;
    RunState state = RunState::Ok;
    /// It says nothing of its setting: the set-up was broken, or a stored success is not one.
    bool setAside = false;
    bool wasStoredAsRight =
        false; ///< The legacy tool called it a success, but its results are wrong.
    QString reason;
    std::optional<double> value;
    std::optional<int> exitCode;
    qint64 startedMs = 0; ///< Since 1970; 0 if unknown.
    double seconds = 0;
    double overheadSeconds = 0;       ///< Ringside's own time before the run.
    int workload = 0;                 ///< In Session::workloads.
    QStringList knobValues;           ///< By SessionInfo::knobs. Null, or past the end, is unset.
    std::vector<double> metricValues; ///< By Session::metrics. NaN, or past the end, is missing.

    /// Not so the first half of a validation pair, until the second has run on the same nodes.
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

/// What is read of a run only on demand.
struct RunDetails {
    QString command;
    Variables environment;
    QString hosts;
    QString library;
    QString device;
    QString source; ///< The file that it was imported from.
    QString output;
    QString errors;

    /// Hides the values of `known`, and all that its own texts give away as secrets.
    RunDetails withoutSecrets(Secrets known = {}) const;
};

/// A run to store. The knob values, metric values and workload of `run` are not used.
struct NewRun {
    Run run;
    Setting setting;
    QMap<QString, double> metrics;
    Workload workload;
    RunDetails details;
    std::vector<Row> rows;
    QString fingerprint; ///< Of an imported run, so that it is never added twice.

    /// Takes the state, the values and the table of a judgement.
    void adopt(const RunJudgement &judgement);
};

/// Values that gave wrong results, and that no recommended setting may have.
struct Ruling {
    Setting values;
    /// Whether it holds just for the setting with no other values, as for the defaults.
    bool isExact = false;
    QString place; ///< The workload or the session that showed it.

    bool covers(const Setting &setting) const;
    bool operator==(const Ruling &) const = default;
};

enum class TableOutcome { Gain, NoGain, Unreliable, WrongResults };

/// What `confirm` found of a table that was made from a session.
struct TableTrial {
    qint64 sessionId = 0;
    QString fileName; ///< It has a hash of the table's rules.
    TableOutcome outcome = TableOutcome::NoGain;
    QString statement;
    QString database; ///< The results file of the confirmation.
};
inline constexpr Names<TableOutcome, 4> tableOutcomeNames{
    {{{TableOutcome::Gain, "gain"},
      {TableOutcome::NoGain, "no-gain-shown"},
      {TableOutcome::Unreliable, "unreliable"},
      {TableOutcome::WrongResults, "wrong-results"}}}};

/// A result of an earlier session, kept to guide this one.
struct PriorRun {
    int source = 0; ///< Values can be compared only within one source.
    Setting setting;
    std::optional<double> merit; ///< Higher is better. Empty if the run failed.
};

/// What a new session takes over from earlier ones.
struct Inheritance {
    std::vector<PriorRun> runs;
    std::vector<Ruling> rulings;
};

struct Session {
    QString path;
    SessionInfo info;
    bool isLive = false; ///< A process is working on it now.
    QStringList metrics;
    std::vector<Workload> workloads;
    std::vector<Run> runs;               ///< By rising id.
    std::vector<Ruling> storedRulings;   ///< They come from confirmations and warm starts.
    std::vector<Ruling> rulings;         ///< Those, and what the file's other sessions showed.
    std::vector<TableTrial> tableTrials; ///< Those of the whole file, the oldest first.
    /// Files of the first release may have secrets in their config. They are kept only to hide
    /// them.
    Secrets secrets;

    Setting setting(const Run &run) const;
    const Run *find(qint64 runId) const;
    /// A run's metric. A bandwidth that was stored as printed is worked out from the run's time.
    double exactMetric(const Run &run, const QString &name) const;
    QString statusTitle() const;
};

/// The part of a study that says most of its state: the first unfinished, a failed, or the last.
std::size_t currentPart(std::span<const Session> parts);

} // namespace ringside
