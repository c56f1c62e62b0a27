#include "tuning/session/advice_files.h"

#include "base/files.h"
#include "base/language.h"
#include "store/results_writer.h"
#include "store/session_lock.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/rulings.h"
#include "tuning/session/session_setup.h"

namespace ringside {
namespace {

Result<void> writeBestConfig(const WorkloadRuns &history, const Answer &answer)
{
    QStringList paths = {bestConfigPath(history.session.path)};
    if (history.config && history.config->parts.size() > 1)
        paths << paths.first().chopped(4) + u'_'
                     + history.config->parts[history.config->partIndex].name() + ".txt"_L1;
    if (!answer.recommends()) {
        QFile::remove(paths.last());
        return {};
    }
    Result<void> written;
    for (const QString &path : std::as_const(paths))
        written = written.and_then(
            [&] { return writeAtomically(path, envExport(history, answer).toUtf8()); });
    return written;
}

Result<void> rewriteBestConfigs(const QString &database)
{
    Result<std::vector<Session>> parts = partsToResume(database);
    if (!parts)
        return fail(parts.error());
    QFile::remove(bestConfigPath(database));
    Result<void> written;
    for (Session &part : *parts) {
        const WorkloadRuns history = WorkloadRuns::of(std::move(part));
        written = written.and_then([&] { return writeBestConfig(history, answerOf(history)); });
    }
    return written;
}

/// Returns what a confirmation rules out in the session that the table came from. Wrong results
/// with the table loaded do not say which of its settings gave them, so all are ruled out.
std::vector<Ruling> rulingsForSource(const WorkloadRuns &history, const Confirmation &plan)
{
    const QString place = history.workload.title();
    std::vector<Ruling> rulings;
    for (const Run &run : history.session.runs | std::views::filter(&Run::hasWrongResults)) {
        const Setting setting = history.session.setting(run);
        for (const Setting &culprit : setting == plan.table ? plan.choices : std::vector{setting}) {
            if (!culprit.isEmpty() || setting.isEmpty())
                addRulings(rulings, {{culprit, culprit.isEmpty(), place}});
        }
    }
    return rulings;
}

Result<void> tellSource(const WorkloadRuns &history, const Confirmation &plan, const Answer &answer)
{
    const FileLanguage plain;
    // The source may be missing, as it is for a copy of the confirmation on a cluster.
    const std::vector<Session> sessions =
        partsToResume(plan.source).value_or(std::vector<Session>());
    const auto source = std::ranges::find_if(sessions, [&](const Session &own) {
        return own.info.id == plan.sourceId
               && own.info.started.toMSecsSinceEpoch() == plan.sourceStartedMs;
    });
    if (source == sessions.end())
        return {};
    std::vector<Ruling> rulings = rulingsForSource(history, plan);
    std::erase_if(rulings, [&](const Ruling &ruling) {
        return std::ranges::count(source->storedRulings, ruling) > 0;
    });
    const TableConfirmation trial{plan.sourceId, plan.fileName,
                                  answer.table.value_or(TableOutcome::NoGain),
                                  describeAnswer(history, answer).statement,
                                  QFileInfo(history.session.path).absoluteFilePath()};
    const bool isFinal = answer.table
                         && (trial.outcome == TableOutcome::WrongResults
                             || history.session.info.status == SessionStatus::Completed);
    const bool isNews =
        isFinal && std::ranges::none_of(source->tableTrials, [&](const TableConfirmation &own) {
            return own.sessionId == trial.sessionId && own.database == trial.database
                   && own.outcome == trial.outcome;
        });
    if (rulings.empty() && !isNews)
        return {};

    const auto lock = SessionLock::take(source->path);
    const Result<void> told =
        lock.and_then([&](const auto &) {
                return ResultsWriter(source->path, [waits = 0]() mutable { return ++waits < 20; })
                    .commit([&](ResultsWriter &writer) {
                        for (const Ruling &ruling : rulings)
                            writer.addRuling(ruling);
                        if (isNews)
                            writer.addTableTrial(trial);
                    });
            })
            .and_then([&] {
                return QFileInfo::exists(bestConfigPath(source->path))
                           ? rewriteBestConfigs(source->path)
                           : Result<void>();
            });
    if (told
        || (rulings.empty()
            && (trial.outcome == TableOutcome::Gain || trial.outcome == TableOutcome::NoGain)))
        return {};
    return fail(
        source->path,
        Tr::tr("What was confirmed must not be used, but this file, which still offers it, could "
               "not be "
               "told: %1")
            .arg(told.error().cause),
        Tr::tr("When it can be written, run: ringside tune --resume %1").arg(history.session.path));
}

} // namespace

QString bestConfigPath(const QString &database)
{
    return QFileInfo(database).dir().filePath(u"best_config.txt"_s);
}

Result<void> publishAdvice(const WorkloadRuns &history)
{
    const Answer answer = answerOf(history);
    const bool bearsOnOthers =
        !history.rulings.empty() && history.session.info.overrides.contains(PartKey);
    const Result<void> written =
        bearsOnOthers ? rewriteBestConfigs(history.session.path) : writeBestConfig(history, answer);
    std::optional<Confirmation> plan = history.config ? history.config->confirmation : std::nullopt;
    // A job that diverges as it is says nothing about the winner that was tried on it.
    if (!plan && std::ranges::none_of(history.rulings, [](const Ruling &ruling) {
            return ruling.covers({});
        }))
        plan = Confirmation::decode(history.session.info.overrides.value(TrialKey));
    return plan ? tellSource(history, *plan, answer).and_then([&] { return written; }) : written;
}

} // namespace ringside
