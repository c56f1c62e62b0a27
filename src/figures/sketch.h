#pragma once

#include "figures/figure.h"

#include <functional>
#include <span>

// Common shapes of chart, for the Network and I/O pages.
namespace ringside {

using Wording = std::function<QString(double)>;

/// One panel, whose marks are no runs.
Figure sketch(const QString &title, const QString &caption, const Axis &x, const Axis &y,
              std::vector<Series> series);
Figure nothingToDraw(const QString &why);

/// A time unit that suits the largest value of an axis.
struct TimeUnit {
    double microseconds = 1;
    QString name;

    static TimeUnit suiting(double longestMicroseconds);
    Axis axis(const QString &title) const;
};
QString formatMicroseconds(double microseconds);

struct Bar {
    QString name;
    double value = 0;
    QString filter;
};
/// Horizontal and labelled, in their order. Those beyond `most` are counted in the caption.
Figure barChart(const QString &title, const QString &caption, const QString &axisTitle,
                const std::vector<Bar> &bars, const Wording &wording, std::size_t most = 30);

struct BarGroup {
    QString name;
    std::vector<Bar> bars;
};
/// For each name of a bar, a thin one of each group. Values are seconds.
Figure groupedTimes(const QString &title, const QString &caption,
                    const std::vector<BarGroup> &groups);

/// Shades marks by their values. The scale is logarithmic where they differ thirtyfold.
ShadeKey shadeByValue(std::span<Mark> marks, const QString &title, const Wording &wording);

/// The value goes into the mark, and the box is centred on x and y.
Mark tile(double x, double y, QSizeF size, double value, const QString &tip);

/// Bins of equal width on a logarithmic axis. Each pair is a positive value and how often it came.
std::vector<Mark> logHistogram(std::span<const std::pair<double, double>> counts,
                               const Wording &wording);

/// At most `most` points of the share at or below each value, in percent. The tail is kept.
std::vector<Mark> cumulativeCurve(std::vector<float> values, std::size_t most = 400);

} // namespace ringside
