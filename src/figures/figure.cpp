#include "figures/figure.h"

#include "base/format.h"

namespace ringside {
namespace {

/// A table has room for the names that the figure's key spells out.
void spellOutNames(QList<QStringList> &rows, const QStringList &key)
{
    for (const QString &line : key) {
        const QString name = line.section(u": "_s, 0, 0);
        for (QStringList &row : rows)
            std::ranges::replace(row, name, line.sliced(name.size() + 2));
    }
}

QString coordinateText(const Axis &axis, double value)
{
    if (axis.kind == Axis::Kind::Category)
        return axis.categories.value(qRound(value));
    if (axis.kind == Axis::Kind::Time)
        return QDateTime::fromSecsSinceEpoch(qint64(value)).toUTC().toString(Qt::ISODate);
    return std::isfinite(value) ? exactNumber(value) : QString();
}

QStringList tableRow(const Panel &panel, const Series &series, const Mark &mark, bool isRun)
{
    using enum Series::Kind;
    QStringList cells = {panel.title,
                         series.name,
                         series.kind == Rule ? QString() : coordinateText(panel.x, mark.x),
                         series.kind == Failures || series.kind == VerticalRule
                             ? QString()
                             : coordinateText(panel.y, mark.y),
                         mark.run == 0 || !isRun ? QString() : QString::number(mark.run),
                         mark.label};
    std::array<double, 4> spread;
    spread.fill(std::nan(""));
    if (mark.more.size() == 2)
        spread = {mark.more[0], spread[1], spread[2], mark.more[1]};
    else if (mark.more.size() == 4)
        std::ranges::copy(mark.more, spread.begin());
    for (const double value : spread)
        cells << coordinateText({}, value);
    return cells << (mark.value ? exactNumber(*mark.value) : QString());
}

/// Adds the cells on one side of the diagonal, which the other side repeats.
void addMatrixRows(const Panel &panel, const Series &series, QList<QStringList> &rows)
{
    for (int column = 0; column < series.matrix->size; ++column) {
        for (int row = column; row < series.matrix->size; ++row) {
            if (series.matrix->shade(column, row) != Matrix::Blank)
                rows << tableRow(panel, series, series.matrix->markAt(column, row), false);
        }
    }
}

} // namespace

Tone seriesTone(std::size_t index)
{
    return index <= std::size_t(Tone::Sixth) ? Tone(index) : Tone::Muted;
}

QList<QStringList> Figure::table() const
{
    QList<QStringList> rows = {{u"panel"_s, u"series"_s, u"x"_s, u"y"_s, u"run"_s, u"label"_s,
                                u"low"_s, u"lower_quartile"_s, u"upper_quartile"_s, u"high"_s,
                                shades && !marksAreRuns ? shades->title : u"value"_s}};
    const auto nameColumn = [&](int column, Axis Panel::*axis) {
        const QString name = panels.empty() ? QString() : (panels.front().*axis).title;
        if (!name.isEmpty() && std::ranges::all_of(panels, [&](const Panel &panel) {
                return (panel.*axis).title == name;
            }))
            rows.first()[column] = name;
    };
    nameColumn(2, &Panel::x);
    nameColumn(3, &Panel::y);
    for (const Panel &panel : panels) {
        for (const Series &series : panel.series) {
            for (const Mark &mark : series.marks) {
                if (series.kind != Series::Kind::Scales)
                    rows << tableRow(panel, series, mark, marksAreRuns);
            }
            if (series.matrix)
                addMatrixRows(panel, series, rows);
        }
    }
    spellOutNames(rows, key);
    for (qsizetype column = rows.first().size() - 1; column >= 0; --column) {
        if (std::ranges::all_of(rows | std::views::drop(1),
                                [&](const QStringList &row) { return row[column].isEmpty(); })) {
            for (QStringList &row : rows)
                row.removeAt(column);
        }
    }
    return rows;
}

} // namespace ringside
