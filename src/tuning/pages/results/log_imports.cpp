#include "tuning/pages/results/log_imports.h"

#include "gui/kit/banner.h"
#include "tuning/import/importer.h"
#include "tuning/pages/results/import_dialog.h"

namespace ringside {
namespace {

constexpr int FewestDaysOfHistory = 10;

/// Returns the results file for an import. The same paths get the same file, so that dropping them
/// again adds only what is new.
QString importFileFor(const QStringList &paths)
{
    QStringList absolute;
    for (const QString &path : paths)
        absolute << QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    absolute.sort();
    const QFileInfo first(absolute.first());
    const QByteArray hash =
        QCryptographicHash::hash(absolute.join(u'\n').toUtf8(), QCryptographicHash::Sha256)
            .first(6)
            .toHex();
    return u"%1/imports/%2/%3.db"_s.arg(
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation), QLatin1StringView(hash),
        paths.size() == 1 ? first.completeBaseName() : first.dir().dirName());
}

} // namespace

void LogImports::start(const QStringList &paths)
{
    const QString database = importFileFor(paths);
    m_jobs.emplace_back().start(
        Tr::tr("Importing"),
        [paths, database](const Progress &progress) {
            return importRuns(paths, database, {}, progress);
        },
        [this, database](const Result<ImportSummary> &summary) {
            if (!summary)
                return emit failed(summary.error());
            QStringList skipped;
            std::ranges::transform(summary->skipped, std::back_inserter(skipped), &Problem::text);
            if (summary->added + summary->known == 0)
                return m_banner->showMessage(
                    Banner::Kind::Error,
                    Tr::tr("No run was found. %1")
                        .arg(skipped.size() == 1 ? skipped.first() : QString()),
                    skipped.join(u'\n'));
            QStringList sentences = {Tr::tr("Imported %n run(s).", nullptr, summary->added)};
            if (summary->known > 0)
                sentences << Tr::tr("%1 were there already.").arg(summary->known);
            if (!skipped.isEmpty())
                sentences << Tr::tr("Skipped %n file(s).", nullptr, skipped.size());
            if (!summary->notes.isEmpty())
                sentences << Tr::tr("Some rows or columns were left out.");
            const QString details = (skipped + summary->notes).join(u'\n');
            m_banner->showMessage(details.isEmpty() ? Banner::Kind::Information
                                                    : Banner::Kind::Warning,
                                  sentences.join(u' '), details);
            m_banner->addChoice(Tr::tr("Factors…"), [this, database] { offerFactors(database); });
            m_banner->addChoice(Tr::tr("Save a Copy…"),
                                [this, database] { emit copyWanted(database); });
            // The names of nightly logs differ, and are no factors.
            const bool areNightly = summary->days >= FewestDaysOfHistory
                                    && 2 * summary->days > summary->added + summary->known;
            if (areNightly) {
                m_banner->addChoice(Tr::tr("Sessions"),
                                    [this, database] { emit imported(database); });
                return emit historyWanted(database);
            }
            emit imported(database);
            if (!summary->advisedFactors.empty() && summary->added > 0)
                offerFactors(database);
        });
}

void LogImports::offerFactors(const QString &database)
{
    m_jobs.emplace_back().start(
        Tr::tr("Reading the runs"), std::bind_front(&FactorChoices::of, database),
        [this, database](const Result<FactorChoices> &choices) {
            if (!choices)
                return emit failed(choices.error());
            openImportDialog(m_banner->parentWidget(), *choices,
                             std::bind_front(&LogImports::applyFactors, this, database));
        });
}

void LogImports::applyFactors(const QString &database, const std::vector<Factor> &factors)
{
    m_jobs.emplace_back().start(
        Tr::tr("Grouping the runs"),
        [database, factors](const Progress &progress) {
            return importRuns({}, database, {.factors = factors}, progress);
        },
        [this, database](const Result<ImportSummary> &summary) {
            if (!summary)
                return emit failed(summary.error());
            emit imported(database);
        });
}

} // namespace ringside
