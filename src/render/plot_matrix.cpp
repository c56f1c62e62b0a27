#include "render/plot_parts.h"

namespace ringside {
namespace {

/// A spot is at least this many pixels wide, so that one bad cell among a million can be seen.
constexpr double LeastSpotPixels = 3;

QSize cellsPerSpot(const PanelView &view)
{
    const auto count = [](const QCPAxis &axis, int pixels) {
        return std::max(1, int(std::ceil(std::min(1e6, LeastSpotPixels * axis.range().size())
                                         / std::max(pixels, 1))));
    };
    return {count(*view.x, view.rect->width()), count(*view.y, view.rect->height())};
}

QPoint worstCellIn(const Matrix &matrix, QPoint spot, QSize cells)
{
    QPoint worst(spot.x() * cells.width(), spot.y() * cells.height());
    const QRect block = QRect(worst, cells) & QRect(0, 0, matrix.size, matrix.size);
    for (int row = block.top(); row <= block.bottom(); ++row) {
        for (int column = block.left(); column <= block.right(); ++column) {
            if (matrix.shade(column, row) < matrix.shade(worst.x(), worst.y()))
                worst = {column, row};
        }
    }
    return worst;
}

} // namespace

QRect visibleCells(const PanelView &view, const Matrix &matrix)
{
    const auto cellAt = [&](double place) {
        return int(std::clamp(std::round(place), 0.0, matrix.size - 1.0));
    };
    return {QPoint(cellAt(view.x->range().lower), cellAt(view.y->range().lower)),
            QPoint(cellAt(view.x->range().upper), cellAt(view.y->range().upper))};
}

void paintSpots(QCPPainter &painter, const PanelView &view, const Matrix &matrix,
                const Theme &theme)
{
    const QRect visible = visibleCells(view, matrix);
    const QSize cells = cellsPerSpot(view);
    const QRect spots(QPoint(visible.left() / cells.width(), visible.top() / cells.height()),
                      QPoint(visible.right() / cells.width(), visible.bottom() / cells.height()));
    std::array<QRgb, 256> colours = {};
    for (std::size_t index = 0; index < colours.size(); ++index)
        colours.at(index) = shadeColour(double(index) / 255).rgb();
    QImage image(spots.size(), QImage::Format_RGB32);
    image.fill(mixed(theme.plot, theme.grid, 0.4));
    for (int row = 0; row < spots.height(); ++row) {
        for (int column = 0; column < spots.width(); ++column) {
            const QPoint worst = worstCellIn(matrix, spots.topLeft() + QPoint(column, row), cells);
            if (const float shade = matrix.shade(worst.x(), worst.y()); shade != Matrix::Blank)
                image.setPixel(column, row,
                               shade < 0 ? theme.error.rgb() : colours.at(qRound(255 * shade)));
        }
    }
    const auto corner = [&](int column, int row) {
        return view.pixel(column * cells.width() - 0.5, row * cells.height() - 0.5);
    };
    // Viewers of PDF and SVG smooth an image that they enlarge, so it is enlarged beforehand.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawImage(
        QRectF(corner(spots.left(), spots.top()), corner(spots.right() + 1, spots.bottom() + 1)),
        image.scaled(image.size() * 6));
}

std::optional<Mark> matrixMarkAt(const PanelView &view, const Matrix &matrix, QPointF position)
{
    const QPoint cell(qRound(view.x->pixelToCoord(position.x())),
                      qRound(view.y->pixelToCoord(position.y())));
    if (!view.rect->rect().contains(position.toPoint())
        || !QRect(0, 0, matrix.size, matrix.size).contains(cell))
        return std::nullopt;
    const QSize cells = cellsPerSpot(view);
    const QPoint worst =
        worstCellIn(matrix, {cell.x() / cells.width(), cell.y() / cells.height()}, cells);
    if (matrix.shade(worst.x(), worst.y()) == Matrix::Blank)
        return std::nullopt;
    return matrix.markAt(worst.x(), worst.y());
}

} // namespace ringside
