#include "benchlog/nccl_table.h"

#include "base/quantity.h"
#include "base/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace ringside {
namespace {

constexpr QStringView TypePattern =
    uR"(u?int\d*|char|half|float\w*|double|bfloat\w*|b?fp?(?:8|16)\w*)";

/// From this many GB/s upwards, a bandwidth with two decimals gives the time within one percent.
constexpr double LeastTellingBandwidth = 0.5;

bool isRedop(const QString &word)
{
    static const QStringList ops = u"sum prod max min avg mulsum none"_s.split(u' ');
    return ops.contains(word);
}

bool isNumberCell(const QString &word)
{
    static const QRegularExpression number(
        uR"(^(?:N/A|-?(?:nan|inf|\.?\d[\d.]*(?:e[-+]?\d+)?))\*?$)"_s);
    return number.match(word).hasMatch();
}

bool isKeyOrNumberCell(const QString &word)
{
    static const QRegularExpression type(u"^(?:%1)$"_s.arg(TypePattern));
    return isNumberCell(word) || isRedop(word) || type.match(word).hasMatch();
}

/// Splits a row into cells. A long algorithm name or any foreign text can touch the cell before it,
/// as in "0CollNetChain", and is separated from it.
QStringList splitCells(const QString &text)
{
    static const QRegularExpression glued(uR"((\s(?:\d+|N/A))(?=[A-Z][A-Za-z]))"_s);
    return splitWords(QString(text).replace(glued, uR"(\1 )"_s));
}

} // namespace

bool NcclTable::readHeader(const LogLine &line)
{
    if (line.body.contains(u"-place"))
        m_groupTitles = line.body;
    if (!line.body.contains(u"busbw"))
        return false;
    const QStringList words = splitWords(line.body);
    const qsizetype first = words.indexOf(u"algbw");
    if (first < 3 || !words.contains(u"type") || first + 2 >= words.size())
        return false;
    endRow();
    const qsizetype second = words.indexOf(u"algbw", first + 1);
    const bool onlyInPlace = second < 0 && m_groupTitles.contains(u"in-place")
                             && !m_groupTitles.contains(u"out-of-place");
    m_layout = {.known = true,
                .hasRoot = words.contains(u"root"),
                .outOfPlace = !onlyInPlace,
                .inPlace = second >= 0 || onlyInPlace,
                .milliseconds = words.contains(u"N"),
                .checkIsCount = words[first + 2].contains(u"wrong"),
                .hasAlgo = words.contains(u"algo"),
                .hasCpuTime = words[first - 1] == u"cputime"};
    for (qsizetype i = first + 3; words.value(i).startsWith(u"i_"); ++i)
        m_layout.extraCells.append(QString(words[i]).remove(u'%'));
    m_groupTitles.clear();
    return true;
}

bool NcclTable::readCells(const LogLine &line)
{
    // A row is recognised by two numbers and a data type, whatever prefix stands before them.
    static const QRegularExpression start(
        uR"((?<![\w.])\d{1,18}\s+\d{1,18}\s+(?:%1)(?:\s+(?:[-\d]|sum|prod|max|min|avg|mulsum|none)|\s*$))"_s
            .arg(TypePattern));
    if (line.body.isEmpty())
        return false;
    if (const QRegularExpressionMatch match = start.match(line.body); match.hasMatch()) {
        endRow();
        append(line, splitCells(line.body.sliced(match.capturedStart())));
        return true;
    }
    if (m_pending.isEmpty() && !(m_layout.known && line.isCut))
        return false;
    const QStringList words = splitCells(line.body);
    const auto cells = std::ranges::find_if_not(words, isKeyOrNumberCell) - words.begin();
    const bool fits = m_pending.isEmpty() ? words.size() <= 2 && cells == words.size()
                                          : cells == words.size() || cells >= 4;
    if (fits && cells > 0 && m_pending.size() < 100)
        append(line, words);
    return false;
}

void NcclTable::append(const LogLine &line, QStringList words)
{
    if (m_cutInsideWord && !m_pending.isEmpty() && !line.body.front().isSpace())
        m_joint = m_pending.size();
    m_cutInsideWord = line.isCut && !line.body.back().isSpace();
    m_pending.append(std::move(words));

    std::optional<Row> row = readRow(m_pending);
    if (!row && m_joint > 0) {
        QStringList joined = m_pending;
        joined[m_joint - 1] += joined.takeAt(m_joint);
        row = readRow(joined);
    }
    if (!row || !isWhole(*row))
        return;
    m_marked = m_marked || m_pending.join(u' ').contains(u'*');
    if (m_rows.size() < MaxRowsInTable)
        m_rows.push_back(std::move(*row));
    else
        ++m_lostRows;
    m_pending.clear();
    m_joint = 0;
}

