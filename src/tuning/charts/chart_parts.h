#pragma once

#include "tuning/charts/charts.h"

// Several charts share these parts.
namespace ringside {

/// Returns a figure with its title and caption. Its `missing` is set if the view has no value to
/// draw.
Figure startFigure(const RunView &view, const QString &title, const QString &meaning);

/// Returns text such as "Bus bandwidth, out of place (GB/s)".
QString withUnit(const QString &title, const QString &unit);
QString directionNote(Direction direction);
Axis valueAxis(const RunView &view);
Axis runAxis();
Axis sizeAxis();

/// Returns the best value up to each run. x is the run's id or, if `counted`, its place in the
/// view.
std::vector<Mark> bestSoFar(const RunView &view, bool counted);
/// Returns for each value the share of values at or below it, in percent.
std::vector<Mark> cumulativeShares(const RunView &view);
Series curveSeries(const SizeCurve &curve, const QString &name, Tone tone, const QString &unit);
/// Adds a dashed line at the baseline, if there is one.
void addBaseline(const RunView &view, Series::Kind kind, Panel &panel);

/// Adds a dashed line at the ceiling to a panel of bus bandwidth, if the ceiling is known.
void addCeiling(const Review &review, Panel &panel);

/// Returns the view's filter and measure applied to each of these workloads.
std::vector<RunView> viewsOf(const SessionReviews &reviews, const RunView &like);
/// Returns text such as "run_7; all runs", for the caption of a chart of several workloads.
QString originOfWorkloads(const RunView &view);
/// Groups the workloads that differ only in their scale. Each group is sorted by rising scale.
std::vector<SessionReviews> scalingGroups(const SessionReviews &reviews);
/// Returns a label for each workload of such a group.
QStringList scaleLabels(const SessionReviews &group);

/// Replaces the names that are longer than `most` characters by short ones, and returns the lines
/// of the figure's key.
QStringList shortenSettingNames(QStringList &names, qsizetype most);

/// Returns the knobs' names without a long prefix that they all share, such as OMPI_MCA_.
QStringList shortKnobNames(const QStringList &knobs);

/// Holds a knob's values in their order, as the levels of an axis. A knob with many numbers is cut
/// into ranges.
struct KnobLevels {
    QStringList labels;
    QStringList filters;
    std::vector<int> ofRows; ///< This is the level of each of the view's rows.
};
KnobLevels knobLevels(const RunView &view, qsizetype knob);

/// Maps values to shades: 0 for the worst, 1 for the best.
class Shading
{
public:
    Shading(const RunView &view, const std::vector<double> &values);
    double operator()(double value) const;
    const ShadeKey &key() const { return m_key; }

private:
    double m_worst = 0;
    double m_best = 0;
    ShadeKey m_key;
};

/// Moves the title of a lone panel into the figure's title, because the renderer would show it as a
/// caveat.
void mergeLoneTitle(Figure &figure);

} // namespace ringside
