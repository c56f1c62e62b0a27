#pragma once

#include "figures/figure.h"

#include <QColor>
#include <QPalette>

namespace ringside {

/// The colours of the window and of charts. Series are Okabe and Ito's, with indigo and black.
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

/// Viridis, from 0 to 1.
QColor shadeColour(double shade);
/// `share` of the way from one colour to another.
QColor mixed(const QColor &from, const QColor &to, double share);

} // namespace ringside
