#include "render/timeline_widget.h"

#include "base/format.h"

namespace ringside {
namespace {

constexpr int LeastLaneHeight = 6;
constexpr int DragPixels = 6;

} // namespace

TimelineWidget::TimelineWidget(QWidget *parent)
    : QAbstractScrollArea(parent), m_timeline(std::make_shared<Timeline>())
{
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(Tr::tr("Timeline"));
    setAccessibleDescription(Tr::tr("W and S zoom, A and D pan, Home fits all. Up and Down choose "
                                    "a lane, Left and Right a span."));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
}

void TimelineWidget::setTimeline(const TimelinePtr &timeline)
{
    const TimelinePtr previous = std::exchange(m_timeline, timeline);
    m_currentLane = 0;
    m_relations = {};
    m_open.clear();
    std::ranges::transform(timeline->lanes, std::back_inserter(m_open),
                           &Timeline::Lane::startsOpen);
    m_isTree = std::ranges::any_of(timeline->lanes, &Timeline::Lane::depth);
    if (m_to - m_from >= 0.999 * (previous->end - previous->start))
        showTimes(timeline->start, timeline->end);
    arrange();
}

void TimelineWidget::setSelection(const QSet<qint64> &ids)
{
    const bool isNew = std::exchange(m_selection, ids) != ids;
    const auto &lanes = m_timeline->lanes;
    if (const auto first =
            std::ranges::find_if(lanes, [&](const auto &lane) { return ids.contains(lane.id); });
        isNew && first != lanes.end() && !ids.contains(lanes[m_currentLane].id)) {
        m_currentLane = std::size_t(first - lanes.begin());
        // A process has several lanes, so its first must not be at the very bottom.
        const QPoint place = positionOf(m_currentLane, (m_from + m_to) / 2);
        if (!lanesArea().contains(place) || place.y() > lanesArea().center().y())
            verticalScrollBar()->setValue(rowOf(m_currentLane)
                                          - verticalScrollBar()->pageStep() / 2);
    }
    viewport()->update();
}

void TimelineWidget::showTimes(double from, double to)
{
    const double all = std::max(1.0, m_timeline->end - m_timeline->start);
    const double length = std::clamp(to - from, 1.0, all);
    m_from =
        std::clamp((from + to - length) / 2, m_timeline->start, m_timeline->start + (all - length));
    m_to = m_from + length;
    viewport()->update();
}

void TimelineWidget::setBrush(std::optional<std::pair<double, double>> times)
{
    m_brush = times;
    viewport()->update();
}

void TimelineWidget::setRelations(Timeline::Relations relations)
{
    m_relations = std::move(relations);
    viewport()->update();
}

void TimelineWidget::setAllOpen(bool areOpen)
{
    for (std::size_t lane = 0; lane < m_open.size(); ++lane)
        m_open[lane] = m_timeline->lanes[lane].depth == 0 ? areOpen : bool(m_open[lane]);
    arrange();
}

void TimelineWidget::toggle(std::size_t lane)
{
    m_open[lane].flip();
    arrange();
}

void TimelineWidget::reveal(std::size_t lane)
{
    m_currentLane = lane;
    for (std::size_t above = lane, inner = lane;
         above-- > 0 && m_timeline->lanes[inner].depth > 0;) {
        if (m_timeline->lanes[above].depth < m_timeline->lanes[inner].depth)
            m_open[inner = above] = true;
    }
    arrange();
    QScrollBar &bar = *verticalScrollBar();
    if (const int row = rowOf(lane); row < bar.value() || row >= bar.value() + bar.pageStep())
        bar.setValue(row - bar.pageStep() / 2);
}

int TimelineWidget::rowOf(std::size_t lane) const
{
    return int(std::ranges::upper_bound(m_rows, lane) - m_rows.begin()) - 1;
}

void TimelineWidget::arrange()
{
    const int line = fontMetrics().height();
    m_rows = m_timeline->shownLanes(m_open);
    const auto lanes = int(m_rows.size());
    int widest = 0;
    for (const Timeline::Lane &lane :
         m_timeline->lanes | std::views::reverse | std::views::take(200))
        widest = std::max(widest, fontMetrics().horizontalAdvance(lane.title));
    m_gutter = std::clamp(widest + (m_isTree ? 44 : 16), 3 * line, (m_isTree ? 10 : 12) * line);
    m_header = paintLegend(nullptr) + line + 8;
    m_laneHeight =
        std::clamp(lanesArea().height() / std::max(1, lanes), m_isTree ? line + 2 : LeastLaneHeight,
                   m_isTree ? 3 * line / 2 : 2 * line);
    const int inView = std::max(1, lanesArea().height() / m_laneHeight);
    verticalScrollBar()->setRange(0, std::max(0, lanes - inView));
    verticalScrollBar()->setPageStep(inView);
    viewport()->update();
}

QRect TimelineWidget::lanesArea() const
{
    return {m_gutter, m_header, std::max(1, viewport()->width() - m_gutter - 8),
            std::max(1, viewport()->height() - m_header)};
}

QPoint TimelineWidget::positionOf(std::size_t lane, double time) const
{
    return {
        m_gutter
            + int(std::clamp((time - m_from) / (m_to - m_from), 0.0, 1.0) * lanesArea().width()),
        m_header + (rowOf(lane) - verticalScrollBar()->value()) * m_laneHeight + m_laneHeight / 2};
}

double TimelineWidget::timeAt(double x) const
{
    return std::lerp(m_from, m_to, std::clamp((x - m_gutter) / lanesArea().width(), 0.0, 1.0));
}

std::optional<std::size_t> TimelineWidget::laneAt(int y) const
{
    const int row = (y - m_header) / m_laneHeight + verticalScrollBar()->value();
    return y >= m_header && row < std::ssize(m_rows) ? std::optional(m_rows[row]) : std::nullopt;
}

std::pair<QString, qint64> TimelineWidget::describeAt(QPoint position) const
{
    const std::optional<std::size_t> lane = laneAt(position.y());
    if (!lane)
        return {{}, -1};
    std::vector<Timeline::Block> blocks;
    Timeline::layOut(m_timeline->lanes[*lane], m_from, m_to, lanesArea().width(), blocks);
    const int x = position.x() - m_gutter;
    const auto distance = [x](const Timeline::Block &block) {
        return std::max({0, block.from - x, x + 1 - block.to});
    };
    const auto nearest = std::ranges::min_element(blocks, {}, distance);
    if (nearest == blocks.end() || distance(*nearest) > 3)
        return {{}, -1};
    const QString one = m_timeline->describe(*lane, *nearest->span);
    return {nearest->count == 1 ? one
                                : Tr::tr("%1 spans, too short to tell apart. One of them:")
                                          .arg(formatCount(qint64(nearest->count)))
                                      + u'\n' + one,
            nearest->span->item};
}

void TimelineWidget::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void TimelineWidget::mousePressEvent(QMouseEvent *event)
{
    m_pressed = event->pos();
}

void TimelineWidget::mouseMoveEvent(QMouseEvent *event)
{
    const int moved = event->pos().x() - m_pressed.x();
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        const double shift = -moved * (m_to - m_from) / lanesArea().width();
        m_pressed = event->pos();
        showTimes(m_from + shift, m_to + shift);
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        if (std::abs(moved) > DragPixels)
            setBrush(std::minmax({timeAt(m_pressed.x()), timeAt(event->pos().x())}));
    } else {
        const QString tip = describeAt(event->pos()).first;
        QToolTip::showText(event->globalPosition().toPoint() + QPoint(6, 6),
                           tip.isEmpty() ? tip : Qt::convertFromPlainText(tip, Qt::WhiteSpacePre),
                           this);
    }
}

