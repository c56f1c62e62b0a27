#pragma once

#include "base/tr.h"

#include <QRectF>
#include <QStringList>

#include <cmath>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

// These types describe a chart as plain values. The same Figure is drawn on screen and into PDF,
// SVG and PNG.
namespace ringside {

/// A tone names a colour by its role. Each of the six series also has its own shape.
enum class Tone { First, Second, Third, Fourth, Fifth, Sixth, Text, Muted, Error };
/// Returns the tone of the series with this index. Series beyond the sixth are grey.
Tone seriesTone(std::size_t index);

struct Axis {
    enum class Kind {
        Linear,
        Whole,
        Log,
        Bytes,    ///< The axis is logarithmic, with ticks at powers of two.
        Time,     ///< Its values are seconds since 1970.
        Category, ///< Category i lies at i. On a vertical axis, the first is at the top.
        Hidden
    };

    QString title;
    Kind kind = Kind::Linear;
    QStringList categories;
    bool fromZero = false;
    QString filterName;       ///< A filter calls the axis's values by this name, if it has one.
    std::vector<int> indents; ///< These are the depths of vertical categories that form a tree.
    bool isReversed = false;
    bool isTight = false; ///< A tight axis has no room beyond the marks, and no grid.
    /// A dense axis of categories labels as many as fit, and can be zoomed.
    bool isDense = false;
};

/// A mark is one drawn item of a series, such as a dot, a bar or a cell.
struct Mark {
    double x = 0;
    double y = 0;
    qint64 run = 0; ///< It is 0 where the mark stands for no single run.
    /// The meaning of these depends on the series. A Rule has the ends of a band here, and
    /// Intervals have their ends, as may a Curve. Boxes have the whiskers' ends and the quartiles
    /// between them. Cells, Blocks and Threads have the shade, from 0 to 1.
    std::vector<double> more;
    QString label;  ///< This is drawn with the mark.
    QString tip;    ///< This is shown under the pointer.
    QString filter; ///< A click on the mark filters by this condition.
    /// A block covers this rectangle. A link goes from its top left to its bottom right.
    QRectF box;
    std::optional<double> value; ///< The mark's shade or size stands for this value.
    bool isFaded = false;
};

/// Holds a square of cells that are too many to be marks. Where a pixel has several, it shows the
/// worst, so that no cell is averaged away.
struct Matrix {
    static constexpr float Failed = -1;
    static constexpr float Blank = 2;

    int size = 0;
    std::vector<float> shades; ///< They go row by row, and are from 0 to 1, Failed or Blank.
    /// Returns the mark of a cell that is not blank.
    std::function<Mark(int column, int row)> markAt;

    float shade(int column, int row) const { return shades[std::size_t(row) * size + column]; }
};

/// A series is a set of marks that are drawn in the same way.
struct Series {
    enum class Kind {
        Dots,
        Curve,
        Trace, ///< This is a thin line without symbols.
        Steps,
        Rule,         ///< This is a line across the panel at y.
        VerticalRule, ///< This is a vertical line at x.
        Columns,
        Bars,      ///< These are horizontal, from zero to x.
        Intervals, ///< These are horizontal.
        Boxes,
        Failures, ///< These are crosses at x, in a strip below the values.
        Cells,
        Threads, ///< A line goes through the marks of each run.
        Scales,  ///< A vertical line stands at each x, with its marks' labels along it.
        Blocks,  ///< These are rectangles, in the series' tone or in a shade of their own.
        Band,    ///< These are pale rectangles, for a range behind the values.
        Nodes,   ///< These are discs, with their labels inside.
        Links    ///< These are bent arrows, `width` pixels wide.
    };

    Kind kind = Kind::Dots;
    QString name; ///< The legend shows the name, unless it is empty.
    Tone tone = Tone::First;
    std::vector<Mark> marks; ///< The marks of a line are sorted by rising x.
    /// This is the width of columns, bars and boxes, in the units of their axis.
    double width = 0.6;
    std::shared_ptr<const Matrix> matrix; ///< Cells may have this in place of marks.
};

/// A panel is one pair of axes with the series that are drawn on them.
struct Panel {
    QString title;
    Axis x;
    Axis y;
    std::vector<Series> series;
};

/// The key says what the shades of cells and threads mean.
struct ShadeKey {
    QString title;
    QString worst;
    QString best;
};

/// Holds everything that is needed to draw one chart.
struct Figure {
    QString title;
    QString caption; ///< This says which runs it shows, and what its marks mean.
    QString missing; ///< If there is nothing to draw, this says why.
    std::vector<Panel> panels;
    std::optional<ShadeKey> shades;
    bool sharesY = false;
    bool isStrip = false;     ///< A strip needs only a few lines of height.
    bool marksAreRuns = true; ///< If this is false, a mark's `run` is only what a click selects.
    /// This table is shown with the figure. Its first row is the header.
    QList<QStringList> details;
    /// These lines spell out the short names that the figure uses, and are drawn with its legend.
    QStringList key;

    /// Returns the plotted numbers as a table, whose first row is the header.
    QList<QStringList> table() const;
};

/// Describes a chart that a wing offers, with the function that makes its Figure from an input.
template<typename Input>
struct Chart {
    QString name; ///< This is its name in `--plot`, file names and workspaces.
    QString group;
    QString label;
    Figure (*make)(const Input &);
    /// This says whether to offer the chart for an input. It is quick.
    bool (*suits)(const Input &) = [](const Input &) { return true; };
};

} // namespace ringside
