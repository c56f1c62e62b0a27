#include "tuning/session/advice_files.h"

#include "base/files.h"
#include "base/language.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/exports.h"
#include "tuning/session/session_setup.h"
#include "tuning/store/results_writer.h"
#include "tuning/store/rulings.h"
#include "tuning/store/session_lock.h"

namespace ringside {
namespace {

Result<void> writeBestConfig(const Study &study, const Answer &answer)
{
    QStringList paths = {bestConfigPath(study.session.path)};
    if (study.config && study.config->parts.size() > 1)
        paths << paths.first().chopped(4) + u'_'
                     + study.config->parts[study.config->partIndex].name() + ".txt"_L1;
    if (answer.outcome == Outcome::NoResult) {
        QFile::remove(paths.last());
        return {};
    }
    Result<void> written;
    for (const QString &path : std::as_const(paths))
        written = written.and_then(
            [&] { return writeAtomically(path, envExport(study, answer).toUtf8()); });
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
        const Study study = Study::of(std::move(part));
        written = written.and_then([&] { return writeBestConfig(study, answerOf(study)); });
    }
    return written;
}

/// Wrong results with the table loaded do not say which of its settings gave them, so all are out.
std::vector<Ruling> rulingsForSource(const Study &study, const Confirmation &plan)
{
    const QString place = study.workload.title();
    std::vector<Ruling> rulings;
    for (const Run &run : study.session.runs | std::views::filter(&Run::hasWrongResults)) {
        const Setting setting = study.session.setting(run);
        for (const Setting &culprit : setting == plan.table ? plan.choices : std::vector{setting}) {
            if (!culprit.isEmpty() || setting.isEmpty())
                addRulings(rulings, {{culprit, culprit.isEmpty(), place}});
        }
    }
    return rulings;
}

Result<void> tellSource(const Study &study, const Confirmation &plan, const Answer &answer)
{
    const FileLanguage plain;
    // A copy of the confirmation, such as the one on a cluster, has no source beside it.
    const std::vector<Session> sessions =
        partsToResume(plan.source).value_or(std::vector<Session>());
    const auto source = std::ranges::find_if(sessions, [&](const Session &own) {
        return own.info.id == plan.sourceId
               && own.info.started.toMSecsSinceEpoch() == plan.sourceStartedMs;
    });
    if (source == sessions.end())
        return {};
    std::vector<Ruling> rulings = rulingsForSource(study, plan);
    std::erase_if(rulings, [&](const Ruling &ruling) {
        return std::ranges::count(source->storedRulings, ruling) > 0;
    });
    const TableTrial trial{
        plan.sourceId, plan.fileName, answer.table.value_or(TableFinding::NoGain),
        describeAnswer(study, answer).statement, QFileInfo(study.session.path).absoluteFilePath()};
    const bool isFinal = answer.table
                         && (trial.finding == TableFinding::WrongResults
                             || study.session.info.status == SessionStatus::Completed);
    const bool isNews =
        isFinal && std::ranges::none_of(source->tableTrials, [&](const TableTrial &own) {
            return own.sessionId == trial.sessionId && own.database == trial.database
                   && own.finding == trial.finding;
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
            && (trial.finding == TableFinding::Gain || trial.finding == TableFinding::NoGain)))
        return {};
    return fail(
        source->path,
        Tr::tr("The table must not be used, but this file, which still offers it, could not be "
               "told: %1")
            .arg(told.error().cause),
        Tr::tr("When it can be written, run: ringside tune --resume %1").arg(study.session.path));
}

} // namespace

QString bestConfigPath(const QString &database)
{
    return QFileInfo(database).dir().filePath(u"best_config.txt"_s);
}

Result<void> publishAdvice(const Study &study)
{
    const Answer answer = answerOf(study);
    const bool bearsOnOthers =
        !study.rulings.empty() && study.session.info.overrides.contains(PartKey);
    const Result<void> written =
        bearsOnOthers ? rewriteBestConfigs(study.session.path) : writeBestConfig(study, answer);
    if (!study.config || !study.config->confirmation)
        return written;
    return tellSource(study, *study.config->confirmation, answer).and_then([&] { return written; });
}

} // namespace ringside
