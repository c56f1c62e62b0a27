#pragma once

#include "figures/figure.h"

#include <QSet>
#include <QWidget>

#include <memory>

class QRubberBand;

namespace ringside {

class Plot;
struct PanelView;

/// Shows a Figure on screen, and handles hovering, clicks, brushing (dragging over a range), zoom
/// and keys.
class PlotWidget : public QWidget
{
    Q_OBJECT

public:
    explicit PlotWidget(QWidget *parent = nullptr);
    ~PlotWidget() override;

    /// Shows a figure. With `keepZoom`, as for new runs of a live session, a zoomed view stays
    /// where it is.
    void setFigure(std::shared_ptr<const Figure> figure, bool keepZoom = false);
    const std::shared_ptr<const Figure> &figure() const { return m_figure; }
    void setSelection(const QSet<qint64> &runs);
    /// Sets the function that gives the text to show over a run's mark.
    void setRunDescriber(std::function<QString(qint64 run)> describe)
    {
        m_describe = std::move(describe);
    }

    /// Returns where the first mark that `matches` is drawn.
    std::optional<QPoint> positionOf(const std::function<bool(const Mark &)> &matches) const;
    /// Returns where a point of the first panel is drawn.
    QPoint positionOf(QPointF coordinates) const;
    bool isZoomed() const { return !m_zoom.empty(); }
    void zoomToBrush();
    void fitAll();

signals:
    void selectionMade(const QSet<qint64> &runs);
    void filterClicked(const QString &condition);
    /// `condition` describes the dragged range. It is empty if no filter can describe that.
    void brushed(const QString &condition);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    using MarkVisitor = std::function<void(const PanelView &, const Series &, const Mark &)>;

    void rebuild();
    void visitMarks(const MarkVisitor &visit) const;
    std::optional<Mark> markAt(QPointF position) const;
    void click(QPointF position, bool toggles);
    void brush(const QRect &area, bool adds);
    void stepSelection(int direction);
    void fitSelection();
    /// Zooms every panel to the part of its frame that `choose` picks, in pixels.
    void zoom(const std::function<QRectF(const QRectF &frame)> &choose);

    Plot *m_plot;
    QRubberBand *m_band;
    std::shared_ptr<const Figure> m_figure;
    std::function<QString(qint64)> m_describe;
    /// This is the part of each panel in view, in the panel's coordinates.
    std::vector<QRectF> m_zoom;
    QPoint m_pressed;
    QRect m_brushed;
};

} // namespace ringside
