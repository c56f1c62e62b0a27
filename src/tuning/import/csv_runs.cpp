#include "base/csv.h"
#include "base/quantity.h"
#include "tuning/import/found_runs.h"

namespace ringside {
namespace {

/// Spreadsheets in many countries save a decimal comma.
std::optional<double> numberIn(QString cell)
{
    return parseNumber(cell.replace(u',', u'.').trimmed());
}

/// Stores one cell in the run. It returns false where a metric's cell is not a number.
bool readCell(NewRun &run, const QString &column, const QString &cell)
{
    static const QStringList metrics = tableMetrics();
    static const QStringList ignored = {u"id"_s, u"run"_s, u"workload"_s, u"phase"_s, QString()};
    static const QRegularExpression paddedInteger(
        uR"(^(-?\d+)\.0$)"_s); // pandas writes integers like this in a column with gaps.
    if (cell.isEmpty() || ignored.contains(column))
        return true;
    if (metrics.contains(column)) {
        const std::optional<double> value = numberIn(cell);
        run.metrics.insert(column, value.value_or(0));
        return value.has_value();
    }
    if (column == u"timestamp" || column == u"started")
        run.run.startedMs =
            QDateTime::fromString(QString(cell).replace(u' ', u'T'), Qt::ISODateWithMs)
                .toMSecsSinceEpoch();
    else if (column == u"execution_time" || column == u"seconds")
        run.run.seconds = numberIn(cell).value_or(0);
    else if (column == u"status" || column == u"state")
        run.run.state = cell == u"success" ? RunState::Ok
                                           : runStateNames.value(cell).value_or(RunState::Failed);
    else if (column == u"reason")
        run.run.reason = cell;
    else
        run.setting.insert(column.startsWith(u"param_") ? column.sliced(6) : column,
                           QString(cell).replace(paddedInteger, u"\\1"_s));
    return true;
}

/// Returns the standard name of one of our own columns, whose title may have any letter case, or
/// spaces for underscores. A knob's name stays as it is.
QString columnName(const QString &title)
{
    static const QStringList own =
        tableMetrics()
        + u"id run workload phase timestamp started execution_time seconds status state reason"_s
              .split(u' ');
    const QString plain = title.simplified().toLower().replace(u' ', u'_');
    return own.contains(plain) ? plain : title.trimmed();
}

/// Returns the number of the header's line, counted from 0. Spreadsheets and people may put a few
/// lines above it.
std::optional<qsizetype> headerLine(const QString &text)
{
    const QStringList lines = text.left(100'000).split(u'\n').mid(0, 10);
    for (qsizetype line = 0; line < lines.size(); ++line) {
        QStringList names = parseCsv(lines[line]).value(0);
        std::ranges::transform(names, names.begin(), columnName);
        if ((names.contains(u"timestamp") || names.contains(u"started"))
            && std::ranges::any_of(tableMetrics(),
                                   [&](const QString &metric) { return names.contains(metric); }))
            return line;
    }
    return std::nullopt;
}

} // namespace

bool looksLikeRunTable(const QString &text)
{
    return headerLine(text).has_value();
}

Result<std::vector<NewRun>> runsInCsv(const QString &path, const QString &text)
{
    const qsizetype above = headerLine(text).value_or(0);
    const QList<QStringList> table = parseCsv(text.section(u'\n', above));
    QStringList header = table.value(0);
    std::ranges::transform(header, header.begin(), columnName);
    std::vector<NewRun> runs;
    for (qsizetype line = 1; line < table.size(); ++line) {
        const QStringList &cells = table[line];
        if (cells.size() < header.size()
            || !cells.sliced(header.size()).join(QString()).trimmed().isEmpty()) {
            return fail({path, above + line + 1,
                         Tr::tr("This row has %1 cells, and the header %2.")
                             .arg(cells.size())
                             .arg(header.size()),
                         Tr::tr("Mend or remove the row.")});
        }
        NewRun &run = runs.emplace_back();
        for (qsizetype i = 0; i < header.size(); ++i) {
            if (!readCell(run, header[i], cells[i].trimmed()))
                return fail(
                    {path, above + line + 1,
                     Tr::tr("%1 is “%2”, which is no number.").arg(header[i], cells[i].left(40)),
                     Tr::tr("Mend or remove the row.")});
        }
        if (run.run.state != RunState::Ok)
            run.metrics.clear();
        run.fingerprint = fingerprintOf(QString::number(run.run.startedMs)
                                            + QString::number(run.metrics.value(u"busbw_oop"_s)),
                                        run.setting);
        if (run.run.startedMs == 0)
            run.fingerprint = fingerprintOf(cells.join(u','), run.setting);
    }
    if (runs.empty())
        return fail(path, Tr::tr("The table has no rows."));
    return runs;
}

} // namespace ringside
