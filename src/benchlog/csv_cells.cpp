#include "benchlog/csv_cells.h"

#include "base/format.h"
#include "base/quantity.h"

namespace ringside {
namespace {

/// Takes off the blanks and apostrophes with which some countries group digits.
QString withoutGaps(QString cell)
{
    static const QRegularExpression gap(
        uR"((?<=\d)[ '’\x{a0}\x{202f}\x{2009}\x{fffd}](?=\d{3}(?!\d)))"_s);
    return cell.remove(gap);
}

/// Says whether the cell's only sign could separate thousands.
bool looksGrouped(const QString &cell)
{
    static const QRegularExpression form(uR"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)"_s);
    return cell.contains(form);
}

/// Returns the decimal sign that a cell's own form shows, or a null character.
QChar decimalSignOf(const QString &cell)
{
    static const QRegularExpression sign(u"[.,]"_s);
    const qsizetype last = cell.lastIndexOf(sign);
    if (last < 0 || looksGrouped(cell))
        return {};
    if (cell.count(cell[last]) == 1)
        return cell[last];
    return cell[last] == u',' ? u'.' : u',';
}

QTime clockTimeIn(const QString &text)
{
    static const QRegularExpression form(uR"((\d\d?):(\d\d)(?::(\d\d))?\S*\s*([AP]M)?)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text);
    const int hour = match.capturedView(1).toInt();
    const int afternoon = match.captured(4).toUpper() == u"PM" ? 12 : 0;
    return {match.hasCaptured(4) ? hour % 12 + afternoon : hour, match.capturedView(2).toInt(),
            match.capturedView(3).toInt()};
}

} // namespace

void NumberStyle::learn(const QString &cell)
{
    const QChar sign = read(cell) ? decimalSignOf(withoutGaps(cell)) : QChar();
    m_sawPoint = m_sawPoint || sign == u'.';
    m_sawComma = m_sawComma || sign == u',';
}

bool NumberStyle::isAmbiguous(const QString &cell) const
{
    const bool isPlain = cell.contains(u'.') && m_trustsPoint && !m_sawComma;
    return m_sawPoint == m_sawComma && !isPlain && looksGrouped(withoutGaps(cell));
}

std::optional<double> NumberStyle::read(const QString &cell) const
{
    static const QRegularExpression grouped(
        uR"(^[-+]?\d{1,3}(?:([.,])\d{3})(?:\1\d{3})*(?:[.,]\d*)?$)"_s);
    // Most cells are plain, and a table may have millions.
    if (const std::optional<double> plain = hasDecimalComma() ? std::nullopt : parseNumber(cell))
        return plain;
    QString text = withoutGaps(cell);
    QChar decimal = decimalSignOf(text);
    if (decimal.isNull())
        decimal = hasDecimalComma() ? u',' : u'.';
    const QChar thousands = decimal == u',' ? u'.' : u',';
    if (text.contains(thousands) && !text.contains(grouped))
        return std::nullopt;
    return parseNumber(text.remove(thousands).replace(u',', u'.'));
}

std::optional<QString> knobValueIn(const QString &cell, bool isNumeric, const NumberStyle &style)
{
    // pandas writes "4.0" in a column with gaps, and spreadsheets add decimals and separators.
    static const QRegularExpression padded(uR"(^(-?\d+)(?:\.0+|(,0+))$)"_s);
    static const QRegularExpression grouped(
        uR"(^([1-9]\d{0,2}([.,])\d{3}(\2\d{3})*)(?:(?!\2)[.,]0+)?$)"_s);
    static const QRegularExpression scientific(uR"(^\d[.,]?(\d*)E\+(\d\d)$)"_s);
    const QString text = withoutGaps(cell);
    if (const QRegularExpressionMatch match = scientific.match(text); match.hasMatch()) {
        const std::optional<double> value = parseNumber(QString(text).replace(u',', u'.'));
        const bool isExact = value && match.capturedLength(1) >= match.capturedView(2).toInt();
        return isExact ? std::optional(exactNumber(*value)) : std::nullopt;
    }
    if (const QRegularExpressionMatch match = grouped.match(text); match.hasMatch()) {
        const bool isThousands = match.captured(2) == (style.hasDecimalComma() ? u"." : u",");
        if (match.hasCaptured(3) || (isNumeric && isThousands))
            return match.captured(1).remove(match.captured(2));
    }
    if (const QRegularExpressionMatch match = padded.match(text);
        match.hasMatch() && (!match.hasCaptured(2) || isNumeric || style.hasDecimalComma()))
        return match.captured(1);
    return parseNumber(text) ? text : cell;
}

std::optional<RunState> stateIn(const QString &cell)
{
    static const QStringList good =
        u"success successful succeeded pass passed completed done true yes"_s.split(u' ');
    static const QStringList bad = u"fail failure error false no"_s.split(u' ');
    const QString word = cell.toLower().replace(u' ', u'-').replace(u'_', u'-');
    if (word.isEmpty() || good.contains(word))
        return RunState::Ok;
    return bad.contains(word) ? RunState::Failed : runStateNames.value(word);
}

bool isBlankCell(const QString &cell)
{
    static const QStringList blanks = u"n/a #n/a na <na> nan null - – —"_s.split(u' ');
    return cell.isEmpty() || blanks.contains(cell, Qt::CaseInsensitive);
}

bool labelsTotal(const QString &cell)
{
    static const QRegularExpression label(
        uR"(^(?:(?:grand |sub)?totale?s?|sum(?:me|ma|a)?|somme|average|avg|mean|median|min(?:imum)?|max(?:imum)?|count|std\w*|best|gesamt\w*|mittelwert|ergebnis|moyenne|合计|合計)\s*:?$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return cell.contains(label);
}

QList<QDateTime> timesIn(const QStringList &cells)
{
    static const QRegularExpression date(uR"(^(\d{1,4})([./-])(\d\d?)\2(\d{1,4})(.*))"_s);
    bool hasDayFirst = false;
    bool hasMonthFirst = false;
    for (const QString &cell : cells) {
        const QRegularExpressionMatch match = date.match(cell);
        hasDayFirst =
            hasDayFirst || match.captured(2) == u"." || match.capturedView(1).toInt() > 12;
        hasMonthFirst = hasMonthFirst || match.capturedView(3).toInt() > 12;
    }
    QList<QDateTime> times;
    for (const QString &cell : cells) {
        QDateTime &time = times.emplace_back(
            QDateTime::fromString(QString(cell).replace(u' ', u'T'), Qt::ISODateWithMs));
        const QRegularExpressionMatch match = date.match(cell);
        const auto part = [&](int group) { return match.capturedView(group).toInt(); };
        // A spreadsheet's own form of a date counts the days since the end of 1899.
        const double days = parseNumber(QString(cell).replace(u',', u'.')).value_or(0);
        if (days > 30'000 && days < 80'000)
            time = QDate(1899, 12, 30)
                       .addDays(qint64(days))
                       .startOfDay()
                       .addSecs(qRound(86'400 * std::fmod(days, 1)));
        else if (!time.isValid() && match.capturedLength(1) == 4)
            time = {{part(1), part(3), part(4)}, clockTimeIn(match.captured(5))};
        else if (!time.isValid() && match.hasMatch() && hasDayFirst != hasMonthFirst)
            time = {{part(4) + (part(4) < 100 ? 2000 : 0), part(hasDayFirst ? 3 : 1),
                     part(hasDayFirst ? 1 : 3)},
                    clockTimeIn(match.captured(5))};
    }
    return times;
}

} // namespace ringside