void NcclTable::endRow()
{
    // Fewer than three words may not have been a row at all, so they do not count as a lost one.
    if (m_pending.size() >= 3) {
        // Some patched benchmarks name two halves in the header and print only one.
        std::optional<Row> row = readRow(m_pending);
        if (row && (row->outOfPlace || row->inPlace) && m_rows.size() < MaxRowsInTable) {
            m_rows.push_back(std::move(*row));
            ++m_halfRows;
        } else {
            ++m_lostRows;
        }
    }
    m_pending.clear();
    m_joint = 0;
}

bool NcclTable::isWhole(const Row &row) const
{
    return row.outOfPlace.has_value() == m_layout.outOfPlace
           && row.inPlace.has_value() == m_layout.inPlace;
}

std::optional<Row> NcclTable::readRow(QStringList words) const
{
    if (words.size() < 7 || !isNumberCell(words[0]) || isNumberCell(words[2]))
        return std::nullopt;
    Row row{.size = words[0].toLongLong(), .count = words[1].toLongLong(), .type = words[2]};
    words.remove(0, 3);
    if (!isNumberCell(words.front())) // The header may name a redop that rows leave blank.
        row.redop = words.takeFirst();
    const auto numbers = [&] {
        return std::ranges::find_if_not(words, isNumberCell) - words.begin();
    };
    if (m_layout.known ? m_layout.hasRoot : numbers() % 4 == 1) {
        bool valid = false;
        row.root = words.takeFirst().toInt(&valid);
        if (!valid)
            return std::nullopt;
    }
    if (m_layout.outOfPlace)
        row.outOfPlace = takeHalf(words, u"_oop"_s, row);
    if (m_layout.inPlace && row.outOfPlace.has_value() == m_layout.outOfPlace)
        row.inPlace = takeHalf(words, u"_ip"_s, row);
    if (!isWhole(row))
        return words.isEmpty() || !isNumberCell(words.front()) ? std::optional(row) : std::nullopt;
    if (!words.isEmpty() && parseNumber(words.front()))
        return std::nullopt; // With one cell too many, the others cannot be trusted.
    if (words.size() >= 2 && words[1].count(u':') == 2) // These are the date and time of -S 1.
        words.remove(0, 2);
    if (m_layout.hasAlgo && words.size() >= 3 && words[0] != u"N/A") {
        row.algo = words[0];
        row.proto = words[1];
        row.channels = words[2].toInt();
    }
    return row;
}

std::optional<RowHalf> NcclTable::takeHalf(QStringList &cells, const QString &suffix,
                                           Row &row) const
{
    const qsizetype width = 4 + m_layout.extraCells.size();
    if (cells.size() < width || !std::all_of(cells.begin(), cells.begin() + width, isNumberCell))
        return std::nullopt;
    std::optional<double> time = parseNumber(cells[0]);
    if (time && m_layout.milliseconds) // In floating point, 0.009 * 1000 is not exactly 9.
        time = parseNumber(QString(cells[0] + "e3"_L1));
    const std::optional<double> algbw = parseNumber(cells[1]);
    const std::optional<double> busbw = parseNumber(cells[2]);
    if (!time || !algbw || !busbw)
        return std::nullopt;
    const QString check = QString(cells[3]).remove(u'*');
    const bool isCount =
        m_layout.known ? m_layout.checkIsCount : !check.contains(u"e-") && check != u"0e+00";
    for (qsizetype i = 4; i < width; ++i) {
        if (const std::optional<double> value = parseNumber(cells[i]))
            row.columns.emplace_back(m_layout.extraCells[i - 4] + suffix, *value);
    }
    if (m_layout.hasCpuTime) {
        row.columns.emplace_back("cputime"_L1 + suffix, *time);
        time = *algbw >= LeastTellingBandwidth ? double(row.size.value_or(0)) / *algbw / 1e3 : 0;
    }
    cells.remove(0, width);
    return RowHalf{*time, *algbw, *busbw, parseNumber(check), isCount};
}

std::vector<Row> NcclTable::takeRows()
{
    endRow();
    // Where other rows have both halves, one half is no patched benchmark's doing, but damage.
    if (const int halves = std::exchange(m_halfRows, 0); halves > 0 && halves < std::ssize(m_rows))
        m_lostRows += int(std::erase_if(m_rows, [&](const Row &row) { return !isWhole(row); }));
    return std::exchange(m_rows, {});
}

int NcclTable::takeLostRows()
{
    endRow();
    return std::exchange(m_lostRows, 0);
}

bool NcclTable::takeMarked()
{
    return std::exchange(m_marked, false);
}

} // namespace ringside
