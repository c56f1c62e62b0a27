#include "base/quantity.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <cmath>

namespace ringside {

std::optional<double> parseNumber(QStringView text)
{
    bool valid = false;
    const double value = text.toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseSize(QStringView text)
{
    const QString plain = text.trimmed().toString().remove(u'_').toUpper();
    if (plain.startsWith("0X"_L1)) {
        bool valid = false;
        const qint64 value = plain.toLongLong(&valid, 16);
        return valid ? std::optional(double(value)) : std::nullopt;
    }
    static const QRegularExpression suffixed(uR"(^(\S+?) ?([KMGT])(?:I?B?)$)"_s);
    const QRegularExpressionMatch match = suffixed.match(plain);
    if (!match.hasMatch())
        return parseNumber(plain);
    const std::optional<double> number = parseNumber(match.capturedView(1));
    if (!number)
        return std::nullopt;
    const double value = std::ldexp(*number, 10 * int(1 + u"KMGT"_s.indexOf(match.captured(2))));
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<double> parseDuration(QStringView text)
{
    if (const std::optional<double> seconds = parseNumber(text))
        return seconds;
    static const QRegularExpression clock(uR"(^(?:(\d{1,4})-)?(\d{1,6}):(\d\d):(\d\d)$)"_s);
    static const QRegularExpression units(
        uR"(^(?:(#) ?d)? ?(?:(#) ?h)? ?(?:(#) ?m(?:in)?)? ?(?:(#) ?s(?:ec)?)?$)"_s.replace(
            u'#', uR"(\d{1,9}(?:\.\d+)?)"_s));
    const QString plain = text.trimmed().toString().toLower();
    const QRegularExpressionMatch match = (plain.contains(u':') ? clock : units).match(plain);
    if (plain.isEmpty() || !match.hasMatch())
        return std::nullopt;
    const auto part = [&](int group) { return match.capturedView(group).toDouble(); };
    return ((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4);
}

} // namespace ringside
