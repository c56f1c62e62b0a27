#include "render/plot_parts.h"

namespace ringside {
namespace {

using Kind = Series::Kind;

class Painted : public QCPLayerable
{
public:
    Painted(QCustomPlot &plot, const QString &layerName, QCPAxisRect *clip,
            std::function<void(QCPPainter &)> paint)
        : QCPLayerable(&plot, layerName), m_clip(clip), m_paint(std::move(paint))
    {
        setObjectName(u"painted"_s);
    }

protected:
    QRect clipRect() const override { return m_clip ? m_clip->rect() : QCPLayerable::clipRect(); }
    void applyDefaultAntialiasingHint(QCPPainter *painter) const override
    {
        painter->setAntialiasing(true);
    }
    void draw(QCPPainter *painter) override { m_paint(*painter); }

private:
    QCPAxisRect *m_clip;
    std::function<void(QCPPainter &)> m_paint;
};

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(float(opacity));
    return colour;
}

QCPScatterStyle symbol(Tone tone, const QColor &colour, double size)
{
    static constexpr std::array shapes = {QCPScatterStyle::ssCircle,
                                          QCPScatterStyle::ssSquare,
                                          QCPScatterStyle::ssTriangle,
                                          QCPScatterStyle::ssDiamond,
                                          QCPScatterStyle::ssTriangleInverted,
                                          QCPScatterStyle::ssStar,
                                          QCPScatterStyle::ssCircle,
                                          QCPScatterStyle::ssCircle,
                                          QCPScatterStyle::ssCross};
    const QCPScatterStyle::ScatterShape shape = shapes.at(std::size_t(tone));
    const bool isStroked = shape == QCPScatterStyle::ssStar || shape == QCPScatterStyle::ssCross;
    const double factor = shape == QCPScatterStyle::ssCircle || shape == QCPScatterStyle::ssCross
                              ? 1
                              : (shape == QCPScatterStyle::ssSquare ? 0.9 : 1.25);
    return {shape, isStroked ? QPen(colour, 1.5) : QPen(Qt::NoPen), colour, size * factor};
}

void paintSymbol(QCPPainter &painter, QPointF at, Tone tone, const QColor &colour, double size)
{
    const QCPScatterStyle style = symbol(tone, colour, size);
    style.applyTo(&painter, Qt::NoPen);
    style.drawShape(&painter, at);
}

/// Says whether a line has symbols. Lines that the legend tells apart get them, which also makes a
/// line of one point visible.
bool hasSymbols(const Series &series)
{
    return series.kind == Kind::Curve
           || (series.kind == Kind::Steps && !series.name.isEmpty() && series.tone != Tone::Text
               && series.marks.size() <= 80);
}

QPen linePen(const Series &series, const Theme &theme)
{
    if (series.kind == Kind::Trace)
        return {mixed(theme.colour(series.tone), theme.plot, series.tone == Tone::Muted ? 0.6 : 0),
                1};
    const bool isRule = series.kind == Kind::Rule || series.kind == Kind::VerticalRule;
    return {theme.colour(series.tone), isRule || series.tone == Tone::Text ? 1.2 : 1.7,
            isRule ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin};
}

/// Paints one series onto its panel.
class SeriesPainter
{
public:
    SeriesPainter(QCPPainter &painter, const PanelView &view, const Series &series,
                  const PlotStyle &style, const QSet<qint64> &selection)
        : m_painter(painter), m_view(view), m_series(series), m_style(style),
          m_selection(selection), m_colour(style.theme.colour(series.tone))
    {
        painter.setFont(style.font);
    }

    void paint()
    {
        if (m_view.rect->rect().isEmpty())
            return;
        switch (m_series.kind) {
        case Kind::Dots:
        case Kind::Failures:
            return symbols();
        case Kind::Threads:
            return threads();
        case Kind::Rule:
        case Kind::VerticalRule:
            return each(&SeriesPainter::rule);
        case Kind::Curve:
            return each(&SeriesPainter::whisker);
        case Kind::Band:
            return each(&SeriesPainter::band);
        case Kind::Bars:
            return each(&SeriesPainter::barLabel);
        case Kind::Intervals:
            return each(&SeriesPainter::interval);
        case Kind::Cells:
            return m_series.matrix ? matrix(*m_series.matrix) : each(&SeriesPainter::cell);
        case Kind::Blocks:
        case Kind::Nodes:
        case Kind::Links:
            return paintShapes(m_painter, m_view, m_series, m_style);
        case Kind::Scales:
            each(&SeriesPainter::scaleLine);
            return each(&SeriesPainter::scaleLabel);
        default:
            return;
        }
    }

private:
    void each(void (SeriesPainter::*paintMark)(const Mark &))
    {
        for (const Mark &mark : m_series.marks)
            (this->*paintMark)(mark);
    }

