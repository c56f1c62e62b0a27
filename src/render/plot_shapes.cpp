#include "render/plot_parts.h"

namespace ringside {
namespace {

QColor shapeColour(const Series &series, const Mark &mark, const Theme &theme)
{
    const QColor colour =
        mark.more.empty() ? theme.colour(series.tone) : shadeColour(mark.more.front());
    return mark.isFaded ? mixed(theme.plot, colour, 0.25) : colour;
}

void paintLabel(QCPPainter &painter, const QRectF &box, const QString &label, const QColor &ground,
                const PlotStyle &style)
{
    if (label.isEmpty() || box.height() < 0.85 * style.line()
        || style.metrics.horizontalAdvance(label) > box.width() - 3)
        return;
    painter.setPen(qGray(ground.rgb()) > 135 ? Qt::black : Qt::white);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
}

/// A label that is too wide for its disc gets smaller type or, failing that, a place above it.
void paintNodeLabel(QCPPainter &painter, const QRectF &disc, const Mark &mark, const QColor &ground,
                    const PlotStyle &style)
{
    const double scale = std::min(
        {1.0, (disc.width() - 2) / std::max(1.0, style.metrics.horizontalAdvance(mark.label)),
         disc.height() / (0.85 * style.line())});
    const bool fits = scale >= 0.55;
    if (!fits && mark.isFaded)
        return;
    painter.save();
    painter.translate(disc.center() - QPointF(0, fits ? 0 : (disc.height() + style.line()) / 2));
    if (fits)
        painter.scale(scale, scale);
    painter.setPen(fits ? QColor(qGray(ground.rgb()) > 135 ? Qt::black : Qt::white)
                        : style.theme.text);
    painter.drawText(QRectF(), Qt::AlignCenter | Qt::TextDontClip, mark.label);
    painter.restore();
}

void paintBlock(QCPPainter &painter, QRectF box, const Mark &mark, const QColor &colour,
                const PlotStyle &style)
{
    if (box.width() > 7 && box.height() > 7)
        box.adjust(0, 0, -1, mark.more.empty() ? 0 : -1);
    painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({0.6, 0.6})), colour);
    paintLabel(painter, box, mark.label, colour, style);
}

void paintLink(QCPPainter &painter, const QLineF &line, const QPen &pen, double nodeRadius,
               bool hasHead)
{
    if (line.length() <= 2 * nodeRadius)
        return;
    // Links are bent, so that those along one row, and the two directions of one link, stay apart.
    const QPointF across = QPointF(line.dy(), -line.dx()) / line.length();
    QPainterPath path(line.p1());
    path.quadTo(line.center() + across * std::min(0.14 * line.length(), 70.0), line.p2());
    painter.strokePath(path, pen);
    if (!hasHead)
        return;
    const double size = 5 + pen.widthF();
    const QLineF last(path.pointAtPercent(path.percentAtLength(
                          std::max(0.0, path.length() - nodeRadius - 1.5 * size))),
                      path.pointAtPercent(path.percentAtLength(path.length() - nodeRadius)));
    const QPointF side = QPointF(last.dy(), -last.dx()) * 0.4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({last.p2(), last.p1() + side, last.p1() - side}));
}

/// Returns a radius that suits the room between the nodes.
double nodeRadius(const PanelView &view, const PlotStyle &style)
{
    std::vector<QPointF> first;
    for (const Series &series : view.panel->series) {
        for (const Mark &mark :
             series.marks | std::views::take(series.kind == Series::Kind::Nodes ? 100 : 0))
            first.push_back(view.pixel(mark.x, mark.y));
    }
    double nearest = 4 * style.line();
    for (std::size_t i = 0; i < first.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            nearest = std::min(nearest, QLineF(first[i], first[j]).length());
    }
    return std::clamp(0.45 * nearest, 1.5, 0.9 * style.line());
}

} // namespace

void paintShapes(QCPPainter &painter, const PanelView &view, const Series &series,
                 const PlotStyle &style)
{
    const bool isBlocks = series.kind == Series::Kind::Blocks;
    const double radius = isBlocks ? 0 : nodeRadius(view, style);
    // Antialiased blocks would show seams between neighbours.
    painter.setRenderHint(QPainter::Antialiasing, !isBlocks);
    for (const Mark &mark : series.marks) {
        const QColor colour = shapeColour(series, mark, style.theme);
        if (isBlocks) {
            paintBlock(painter, view.area(series, mark), mark, colour, style);
        } else if (series.kind == Series::Kind::Links) {
            paintLink(painter,
                      {view.pixel(mark.box.left(), mark.box.top()),
                       view.pixel(mark.box.right(), mark.box.bottom())},
                      QPen(colour, series.width), radius,
                      !series.name.isEmpty() || series.marks.size() <= 100);
        } else {
            const QRectF disc = QRectF(view.pixel(mark.x, mark.y), QSizeF(0, 0))
                                    .adjusted(-radius, -radius, radius, radius);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawEllipse(disc);
            paintNodeLabel(painter, disc, mark, colour, style);
        }
    }
}

} // namespace ringside
