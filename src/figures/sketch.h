#pragma once

#include "figures/figure.h"

#include <functional>
#include <span>

// These functions make the common shapes of chart for the Network and I/O pages.
namespace ringside {

using Wording = std::function<QString(double)>;

/// Returns a figure with one panel, whose marks do not stand for runs.
Figure sketch(const QString &title, const QString &caption, const Axis &x, const Axis &y,
              std::vector<Series> series);
Figure nothingToDraw(const QString &why);

/// Holds a unit of time that suits the largest value of an axis.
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
/// Draws labelled horizontal bars in their order. Bars beyond `most` are only counted in the
/// caption.
Figure barChart(const QString &title, const QString &caption, const QString &axisTitle,
                const std::vector<Bar> &bars, const Wording &wording, std::size_t most = 30);

struct BarGroup {
    QString name;
    std::vector<Bar> bars;
};
/// Draws a row for each name of a bar, with one thin bar for each group. The values are seconds.
Figure groupedTimes(const QString &title, const QString &caption,
                    const std::vector<BarGroup> &groups);

/// Shades marks by their values. The scale is logarithmic if they differ thirtyfold or more.
ShadeKey shadeByValue(std::span<Mark> marks, const QString &title, const Wording &wording);

/// Returns a mark that holds `value`, and whose box is centred on x and y.
Mark tile(double x, double y, QSizeF size, double value, const QString &tip);

/// Returns bins of equal width on a logarithmic axis. Each pair is a positive value and how often
/// it occurred.
std::vector<Mark> logHistogram(std::span<const std::pair<double, double>> counts,
                               const Wording &wording);

/// Returns a curve of the share of values at or below each value, in percent. It is thinned to
/// about `most` points, but its tail is kept.
std::vector<Mark> cumulativeCurve(std::vector<float> values, std::size_t most = 400);

} // namespace ringside
