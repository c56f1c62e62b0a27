#include "tuning/import/import_files.h"

#include "base/format.h"
#include "benchlog/log_unwrapper.h"
#include "store/results_file.h"
#include "tuning/import/csv_runs.h"
#include "tuning/import/log_runs.h"

#include <QCollator>
#include <QDirIterator>

namespace ringside {
namespace {

Result<void> checkKind(const QString &path)
{
    static const QStringList workbooks = {u"xlsx"_s, u"xlsm"_s, u"xls"_s, u"ods"_s, u"numbers"_s};
    if (isSqliteFile(path))
        return fail(path, Tr::tr("It is a database, which opens without importing."));
    if (workbooks.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return fail(path, Tr::tr("It is a spreadsheet’s own file."), Tr::tr("Save it as CSV."));
    return {};
}

std::size_t countTables(const QString &path, const Progress &progress)
{
    std::size_t tables = 0;
    return readBenchLog(
               path, [&](const LogRun &) { ++tables; }, [&](double) { return progress(0); })
               ? std::max<std::size_t>(1, tables)
               : 1;
}

/// Reads a file once, which may be a pipe. Its first lines show whether it is a log or a table.
Result<void> readRuns(const QString &path, Companions companions, const FoundRunVisitor &visit,
                      QStringList &notes, const Progress &progress)
{
    const std::size_t tables = companions.launchesDiffer() ? countTables(path, progress) : 0;
    LogRunFinder finder(path, std::move(companions), tables, visit);
    QStringList head;
    std::optional<bool> isTable;
    QString table;
    const auto route = [&](const QString &line) {
        if (!isTable.value_or(false))
            finder.add(line);
        else if (table.size() <= LongestRunTable)
            table += line + u'\n';
    };
    const auto decide = [&] {
        isTable = looksLikeRunTable(head);
        std::ranges::for_each(std::exchange(head, {}), route);
    };
    const auto add = [&](const QString &line) {
        if (isTable)
            route(line);
        else if ((head << line).size() == MostLinesToHeader)
            decide();
    };
    Result<void> read = visitLogLines(path, add, progress);
    if (!read)
        return read;
    if (!isTable)
        decide();
    if (!isTable.value_or(false))
        return finder.finish();
    if (table.size() > LongestRunTable)
        return fail(
            path,
            Tr::tr("The file is larger than the limit of %1.").arg(formatBytes(LongestRunTable)),
            Tr::tr("Check that it is the right file, or cut it down."));
    return runsInCsv(path, table).map([&](CsvRuns found) {
        notes << found.notes;
        for (NewRun &run : found.runs)
            visit(std::move(run));
    });
}

} // namespace

Result<QStringList> filesIn(const QStringList &paths)
{
    QCollator byNumber{QLocale(QLocale::English)};
    byNumber.setNumericMode(true);
    QStringList files;
    for (const QString &path : paths) {
        const QFileInfo given(path);
        if (!given.exists())
            return fail(path, Tr::tr("There is no such file or folder."),
                        Tr::tr("Check the path."));
        QStringList found = given.isDir() ? QStringList() : QStringList{given.absoluteFilePath()};
        for (QDirIterator entry(given.absoluteFilePath(), QDir::Files,
                                QDirIterator::Subdirectories);
             entry.hasNext();)
            found << entry.next();
        std::ranges::sort(found, byNumber);
        files += found;
    }
    files.removeDuplicates();
    std::ranges::stable_partition(
        files, [](const QString &path) { return !path.contains(u".csv", Qt::CaseInsensitive); });
    return files;
}

Result<Omissions> findRuns(const QStringList &files, const FoundRunVisitor &visit,
                           const Progress &progress)
{
    const QSet<QString> all(files.begin(), files.end());
    double total = 0;
    for (const QString &path : files)
        total += double(QFileInfo(path).size() + 1000);
    CompanionFinder companions;
    Omissions omissions;
    double done = 0;
    for (const QString &path : files) {
        const auto size = double(QFileInfo(path).size() + 1000);
        const Progress own = [&](double share) {
            return progress((done + std::min(share, 1.0) * size) / total);
        };
        const auto visitOwn = [&](NewRun run) {
            run.details.source = path;
            visit(std::move(run));
        };
        if (!companions.isCompanion(path, all)) {
            checkKind(path)
                .and_then([&] {
                    return readRuns(path, companions.companionsOf(path), visitOwn, omissions.notes,
                                    own);
                })
                .map_error([&](const Problem &problem) { omissions.skipped.push_back(problem); });
        }
        if (!own(1))
            return cancelled();
        done += size;
    }
    return omissions;
}

} // namespace ringside
