#include "benchlog/column_reader.h"

#include "base/quantity.h"
#include "benchlog/failure.h"

#include <QHash>

#include <QScopedValueRollback>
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
                                                    {u"validation"_s, u"defects"_s},
                                                    {u"overlap"_s, u"overlap_percent"_s}};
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
        {u"all_to_all_latency"_s, u"alltoall"_s},
        {u"broadcast_latency"_s, u"bcast"_s},
        {u"all_to_all_personalized_exchange_latency"_s, u"alltoall"_s},
        {u"all_to_allv_personalized_exchange_latency"_s, u"alltoallv"_s}};
    QString name = columnName(title.toLower().replace(u"bandwidth"_s, u" bandwidth"_s));
    const bool blocks = !name.startsWith(u"non_blocking_");
    name.remove(u"non_blocking_"_s);
    return (blocks ? "osu_"_L1 : "osu_i"_L1)
           + shortNames.value(name, QString(name).remove(u"_latency"_s));
}

/// Returns the run that a table's title begins.
std::optional<LogRun> runTitled(const LogLine &line)
{
    static const QRegularExpression osu(uR"(^\s*#?\s*OSU\s+([^\s-]+)-?(\S*)\s+(.+?)\s+Test\b)"_s);
    static const QRegularExpression intel(uR"(^\s*#\s*Benchmarking(:?)\s+(\S+)\s*$)"_s);
    if (!line.body.contains(u"OSU") && !line.body.contains(u"Benchmarking"))
        return std::nullopt;
    if (const QRegularExpressionMatch match = osu.match(line.body); match.hasMatch())
        return LogRun{.family = u"osu"_s,
                      .benchmark = osuProgram(match.captured(3)),
                      .mode = match.captured(2),
                      .firstLine = line.number,
                      .lastLine = line.number};
    if (const QRegularExpressionMatch match = intel.match(line.body); match.hasMatch())
        return LogRun{.family = match.capturedLength(1) > 0 ? u"oneccl"_s : u"imb"_s,
                      .benchmark = match.captured(2),
                      .firstLine = line.number,
                      .lastLine = line.number};
    return std::nullopt;
}

} // namespace

bool ColumnReader::isTitle(const LogLine &line)
{
    return runTitled(line).has_value();
}

void ColumnReader::read(const LogLine &line)
{
    static const QRegularExpression ending(
        uR"(MPI_Finalize$|^# All done|^\++ \S|^\S*\$ \S|^\[?[\w.-]+@[^#$]+[#$] \S)"_s);
    if (std::optional<LogRun> run = runTitled(line)) {
        finish();
        m_run = std::move(run);
        return;
    }
    const QString body = line.body.trimmed();
    if (!m_run || m_hasEnded || (body.isEmpty() && line.whole.contains(u"CCL INFO")))
        return;
    m_hasEnded = !m_run->rows.empty() && body.contains(ending);
    if (m_hasEnded || readHeader(*m_run, body) || readCells(*m_run, line))
        return;
    m_wasInterrupted = m_wasInterrupted || !body.isEmpty();
    m_after.add(line.whole);
}

void ColumnReader::finish()
{
    if (!m_run)
        return;
    LogRun run = std::move(*m_run);
    run.lostRows += m_pending.isEmpty() ? 0 : 1;
    // Without a footer, only a message shows that a table was cut off. One that says that nothing
    // started is about the next command.
    const std::optional<Failure> failure = recogniseFailure(m_after.text());
    if (std::ranges::any_of(run.rows, &Row::hasWrongResults)) {
        run.status = LogStatus::WrongResults;
        run.reason = Tr::tr("The benchmark's check found wrong results.");
    } else if (failure && !failure->launchError) {
        run.reason = failure->reason;
    } else if (run.lostRows > 0) {
        run.reason = Tr::tr("Rows of the table are damaged or missing.");
    } else if (run.rows.empty()) {
        run.reason = Tr::tr("The output stops before the first row.");
    } else {
        run.status = LogStatus::Ok;
    }
    *this = ColumnReader(std::move(m_visit));
    m_visit(std::move(run));
}

