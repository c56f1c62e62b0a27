#include "base/csv.h"
#include "base/files.h"
#include "benchlog/csv_cells.h"
#include "health/scan_tests.h"

namespace ringside::health {
namespace {

/// Says which column of a table holds what. A column that is absent is -1.
struct ScanColumns {
    qsizetype first = -1;
    qsizetype second = -1;
    qsizetype status = -1;
    QList<qsizetype> kinds; ///< These tell workloads apart, as the collective does.
    QList<qsizetype> metrics;
};

QString plainName(const QString &cell)
{
    static const QRegularExpression gaps(uR"([\s_-]+)"_s);
    return cell.simplified().toLower().replace(gaps, u"_"_s);
}

ScanColumns columnsOf(const QStringList &header)
{
    QStringList names;
    std::ranges::transform(header, std::back_inserter(names), plainName);
    const auto find = [&](const char *pattern) {
        return names.indexOf(QRegularExpression(QLatin1StringView(pattern)));
    };
    ScanColumns columns{find("(node|host)_?[a1]|src|source|from|client"),
                        find("(node|host)_?[b2]|dst|dest|destination|to|server|peer"),
                        find("status|state|result")};
    if (columns.first < 0)
        columns.first = find("(node|host)(_?name)?");
    static const QRegularExpression kind(
        uR"(\A(collective|test|benchmark|workload|gpus|ranks|gpus_per_node|size|bytes|nic)\z)"_s);
    static const QRegularExpression remark(
        uR"(\A(gpus_[ab]|(first|last)_size|id|index|run|round|repeat|rack|job_?id|exit_code|timestamp|unnamed.*|)\z)"_s);
    for (qsizetype column = 0; column < names.size(); ++column) {
        if (names[column].contains(kind))
            columns.kinds << column;
        else if (column != columns.first && column != columns.second && column != columns.status
                 && !names[column].contains(remark))
            columns.metrics << column;
    }
    // A benchmark's columns are all of one test, so its average stands for them.
    if (const qsizetype average = find("(avg|average|mean)_bus_?(bw|bandwidth).*"); average >= 0)
        columns.metrics = {average};
    return columns;
}

class ScanTableReader
{
public:
    ScanTableReader(ScanTests &tests, const QString &text, QString name)
        : m_tests(tests), m_name(std::move(name))
    {
        m_rows = parseCsv(text, &m_lines);
        m_style.setSeparator(csvSeparator(text));
    }

    Result<void> read()
    {
        const auto header =
            std::ranges::find_if(m_rows | std::views::take(20), [](const QStringList &row) {
                return columnsOf(row).first >= 0 && row.size() > 1;
            });
        if (header - m_rows.begin() >= std::min<qsizetype>(20, m_rows.size()))
            return fail({}, Tr::tr("No column names the nodes."),
                        Tr::tr("Call them node_a and node_b for pairs, or node for single nodes."));
        m_header = *header;
        m_columns = columnsOf(m_header);
        const qsizetype start = header - m_rows.begin() + 1;
        keepNumericColumns(start);
        for (qsizetype row = start; row < m_rows.size(); ++row) {
            if (const Result<void> added = addRow(m_rows[row]); !added)
                return fail({{}, m_lines[row], added.error().cause, added.error().fix});
        }
        return {};
    }

private:
    void keepNumericColumns(qsizetype start)
    {
        m_columns.metrics.removeIf([&](qsizetype column) {
            qsizetype balance = 0;
            for (const QStringList &row : m_rows.mid(start, 2000)) {
                const QString cell = row.value(column).trimmed();
                m_style.learn(cell);
                balance += isBlankCell(cell)
                               ? 0
                               : (NumberStyle().read(QString(cell).replace(u',', u'.'))
                                          || m_style.read(cell)
                                      ? 1
                                      : -1);
            }
            return balance <= 0;
        });
    }

