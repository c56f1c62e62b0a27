#include "render/plot_widget.h"

#include "render/plot.h"

namespace ringside {
namespace {

constexpr double SnapPixels = 8;

QString rangeCondition(const Axis &axis, const QCPAxis &drawn, double from, double to)
{
    if (axis.filterName.isEmpty())
        return {};
    const auto [low, high] = std::minmax({drawn.pixelToCoord(from), drawn.pixelToCoord(to)});
    const int decimals =
        axis.kind == Axis::Kind::Whole
            ? 0
            : std::clamp(2 - int(std::floor(std::log10(high - low + 1e-12))), 0, 12);
    const bool whole = axis.kind == Axis::Kind::Whole;
    return u"%1 >= %2 and %1 <= %3"_s.arg(
        axis.filterName, QString::number(whole ? std::ceil(low) : low, 'f', decimals),
        QString::number(whole ? std::floor(high) : high, 'f', decimals));
}

QRectF scaledAbout(const QRectF &frame, QPointF centre, double factor)
{
    return {centre + (frame.topLeft() - centre) * factor, frame.size() * factor};
}

} // namespace

PlotWidget::PlotWidget(QWidget *parent)
    : QWidget(parent), m_plot(new Plot(this)),
      m_band(new QRubberBand(QRubberBand::Rectangle, this)), m_figure(std::make_shared<Figure>())
{
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
}

PlotWidget::~PlotWidget()
{
    delete m_plot; // The plot must go before the figure that it points into.
}

void PlotWidget::setFigure(std::shared_ptr<const Figure> figure, bool keepZoom)
{
    const std::shared_ptr<const Figure> previous = std::exchange(m_figure, std::move(figure));
    if (!keepZoom || previous->panels.size() != m_figure->panels.size())
        m_zoom.clear();
    setAccessibleName(m_figure->title);
    setAccessibleDescription(m_figure->missing.isEmpty() ? m_figure->caption : m_figure->missing);
    rebuild();
}

void PlotWidget::setSelection(const QSet<qint64> &runs)
{
    m_plot->select(runs);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void PlotWidget::rebuild()
{
    QFont smaller = font();
    smaller.setPixelSize(qRound(0.92 * QFontInfo(font()).pixelSize()));
    const PlotStyle style{Theme::of(QApplication::palette()), smaller};
    setMinimumHeight(Plot::leastHeight(*m_figure, style, width()));
    m_plot->setBufferDevicePixelRatio(devicePixelRatioF());
    m_plot->present(*m_figure, style, size());
    m_plot->setGeometry(rect());
    for (std::size_t i = 0; i < m_zoom.size(); ++i) {
        m_plot->panels()[i].x->setRange(m_zoom[i].left(), m_zoom[i].right());
        m_plot->panels()[i].y->setRange(m_zoom[i].top(), m_zoom[i].bottom());
    }
    m_plot->replot();
}

void PlotWidget::resizeEvent(QResizeEvent * /*event*/)
{
    rebuild();
}

void PlotWidget::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange
        || event->type() == QEvent::StyleChange)
        rebuild();
}

void PlotWidget::visitMarks(const MarkVisitor &visit) const
{
    for (const PanelView &view : m_plot->panels()) {
        for (const Series &series : view.panel->series) {
            for (const Mark &mark : series.marks)
                visit(view, series, mark);
        }
    }
}

std::optional<QPoint> PlotWidget::positionOf(const std::function<bool(const Mark &)> &matches) const
{
    std::optional<QPoint> position;
    visitMarks([&](const PanelView &view, const Series &series, const Mark &mark) {
        if (!position && matches(mark)) {
            const QRectF area = view.area(series, mark);
            position = (area.isNull() ? view.pixel(series, mark) : area.center()).toPoint();
        }
    });
    return position;
}

QPoint PlotWidget::positionOf(QPointF coordinates) const
{
    return m_plot->panels().at(0).pixel(coordinates.x(), coordinates.y()).toPoint();
}

std::optional<Mark> PlotWidget::markAt(QPointF position) const
{
    for (const PanelView &view : m_plot->panels()) {
        const std::vector<Series> &series = view.panel->series;
        if (!series.empty() && series.front().matrix
            && view.rect->rect().contains(position.toPoint()))
            return matrixMarkAt(view, *series.front().matrix, position);
    }
    const Mark *nearest = nullptr;
    double least = SnapPixels;
    visitMarks([&](const PanelView &view, const Series &series, const Mark &mark) {
        if ((mark.run == 0 && mark.tip.isEmpty())
            || !view.rect->rect().contains(position.toPoint()))
            return;
        const QRectF area = view.area(series, mark);
        // A dot on a box wins only when the pointer is right on it. A scale's label always wins.
        const double inside = series.kind == Series::Kind::Scales ? 0 : 3;
        const double distance = area.isNull() ? QLineF(view.pixel(series, mark), position).length()
                                              : (area.contains(position) ? inside : SnapPixels + 1);
        if (distance <= least) {
            nearest = &mark;
            least = distance;
        }
    });
    return nearest ? std::optional(*nearest) : std::nullopt;
}

void PlotWidget::mousePressEvent(QMouseEvent *event)
{
    m_pressed = event->pos();
}

void PlotWidget::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint moved = event->pos() - m_pressed;
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        m_pressed = event->pos();
        zoom([&](const QRectF &frame) { return frame.translated(-moved); });
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        m_band->setGeometry(QRect(m_pressed, event->pos()).normalized());
        m_band->setVisible(moved.manhattanLength() > 6);
    } else {
        const std::optional<Mark> mark = markAt(event->position());
        QString tip = mark ? mark->tip : QString();
        if (mark && tip.isEmpty() && m_describe)
            tip = m_describe(mark->run);
        setCursor(mark && (mark->run != 0 || !mark->filter.isEmpty()) ? Qt::PointingHandCursor
                                                                      : Qt::ArrowCursor);
        QToolTip::showText(event->globalPosition().toPoint() + QPoint(6, 6),
                           tip.isEmpty() ? tip : Qt::convertFromPlainText(tip, Qt::WhiteSpacePre),
                           this);
    }
}

