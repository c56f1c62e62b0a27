#pragma once

#include "figures/renderer.h"

#include <QImage>

class QPainter;

// These functions export figures, which they lay out afresh at their final size in the light theme.
// They need a QApplication, and run on its thread.
namespace ringside {

/// Returns text such as "Journal column, 89 × 60 mm, 7 pt".
QString figureSizeTitle(FigureSize size);

/// Returns the figure's size in millimetres. A figure with many rows grows taller than the usual
/// height of its size.
QSizeF figureMillimetres(const Figure &figure, FigureSize size);
/// Draws vectors and real text into `target`, which has the figure's proportions.
void paintFigure(QPainter &painter, const QRectF &target, const Figure &figure, FigureSize size);

QImage figureImage(const Figure &figure, FigureSize size, int dotsPerInch = 300);
QByteArray figureSvg(const Figure &figure, FigureSize size);
QByteArray figurePdf(const Figure &figure, FigureSize size);

/// Saves a figure in the format that the file's name ends in.
Result<void> saveFigure(const Figure &figure, FigureSize size, const QString &path);

/// Returns a sans-serif font whose widths are the same on every device.
QFont documentFont(int pixels);

} // namespace ringside
