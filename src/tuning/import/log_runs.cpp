#include "tuning/import/log_runs.h"

#include "base/language.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/import/launch_line.h"

#include <QCryptographicHash>
#include <QTimeZone>

namespace ringside {
namespace {

/// Splits a table of -d all or -o all into one for each data type and reduction.
std::vector<LogRun> partsOf(const LogRun &table)
{
    LogRun empty = table;
    empty.rows.clear();
    empty.avgBusbw.reset();
    empty.collective = table.benchmark.isEmpty() ? table.likelyCollective() : QString();
    std::vector<LogRun> parts;
    QHash<QString, std::size_t> places;
    for (const Row &row : table.rows) {
        const QString kind = row.type + u' ' + row.redop;
        if (!places.contains(kind)) {
            places.insert(kind, parts.size());
            parts.push_back(empty);
        }
        parts[places[kind]].rows.push_back(row);
    }
    return parts.size() > 1 ? parts : std::vector{table};
}

/// Fills in what the table does not say of its workload from the launch line and the file's name.
void completeWorkload(NewRun &run, const QString &fileName)
{
    Workload &workload = run.workload;
    const Workload launched = workloadLaunchedBy(run.details.command);
    if (workload.collective.isEmpty())
        workload.collective = workloadLaunchedBy(run.details.command + u' ' + fileName).collective;
    // One process of nccl-tests may drive several GPUs.
    const bool countsRanks = !workload.mode.contains(u"-g") && !workload.mode.contains(u"-t")
                             && !run.details.command.contains(u" -g ");
    if (workload.ranks == 0 && countsRanks)
        workload.ranks = launched.ranks;
    if (workload.nodes == 0 && workload.ranks == launched.ranks)
        workload.nodes = launched.nodes;
    if (run.details.hosts.isEmpty())
        run.details.hosts = hostsLaunchedBy(run.details.command).join(u',');
    // A split is part of the workload, and no setting. The list of devices shows it best.
    for (const QString &name : {u"NCCL_TESTS_SPLIT"_s, u"NCCL_TESTS_SPLIT_MASK"_s}) {
        if (const QString split = run.setting.take(name);
            !split.isEmpty() && workload.device.isEmpty())
            workload.mode = (workload.mode + u' ' + name + u'=' + split).trimmed();
    }
}

/// Returns the last time stamp before a run's table, or else the first one in it. Only stamps that
/// open a line or close a row count, because others may be the date of a build.
std::optional<QDateTime> timeIn(const QString &text)
{
    static const QRegularExpression stamp(
        uR"(^(?:\W{0,2}|\W*(?i:date|start(?:ed|ing)?(?: time| at| on)?):? +|(?:[^\t\n]*\t){2}| *\d+ +\d+ +\w+ .* )(?:(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,]\d+)?(Z|[-+]\d\d:?\d\d)?|[A-Z][a-z]{2} ([A-Z][a-z]{2} +\d\d? \d\d:\d\d:\d\d)( [AP]M)?(?: ([A-Z]{2,5}))? (\d{4})))"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression title(u"nGpus|# OSU|# Benchmarking"_s);
    const qsizetype start = std::max<qsizetype>(0, text.indexOf(title));
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch &match : stamp.globalMatch(text.left(start + 100'000))) {
        if (last.hasMatch() && match.capturedStart() > start)
            break;
        last = match;
    }
    if (last.hasCaptured(1))
        return QDateTime::fromString(last.captured(1) + u'T' + last.captured(2) + last.captured(3),
                                     Qt::ISODate);
    if (!last.hasMatch())
        return std::nullopt;
    const QDateTime time = QLocale::c().toDateTime(
        (last.captured(7) + u' ' + last.captured(4) + last.captured(5)).simplified(),
        last.hasCaptured(5) ? u"yyyy MMM d hh:mm:ss AP"_s : u"yyyy MMM d HH:mm:ss"_s);
    return last.captured(6) == u"UTC" ? QDateTime(time.date(), time.time(), QTimeZone::utc())
                                      : time;
}

} // namespace

NewRun judgeLogged(const std::optional<LogRun> &table, const RunEvidence &evidence)
{
    const FileLanguage plain;
    NewRun run{.details = {.output = evidence.output, .errors = evidence.errors}};
    if (!table) {
        run.adopt(judgeLog({}, evidence, {}));
        return run;
    }
    // A bus bandwidth is not asked for, because a run of one rank is a good run without one.
    QStringList metrics = metricsOf(*table).keys();
    metrics.removeIf(isBusBandwidth);
    run.adopt(judgeLog({table->family, {*table}}, evidence,
                       {.objective = usualObjective(metrics, false)}));
    if (run.run.state == RunState::Ok)
        run.metrics.insert(metricsOverSizes(
            *table, table->benchmark.isEmpty() ? measuredSizes(table->rows) : QList<qint64>()));
    if (!table->plugin.isEmpty())
        run.details.library += (run.details.library.isEmpty() ? ""_L1 : ", "_L1) + table->plugin;
    return run;
}

QString fingerprintOf(const QString &content, const Setting &variables)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(content.simplified().toUtf8());
    for (const auto &[name, value] : variables.asKeyValueRange())
        hash.addData(QString(u'\n' + name + u'=' + value).toUtf8());
    return QString::fromLatin1(hash.result().first(16).toHex());
}

LogRunFinder::LogRunFinder(const QString &path, Companions companions, std::size_t tables,
                           FoundRunVisitor visit)
    : m_path(path), m_companions(std::move(companions)), m_tables(tables),
      m_visit(std::move(visit)), m_reader([this](LogRun table) {
          // Jobs that wrote at once count as one failed run.
          if (m_held && table.interleaved && table.lastLine == m_held->lastLine)
              return;
          if (m_held)
              cut(&table);
          m_held = std::move(table);
      })
{
    if (m_tables != m_companions.launches.size())
        m_common = m_companions.settingOf(0, m_tables);
}

void LogRunFinder::add(const QString &line)
{
    m_text.add(line);
    m_reader.add(line);
}

Result<void> LogRunFinder::finish()
{
    const QString failure = m_reader.finish();
    const bool isLegacyRun = m_path.endsWith(u"/output.log") && !m_companions.parameters.isEmpty();
    // Notes and scripts quote error messages, but are no output of a job.
    static const QRegularExpression source(
        uR"(\.(?:md|rst|html|py|sh|sbatch|ya?ml|c|cc|cpp|h)$)"_s);
    if (!m_held && (failure.isEmpty() || m_path.contains(source)) && !isLegacyRun)
        return fail(m_path, m_text.hasText() ? Tr::tr("It holds no benchmark output.")
                                             : Tr::tr("The file is empty."));
    cut(nullptr);
    return {};
}

void LogRunFinder::cut(const LogRun *next)
{
    constexpr qsizetype end = std::numeric_limits<qsizetype>::max();
    const qsizetype tableEnd = m_held ? m_held->lastLine : end;
    // What follows a table that broke off is its own, up to the next command.
    const bool brokeOff =
        m_held && m_held->status != LogStatus::Ok && m_held->status != LogStatus::WrongResults;
    LoggedVariables probe;
    const QStringList own = m_text.take(
        tableEnd, brokeOff ? (next ? next->firstLine - 1 : end) : tableEnd,
        [&](const QString &line) { return probe.read(line) > LoggedVariables::Line::Report; });
    for (const QString &line : own)
        m_variables.read(line);
    const QString ownText = own.join(u'\n');
    makeRuns(std::exchange(m_held, {}), next ? ownText : (own + m_text.take(end, end)).join(u'\n'),
             ownText, !next);
}

void LogRunFinder::makeRuns(const std::optional<LogRun> &table, const QString &text,
                            const QString &ownText, bool isLast)
{
    LoggedSetting setting{m_companions.parameters, !m_companions.parameters.isEmpty()};
    setting.fillFrom(m_variables.take());
    setting.fillFrom(m_common ? *m_common : m_companions.settingOf(m_tablesDone, m_tables));
    ++m_tablesDone;
    const QFileInfo file(m_path);
    const std::optional<QDateTime> time = timeIn(ownText);
    // The fingerprint leaves out what follows the table, so that a log which has grown adds only
    // its new tables.
    const QString fingerprint = fingerprintOf(ownText, setting.variables);
    std::vector<std::optional<LogRun>> parts(table ? 0 : 1);
    if (table)
        std::ranges::move(partsOf(*table), std::back_inserter(parts));
    for (std::size_t part = 0; part < parts.size(); ++part) {
        // Each part keeps the whole text, unless that would multiply a large one.
        const bool keepsText = part == 0 || text.size() * std::ssize(parts) < 1 << 24;
        NewRun run = judgeLogged(parts[part], {keepsText ? text : text.right(2000),
                                               isLast ? m_companions.errors : QString()});
        run.setting = setting.variables;
        run.isSettingKnown = setting.isKnown;
        run.details.command = setting.command;
        completeWorkload(run, file.fileName());
        run.fingerprint =
            parts.size() == 1 ? fingerprint : fingerprint + u'.' + QString::number(part);
        run.run.startedMs =
            (time && time->isValid() ? *time : file.lastModified()).toMSecsSinceEpoch();
        m_visit(std::move(run));
    }
}

} // namespace ringside