    bool isDimmed(const Mark &mark) const
    {
        return !m_selection.isEmpty() && mark.run != 0 && !m_selection.contains(mark.run);
    }

    void text(const QRectF &box, int alignment, const QString &label, const QColor &colour)
    {
        m_painter.setPen(colour);
        m_painter.drawText(box, alignment | Qt::TextDontClip, label);
    }

    double symbolSize() const
    {
        const std::size_t count = m_series.marks.size();
        if (m_view.panel->x.kind == Axis::Kind::Category && m_series.kind == Kind::Dots)
            return 4;
        return count > 2000 ? 3 : (count > 300 ? 5 : 7);
    }

    void symbols()
    {
        const std::size_t count = m_series.marks.size();
        const double size = symbolSize();
        // Only one of the marks that fall on one spot is drawn, which keeps 100,000 of them quick.
        const QRect bounds = m_view.rect->rect().adjusted(-4, -4, 4, 4);
        const int cell = count > 2000 ? 3 : 1;
        const int columns = bounds.width() / cell + 1;
        for (const bool dimmed : {true, false}) {
            std::vector<bool> taken(std::size_t(columns) * (bounds.height() / cell + 1));
            const QCPScatterStyle style =
                symbol(m_series.tone, faded(m_colour, dimmed ? 0.25 : 0.85),
                       size + (dimmed || m_selection.isEmpty() ? 0 : 2));
            for (const Mark &mark : m_series.marks) {
                const QPointF at = m_view.pixel(m_series, mark);
                if (isDimmed(mark) != dimmed || !QRectF(bounds).adjusted(0, 0, -1, -1).contains(at))
                    continue;
                const QPoint spot = at.toPoint() - bounds.topLeft();
                auto isTaken = taken[std::size_t(spot.y() / cell) * columns + spot.x() / cell];
                if (isTaken)
                    continue;
                isTaken = true;
                if (count > 2000) {
                    // The marks are too small for a shape to show, and a square is far quicker.
                    m_painter.fillRect(QRect(at.toPoint() - QPoint(1, 1), QSize(3, 3)),
                                       style.brush().color());
                    continue;
                }
                const double labelWidth =
                    mark.label.isEmpty() ? 0 : m_style.metrics.horizontalAdvance(mark.label) + 2;
                style.applyTo(&m_painter, Qt::NoPen);
                style.drawShape(&m_painter, at - QPointF(labelWidth / 2, 0));
                if (labelWidth > 0)
                    text({at + QPointF(6 - labelWidth / 2, 0), QSizeF()},
                         Qt::AlignLeft | Qt::AlignVCenter, mark.label, m_colour);
            }
        }
    }

    void threads()
    {
        const auto length = std::size_t(m_view.panel->x.categories.size());
        // Thin lines of many runs are drawn faster, and hide less.
        const double width = m_series.marks.size() > 150 * length ? 1 : 1.4;
        for (const bool dimmed : {true, false}) {
            for (std::size_t start = 0; start + length <= m_series.marks.size(); start += length) {
                const Mark &first = m_series.marks[start];
                if (isDimmed(first) != dimmed)
                    continue;
                QPolygonF line;
                for (const Mark &mark : std::span(m_series.marks).subspan(start, length))
                    line << m_view.pixel(m_series, mark);
                const bool chosen = !dimmed && !m_selection.isEmpty();
                m_painter.setPen(QPen(
                    faded(shadeColour(first.more.front()), dimmed ? 0.15 : (chosen ? 1 : 0.75)),
                    chosen && m_selection.size() < 20 ? 2.5 : width));
                m_painter.drawPolyline(line);
            }
        }
    }

