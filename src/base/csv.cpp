#include "base/csv.h"

#include "base/quantity.h"
#include "base/tr.h"

#include <algorithm>

namespace ringside {
namespace {

bool looksLikeFormula(const QString &cell)
{
    return !cell.isEmpty() && u"=+-@\t\r"_s.contains(cell.front()) && !parseNumber(cell);
}

/// Reads the cell at `i`, and leaves `i` at the separator or the line's end after it.
QString takeCell(const QString &text, qsizetype &i, QChar separator)
{
    const qsizetype start = i;
    while (i < text.size() && text[i] != separator && text[i] != u'\n' && text[i] != u'"')
        ++i;
    QString cell = i > start ? text.sliced(start, i - start) : QString();
    for (bool quoted = false;
         i < text.size() && (quoted || (text[i] != separator && text[i] != u'\n')); ++i) {
        if (text[i] != u'"') {
            cell += text[i];
        } else if (quoted && i + 1 < text.size() && text[i + 1] == u'"') {
            cell += text[++i];
        } else if (quoted) {
            quoted = false;
        } else {
            // Blanks may stand before the quote, and Excel keeps a text as ="text".
            quoted = cell.size() < 16 && (cell.trimmed().isEmpty() || cell == u"=");
            cell = quoted ? QString() : cell + u'"';
        }
    }
    return cell;
}

} // namespace

QString inertCell(const QString &cell)
{
    return looksLikeFormula(cell) ? u'\'' + cell : cell;
}

QString csvLine(const QStringList &cells)
{
    QStringList escaped;
    for (QString cell : cells) {
        cell = inertCell(cell);
        if (std::ranges::any_of(cell, [](QChar c) { return u",;\"\r\n"_s.contains(c); }))
            cell = u'"' + cell.replace(u'"', R"("")"_L1) + u'"';
        escaped.append(cell);
    }
    return escaped.join(u',') + u'\n';
}

QString csvText(const QList<QStringList> &table)
{
    QString text;
    for (const QStringList &cells : table)
        text += csvLine(cells);
    return text;
}

QChar csvSeparator(const QString &text)
{
    const QString header = text.left(1 << 20).trimmed().section(u'\n', 0, 0);
    return std::ranges::max({u',', u';', u'\t'}, {},
                            [&](char16_t c) { return header.count(QChar(c)); });
}

QList<QStringList> parseCsv(const QString &text, QList<qint64> *lines)
{
    const QChar separator = csvSeparator(text);
    QList<QStringList> table;
    qint64 line = 1;
    for (qsizetype i = 0; i < text.size();) {
        const qsizetype start = i;
        QStringList cells;
        cells.reserve(table.isEmpty() ? 0 : std::min<qsizetype>(table.last().size(), 64));
        do {
            const QString cell = takeCell(text, i, separator);
            cells << (cell.startsWith(u'\'') && looksLikeFormula(cell.sliced(1)) ? cell.sliced(1)
                                                                                 : cell);
        } while (++i <= text.size() && text[i - 1] == separator);
        if (std::ranges::any_of(cells,
                                [](QStringView cell) { return !cell.trimmed().isEmpty(); })) {
            table << cells;
            if (lines)
                lines->append(line);
        }
        line += QStringView(text).mid(start, i - start).count(u'\n');
    }
    return table;
}

} // namespace ringside
