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

QList<QStringList> parseCsv(const QString &text)
{
    const QString header = text.trimmed().section(u'\n', 0, 0);
    const QChar separator = std::ranges::max({u',', u';', u'\t'}, {},
                                             [&](char16_t c) { return header.count(QChar(c)); });
    QList<QStringList> table;
    QStringList cells;
    QString cell;
    bool quoted = false;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const QChar c = i < text.size() ? text[i] : u'\n';
        if (c == u'"' && quoted && i + 1 < text.size() && text[i + 1] == u'"') {
            cell += text[++i];
        } else if (c == u'"' && (quoted || cell.isEmpty())) {
            quoted = !quoted;
        } else if ((quoted && i < text.size()) || (c != separator && c != u'\n')) {
            cell += c;
        } else {
            cells << (cell.startsWith(u'\'') && looksLikeFormula(cell.sliced(1)) ? cell.sliced(1)
                                                                                 : cell);
            cell.clear();
            if (c == u'\n' && !cells.join(QString()).trimmed().isEmpty())
                table << cells;
            if (c == u'\n')
                cells.clear();
        }
    }
    return table;
}

} // namespace ringside