    Result<void> addRow(const QStringList &row)
    {
        const QString first = row.value(m_columns.first).trimmed();
        const QString second = m_columns.second < 0 ? first : row.value(m_columns.second).trimmed();
        const auto &[status, state] = statusOf(row.value(m_columns.status));
        const bool neverRan = status == u"missing" || status == u"skipped" || status == u"pending";
        if (first.isEmpty() || second.isEmpty() || (!m_tests.hasNode(first) && labelsTotal(first))
            || row == m_header || neverRan || (m_columns.second >= 0 && first == second))
            return {};
        if (m_tests.nodes.size() >= MostScannedNodes)
            return fail({}, Tr::tr("There are more than %1 nodes.").arg(MostScannedNodes),
                        Tr::tr("Judge one part of the cluster at a time."));
        if (!state && status != u"partial" && status != u"unreachable" && status != u"hang")
            return fail({}, Tr::tr("The status “%1” is not known.").arg(status),
                        Tr::tr("Write ok, failed, partial or missing."));
        for (const qsizetype column : m_columns.metrics) {
            const QString cell = row.value(column).trimmed();
            if (state == RunState::Ok && isBlankCell(cell))
                continue;
            const std::optional<double> value = state == RunState::Ok ? m_style.read(cell) : 0.0;
            if (!value || *value < 0 || m_style.isAmbiguous(cell))
                return fail(
                    {},
                    Tr::tr("“%1” in the column %2 cannot be read as a measurement.")
                        .arg(cell, m_header[column]),
                    Tr::tr("Write a plain number with a decimal point, or leave the cell empty."));
            ScanWorkload &workload = workloadOf(row, column);
            workload.tests.push_back({m_tests.nodeNamed(first), m_tests.nodeNamed(second),
                                      workload.isTime && *value > 1e-300 ? 1 / *value : *value});
        }
        return {};
    }

    const std::pair<QString, std::optional<RunState>> &statusOf(const QString &cell)
    {
        if (!m_statuses.contains(cell))
            m_statuses.insert(cell, {plainName(cell), stateIn(plainName(cell))});
        return m_statuses[cell];
    }

    ScanWorkload &workloadOf(const QStringList &row, qsizetype column)
    {
        static const QRegularExpression time(
            uR"(latency|time|(\A|_)lat(_|\z)|[_(](us|µs|ms|ns)\)?\z)"_s);
        QString name = m_name.isEmpty() ? m_name : m_name + u':';
        for (const qsizetype kind : m_columns.kinds)
            name += u" %1=%2"_s.arg(m_header[kind].trimmed(), row.value(kind).trimmed());
        ScanWorkload &workload = m_tests.workloadNamed((name + u' ' + m_header[column]).trimmed());
        if (workload.tests.empty()) {
            workload.kind =
                m_columns.second < 0 ? ScanWorkload::Kind::Singles : ScanWorkload::Kind::Pairs;
            workload.isTime = plainName(m_header[column]).contains(time);
            workload.unit = plainName(m_header[column]).contains(u"busbw") ? u"GB/s"_s : QString();
        }
        return workload;
    }

    ScanTests &m_tests;
    QString m_name;
    QList<QStringList> m_rows;
    QList<qint64> m_lines;
    QStringList m_header;
    ScanColumns m_columns;
    NumberStyle m_style;
    QHash<QString, std::pair<QString, std::optional<RunState>>> m_statuses;
};

} // namespace

bool looksLikeScanTable(const QString &path)
{
    QFile file(path);
    if (!path.endsWith(u".csv", Qt::CaseInsensitive) || !file.open(QIODevice::ReadOnly))
        return false;
    const QStringList header = parseCsv(decodeText(file.read(8192))).value(0);
    const ScanColumns columns = columnsOf(header);
    // A table of runs may name their host too, but does not begin with it, and has knobs.
    return columns.first >= 0 && (columns.second >= 0 || columns.first == 0)
           && header.filter(QRegularExpression(u"CCL_|OMPI_"_s)).isEmpty();
}

Result<void> addScanTable(ScanTests &tests, const QString &text, const QString &name)
{
    return ScanTableReader(tests, text, name).read();
}

} // namespace ringside::health