    void rule(const Mark &mark)
    {
        const QRectF frame = m_view.rect->rect();
        const QPointF at = m_view.pixel(mark.x, mark.y);
        if (mark.more.size() == 2) {
            const QRectF band(QPointF(frame.left(), m_view.y->coordToPixel(mark.more[1])),
                              QPointF(frame.right(), m_view.y->coordToPixel(mark.more[0])));
            m_painter.fillRect(band, faded(m_colour, 0.15));
        }
        m_painter.setPen(linePen(m_series, m_style.theme));
        m_painter.drawLine(m_series.kind == Kind::Rule
                               ? QLineF(frame.left(), at.y(), frame.right(), at.y())
                               : QLineF(at.x(), frame.top(), at.x(), frame.bottom()));
        // Many labels would cover each other.
        if (m_series.kind == Kind::VerticalRule && m_view.panel->x.kind == Axis::Kind::Time
            && m_series.marks.size() <= 6)
            plate({std::min(at.x(), frame.right() - 2 * m_style.line()),
                   frame.top() + m_style.line() * (m_series.tone == Tone::Error ? 0.6 : 1.7)},
                  mark.label);
    }

    void whisker(const Mark &mark)
    {
        if (mark.more.size() != 2)
            return;
        m_painter.setPen(QPen(m_colour, 1));
        for (const double end : mark.more) {
            const QPointF tip = m_view.pixel(mark.x, end);
            m_painter.drawLine(QLineF(m_view.pixel(mark.x, mark.y), tip));
            m_painter.drawLine(QLineF(tip - QPointF(3, 0), tip + QPointF(3, 0)));
        }
    }

    void band(const Mark &mark)
    {
        m_painter.fillRect(QRectF(m_view.pixel(mark.box.left(), mark.box.top()),
                                  m_view.pixel(mark.box.right(), mark.box.bottom()))
                               .normalized(),
                           faded(m_colour, 0.15));
    }

    void barLabel(const Mark &mark)
    {
        if (mark.label.isEmpty())
            return;
        const QPointF end = m_view.pixel(mark.x, mark.y);
        const double width = m_style.metrics.horizontalAdvance(mark.label);
        if (end.x() <= m_view.rect->right() && end.x() + 5 + width > m_view.rect->right())
            plate(end - QPointF(width / 2 + 8, 0), mark.label);
        else
            text({end + QPointF(5, 0), QSizeF()}, Qt::AlignLeft | Qt::AlignVCenter, mark.label,
                 m_style.theme.text);
    }

    void interval(const Mark &mark)
    {
        const QPointF at = m_view.pixel(mark.x, mark.y);
        m_painter.setPen(linePen(m_series, m_style.theme));
        for (const double end : mark.more) {
            const QPointF tip = m_view.pixel(end, mark.y);
            m_painter.drawLine(QLineF(at, tip));
            m_painter.drawLine(QLineF(tip - QPointF(0, 4), tip + QPointF(0, 4)));
        }
        paintSymbol(m_painter, at, m_series.tone, m_colour, 9);
        if (!mark.label.isEmpty())
            plate(at - QPointF(0, 6 + m_style.line() / 2), mark.label);
    }

    void matrix(const Matrix &cells)
    {
        const QRect visible = visibleCells(m_view, cells);
        if (std::max(visible.width(), visible.height()) > 50)
            return paintSpots(m_painter, m_view, cells, m_style.theme);
        for (int row = visible.top(); row <= visible.bottom(); ++row) {
            for (int column = visible.left(); column <= visible.right(); ++column) {
                if (cells.shade(column, row) != Matrix::Blank)
                    cell(cells.markAt(column, row));
            }
        }
    }

    /// Returns as much of a cell's label as fits. Its unit goes first, and a leading star last.
    QString fitted(const QString &label, QSizeF room) const
    {
        static const QRegularExpression unit(uR"((?<=\d)[ \x{a0}][GM]B/s$)"_s);
        const QString star = label.startsWith(u'★') ? u"★"_s : QString();
        for (const QString &shorter : {label, QString(label).remove(unit)}) {
            QString lines =
                wrapped(shorter, m_style.metrics, room.width() - 2,
                        room.height() >= 2 * m_style.line() && shorter.contains(u' ') ? 2 : 1);
            if (!lines.contains(u'…') && room.height() >= 0.8 * m_style.line())
                return lines;
        }
        return star;
    }

