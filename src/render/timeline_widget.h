#pragma once

#include "figures/timeline.h"

#include <QAbstractScrollArea>
#include <QSet>

namespace ringside {

struct Theme;

/// Shows a Timeline on screen. It paints only what is in view, and keeps no object for a span.
class TimelineWidget : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit TimelineWidget(QWidget *parent = nullptr);

    /// Shows a timeline. A view that is zoomed in stays where it is.
    void setTimeline(const TimelinePtr &timeline);
    /// Selects the lanes with these ids. The others fade, and the first selected one comes into
    /// view.
    void setSelection(const QSet<qint64> &ids);
    void showTimes(double from, double to);
    std::pair<double, double> times() const { return {m_from, m_to}; }
    void setBrush(std::optional<std::pair<double, double>> times);
    QPoint positionOf(std::size_t lane, double time) const;

signals:
    void selectionMade(const QSet<qint64> &ids);
    void brushed(double from, double to);
    /// `item` is -1 if no span was chosen.
    void spanChosen(const QString &description, qint64 item);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void arrange();
    QRect lanesArea() const;
    double timeAt(double x) const;
    std::optional<std::size_t> laneAt(int y) const;
    /// Returns the description and the item of the span at a position.
    std::pair<QString, qint64> describeAt(QPoint position) const;
    void zoom(double factor, double about);
    void stepSpan(int direction);
    int paintLegend(QPainter *painter) const;
    void paintRuler(QPainter &painter, const Theme &theme) const;
    void paintLanes(QPainter &painter, const Theme &theme);
    void paintLaneTitles(QPainter &painter, const Theme &theme) const;

    TimelinePtr m_timeline;
    QSet<qint64> m_selection;
    std::optional<std::pair<double, double>> m_brush;
    double m_from = 0;
    double m_to = 1;
    int m_laneHeight = 20;
    int m_gutter = 0;
    int m_header = 0;
    std::size_t m_currentLane = 0;
    QPoint m_pressed;
    QImage m_image;
};

} // namespace ringside
