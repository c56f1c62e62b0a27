#include "render/theme.h"

namespace ringside {

const Theme &Theme::light()
{
    static const Theme theme = {0xFFFFFF,
                                0xF4F5F7,
                                0x1B1F24,
                                0x59626D,
                                0x858D97,
                                0xE3E6EA,
                                0x0068A3,
                                0x00694D,
                                0x8A5A00,
                                0xB3261E,
                                {0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0x332288, QRgb(0)}};
    return theme;
}

const Theme &Theme::dark()
{
    static const Theme theme = {0x1E2126,
                                0x282C33,
                                0xE6E8EB,
                                0xA3ABB5,
                                0x7A838F,
                                0x363B44,
                                0x56B4E9,
                                0x4CCFA6,
                                0xF0B849,
                                0xFF8A80,
                                {0x56B4E9, 0xE69F00, 0x009E73, 0xCC79A7, 0xF0E442, 0xFFFFFF}};
    return theme;
}

const Theme &Theme::of(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QColor Theme::colour(Tone tone) const
{
    switch (tone) {
    case Tone::Text:
        return text;
    case Tone::Muted:
        return axis;
    case Tone::Error:
        return error;
    default:
        return series.at(std::size_t(tone));
    }
}

QPalette Theme::palette() const
{
    const bool isDark = this == &dark();
    QPalette result(isDark ? mixed(window, text, 0.06) : plot, window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
          QPalette::HighlightedText}) {
        result.setColor(role, text);
        result.setColor(QPalette::Disabled, role, axis);
    }
    result.setColor(QPalette::Base, plot);
    result.setColor(QPalette::AlternateBase, mixed(plot, window, 0.5));
    result.setColor(QPalette::ToolTipBase, plot);
    result.setColor(QPalette::PlaceholderText, secondary);
    result.setColor(QPalette::Highlight, mixed(plot, accent, isDark ? 0.32 : 0.22));
    result.setColor(QPalette::Link, accent);
    result.setColor(QPalette::Mid, grid);
    return result;
}

QColor shadeColour(double shade)
{
    static constexpr std::array<QRgb, 5> stops = {0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};
    const double place = std::clamp(std::isnan(shade) ? 0 : shade, 0.0, 1.0) * 4;
    const std::size_t below = std::min<std::size_t>(3, std::size_t(place));
    return mixed(stops.at(below), stops.at(below + 1), place - double(below));
}

QColor mixed(const QColor &from, const QColor &to, double share)
{
    const auto part = float(share);
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), part),
                            std::lerp(from.greenF(), to.greenF(), part),
                            std::lerp(from.blueF(), to.blueF(), part));
}

} // namespace ringside