bool ColumnReader::readHeader(LogRun &run, const QString &line)
{
    static const QRegularExpression processes(
        uR"(#processes\s*[=:]\s*(\d+)|(\d+) groups? of\s+(\d+) processes)"_s);
    static const QRegularExpression osuHeader(uR"(^#?\s*(?:Size\s|Avg Latency|Overall ?\())"_s);
    static const QRegularExpression dataType(uR"(^# Datatype: (\w+))"_s);
    static const QRegularExpression buffers(uR"(^# Send Buffer on .*\((\w+)\) and .*\((\w+)\))"_s);
    if (line.contains(u"#repetitions")) {
        startTable(run, splitWords(line));
    } else if (osuHeader.match(line).hasMatch()
               && osuTitles(line).size() > (line.contains(u"Size") ? 1 : 0)) {
        startTable(run, osuTitles(line));
    } else if (!line.startsWith(u'#')) {
        return false;
    } else if (const QRegularExpressionMatch match = processes.match(line); match.hasMatch()) {
        run.ranks = match.capturedView(1).toShort()
                    + match.capturedView(2).toShort() * match.capturedView(3).toShort();
    } else if (const QRegularExpressionMatch type = dataType.match(line); type.hasMatch()) {
        m_dataType = type.captured(1);
    } else if (const QRegularExpressionMatch places = buffers.match(line); places.hasMatch()) {
        run.mode =
            QStringList{run.mode, places.captured(1), places.captured(2)}.join(u' ').trimmed();
    }
    return true;
}

/// A second header under one title begins another run, as for each data type of OSU's -T all.
void ColumnReader::startTable(const LogRun &run, const QStringList &titles)
{
    if (!run.rows.empty()) {
        LogRun next{.family = run.family,
                    .benchmark = run.benchmark,
                    .ranks = run.ranks,
                    .mode = run.mode,
                    .firstLine = run.lastLine + 1,
                    .lastLine = run.lastLine + 1};
        const QString dataType = m_dataType;
        finish();
        m_run = std::move(next);
        m_dataType = dataType;
    }
    m_columns.clear();
    std::ranges::transform(titles, std::back_inserter(m_columns), columnName);
}

/// Says whether a number is the next size of the sweep. Other programs print numbers too, so after
/// other text it must be just the size that is due.
bool ColumnReader::continuesSizes(const LogRun &run, const QString &word) const
{
    if (m_columns.first() != u"size")
        return run.rows.empty();
    bool isWhole = false;
    const auto size = double(word.toLongLong(&isWhole));
    if (!isWhole || run.rows.empty())
        return isWhole;
    const auto last = double(run.rows.back().size.value_or(0));
    if (!m_wasInterrupted || last == 0)
        return size > last;
    const double before =
        run.rows.size() > 1 ? double(run.rows[run.rows.size() - 2].size.value_or(0)) : 0;
    return size == 2 * last || size * before == last * last
           || (before > 0 && size - last == last - before);
}

bool ColumnReader::readCells(LogRun &run, const LogLine &line)
{
    QStringList words = splitWords(line.body);
    if (words.isEmpty() || m_columns.isEmpty())
        return false;
    words.replaceInStrings(u"Pass"_s, u"0"_s).replaceInStrings(u"Fail"_s, u"1"_s);
    const bool hasOnlyNumbers = std::ranges::all_of(
        words, [](const QString &word) { return parseNumber(word).has_value(); });
    const bool continuesRow = !m_pending.isEmpty() && words.size() < m_columns.size();
    if (!(continuesRow ? hasOnlyNumbers : continuesSizes(run, words.first())))
        return false;
    if (!hasOnlyNumbers) {
        // A row that is due has text in it, such as IMB's "time-out", or another program's.
        const QScopedValueRollback strict(m_wasInterrupted, true);
        run.lostRows += !run.rows.empty() && continuesSizes(run, words.first()) ? 1 : 0;
        return false;
    }
    m_pending = continuesRow ? m_pending + words : words;
    run.lastLine = line.number;
    if (m_pending.size() < m_columns.size() && line.isCut)
        return true;
    if (m_pending.size() == m_columns.size() && run.rows.size() < MaxRowsInTable)
        addRow(run);
    else
        ++run.lostRows;
    m_pending.clear();
    return true;
}

void ColumnReader::addRow(LogRun &run)
{
    Row row{.type = m_dataType};
    for (qsizetype i = 0; i < m_columns.size(); ++i) {
        if (m_columns[i] == u"size")
            row.size = m_pending[i].toLongLong();
        else
            row.columns.emplace_back(m_columns[i], m_pending[i].toDouble());
    }
    run.rows.push_back(std::move(row));
    m_wasInterrupted = false;
    m_after = {};
}

} // namespace ringside
