#include "tuning/import/csv_runs.h"

#include "base/csv.h"
#include "benchlog/csv_cells.h"
#include "tuning/import/csv_columns.h"
#include "tuning/import/sweep_table.h"

namespace ringside {
namespace {

constexpr qsizetype MostColumns = 1000;

std::optional<qsizetype> headerLine(const QStringList &lines)
{
    for (qsizetype line = 0; line < std::min(lines.size(), MostLinesToHeader); ++line) {
        const QStringList titles = parseCsv(lines[line].left(100'000)).value(0);
        if (titles.size() > 1 && titles.size() <= MostColumns
            && (isSweepHeader(titles) || std::ranges::any_of(titles, [](const QString &title) {
                    return csvColumnTitled(title).role == CsvColumn::Role::Metric;
                })))
            return line;
    }
    return std::nullopt;
}

/// Turns the rows of a table into runs.
class RunTableReader
{
public:
    using Role = CsvColumn::Role;

    RunTableReader(const QList<QStringList> &table, std::vector<CsvColumn> columns, QChar separator)
        : m_columns(std::move(columns)), m_times(timesIn(cellsOf(table, Role::Time)))
    {
        m_style.setSeparator(separator);
        for (const QStringList &cells : table) {
            for (qsizetype i = 0; i < std::min<qsizetype>(cells.size(), std::ssize(m_columns));
                 ++i) {
                if (const Role role = m_columns[i].role;
                    role == Role::Metric || role == Role::Seconds)
                    m_style.learn(numberPart(m_columns[i], cells[i]));
            }
        }
        // A row of sums has neither a time nor a state, while the runs have one of them.
        for (const Role role : {Role::Time, Role::State}) {
            if (2 * cellsOf(table, role).count(QString()) < table.size())
                m_usualRoles.push_back(role);
        }
    }

    /// Says whether a row is one that a person or a spreadsheet added, such as a total or a remark.
    bool isAddition(const QStringList &cells) const
    {
        const auto isEmpty = [&](Role role) { return cellOf(cells, role).isEmpty(); };
        const auto label =
            std::ranges::find_if(cells, [](const QString &cell) { return !cell.isEmpty(); });
        const qsizetype column = label - cells.begin();
        const bool isKnob = column < std::ssize(m_columns) && m_columns[column].role == Role::Knob;
        const bool isAlone =
            cells.count(QString()) + 1 == cells.size() && !label->front().isDigit();
        return isAlone || (labelsTotal(*label) && !isKnob) || labelsTotal(cellOf(cells, Role::Time))
               || (cells.size() == std::ssize(m_columns) && !m_usualRoles.empty()
                   && std::ranges::all_of(m_usualRoles, isEmpty));
    }

    Result<NewRun> read(const QStringList &cells, qsizetype row) const
    {
        if (cells.size() < std::ssize(m_columns)
            || !cells.sliced(std::ssize(m_columns)).join(QString()).isEmpty())
            return fail({},
                        Tr::tr("This row has %1 cells, and the header %2.")
                            .arg(cells.size())
                            .arg(m_columns.size()),
                        Tr::tr("Mend or remove the row."));
        const QString state = cellOf(cells, Role::State);
        if (!stateIn(state))
            return fail({}, Tr::tr("The state “%1” is unknown.").arg(state.left(40)),
                        Tr::tr("Write success or failed."));
        NewRun run{
            .run = {.state = stateIn(state).value_or(RunState::Failed),
                    .reason = cellOf(cells, Role::Reason),
                    .startedMs = m_times[row].isValid() ? m_times[row].toMSecsSinceEpoch() : 0,
                    .seconds = m_style.read(cellOf(cells, Role::Seconds)).value_or(0)},
            .details = {.hosts = cellOf(cells, Role::Hosts)},
            .isSettingKnown = std::ranges::count(m_columns, Role::Knob, &CsvColumn::role) > 0
                              && cellOf(cells, Role::Phase) != phaseNames.name(Phase::Unknown)};
        for (qsizetype i = 0; i < std::ssize(m_columns); ++i) {
            if (const Result<void> taken =
                    isBlankCell(cells[i]) ? Result<void>() : readCell(run, m_columns[i], cells[i]);
                !taken)
                return fail(taken.error());
        }
        if (run.run.state == RunState::Ok && run.metrics.isEmpty())
            run.run.state = RunState::Failed;
        return run;
    }

private:
    QString cellOf(const QStringList &cells, Role role) const
    {
        const auto column = std::ranges::find(m_columns, role, &CsvColumn::role);
        return column == m_columns.end() ? QString() : cells.value(column - m_columns.begin());
    }

    QStringList cellsOf(const QList<QStringList> &table, Role role) const
    {
        QStringList cells;
        for (const QStringList &row : table)
            cells << cellOf(row, role);
        return cells;
    }

    /// Returns a cell without the column's unit, which a spreadsheet's format may have added.
    static QString numberPart(const CsvColumn &column, const QString &cell)
    {
        for (const QString &unit :
             {metricUnit(column.name), metricUnit(column.name).replace(u'µ', u'u')}) {
            if (cell.endsWith(unit))
                return cell.chopped(unit.size()).trimmed();
        }
        return cell;
    }

    Result<void> readCell(NewRun &run, const CsvColumn &column, const QString &cell) const
    {
        if (column.role == Role::Knob) {
            const std::optional<QString> value = knobValueIn(cell, column.isNumeric, m_style);
            if (!value)
                return fail(
                    {},
                    Tr::tr("%1 is “%2”, so a spreadsheet has rounded it.").arg(column.name, cell),
                    Tr::tr("Format the column as whole numbers, and save the file again."));
            run.setting.insert(column.name, *value);
        } else if (column.role == Role::Workload) {
            QString &label = run.workload.collective;
            label += (label.isEmpty() ? ""_L1 : ", "_L1)
                     + (cell.front().isDigit() ? column.name + u' ' + cell : cell);
        } else if (column.role == Role::Metric && run.run.state == RunState::Ok) {
            const QString number = numberPart(column, cell);
            const std::optional<double> value = m_style.read(number);
            if (!value)
                return fail(
                    {}, Tr::tr("%1 is “%2”, which is no number.").arg(column.name, cell.left(40)),
                    Tr::tr("Mend or remove the row."));
            if (m_style.isAmbiguous(number))
                return fail(
                    {},
                    Tr::tr("%1 is “%2”, which may have a decimal or a thousands separator.")
                        .arg(column.name, cell),
                    Tr::tr(
                        "Save the file without thousands separators, and with a decimal point."));
            run.metrics.insert(column.name, *value);
        }
        return {};
    }

    std::vector<CsvColumn> m_columns;
    QList<QDateTime> m_times;
    NumberStyle m_style;
    std::vector<Role> m_usualRoles; ///< These are the columns that most rows fill in.
};

QString fingerprintOfRow(const NewRun &run, const QStringList &cells,
                         QHash<QString, QSet<QString>> &seen)
{
    const QString text = cells.join(u',');
    if (run.run.startedMs == 0)
        return fingerprintOf(text, run.setting);
    const QString fingerprint = fingerprintOf(
        QString::number(run.run.startedMs) + QString::number(run.metrics.value(u"busbw_oop"_s)),
        run.setting);
    // A spreadsheet rounds times to the minute, so repeats of a setting may agree in all of that.
    QSet<QString> &rows = seen[fingerprint];
    rows << text;
    return rows.size() == 1 ? fingerprint : fingerprintOf(text, run.setting);
}

} // namespace

bool looksLikeRunTable(const QStringList &firstLines)
{
    return headerLine(firstLines).has_value();
}

Result<CsvRuns> runsInCsv(const QString &path, const QString &text)
{
    const std::optional<qsizetype> above = headerLine(text.left(1 << 20).split(u'\n'));
    const QString body = above ? text.section(u'\n', *above) : QString();
    QList<qint64> lines;
    QList<QStringList> table = parseCsv(body, &lines);
    if (table.size() < 2 || table.first().size() > MostColumns)
        return fail(path, Tr::tr("The table has no rows."));
    for (QStringList &cells : table)
        std::ranges::transform(cells, cells.begin(),
                               [](const QString &cell) { return cell.trimmed(); });
    const auto refuse = [&](const Problem &problem, qsizetype row) {
        return fail({path, above.value_or(0) + lines[row], problem.cause, problem.fix});
    };
    if (isSweepHeader(table.first())) {
        Result<CsvRuns> sweep = runsInSweep(path, table, csvSeparator(body));
        return sweep ? sweep : refuse(sweep.error(), sweep.error().line);
    }
    const Result<std::vector<CsvColumn>> columns = csvColumnsOf(table);
    if (!columns)
        return refuse(columns.error(), 0);

    CsvRuns found;
    for (const CsvColumn &column : *columns) {
        if (column.role == CsvColumn::Role::Unknown)
            found.notes << Tr::tr("%1: the column “%2” is no metric or knob, and is left out.")
                               .arg(path, column.name);
    }
    const RunTableReader reader(table, *columns, csvSeparator(body));
    QHash<QString, QSet<QString>> seen;
    for (qsizetype row = 1; row < table.size(); ++row) {
        if (table[row] == table.first())
            continue;
        if (reader.isAddition(table[row])) {
            if (found.notes.size() < 20)
                found.notes << Tr::tr("%1:%2: this row is a total or a remark, and is left out.")
                                   .arg(path, QString::number(above.value_or(0) + lines[row]));
            continue;
        }
        Result<NewRun> run = reader.read(table[row], row);
        if (!run)
            return refuse(run.error(), row);
        run->fingerprint = fingerprintOfRow(*run, table[row], seen);
        found.runs.push_back(std::move(*run));
    }
    if (found.runs.empty())
        return fail(path, Tr::tr("The table has no rows."));
    return found;
}

} // namespace ringside