void PlotWidget::mouseReleaseEvent(QMouseEvent *event)
{
    m_band->hide();
    if (event->button() != Qt::LeftButton)
        return;
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    if ((event->pos() - m_pressed).manhattanLength() > 6)
        brush(QRect(m_pressed, event->pos()).normalized(), control);
    else
        click(event->position(), control);
}

void PlotWidget::click(QPointF position, bool toggles)
{
    const std::optional<Mark> mark = markAt(position);
    if (mark && !mark->filter.isEmpty()) {
        emit filterClicked(QString(mark->filter));
        return;
    }
    QSet<qint64> runs = toggles ? m_plot->selection() : QSet<qint64>();
    if (mark && mark->run != 0 && !runs.remove(mark->run))
        runs.insert(mark->run);
    emit selectionMade(runs);
}

void PlotWidget::brush(const QRect &area, bool adds)
{
    QSet<qint64> runs = adds ? m_plot->selection() : QSet<qint64>();
    QStringList levels;
    visitMarks([&](const PanelView &view, const Series &series, const Mark &mark) {
        if (!QRectF(area).contains(view.pixel(series, mark)))
            return;
        if (mark.run != 0)
            runs.insert(mark.run);
        else if (!mark.filter.isEmpty() && !levels.contains(mark.filter))
            levels << mark.filter;
    });
    QStringList ranges;
    for (const PanelView &view : m_plot->panels()) {
        if (view.rect->outerRect().contains(area.center()))
            ranges = {rangeCondition(view.panel->x, *view.x, area.left(), area.right()),
                      rangeCondition(view.panel->y, *view.y, area.top(), area.bottom())};
    }
    ranges.removeAll(QString());
    m_brushed = area;
    // The cells of a dense matrix are too small to select, so a drag over them zooms.
    if (!m_plot->panels().empty() && m_plot->panels().front().panel->x.isDense)
        return zoomToBrush();
    emit selectionMade(runs);
    emit brushed(levels.isEmpty() ? ranges.join(" and "_L1) : levels.join(" or "_L1));
}

void PlotWidget::zoom(const std::function<QRectF(const QRectF &frame)> &choose)
{
    m_zoom.clear();
    for (const PanelView &view : m_plot->panels()) {
        const QRectF part = choose(view.rect->rect());
        if (view.panel->x.kind != Axis::Kind::Category || view.panel->x.isDense)
            view.x->setRange(view.x->pixelToCoord(part.left()), view.x->pixelToCoord(part.right()));
        if (view.panel->y.kind != Axis::Kind::Category || view.panel->y.isDense)
            view.y->setRange(view.y->pixelToCoord(part.bottom()), view.y->pixelToCoord(part.top()));
        m_zoom.emplace_back(QPointF(view.x->range().lower, view.y->range().lower),
                            QPointF(view.x->range().upper, view.y->range().upper));
    }
    m_plot->replot();
}

void PlotWidget::zoomToBrush()
{
    zoom([&](const QRectF &frame) {
        return frame.intersects(m_brushed) ? frame.intersected(m_brushed) : frame;
    });
}

void PlotWidget::fitAll()
{
    m_zoom.clear();
    rebuild();
}

void PlotWidget::fitSelection()
{
    QRectF bounds;
    visitMarks([&](const PanelView &view, const Series &series, const Mark &mark) {
        if (&view == m_plot->panels().data() && m_plot->selection().contains(mark.run))
            bounds |= QRectF(view.pixel(series, mark), QSizeF()).adjusted(-24, -24, 24, 24);
    });
    m_brushed = bounds.toRect();
    zoomToBrush();
}

void PlotWidget::stepSelection(int direction)
{
    std::set<qint64> runs;
    visitMarks([&](const PanelView &, const Series &, const Mark &mark) { runs.insert(mark.run); });
    runs.erase(0);
    if (runs.empty())
        return;
    auto place =
        m_plot->selection().isEmpty() ? runs.end() : runs.find(*m_plot->selection().begin());
    if (direction > 0)
        place =
            place == runs.end() || std::next(place) == runs.end() ? runs.begin() : std::next(place);
    else
        place = std::prev(place == runs.begin() ? runs.end() : place);
    emit selectionMade({*place});
}

void PlotWidget::wheelEvent(QWheelEvent *event)
{
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted()) {
        zoom([&](const QRectF &frame) {
            return scaledAbout(
                frame, frame.contains(event->position()) ? event->position() : frame.center(),
                std::pow(0.8, event->angleDelta().y() / 120.0));
        });
    }
}

void PlotWidget::keyPressEvent(QKeyEvent *event)
{
    const int key = event->modifiers() == Qt::NoModifier ? event->key() : 0;
    if (key == Qt::Key_W || key == Qt::Key_S)
        zoom([&](const QRectF &frame) {
            return scaledAbout(frame, frame.center(), key == Qt::Key_W ? 0.8 : 1.25);
        });
    else if (key == Qt::Key_A || key == Qt::Key_D)
        zoom([&](const QRectF &frame) {
            return frame.translated((key == Qt::Key_A ? -0.1 : 0.1) * frame.width(), 0);
        });
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        stepSelection(key == Qt::Key_Left ? -1 : 1);
    else if (key == Qt::Key_F)
        fitSelection();
    else if (key == Qt::Key_Home)
        fitAll();
    else
        event->ignore();
}

} // namespace ringside
