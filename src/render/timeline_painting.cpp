#include "base/language.h"
#include "figures/sketch.h"
#include "render/theme.h"
#include "render/timeline_widget.h"

namespace ringside {
namespace {

constexpr int HatchPeriod = 7;

QColor kindColour(const Timeline::Kind &kind, const Theme &theme, bool isFaded)
{
    return mixed(theme.plot, theme.colour(kind.tone),
                 (kind.isPale ? 0.25 : 1) * (1 - kind.tint) * (isFaded ? 0.25 : 1));
}

void paintArrow(QPainter &painter, QPointF from, QPointF to)
{
    const QPointF bend(std::clamp((to.x() - from.x()) / 2, 14.0, 80.0), 0);
    QPainterPath path(from);
    path.cubicTo(from + bend, to - bend, to - QPointF(5, 0));
    painter.drawPath(path);
    QPainterPath head;
    head.addPolygon(QList{to, to + QPointF(-8, -4), to + QPointF(-8, 4)});
    painter.fillPath(head, painter.pen().brush());
}

} // namespace

/// Paints the legend and returns its height. Without a painter, it only measures.
int TimelineWidget::paintLegend(QPainter *painter) const
{
    const int line = fontMetrics().height();
    QPoint at(m_gutter, 4);
    for (const Timeline::Kind &kind : m_timeline->kinds) {
        if (kind.name.isEmpty())
            continue;
        const int needed = fontMetrics().horizontalAdvance(kind.name) + 30;
        if (at.x() > m_gutter && at.x() + needed > viewport()->width())
            at = {m_gutter, at.y() + line + 2};
        if (painter) {
            const Theme &theme = Theme::of(QApplication::palette());
            const QRect swatch(at.x(), at.y() + line / 2 - 5, 10, 10);
            painter->fillRect(swatch, kindColour(kind, theme, false));
            if (kind.isHatched)
                painter->fillRect(swatch, QBrush(theme.plot, Qt::BDiagPattern));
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

void TimelineWidget::paintLane(std::size_t index, int top, const std::vector<SpanColours> &colours,
                               std::vector<SpanLabel> &labels)
{
    const QRect area = lanesArea();
    const double ratio = devicePixelRatioF();
    const Timeline::Lane &lane = m_timeline->lanes[index];
    const std::size_t fade = !m_selection.isEmpty() && !m_selection.contains(lane.id) ? 2 : 0;
    const int first = int(top * ratio);
    const int bottom =
        std::min(m_image.height(), int((top + m_laneHeight - (m_laneHeight > 10 ? 2 : 1)) * ratio));
    if (first >= bottom)
        return;
    const auto line = [this](int y) { return reinterpret_cast<QRgb *>(m_image.scanLine(y)); };
    std::array<std::vector<QRgb>, 2> rows;
    rows.fill({line(first), line(first) + m_image.width()});
    std::vector<Timeline::Block> blocks;
    std::vector<std::tuple<int, int, QRgb>> hatched;
    Timeline::layOut(lane, m_from, m_to, area.width(), blocks);
    for (const Timeline::Block &block : blocks) {
        const int width = block.to - block.from;
        const SpanColours &own = colours[block.span->kind];
        const int left = std::min(int(block.from * ratio), m_image.width());
        const int right = std::min(int((block.to - (width > 6 ? 1 : 0)) * ratio), m_image.width());
        std::fill(rows[0].begin() + left, rows[0].begin() + right, own.at(fade));
        // With room for labels, stripes would only be noise.
        std::fill(rows[1].begin() + left, rows[1].begin() + right,
                  own.at(fade + (block.count > 1 && !m_isTree ? 1 : 0)));
        if (m_timeline->kinds[block.span->kind].isHatched)
            hatched.emplace_back(left, right, own.at(fade + 1));
        if (width > 44 && m_laneHeight >= fontMetrics().height() && block.count == 1)
            labels.push_back(
                {{area.left() + block.from + 4, area.top() + top, width - 8, m_laneHeight - 2},
                 m_timeline->label ? m_timeline->label(*block.span)
                                   : m_timeline->describe(index, *block.span).section(u'\n', 0, 0),
                 own.at(fade)});
    }
    for (int y = first; y < bottom; ++y) {
        QRgb *pixels = line(y);
        std::ranges::copy(rows.at(int(y / ratio) % 3 == 1 ? 1 : 0), pixels);
        for (const auto &[left, right, stripe] : hatched) {
            for (int x = left; x < right; ++x)
                pixels[x] = int((x + y) / ratio) % HatchPeriod < 3 ? stripe : pixels[x];
        }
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
    std::vector<SpanColours> colours;
    for (const Timeline::Kind &kind : m_timeline->kinds) {
        const QColor full = kindColour(kind, theme, false);
        const QColor faded = kindColour(kind, theme, true);
        const double stripe = kind.isHatched ? 0.7 : 0.35;
        colours.push_back({full.rgb(), mixed(full, theme.plot, stripe).rgb(), faded.rgb(),
                           mixed(faded, theme.plot, stripe).rgb()});
    }
    std::vector<SpanLabel> labels;
    const int first = verticalScrollBar()->value();
    for (int row = first; row < std::ssize(m_rows) && (row - first) * m_laneHeight < area.height();
         ++row)
        paintLane(m_rows[row], (row - first) * m_laneHeight, colours, labels);
    painter.drawImage(area.topLeft(), m_image);
    for (const auto &[box, text, background] : labels) {
        painter.setPen(qGray(background) > 135 ? Qt::black : Qt::white);
        // Laying out text is the slowest part of a frame, so what cannot fit is cut first.
        painter.drawText(
            box, Qt::AlignVCenter,
            fontMetrics().elidedText(text.left(box.width() / 4), Qt::ElideRight, box.width()));
    }
}

void TimelineWidget::paintRelations(QPainter &painter, const Theme &theme) const
{
    const auto xOf = [&](double time) {
        return m_gutter
               + std::clamp((time - m_from) / (m_to - m_from), -2.0, 3.0) * lanesArea().width();
    };
    const auto boxOf = [&](const Timeline::Place &place) {
        return QRectF(xOf(place.start), positionOf(place.lane, 0).y() - (m_laneHeight >> 1),
                      std::max(2.0, xOf(place.end) - xOf(place.start)), m_laneHeight - 2);
    };
    QList<QRectF> boxes;
    QRegion others(lanesArea());
    for (const Timeline::Place &place : m_relations.lit) {
        if (const QRectF box = boxOf(place); box.intersects(lanesArea())) {
            boxes << box;
            others -= box.toAlignedRect();
        }
    }
    painter.save();
    QColor veil = theme.plot;
    veil.setAlpha(150);
    for (const QRect &box : m_relations.dimsOthers ? others : QRegion())
        painter.fillRect(box, veil);
    painter.setClipRect(lanesArea());
    painter.setPen(QPen(theme.text, 1.5));
    painter.drawRects(boxes);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[from, to] : m_relations.arrows) {
        if (rowOf(from.lane) != rowOf(to.lane))
            paintArrow(painter, {boxOf(from).left(), boxOf(from).center().y()},
                       {boxOf(to).left(), boxOf(to).center().y()});
    }
    painter.restore();
}

void TimelineWidget::paintLaneTitles(QPainter &painter, const Theme &theme) const
{
    const int line = fontMetrics().height();
    int freeFrom = 0;
    for (const std::size_t index : m_rows | std::views::drop(verticalScrollBar()->value())) {
        const Timeline::Lane &lane = m_timeline->lanes[index];
        const int top = positionOf(index, m_from).y() - line / 2 - 1;
        if (top > viewport()->height())
            break;
        const int laneTop = top + line / 2 + 1 - m_laneHeight / 2;
        if (m_selection.contains(lane.id) || (index == m_currentLane && hasFocus()))
            painter.fillRect(m_gutter - 5, laneTop, 3, m_laneHeight - 1, theme.accent);
        if (top < freeFrom || lane.title.isEmpty())
            continue;
        freeFrom = top + line - 2;
        if (m_isTree && lane.depth == 0)
            painter.fillRect(0, laneTop - 1, viewport()->width(), 1, theme.grid);
        const int left = m_isTree ? 20 + 10 * lane.depth : 4;
        if (m_timeline->folds(index)) {
            QStyleOption option;
            option.initFrom(this);
            option.rect = {left - 14, top + line / 2 - 4, 10, 10};
            style()->drawPrimitive(m_open[index] ? QStyle::PE_IndicatorArrowDown
                                                 : QStyle::PE_IndicatorArrowRight,
                                   &option, &painter, this);
        }
        painter.setPen(m_selection.contains(lane.id)
                           ? theme.accent
                           : (lane.depth > 0 ? theme.secondary : theme.text));
        painter.drawText(QRect(left, top, m_gutter - 8 - left, line),
                         (m_isTree ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter,
                         fontMetrics().elidedText(lane.title,
                                                  m_isTree ? Qt::ElideRight : Qt::ElideMiddle,
                                                  m_gutter - 8 - left));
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
    paintRelations(painter, theme);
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

} // namespace ringside
