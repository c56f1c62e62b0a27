#pragma once

#include "render/theme.h"

#include <QIcon>

namespace ringside {

/// Styles the whole application.
void applyTheme(const Theme &theme);
const Theme &currentTheme();

/// Returns an icon from resources/icons. It takes its colour from the theme whenever it is drawn.
QIcon themedIcon(const QString &name, QColor Theme::*colour = &Theme::secondary);

QFont fixedFont();
QFont scaledFont(double factor, QFont::Weight weight = QFont::DemiBold);

} // namespace ringside
