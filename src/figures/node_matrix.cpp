#include "figures/node_matrix.h"

#include "base/format.h"

namespace ringside {

qint64 NodeMatrix::idOf(int first, int second)
{
    return ((std::min(first, second) + qint64(1)) << 32) + std::max(first, second);
}

std::optional<std::pair<int, int>> NodeMatrix::pairOf(qint64 id)
{
    if (id < idOf(0, 0))
        return std::nullopt;
    return std::pair(int(id >> 32) - 1, int(id & 0x7FFFFFFF));
}

Figure NodeMatrix::figure(const QString &title, const QString &caption) const
{
    if (cells.empty())
        return nothingToDraw(Tr::tr("No pair was tested."));
    const double best = std::max(1e-300, std::ranges::max(cells, {}, &NodeTest::speed).speed);
    // The scale starts at half the best or lower, so that noise does not look like a fault.
    double worst = best / 2;
    for (const NodeTest &cell : cells)
        worst = cell.speed > 0 ? std::min(worst, cell.speed) : worst;

    Axis axis{.kind = Axis::Kind::Category, .isDense = order.size() > MostNodesInCloseUp};
    std::vector<int> places(names.size(), -1);
    for (const int node : order) {
        places[node] = int(axis.categories.size());
        axis.categories << names[node];
    }
    const std::size_t size = order.size();
    const auto matrix =
        std::make_shared<Matrix>(Matrix{int(size), std::vector(size * size, Matrix::Blank)});
    std::vector<double> speeds(size * size);
    for (const NodeTest &cell : cells) {
        const int first = places[cell.first];
        const int second = places[cell.second];
        if (first < 0 || second < 0)
            continue;
        for (const std::size_t index : {first * size + second, second * size + first}) {
            speeds[index] = cell.speed;
            matrix->shades[index] =
                cell.speed > 0 ? float((cell.speed - worst) / (best - worst)) : Matrix::Failed;
        }
    }
    matrix->markAt = [shades = matrix.get(), all = std::move(speeds), labels = axis.categories,
                      nodes = order, convert = valueOf, text = wording](int column, int row) {
        Mark mark{.x = double(column), .y = double(row), .run = idOf(nodes[column], nodes[row])};
        if (const double speed = all[row * nodes.size() + column]; speed > 0) {
            mark.more = {shades->shade(column, row)};
            mark.value = convert(speed);
        }
        mark.label = mark.value ? formatNumber(mark.value) : u"×"_s;
        mark.tip = u"%1–%2: %3"_s.arg(labels[row], labels[column],
                                      mark.value ? text(*mark.value) : Tr::tr("a failure"));
        return mark;
    };

    QStringList sentences = {caption};
    if (std::ranges::count(cells, 0.0, &NodeTest::speed) > 0)
        sentences << Tr::tr("Red is a failure.");
    if (std::ssize(cells) < names.size() * (names.size() - 1) / 2)
        sentences << Tr::tr("An empty cell was not tested.");
    if (std::ssize(order) < names.size())
        sentences << Tr::tr("Of %1 nodes, the %2 that matter most are drawn.")
                         .arg(formatCount(names.size()), formatCount(std::ssize(order)));
    if (size > 200)
        sentences << Tr::tr("Where pairs share a spot, it shows the slowest.");
    Figure drawn = sketch(title, sentences.join(u' '), axis, axis,
                          {{.kind = Series::Kind::Cells, .matrix = matrix}});
    drawn.shades = {valueTitle, wording(valueOf(worst)), wording(valueOf(best))};
    return drawn;
}

} // namespace ringside
