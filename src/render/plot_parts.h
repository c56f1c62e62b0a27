#pragma once

#include "render/theme.h"

#include <qcustomplot.h>

// These are the internals of Plot. Only its own files include them, because QCustomPlot is slow to
// compile.
namespace ringside {

struct PlotStyle {
    Theme theme;
    QFont font;
    QFontMetricsF metrics{font};
    bool forExport = false;

    double line() const { return std::ceil(metrics.height()); }
    QFont bold() const;
};

/// Holds a panel with the axes on which it is laid out.
struct PanelView {
    const Panel *panel = nullptr;
    QCPAxisRect *rect = nullptr;
    QCPAxis *x = nullptr;
    QCPAxis *y = nullptr;

    QPointF pixel(double atX, double atY) const
    {
        return {x->coordToPixel(atX), y->coordToPixel(atY)};
    }
    QPointF pixel(const Series &series, const Mark &mark) const;
    /// Returns the area in which a click hits the mark, or a null rectangle if the mark is only a
    /// point.
    QRectF area(const Series &series, const Mark &mark) const;
};

inline constexpr double FailureStripHeight = 18;

/// Draws what QCustomPlot has no plottable for, inside `clip` if there is one.
void addPainted(QCustomPlot &plot, const QString &layer, QCPAxisRect *clip,
                std::function<void(QCPPainter &)> paint);

/// Wraps text at blanks and underscores, and elides what needs more than `mostLines`.
QString wrapped(const QString &text, const QFontMetricsF &metrics, double width, int mostLines);

/// Sets up a panel's axes. `size` is the room of the whole panel, and the y axis spans the values
/// of all `panels`.
void setUpAxes(const PanelView &view, const PlotStyle &style, QSizeF size,
               std::span<const Panel> panels, bool showsYTitle);

/// Adds a series to a panel. `selection` is read at every paint.
void addSeries(const PanelView &view, const Series &series, const PlotStyle &style,
               const QSet<qint64> &selection);
/// Paints a series of Blocks, Nodes or Links.
void paintShapes(QCPPainter &painter, const PanelView &view, const Series &series,
                 const PlotStyle &style);
/// Returns the columns and rows of a matrix that are in view.
QRect visibleCells(const PanelView &view, const Matrix &matrix);
/// Paints a matrix whose cells are too small to be drawn one by one.
void paintSpots(QCPPainter &painter, const PanelView &view, const Matrix &matrix,
                const Theme &theme);
/// Returns the mark of the cell that is shown at a position.
std::optional<Mark> matrixMarkAt(const PanelView &view, const Matrix &matrix, QPointF position);
void paintLegendIcon(QCPPainter &painter, const QRectF &box, const Series &series,
                     const PlotStyle &style);

} // namespace ringside