    void cell(const Mark &mark)
    {
        const Theme &theme = m_style.theme;
        const QRectF box = m_view.area(m_series, mark).adjusted(1, 1, -1, -1);
        const bool failed = mark.more.empty();
        m_painter.fillRect(box, failed ? mixed(theme.plot, theme.error, 0.14)
                                       : shadeColour(mark.more.front()));
        if (m_selection.contains(mark.run)) {
            m_painter.setPen(QPen(theme.text, 2));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRect(box.adjusted(1, 1, -1, -1));
        }
        QString label = fitted(mark.label, box.size());
        if (label.isEmpty() && failed)
            label = u"×"_s;
        text(box, Qt::AlignCenter, label,
             failed ? theme.error : QColor(mark.more.front() > 0.45 ? Qt::black : Qt::white));
    }

    void scaleLine(const Mark &mark)
    {
        if (&mark != m_series.marks.data() && (&mark - 1)->x == mark.x)
            return;
        m_painter.setPen(QPen(m_style.theme.axis, 0.8));
        m_painter.drawLine(QLineF(m_view.pixel(mark.x, 0), m_view.pixel(mark.x, 1)));
    }

    void scaleLabel(const Mark &mark)
    {
        const QPointF at = m_view.pixel(mark.x, mark.y);
        const auto count = std::ranges::count(m_series.marks, mark.x, &Mark::x);
        const int lines = m_view.rect->height() > 2 * m_style.line() * double(count) ? 2 : 1;
        if (m_lastLabel && m_lastLabel->x() == at.x()
            && std::abs(m_lastLabel->y() - at.y()) < m_style.line())
            return;
        m_lastLabel = at;
        plate(at, wrapped(mark.label, m_style.metrics,
                          m_view.x->coordToPixel(1) - m_view.x->coordToPixel(0) - 2, lines));
    }

    /// Draws text on a background of its own, so that it stays readable over lines.
    void plate(QPointF centre, const QString &label)
    {
        QRectF box({}, m_style.metrics.size(0, label) + QSizeF(6, -1));
        box.moveCenter(centre);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(faded(m_style.theme.plot, 0.9));
        m_painter.drawRoundedRect(box, 3, 3);
        text(box, Qt::AlignCenter, label, m_style.theme.text);
    }

    QCPPainter &m_painter;
    const PanelView &m_view;
    const Series &m_series;
    const PlotStyle &m_style;
    const QSet<qint64> &m_selection;
    QColor m_colour;
    std::optional<QPointF> m_lastLabel;
};

void addGraph(const PanelView &view, const Series &series, const PlotStyle &style)
{
    QCPGraph *graph = view.rect->parentPlot()->addGraph(view.x, view.y);
    QVector<QCPGraphData> data;
    for (const Mark &mark : series.marks) {
        // A line across a category without a value would suggest one.
        if (view.panel->x.kind == Axis::Kind::Category && !data.isEmpty()
            && mark.x - data.last().key > 1)
            data.append({mark.x - 1, std::nan("")});
        data.append({mark.x, mark.y > 0 || view.y->scaleType() == QCPAxis::stLinear
                                 ? mark.y
                                 : std::nan("")});
    }
    graph->data()->set(data, true);
    graph->setAdaptiveSampling(false);
    graph->setPen(linePen(series, style.theme));
    graph->setLineStyle(series.kind == Kind::Steps ? QCPGraph::lsStepLeft : QCPGraph::lsLine);
    if (hasSymbols(series))
        graph->setScatterStyle(
            symbol(series.tone, style.theme.colour(series.tone), series.marks.size() > 8 ? 5 : 8));
}

void addBars(const PanelView &view, const Series &series, const Theme &theme)
{
    const bool upright = series.kind == Kind::Columns;
    auto *bars = upright ? new QCPBars(view.x, view.y) : new QCPBars(view.y, view.x);
    for (const Mark &mark : series.marks)
        bars->addData(upright ? mark.x : mark.y, upright ? mark.y : mark.x);
    bars->setWidth(series.width);
    bars->setPen(upright ? QPen(theme.plot, 1) : Qt::NoPen);
    bars->setBrush(theme.colour(series.tone));
}

void addBoxes(const PanelView &view, const Series &series, const Theme &theme)
{
    auto *boxes = new QCPStatisticalBox(view.x, view.y);
    for (const Mark &mark : series.marks)
        boxes->addData(mark.x, mark.more[0], mark.more[1], mark.y, mark.more[2], mark.more[3]);
    const QPen pen(theme.colour(series.tone), 1);
    boxes->setWidth(series.width);
    boxes->setWhiskerWidth(series.width / 3);
    boxes->setPen(pen);
    boxes->setWhiskerPen(pen);
    boxes->setWhiskerBarPen(pen);
    boxes->setMedianPen(QPen(theme.text, 2, Qt::SolidLine, Qt::FlatCap));
    boxes->setBrush(mixed(theme.plot, pen.color(), 0.15));
}

} // namespace

