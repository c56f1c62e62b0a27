#pragma once

#include "figures/figure.h"

#include <QColor>
#include <QPalette>

namespace ringside {

/// Holds the colours of the window and of charts. The series use Okabe and Ito's palette, with
/// indigo and black.
struct Theme {
    QColor plot;
    QColor window;
    QColor text;
    QColor secondary;
    QColor axis;
    QColor grid;
    QColor accent;
    QColor success;
    QColor warning;
    QColor error;
    std::array<QColor, 6> series;

    static const Theme &light();
    static const Theme &dark();
    static const Theme &of(const QPalette &palette);

    QColor colour(Tone tone) const;
    QPalette palette() const;
};

/// Returns the colour of the viridis scale for a shade from 0 to 1.
QColor shadeColour(double shade);
/// Returns the colour that lies `share` of the way from one colour to the other.
QColor mixed(const QColor &from, const QColor &to, double share);

} // namespace ringside
