#pragma once

#include "figures/renderer.h"

#include <QImage>

class QPainter;

// Figures for reports: laid out afresh at their final size, in the light theme.
// All of this needs a QApplication, and its thread.
namespace ringside {

/// "Journal column, 89 × 60 mm, 7 pt"
QString figureSizeTitle(FigureSize size);

/// In millimetres. A figure with many rows grows taller than its size's usual height.
QSizeF figureMillimetres(const Figure &figure, FigureSize size);
/// Draws vectors and real text into `target`, which has the figure's proportions.
void paintFigure(QPainter &painter, const QRectF &target, const Figure &figure, FigureSize size);

QImage figureImage(const Figure &figure, FigureSize size, int dotsPerInch = 300);
QByteArray figureSvg(const Figure &figure, FigureSize size);
QByteArray figurePdf(const Figure &figure, FigureSize size);

/// In the format that the name ends in.
Result<void> saveFigure(const Figure &figure, FigureSize size, const QString &path);

/// A sans-serif font whose widths are the same on every device.
QFont documentFont(int pixels);

} // namespace ringside
