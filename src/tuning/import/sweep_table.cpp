#include "tuning/import/sweep_table.h"

#include "base/format.h"
#include "base/language.h"
#include "base/quantity.h"
#include "benchlog/bandwidth.h"
#include "benchlog/csv_cells.h"
#include "tuning/import/csv_columns.h"
#include "tuning/import/launch_line.h"
#include "tuning/import/log_runs.h"

namespace ringside {
namespace {

/// Returns a title in the one spelling that this file knows it by.
QString sweepTitle(const QString &title)
{
    static const QMap<QString, QString> synonyms = {{u"bytes"_s, u"size"_s},
                                                    {u"size_bytes"_s, u"size"_s},
                                                    {u"size_b"_s, u"size"_s},
                                                    {u"time_oop"_s, u"time_us"_s},
                                                    {u"busbw_oop"_s, u"busbw"_s},
                                                    {u"busbw_gb_s"_s, u"busbw"_s},
                                                    {u"time_ip"_s, u"inplace_time_us"_s},
                                                    {u"busbw_ip"_s, u"inplace_busbw"_s},
                                                    {u"gpus"_s, u"ranks"_s},
                                                    {u"setup"_s, u"setting"_s},
                                                    {u"algorithm"_s, u"algo"_s},
                                                    {u"protocol"_s, u"proto"_s},
                                                    {u"nchannels"_s, u"channels"_s},
                                                    {u"rep"_s, u"repeat"_s},
                                                    {u"run"_s, u"repeat"_s},
                                                    {u"trial"_s, u"repeat"_s}};
    static const QRegularExpression gaps(uR"([\W_]+)"_s);
    const QString plain = title.normalized(QString::NormalizationForm_KC)
                              .toLower()
                              .split(gaps, Qt::SkipEmptyParts)
                              .join(u'_');
    return synonyms.value(plain, plain);
}

bool meansDefault(const QString &cell)
{
    static const QRegularExpression word(u"^(base(line)?|defaults?|auto|none|unset)$"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return isBlankCell(cell) || word.match(cell).hasMatch();
}

/// Returns the bus bandwidth of a table's largest size as a multiple of its algorithm bandwidth.
double busFactorOf(const LogRun &table)
{
    const Row &row = *std::ranges::max_element(table.rows, {}, &Row::size);
    const RowHalf half = row.outOfPlace.value_or(row.inPlace.value_or(RowHalf()));
    return half.algbw > 0 ? half.busbw / half.algbw : 0;
}

/// Returns the ranks that a table's bus bandwidth implies, or 0. Its digits suffice for few only.
int ranksByBusFactor(const LogRun &table)
{
    const double factor = busFactorOf(table);
    for (int ranks = 2; ranks <= 32; ++ranks) {
        const double own = busFactor(table.collective, ranks);
        const double step = busFactor(table.collective, ranks + 1) - own;
        if (std::abs(factor - own) < step / 3)
            return ranks;
    }
    return 0;
}

/// Turns the rows of a sweep into tables, one for each workload, setting and repeat.
class SweepReader
{
public:
    SweepReader(const QList<QStringList> &table, QChar separator) : m_table(table)
    {
        std::ranges::transform(table.first(), std::back_inserter(m_titles), sweepTitle);
        m_style.setSeparator(separator);
        for (const QStringList &cells : table)
            ++m_sizeUses[cellOf(cells, u"size"_s)];
        static const QRegularExpression measured(
            u"^(inplace_)?(time_us|busbw|algbw|wrong)$|^(size|count|repeat)$"_s);
        static const QStringList telling =
            u"collective nodes ranks gpus_per_node setting algo proto channels"_s.split(u' ');
        for (qsizetype column = 0; column < m_titles.size(); ++column) {
            if (measured.match(m_titles[column]).hasMatch()) {
                for (const QStringList &cells : table | std::views::drop(1))
                    m_style.learn(cells.value(column));
            } else if (telling.contains(m_titles[column])
                       || isTuningVariable(table.first()[column])) {
                m_keys << column;
            } else {
                m_others << column;
            }
        }
    }

    /// Keeps those other columns that tell rows apart, and returns the titles of the rest.
    QStringList sortOutOtherColumns()
    {
        QStringList unused;
        const QList<qsizetype> perRow = {m_titles.indexOf(u"size"), m_titles.indexOf(u"repeat")};
        for (const qsizetype column : std::exchange(m_others, {})) {
            const bool isLabel = 3 * distinct({column}) <= m_table.size();
            if (isLabel && distinct(m_keys + perRow + QList{column}) > distinct(m_keys + perRow)) {
                m_keys << column;
                m_others << column;
            } else {
                unused << m_table.first()[column];
            }
        }
        return unused;
    }

    /// A setting may be called "best" too, but has the sizes that others have.
    bool isTotal(const QStringList &cells) const
    {
        return m_sizeUses.value(cellOf(cells, u"size"_s)) == 1
               && std::ranges::any_of(cells, labelsTotal);
    }

    Result<void> add(qsizetype index)
    {
        const QStringList &cells = m_table[index];
        const Result<Row> row = rowOf(cells);
        if (!row)
            return fail({{}, index, row.error().cause, Tr::tr("Mend or remove the row.")});
        // A size that comes again belongs to a repeat.
        const QString key = keyOf(cells, m_keys) + cellOf(cells, u"repeat"_s);
        const int repeat = m_seen[{key, row->size.value_or(0)}]++;
        const auto [place, isNew] = m_places.try_emplace({key, repeat}, m_sweeps.size());
        Sweep &sweep = isNew ? m_sweeps.emplace_back(sweepOf(cells)) : m_sweeps[place->second];
        sweep.table.rows.push_back(*row);
        sweep.text += cells.join(u',') + u'\n';
        return {};
    }

    std::vector<NewRun> runs(const QString &fileName)
    {
        completeWorkloads(fileName);
        std::vector<NewRun> all;
        QHash<QString, int> copies;
        for (Sweep &sweep : m_sweeps) {
            LogRun &table = sweep.table;
            std::ranges::stable_sort(table.rows, {}, &Row::size);
            if (const auto wrong = std::ranges::find_if(table.rows, &Row::hasWrongResults);
                wrong != table.rows.end()) {
                const FileLanguage plain;
                table.status = LogStatus::WrongResults;
                table.reason = Tr::tr("The check found wrong values, first at %1.")
                                   .arg(formatBytes(wrong->size.value_or(0)));
            }
            deriveBandwidths(table.rows, table.collective, table.ranks.value_or(0));
            NewRun &run = all.emplace_back(
                judgeLogged(table, {m_table.first().join(u',') + u'\n' + sweep.text}));
            run.setting = sweep.setting;
            run.isSettingKnown = true;
            run.fingerprint =
                fingerprintOf(sweep.text + QString::number(copies[sweep.text]++), run.setting);
        }
        return all;
    }

private:
    struct Sweep {
        LogRun table;
        Setting setting;
        int perNode = 0;
        QString text;
    };

    QString cellOf(const QStringList &cells, const QString &title) const
    {
        return cells.value(m_titles.indexOf(title));
    }

    static QString keyOf(const QStringList &cells, const QList<qsizetype> &columns)
    {
        QString key;
        for (const qsizetype column : columns)
            key += cells.value(column).normalized(QString::NormalizationForm_KC).toCaseFolded()
                   + u'\n';
        return key;
    }

    qsizetype distinct(const QList<qsizetype> &columns) const
    {
        QSet<QString> keys;
        for (const QStringList &cells : m_table)
            keys << keyOf(cells, columns);
        return keys.size();
    }

    Result<std::optional<double>> numberIn(const QStringList &cells, const QString &title) const
    {
        const QString cell = cellOf(cells, title);
        if (isBlankCell(cell))
            return std::nullopt;
        const std::optional<double> number = m_style.read(cell);
        if (const double value = number ? *number : parseSize(cell).value_or(-1);
            value >= 0 && value < 1e18 && !m_style.isAmbiguous(cell))
            return value;
        return fail({}, Tr::tr("%1 is “%2”, which is no number.").arg(title, cell.left(40)));
    }

    Result<Row> rowOf(const QStringList &cells) const
    {
        if (cells.size() < m_titles.size()
            || !cells.sliced(m_titles.size()).join(QString()).isEmpty())
            return fail({}, Tr::tr("This row has %1 cells, and the header %2.")
                                .arg(cells.size())
                                .arg(m_titles.size()));
        static const QStringList titles =
            u"size time_us busbw wrong inplace_time_us inplace_busbw inplace_wrong nodes ranks gpus_per_node"_s
                .split(u' ');
        std::vector<std::optional<double>> numbers;
        for (const QString &title : titles) {
            const auto number = numberIn(cells, title);
            if (!number)
                return fail(number.error());
            numbers.push_back(*number);
        }
        const double size = numbers[0].value_or(0);
        const auto half = [&](std::size_t first) -> std::optional<RowHalf> {
            const double time = numbers[first].value_or(0);
            if (time <= 0 || !numbers[first + 1])
                return std::nullopt;
            return RowHalf{time, size / time / 1000, numbers[first + 1].value_or(0),
                           numbers[first + 2]};
        };
        const Row row{.size = qint64(size), .outOfPlace = half(1), .inPlace = half(4)};
        if (!numbers[0] || (!row.outOfPlace && !row.inPlace))
            return fail({}, Tr::tr("This row lacks its size, its time or its bus bandwidth."));
        return row;
    }

    Setting settingOf(const QStringList &cells) const
    {
        static const QMultiMap<QString, QString> variables = {
            {u"algo"_s, u"NCCL_ALGO"_s},
            {u"proto"_s, u"NCCL_PROTO"_s},
            {u"channels"_s, u"NCCL_MIN_NCHANNELS"_s},
            {u"channels"_s, u"NCCL_MAX_NCHANNELS"_s}};
        Setting setting;
        for (const qsizetype column : m_keys) {
            const QString &title = m_table.first()[column];
            if (meansDefault(cells[column]))
                continue;
            for (const QString &name :
                 isTuningVariable(title) ? QStringList{title} : variables.values(m_titles[column]))
                setting.insert(name, cells[column]);
        }
        const QString named = cellOf(cells, u"setting"_s);
        const QStringList words = named.split(u' ', Qt::SkipEmptyParts);
        static const QRegularExpression assignment(uR"(^[A-Z]\w*=)"_s);
        if (words.filter(assignment) == words) {
            for (const QString &word : words)
                setting.insert(word.section(u'=', 0, 0), word.section(u'=', 1));
        } else if (!meansDefault(named)) {
            setting.insert(NamedSettingFactor, named);
        }
        return setting;
    }

    Sweep sweepOf(const QStringList &cells) const
    {
        const auto count = [&](const QString &title) {
            return int(std::min(1e7, numberIn(cells, title).value_or(std::nullopt).value_or(0)));
        };
        QStringList labels;
        for (const qsizetype column : m_others)
            labels << cells[column];
        Sweep sweep{{.status = LogStatus::Ok,
                     .family = u"nccl-tests"_s,
                     .collective = cellOf(cells, u"collective"_s).remove("_perf"_L1),
                     .nodes = count(u"nodes"_s),
                     .mode = labels.join(u' ')},
                    settingOf(cells),
                    count(u"gpus_per_node"_s)};
        if (count(u"ranks"_s) > 0)
            sweep.table.ranks = count(u"ranks"_s);
        return sweep;
    }

    /// What has no column is the same in all rows. The smallest job's bus bandwidth tells it best.
    void completeWorkloads(const QString &fileName)
    {
        // Only all_reduce has a bus bandwidth above its algorithm bandwidth.
        const bool exceeds = std::ranges::any_of(
            m_sweeps, [](const Sweep &own) { return busFactorOf(own.table) > 1.2; });
        for (Sweep &sweep : m_sweeps) {
            if (QString &collective = sweep.table.collective; collective.isEmpty())
                collective = exceeds && !m_titles.contains(u"collective")
                                 ? u"all_reduce"_s
                                 : workloadLaunchedBy(fileName).collective;
        }
        int nodes =
            QRegularExpression(uR"((\d{1,5})[-_]?nodes?\b)"_s).match(fileName).captured(1).toInt();
        int perNode = 0;
        for (const Sweep &sweep : m_sweeps) {
            const int ranks = sweep.table.ranks.value_or(ranksByBusFactor(sweep.table));
            if (perNode == 0 && sweep.table.nodes > 0 && ranks % sweep.table.nodes == 0)
                perNode = ranks / sweep.table.nodes;
            if (nodes == 0 && sweep.perNode > 0 && ranks % sweep.perNode == 0)
                nodes = ranks / sweep.perNode;
        }
        for (auto &[table, setting, own, text] : m_sweeps) {
            table.nodes = table.nodes > 0 ? table.nodes : nodes;
            const qint64 product = qint64(table.nodes) * (own > 0 ? own : perNode);
            if (const qint64 ranks = product > 0 ? product : ranksByBusFactor(table);
                !table.ranks && ranks > 0 && ranks < 1 << 30)
                table.ranks = int(ranks);
        }
    }

    const QList<QStringList> &m_table;
    QStringList m_titles;
    NumberStyle m_style;
    QHash<QString, int> m_sizeUses;
    QList<qsizetype> m_keys;   ///< These columns tell the workload and the setting.
    QList<qsizetype> m_others; ///< These columns are the table's own, such as the system's name.
    std::vector<Sweep> m_sweeps;
    std::map<std::pair<QString, int>, std::size_t> m_places;
    std::map<std::pair<QString, qint64>, int> m_seen;
};

} // namespace

bool isSweepHeader(const QStringList &titles)
{
    QStringList own;
    std::ranges::transform(titles, std::back_inserter(own), sweepTitle);
    const auto hasHalf = [&](const QString &prefix) {
        return own.contains(prefix + "time_us"_L1) && own.contains(prefix + "busbw"_L1);
    };
    return own.contains(u"size") && (hasHalf({}) || hasHalf(u"inplace_"_s))
           && std::ranges::none_of(titles, [](const QString &title) {
                  return csvColumnTitled(title).role == CsvColumn::Role::State;
              });
}

Result<CsvRuns> runsInSweep(const QString &path, const QList<QStringList> &table, QChar separator)
{
    SweepReader reader(table, separator);
    CsvRuns found;
    for (const QString &title : reader.sortOutOtherColumns())
        found.notes << Tr::tr("%1: the column “%2” is no metric or knob, and is left out.")
                           .arg(path, title);
    for (qsizetype row = 1; row < table.size(); ++row) {
        if (table[row] == table.first() || table[row].join(QString()).isEmpty())
            continue;
        if (reader.isTotal(table[row])) {
            found.notes << Tr::tr("%1: a row of totals is left out.").arg(path);
            continue;
        }
        if (const Result<void> added = reader.add(row); !added)
            return fail(added.error());
    }
    found.notes.removeDuplicates();
    found.runs = reader.runs(QFileInfo(path).fileName());
    return found;
}

} // namespace ringside
