#include "base/format.h"

#include "base/language.h"
#include "base/tr.h"

#include <array>
#include <cmath>

namespace ringside {
namespace {

double roundToThreeDigits(double value)
{
    return QString::number(value, 'e', 2).toDouble();
}

} // namespace

QString formatNumber(std::optional<double> value)
{
    if (!value || !std::isfinite(*value))
        return u"—"_s;
    const double size = std::abs(roundToThreeDigits(*value));
    if (size == 0)
        return shownLocale().toString(0);
    if (size < 1e-4 || size >= 1e12)
        return shownLocale().toString(*value, 'e', 2);
    return shownLocale().toString(*value, 'f', std::max(0, 2 - int(std::floor(std::log10(size)))));
}

QString formatValue(std::optional<double> value, const QString &unit)
{
    if (!value || unit.isEmpty())
        return formatNumber(value);
    if (unit == u"µs")
        return formatDuration(*value / 1e6);
    return formatNumber(value) + u' ' + unit;
}

QString formatBytes(qint64 bytes)
{
    if (bytes < 1024)
        return QString::number(bytes) + " B"_L1;
    static constexpr std::array units = {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    double value = double(bytes) / 1024;
    std::size_t unit = 0;
    while (std::round(value) >= 1024) {
        value /= 1024;
        ++unit;
    }
    const QString number =
        value == std::floor(value) ? QString::number(value) : formatNumber(value);
    return number + u' ' + QLatin1StringView(units.at(unit));
}

QString formatDuration(double seconds)
{
    const double rounded = std::abs(roundToThreeDigits(seconds));
    if (rounded == 0)
        return u"0 s"_s;
    if (rounded < 1e-6)
        return formatNumber(seconds * 1e9) + " ns"_L1;
    if (rounded < 1e-3)
        return formatNumber(seconds * 1e6) + u" µs"_s;
    if (rounded < 1)
        return formatNumber(seconds * 1e3) + " ms"_L1;
    if (rounded < 60)
        return formatNumber(seconds) + " s"_L1;
    const qint64 whole = std::llround(seconds);
    if (whole < 3600)
        return Tr::tr("%1 min %2 s").arg(whole / 60).arg(whole % 60, 2, 10, QChar(u'0'));
    const qint64 minutes = (whole + 30) / 60;
    return Tr::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar(u'0'));
}

QString formatWholeDuration(double seconds)
{
    return seconds <= 59 ? u"%1 s"_s.arg(std::ceil(seconds)) : formatDuration(std::ceil(seconds));
}

QString formatSignedPercent(double percent)
{
    const double size = std::abs(percent);
    const QString number = shownLocale().toString(size, 'f', size < 99.95 ? 1 : 0);
    return (percent <= -0.05 ? u"−"_s : u"+"_s) + number + u"\u00a0%"_s;
}

QString formatCount(qint64 count)
{
    return shownLocale().toString(count);
}

QString exactNumber(double value)
{
    return QString::number(value + 0.0, 'f', QLocale::FloatingPointShortest);
}

QString shortSize(qint64 bytes)
{
    QString suffix;
    for (const QChar next : {u'K', u'M', u'G'}) {
        if (bytes == 0 || bytes % 1024 != 0)
            break;
        bytes /= 1024;
        suffix = next;
    }
    return QString::number(bytes) + suffix;
}

} // namespace ringside
