#include "render/timeline_widget.h"

#include "base/format.h"
#include "base/language.h"
#include "figures/sketch.h"
#include "render/theme.h"

namespace ringside {
namespace {

constexpr int LeastLaneHeight = 6;
constexpr int DragPixels = 6;

QColor kindColour(const Timeline::Kind &kind, const Theme &theme, bool isFaded)
{
    return mixed(theme.plot, theme.colour(kind.tone),
                 (kind.isPale ? 0.25 : 1) * (isFaded ? 0.25 : 1));
}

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
            verticalScrollBar()->setValue(int(m_currentLane) - verticalScrollBar()->pageStep() / 2);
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

void TimelineWidget::arrange()
{
    const int line = fontMetrics().height();
    const auto lanes = int(m_timeline->lanes.size());
    int widest = 0;
    for (const Timeline::Lane &lane :
         m_timeline->lanes | std::views::reverse | std::views::take(200))
        widest = std::max(widest, fontMetrics().horizontalAdvance(lane.title));
    m_gutter = std::clamp(widest + 16, 3 * line, 12 * line);
    m_header = paintLegend(nullptr) + line + 8;
    m_laneHeight = std::clamp(lanesArea().height() / std::max(1, lanes), LeastLaneHeight, 2 * line);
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
        m_header + (int(lane) - verticalScrollBar()->value()) * m_laneHeight + m_laneHeight / 2};
}

double TimelineWidget::timeAt(double x) const
{
    return std::lerp(m_from, m_to, std::clamp((x - m_gutter) / lanesArea().width(), 0.0, 1.0));
}

std::optional<std::size_t> TimelineWidget::laneAt(int y) const
{
    const int lane = (y - m_header) / m_laneHeight + verticalScrollBar()->value();
    return y >= m_header && lane < std::ssize(m_timeline->lanes) ? std::optional<std::size_t>(lane)
                                                                 : std::nullopt;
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

/// Paints the legend and returns its height. Without a painter, it only measures.
int TimelineWidget::paintLegend(QPainter *painter) const
{
    const int line = fontMetrics().height();
    QPoint at(m_gutter, 4);
    for (const Timeline::Kind &kind : m_timeline->kinds) {
        const int needed = fontMetrics().horizontalAdvance(kind.name) + 30;
        if (at.x() > m_gutter && at.x() + needed > viewport()->width())
            at = {m_gutter, at.y() + line + 2};
        if (painter) {
            painter->fillRect(at.x(), at.y() + line / 2 - 5, 10, 10,
                              kindColour(kind, Theme::of(QApplication::palette()), false));
            painter->drawText(QRect(at.x() + 15, at.y(), needed, line), Qt::AlignVCenter,
                              kind.name);
        }
        at.rx() += needed;
    }
    return at.y() + line + 4;
}

void TimelineWidget::paintRuler(QPainter &painter, const Theme &theme) const
{
    const QRect area = lanesArea();
    const int line = fontMetrics().height();
    const double least = (m_to - m_from) * 5.5 * line / area.width();
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power * (least > 5 * power ? 10 : (least > 2 * power ? 5 : 2));
    // When the view is zoomed far in, the ticks are offsets from a time that is shown at the left.
    const double base = m_from > 200 * step ? std::floor(m_from / (100 * power)) * 100 * power : 0;
    const auto text = [](double time, double resolution, const TimeUnit &unit) {
        return shownLocale().toString(
                   time / unit.microseconds, 'f',
                   std::max(0, -int(std::floor(std::log10(resolution / unit.microseconds) + 1e-9))))
               + u' ' + unit.name;
    };
    painter.setPen(theme.secondary);
    if (base > 0)
        painter.drawText(QRect(4, m_header - 2 * line - 8, m_gutter, line),
                         Qt::AlignVCenter | Qt::TextDontClip,
                         text(base, 100 * power, TimeUnit::suiting(base)));
    for (auto tick = qint64(std::ceil(m_from / step)); double(tick) * step <= m_to; ++tick) {
        const double time = double(tick) * step;
        const int x = positionOf(0, time).x();
        painter.fillRect(x, m_header - line - 2, 1, line + 2, theme.grid);
        painter.drawText(QRect(x + 4, m_header - line - 4, area.right() - x, line),
                         Qt::AlignVCenter,
                         (base > 0 ? u"+"_s : QString())
                             + text(time - base, step, TimeUnit::suiting(m_to - base)));
    }
}

void TimelineWidget::paintLanes(QPainter &painter, const Theme &theme)
{
    const QRect area = lanesArea();
    const double ratio = devicePixelRatioF();
    if (m_image.size() != area.size() * ratio)
        m_image = QImage(area.size() * ratio, QImage::Format_RGB32);
    m_image.setDevicePixelRatio(ratio);
    m_image.fill(theme.plot);
    // Each kind has four colours. They are its plain colour and the stripe of a merged block, and
    // then both of those faded.
    std::vector<std::array<QRgb, 4>> colours;
    for (const Timeline::Kind &kind : m_timeline->kinds) {
        const QColor full = kindColour(kind, theme, false);
        const QColor faded = kindColour(kind, theme, true);
        colours.push_back({full.rgb(), mixed(full, theme.plot, 0.35).rgb(), faded.rgb(),
                           mixed(faded, theme.plot, 0.35).rgb()});
    }
    std::vector<Timeline::Block> blocks;
    std::vector<std::pair<QRect, std::pair<QString, QRgb>>> labels;
    std::array<std::vector<QRgb>, 2> rows;
    const auto first = std::size_t(verticalScrollBar()->value());
    for (std::size_t index = first;
         index < m_timeline->lanes.size() && int(index - first) * m_laneHeight < area.height();
         ++index) {
        const Timeline::Lane &lane = m_timeline->lanes[index];
        const std::size_t fade = !m_selection.isEmpty() && !m_selection.contains(lane.id) ? 2 : 0;
        const int top = int(index - first) * m_laneHeight;
        rows.fill(std::vector<QRgb>(std::size_t(m_image.width()), theme.plot.rgb()));
        Timeline::layOut(lane, m_from, m_to, area.width(), blocks);
        for (const Timeline::Block &block : blocks) {
            const int width = block.to - block.from;
            const auto &own = colours[block.span->kind];
            const int left = std::min(int(block.from * ratio), m_image.width());
            const int right =
                std::min(int((block.to - (width > 6 ? 1 : 0)) * ratio), m_image.width());
            std::fill(rows[0].begin() + left, rows[0].begin() + right, own.at(fade));
            std::fill(rows[1].begin() + left, rows[1].begin() + right,
                      own.at(fade + (block.count > 1 ? 1 : 0)));
            if (width > 44 && m_laneHeight >= fontMetrics().height() && block.count == 1)
                labels.push_back(
                    {{area.left() + block.from + 4, area.top() + top, width - 8, m_laneHeight - 2},
                     {m_timeline->describe(index, *block.span).section(u'\n', 0, 0),
                      own.at(fade)}});
        }
        const int bottom = std::min(
            m_image.height(), int((top + m_laneHeight - (m_laneHeight > 10 ? 2 : 1)) * ratio));
        for (int y = int(top * ratio); y < bottom; ++y)
            std::memcpy(m_image.scanLine(y), rows.at(int(y / ratio) % 3 == 1 ? 1 : 0).data(),
                        rows[0].size() * sizeof(QRgb));
    }
    painter.drawImage(area.topLeft(), m_image);
    for (const auto &[box, label] : labels) {
        painter.setPen(qGray(label.second) > 135 ? Qt::black : Qt::white);
        painter.drawText(box, Qt::AlignVCenter,
                         fontMetrics().elidedText(label.first, Qt::ElideRight, box.width()));
    }
}

void TimelineWidget::paintLaneTitles(QPainter &painter, const Theme &theme) const
{
    const int line = fontMetrics().height();
    int freeFrom = 0;
    for (auto index = std::size_t(verticalScrollBar()->value()); index < m_timeline->lanes.size();
         ++index) {
        const Timeline::Lane &lane = m_timeline->lanes[index];
        const int top = positionOf(index, m_from).y() - line / 2 - 1;
        if (top > viewport()->height())
            break;
        if (m_selection.contains(lane.id) || (index == m_currentLane && hasFocus()))
            painter.fillRect(m_gutter - 5, top + line / 2 + 1 - m_laneHeight / 2, 3,
                             m_laneHeight - 1, theme.accent);
        if (top < freeFrom || lane.title.isEmpty())
            continue;
        freeFrom = top + line - 2;
        painter.setPen(m_selection.contains(lane.id) ? theme.accent : theme.text);
        painter.drawText(QRect(4, top, m_gutter - 12, line), Qt::AlignRight | Qt::AlignVCenter,
                         fontMetrics().elidedText(lane.title, Qt::ElideMiddle, m_gutter - 12));
    }
}

void TimelineWidget::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = Theme::of(QApplication::palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.plot);
    painter.setPen(theme.text);
    paintLegend(&painter);
    paintRuler(painter, theme);
    paintLanes(painter, theme);
    paintLaneTitles(painter, theme);
    if (m_brush && m_brush->second >= m_from && m_brush->first <= m_to) {
        QColor tint = theme.accent;
        tint.setAlpha(36);
        painter.setPen(theme.accent);
        painter.setBrush(tint);
        painter.drawRect(QRect(QPoint(positionOf(0, m_brush->first).x(), m_header - 2),
                               QPoint(positionOf(0, m_brush->second).x(), viewport()->height())));
    }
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
    } else if (key == Qt::Key_Home) {
        showTimes(m_timeline->start, m_timeline->end);
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        stepSpan(key == Qt::Key_Left ? -1 : 1);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const std::size_t count = m_timeline->lanes.size();
        m_currentLane = (m_currentLane + (key == Qt::Key_Up ? count - 1 : 1)) % count;
        verticalScrollBar()->setValue(int(m_currentLane) - verticalScrollBar()->pageStep() / 2);
        viewport()->update();
        emit selectionMade({m_timeline->lanes[m_currentLane].id});
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

} // namespace ringside
