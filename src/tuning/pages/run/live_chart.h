#pragma once

#include "figures/figure.h"

#include <QWidget>

#include <memory>

class QAbstractSeries;
class QChartView;
class QValueAxis;

namespace ringside {

/// Draws a session's progress with Qt Charts as its runs come in. The pointer shows a run, the
/// wheel or a drag zooms, and a double click or Home shows all again. It is for the screen only,
/// and is used on the GUI thread.
class LiveChart : public QWidget
{
    Q_OBJECT

public:
    LiveChart();

    /// Draws the dots, steps, rules and failures of the figure's first panel.
    void setFigure(std::shared_ptr<const Figure> figure, bool keepsZoom);
    /// Returns where a run is drawn, in the coordinates of viewport().
    std::optional<QPoint> positionOf(qint64 run) const;
    QWidget *viewport() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    struct Spot {
        qint64 run = 0;
        QPointF value;
        QString tip;
    };

    void redraw();
    void fitAxes(const Panel &panel);
    void addSeries(const Series &series, const Axis &y);
    void attach(QAbstractSeries *series, const QString &name);
    void zoomTo(std::optional<std::pair<double, double>> runs);
    void showTip(QPoint position);

    std::shared_ptr<const Figure> m_figure;
    std::optional<std::pair<double, double>>
        m_zoom; ///< These are the first and the last run in view.
    std::pair<double, double> m_allRuns;
    std::vector<Spot> m_spots;
    QChartView *m_view;
    QValueAxis *m_x;
    QValueAxis *m_y;
};

} // namespace ringside
