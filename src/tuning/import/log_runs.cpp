#include "base/language.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/import/found_runs.h"
#include "tuning/import/logged_variables.h"

#include <QCryptographicHash>

namespace ringside {
namespace {

NewRun judgeLogged(const QString &output, const QString &errors, const LogRun *table)
{
    const FileLanguage plain;
    NewRun run{.details = {.output = output, .errors = errors}};
    const QStringList metrics = table ? metricsOf(*table).keys() : QStringList();
    RunJudgement judgement =
        judgeRun({output, errors}, {.objective = usualObjective(metrics, false)});
    // The table as read from the whole log is more complete, because a library's version is printed
    // only once for all tables.
    if (table && !table->interleaved)
        judgement.log.runs = {*table};
    run.adopt(judgement);
    return run;
}

QString collectiveIn(const QString &text)
{
    static const QRegularExpression program(uR"(\b(\w+?)_perf(?:_mpi)?\b)"_s);
    return program.match(text).captured(1);
}

} // namespace

QString fingerprintOf(const QString &content, const Setting &variables)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(content.simplified().toUtf8());
    for (const auto &[name, value] : variables.asKeyValueRange())
        hash.addData(QString(u'\n' + name + u'=' + value).toUtf8());
    return QString::fromLatin1(hash.result().first(16).toHex());
}

Result<std::vector<NewRun>> runsInLog(const QString &path, const QString &text,
                                      const Setting &parameters, const QString &errors)
{
    BenchLog log = parseBenchLog(text);
    if (log.runs.empty() && log.failure.isEmpty() && parameters.isEmpty())
        return fail(path, text.trimmed().isEmpty() ? Tr::tr("The file is empty.")
                                                   : Tr::tr("It holds no benchmark output."));
    std::ranges::stable_sort(log.runs, {}, &LogRun::lastLine);

    const QStringList lines = text.split(u'\n');
    std::vector<NewRun> runs;
    LoggedVariables variables;
    qsizetype start = 0;
    for (std::size_t i = 0; i < std::max<std::size_t>(1, log.runs.size()); ++i) {
        const LogRun *table = log.runs.empty() ? nullptr : &log.runs[i];
        const bool endsEarly = table && (!table->rows.empty() || i + 1 < log.runs.size());
        const qsizetype tableEnd =
            endsEarly ? std::min(table->lastLine + 1, lines.size()) : lines.size();
        if (tableEnd <= start) // Jobs that wrote at once count as one failed run.
            continue;
        const bool isLast = !table || table->lastLine == log.runs.back().lastLine;
        const QStringList own = lines.sliced(start, tableEnd - start);
        for (const QString &line : own + errors.split(u'\n'))
            variables.read(line);

        NewRun &run = runs.emplace_back(judgeLogged(
            (isLast ? lines.sliced(start) : own).join(u'\n'), isLast ? errors : QString(), table));
        run.setting = variables.take();
        run.setting.insert(parameters);
        run.details.command = variables.command();
        if (run.workload.collective.isEmpty())
            run.workload.collective =
                collectiveIn(variables.command() + u' ' + QFileInfo(path).fileName());
        // The fingerprint leaves out what follows the table, so that a log which has grown adds
        // only its new tables.
        run.fingerprint = fingerprintOf(own.join(u'\n'), run.setting);
        run.run.startedMs = QFileInfo(path).lastModified().toMSecsSinceEpoch();
        start = tableEnd;
    }
    return runs;
}

} // namespace ringside
