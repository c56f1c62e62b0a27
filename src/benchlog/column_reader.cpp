#include "benchlog/column_reader.h"

#include "base/quantity.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace ringside {
namespace {

/// Turns a column's title into a metric's name: "Avg Latency(us)" becomes "avg_latency_us".
QString columnName(const QString &title)
{
    static const QRegularExpression separators(u"[^a-z0-9]+"_s);
    static const QHash<QString, QString> renamed = {{u"bytes"_s, u"size"_s},
                                                    {u"bandwidth_mb_s"_s, u"mb_per_s"_s},
                                                    {u"mb_s"_s, u"mb_per_s"_s},
                                                    {u"bi_bandwidth_mb_s"_s, u"mb_per_s"_s},
                                                    {u"mbytes_sec"_s, u"mb_per_s"_s},
                                                    {u"messages_s"_s, u"messages_per_s"_s},
                                                    {u"msg_sec"_s, u"messages_per_s"_s},
                                                    {u"t_usec"_s, u"time_us"_s},
                                                    {u"t_min_usec"_s, u"min_time_us"_s},
                                                    {u"t_max_usec"_s, u"max_time_us"_s},
                                                    {u"t_avg_usec"_s, u"avg_time_us"_s},
                                                    {u"validation"_s, u"defects"_s}};
    const QString name = title.toLower().split(separators, Qt::SkipEmptyParts).join(u'_');
    return renamed.value(name, name);
}

/// Splits OSU's header into column titles. It needs a pattern, because the titles have spaces in
/// them, and copying a log may have squeezed the wider gaps between them.
QStringList osuTitles(const QString &header)
{
    static const QRegularExpression title(
        uR"(Size|Iterations|Validation|MB/s|Messages/s|[A-Za-z][^()]*\([^()]*\))"_s);
    QStringList titles;
    for (const QRegularExpressionMatch &match : title.globalMatch(header))
        titles.append(match.captured());
    return titles;
}

QString osuProgram(const QString &title)
{
    static const QHash<QString, QString> shortNames = {
        {u"bandwidth"_s, u"bw"_s},
        {u"bi_directional_bandwidth"_s, u"bibw"_s},
        {u"multiple_bandwidth_message_rate"_s, u"mbw_mr"_s},
        {u"multi_latency"_s, u"multi_lat"_s},
        {u"broadcast_latency"_s, u"bcast"_s},
        {u"all_to_all_personalized_exchange_latency"_s, u"alltoall"_s},
        {u"all_to_allv_personalized_exchange_latency"_s, u"alltoallv"_s}};
    const QString name = columnName(title.toLower().replace(u"bandwidth"_s, u" bandwidth"_s));
    return "osu_"_L1 + shortNames.value(name, QString(name).remove(u"_latency"_s));
}

class ColumnReader
{
public:
    BenchLog read(const std::vector<LogLine> &lines)
    {
        for (const LogLine &line : lines) {
            const QString body = line.body.trimmed();
            if (!readTitle(body) && !m_log.runs.empty() && !readHeader(body))
                readCells(line);
        }
        for (LogRun &run : m_log.runs) {
            if (std::ranges::any_of(run.rows, &Row::hasWrongResults)) {
                run.status = LogStatus::WrongResults;
                run.reason = Tr::tr("The benchmark's check found wrong results.");
            } else if (run.rows.empty()) {
                run.reason = Tr::tr("The output stops before the first row.");
            } else {
                run.status = LogStatus::Ok; // These tables have no footer that could be missing.
            }
        }
        return m_log;
    }

private:
    bool readTitle(const QString &line)
    {
        static const QRegularExpression osu(uR"(^#?\s*OSU\s+\S+\s+(.+?)\s+Test\b)"_s);
        static const QRegularExpression imb(uR"(^#\s*Benchmarking\s+(\S+)$)"_s);
        if (!line.contains(u"OSU") && !line.contains(u"Benchmarking"))
            return false;
        if (const QRegularExpressionMatch match = osu.match(line); match.hasMatch())
            startRun(u"osu"_s, osuProgram(match.captured(1)));
        else if (const QRegularExpressionMatch name = imb.match(line); name.hasMatch())
            startRun(u"imb"_s, name.captured(1));
        return true;
    }

    void startRun(const QString &family, const QString &benchmark)
    {
        m_log.family = family;
        m_log.runs.push_back({.benchmark = benchmark});
        m_columns.clear();
        m_pending.clear();
    }

    bool readHeader(const QString &line)
    {
        static const QRegularExpression processes(
            uR"(#processes\s*=\s*(\d+)|(\d+) groups? of\s+(\d+) processes)"_s);
        static const QRegularExpression osuHeader(uR"(^#?\s*(?:Size\s|Avg Latency|Overall))"_s);
        QStringList titles;
        if (line.contains(u"#repetitions")) {
            titles = splitWords(line);
        } else if (osuHeader.match(line).hasMatch()) {
            titles = osuTitles(line);
        } else if (const QRegularExpressionMatch match = processes.match(line); match.hasMatch()) {
            m_log.runs.back().ranks =
                match.capturedView(1).toInt()
                + match.capturedView(2).toShort() * match.capturedView(3).toShort();
        } else if (line.contains(u"MPI_Finalize")) {
            m_columns.clear();
        }
        if (titles.isEmpty())
            return line.startsWith(u'#');
        m_columns.clear();
        for (const QString &title : titles)
            m_columns.append(columnName(title));
        return true;
    }

    void readCells(const LogLine &line)
    {
        QStringList words = splitWords(line.body);
        if (words.isEmpty() || m_columns.isEmpty())
            return;
        words.replaceInStrings(u"Pass"_s, u"0"_s).replaceInStrings(u"Fail"_s, u"1"_s);
        const auto isNumber = [](const QString &word) { return parseNumber(word).has_value(); };
        if (!std::ranges::all_of(words, isNumber)) {
            m_log.runs.back().lostRows +=
                isNumber(words.front())
                        && (line.body.contains(u"time-out") || line.body.contains(u"out-of-mem"))
                    ? 1
                    : 0;
            return;
        }
        if (words.size() == m_columns.size())
            m_pending.clear();
        m_pending.append(words);
        m_log.runs.back().lastLine = line.number;
        if (m_pending.size() == m_columns.size())
            addRow();
        else if (m_pending.size() < m_columns.size() && line.cutByDebugText)
            return;
        else
            ++m_log.runs.back().lostRows;
        m_pending.clear();
    }

    void addRow()
    {
        Row row;
        for (qsizetype i = 0; i < m_columns.size(); ++i) {
            if (m_columns[i] == u"size")
                row.size = m_pending[i].toLongLong();
            else
                row.columns.emplace_back(m_columns[i], m_pending[i].toDouble());
        }
        m_log.runs.back().rows.push_back(std::move(row));
    }

    BenchLog m_log;
    QStringList m_columns;
    QStringList m_pending;
};

} // namespace

BenchLog readColumnTables(const std::vector<LogLine> &lines)
{
    return ColumnReader().read(lines);
}

} // namespace ringside
