#pragma once

#include "base/tr.h"

#include <QRectF>
#include <QStringList>

#include <cmath>
#include <optional>
#include <vector>

// A chart as plain values. The same Figure is drawn on screen and into PDF, SVG and PNG.
namespace ringside {

/// A colour by its role. Each of the six series also has its own shape.
enum class Tone { First, Second, Third, Fourth, Fifth, Sixth, Text, Muted, Error };
/// Beyond the sixth, series are grey.
Tone seriesTone(std::size_t index);

struct Axis {
    enum class Kind {
        Linear,
        Whole,
        Log,
        Bytes,    ///< Logarithmic, at powers of two.
        Category, ///< Category i lies at i. On a vertical axis, the first is at the top.
        Hidden
    };

    QString title;
    Kind kind = Kind::Linear;
    QStringList categories;
    bool fromZero = false;
    QString filterName;       ///< What a filter calls its values, if anything.
    std::vector<int> indents; ///< Of vertical categories that form a tree.
    bool isReversed = false;
    bool isTight = false; ///< No room beyond the marks, and no grid.
};

struct Mark {
    double x = 0;
    double y = 0;
    qint64 run = 0; ///< 0 where it stands for no single run.
    /// Rule: a band's ends. Intervals: their ends. Boxes: the whiskers' ends and the quartiles
    /// between them. Cells, Blocks and Threads: the shade, from 0 to 1.
    std::vector<double> more;
    QString label;  ///< Drawn with it.
    QString tip;    ///< Shown under the pointer.
    QString filter; ///< What a click on it filters by.
    /// Blocks: what it covers. Links: from its top left to its bottom right.
    QRectF box;
    std::optional<double> value; ///< What its shade or its size stands for.
    bool isFaded = false;
};

struct Series {
    enum class Kind {
        Dots,
        Curve,
        Trace, ///< A thin line without symbols.
        Steps,
        Rule,         ///< Across the panel at y.
        VerticalRule, ///< At x.
        Columns,
        Bars,      ///< Horizontal, from zero to x.
        Intervals, ///< Horizontal.
        Boxes,
        Failures, ///< Crosses at x, in a strip below the values.
        Cells,
        Threads, ///< A line through the marks of each run.
        Scales,  ///< A vertical line at each x, with its marks' labels along it.
        Blocks,  ///< Rectangles, in the series' tone or in a shade of their own.
        Nodes,   ///< Discs, with their labels inside.
        Links    ///< Bent arrows, `width` pixels wide.
    };

    Kind kind = Kind::Dots;
    QString name; ///< In the legend, unless it is empty.
    Tone tone = Tone::First;
    std::vector<Mark> marks; ///< Those of a line go by rising x.
    double width = 0.6;      ///< Of columns, bars and boxes, in the units of their axis.
};

struct Panel {
    QString title;
    Axis x;
    Axis y;
    std::vector<Series> series;
};

/// What the shades of cells and threads mean.
struct ShadeKey {
    QString title;
    QString worst;
    QString best;
};

struct Figure {
    QString title;
    QString caption; ///< Which runs it shows, and what its marks mean.
    QString missing; ///< Why there is nothing to draw.
    std::vector<Panel> panels;
    std::optional<ShadeKey> shades;
    bool sharesY = false;
    bool isStrip = false;       ///< It needs only a few lines of height.
    bool marksAreRuns = true;   ///< Otherwise `run` is only what a click selects.
    QList<QStringList> details; ///< A table that goes with it, under a header.

    /// The plotted numbers, under a header.
    QList<QStringList> table() const;
};

template<typename Input>
struct Chart {
    QString name; ///< For `--plot`, file names and workspaces.
    QString group;
    QString label;
    Figure (*make)(const Input &);
    /// Whether to offer it. This is quick.
    bool (*suits)(const Input &) = [](const Input &) { return true; };
};

} // namespace ringside
