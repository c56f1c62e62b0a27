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
    /// A lane that is folded away has the place of the lane that folds it.
    QPoint positionOf(std::size_t lane, double time) const;
    std::size_t shownLaneCount() const { return m_rows.size(); }
    /// Folds or unfolds all outermost lanes.
    void setAllOpen(bool areOpen);
    /// Unfolds a place's lane and scrolls to it.
    void reveal(std::size_t lane);
    void setRelations(Timeline::Relations relations);
    const Timeline::Relations &relations() const { return m_relations; }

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
    /// These are a kind's plain colour and the stripe of a merged block, and then both faded.
    using SpanColours = std::array<QRgb, 4>;
    struct SpanLabel {
        QRect box;
        QString text;
        QRgb background;
    };

    void arrange();
    QRect lanesArea() const;
    double timeAt(double x) const;
    int rowOf(std::size_t lane) const;
    std::optional<std::size_t> laneAt(int y) const;
    void toggle(std::size_t lane);
    /// Returns the description and the item of the span at a position.
    std::pair<QString, qint64> describeAt(QPoint position) const;
    void zoom(double factor, double about);
    void stepSpan(int direction);
    int paintLegend(QPainter *painter) const;
    void paintRuler(QPainter &painter, const Theme &theme) const;
    void paintLanes(QPainter &painter, const Theme &theme);
    /// Draws a lane into the image, and adds the labels of its wide spans.
    void paintLane(std::size_t index, int top, const std::vector<SpanColours> &colours,
                   std::vector<SpanLabel> &labels);
    void paintRelations(QPainter &painter, const Theme &theme) const;
    void paintLaneTitles(QPainter &painter, const Theme &theme) const;

    TimelinePtr m_timeline;
    std::vector<bool> m_open;
    std::vector<std::size_t> m_rows; ///< These are the lanes that are not folded away.
    bool m_isTree = false;
    Timeline::Relations m_relations;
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