void TimelineWidget::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (std::abs(event->pos().x() - m_pressed.x()) > DragPixels) {
        setBrush(std::minmax({timeAt(m_pressed.x()), timeAt(event->pos().x())}));
        emit brushed(m_brush->first, m_brush->second);
        return;
    }
    setBrush({});
    const std::optional<std::size_t> lane = laneAt(event->pos().y());
    m_currentLane = lane.value_or(0);
    if (lane && event->pos().x() < m_gutter && m_timeline->folds(*lane))
        return toggle(*lane);
    QSet<qint64> ids =
        event->modifiers().testFlag(Qt::ControlModifier) ? m_selection : QSet<qint64>();
    if (const qint64 id = lane ? m_timeline->lanes[*lane].id : 0; id != 0 && !ids.remove(id))
        ids.insert(id);
    const auto [description, item] = describeAt(event->pos());
    emit spanChosen(description, item);
    emit selectionMade(ids);
}

void TimelineWidget::zoom(double factor, double about)
{
    showTimes(about + (m_from - about) * factor, about + (m_to - about) * factor);
}

void TimelineWidget::wheelEvent(QWheelEvent *event)
{
    if (event->modifiers().testFlag(Qt::ControlModifier))
        zoom(std::pow(0.8, event->angleDelta().y() / 120.0), timeAt(event->position().x()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TimelineWidget::stepSpan(int direction)
{
    const std::vector<Timeline::Span> &spans = m_timeline->lanes[m_currentLane].spans;
    const double here = m_brush ? m_brush->first : (direction > 0 ? m_from - 1 : m_to);
    const std::ptrdiff_t index =
        direction > 0
            ? std::ranges::upper_bound(spans, here, {}, &Timeline::Span::start) - spans.begin()
            : std::ranges::lower_bound(spans, here, {}, &Timeline::Span::start) - spans.begin() - 1;
    if (index < 0 || index >= std::ssize(spans))
        return;
    const Timeline::Span &span = spans[index];
    setBrush(std::pair(span.start, span.end()));
    if (span.start < m_from || span.start > m_to)
        showTimes(span.start - (m_to - m_from) / 2, span.start + (m_to - m_from) / 2);
    emit spanChosen(m_timeline->describe(m_currentLane, span), span.item);
}

void TimelineWidget::keyPressEvent(QKeyEvent *event)
{
    const int key =
        event->modifiers() == Qt::NoModifier && !m_timeline->lanes.empty() ? event->key() : 0;
    const double length = m_to - m_from;
    if (key == Qt::Key_W || key == Qt::Key_S) {
        const QPoint pointer = viewport()->mapFromGlobal(QCursor::pos());
        zoom(key == Qt::Key_W ? 0.7 : 1 / 0.7,
             lanesArea().contains(pointer) ? timeAt(pointer.x()) : m_from + length / 2);
    } else if (key == Qt::Key_A || key == Qt::Key_D) {
        const double shift = (key == Qt::Key_A ? -0.1 : 0.1) * length;
        showTimes(m_from + shift, m_to + shift);
    } else if (key == Qt::Key_F && m_brush) {
        const double room = 0.05 * (m_brush->second - m_brush->first);
        showTimes(m_brush->first - room, m_brush->second + room);
    } else if (key == Qt::Key_Space && m_timeline->folds(m_currentLane)) {
        toggle(m_currentLane);
    } else if (key == Qt::Key_Home) {
        showTimes(m_timeline->start, m_timeline->end);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepSpan(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const std::size_t count = m_rows.size();
        m_currentLane =
            m_rows[(rowOf(m_currentLane) + (key == Qt::Key_Up ? count - 1 : 1)) % count];
        verticalScrollBar()->setValue(rowOf(m_currentLane) - verticalScrollBar()->pageStep() / 2);
        viewport()->update();
        emit selectionMade({m_timeline->lanes[m_currentLane].id});
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace ringside