QPointF PanelView::pixel(const Series &series, const Mark &mark) const
{
    if (series.kind == Kind::Failures)
        return {x->coordToPixel(mark.x), rect->bottom() - FailureStripHeight / 2};
    return pixel(mark.x, mark.y);
}

QRectF PanelView::area(const Series &series, const Mark &mark) const
{
    const double half = series.width / 2;
    const auto between = [&](double left, double bottom, double right, double top) {
        return QRectF(pixel(left, bottom), pixel(right, top)).normalized();
    };
    switch (series.kind) {
    case Kind::Cells:
        return between(mark.x - 0.5, mark.y - 0.5, mark.x + 0.5, mark.y + 0.5);
    case Kind::Columns:
        return between(mark.x - half, 0, mark.x + half, mark.y);
    case Kind::Bars:
        return between(0, mark.y - half, mark.x, mark.y + half);
    case Kind::Boxes:
        return between(mark.x - half, mark.more.front(), mark.x + half, mark.more.back())
            .adjusted(0, -4, 0, 4);
    case Kind::Blocks:
        return between(mark.box.left(), mark.box.top(), mark.box.right(), mark.box.bottom());
    case Kind::Nodes:
        return QRectF(pixel(mark.x, mark.y), QSizeF()).adjusted(-10, -10, 10, 10);
    case Kind::Scales:
        return QRectF(pixel(mark.x, mark.y), QSizeF()).adjusted(-16, -8, 16, 8);
    default:
        return {};
    }
}

void addPainted(QCustomPlot &plot, const QString &layer, QCPAxisRect *clip,
                std::function<void(QCPPainter &)> paint)
{
    (new Painted(plot, layer, clip, std::move(paint)))->setParent(&plot);
}

void addSeries(const PanelView &view, const Series &series, const PlotStyle &style,
               const QSet<qint64> &selection)
{
    if (series.kind == Kind::Curve || series.kind == Kind::Trace || series.kind == Kind::Steps)
        addGraph(view, series, style);
    else if (series.kind == Kind::Columns || series.kind == Kind::Bars)
        addBars(view, series, style.theme);
    else if (series.kind == Kind::Boxes)
        addBoxes(view, series, style.theme);
    addPainted(*view.rect->parentPlot(), u"main"_s, view.rect,
               [view, &series, &style, &selection](QCPPainter &painter) {
                   SeriesPainter(painter, view, series, style, selection).paint();
               });
}

void paintLegendIcon(QCPPainter &painter, const QRectF &box, const Series &series,
                     const PlotStyle &style)
{
    const QColor colour = style.theme.colour(series.tone);
    const QPointF centre = box.center();
    if (series.kind == Kind::Bars || series.kind == Kind::Columns || series.kind == Kind::Blocks
        || series.kind == Kind::Nodes) {
        painter.fillRect(QRectF(centre - QPointF(5, 5), QSizeF(10, 10)), colour);
        return;
    }
    if (series.kind == Kind::Band)
        return painter.fillRect(QRectF(box.left(), centre.y() - 5, box.width(), 10),
                                faded(colour, 0.15));
    if (series.kind == Kind::Rule && !series.marks.front().more.empty())
        painter.fillRect(QRectF(box.left(), centre.y() - 5, box.width(), 10), faded(colour, 0.15));
    if (series.kind != Kind::Dots && series.kind != Kind::Failures) {
        painter.setPen(linePen(series, style.theme));
        painter.drawLine(QLineF(box.left(), centre.y(), box.right(), centre.y()));
    }
    if (series.kind == Kind::Dots || series.kind == Kind::Failures || hasSymbols(series))
        paintSymbol(painter, centre, series.tone, colour, 7);
}

} // namespace ringside
