#include "base/format.h"
#include "base/statistics.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {
namespace {

constexpr qsizetype MostLines = 6;

/// Names the lines that a run belongs to. An import has a line for each setting. The parts of a
/// study each tried others, so it has one for the defaults and one for each part's winner.
class LineNames
{
public:
    explicit LineNames(const SessionReviews &reviews) : m_settings(reviews) {}

    QString of(const Review &review, const Run &run) const
    {
        const Session &session = review.session();
        if (session.info.origin == Origin::Imported)
            return run.phase == Phase::Unknown ? phaseTitle(Phase::Unknown)
                                               : m_settings(session, run);
        if (std::ranges::all_of(run.knobValues, &QString::isNull))
            return Tr::tr("Defaults");
        return std::ranges::binary_search(review.answer.evidence, run.id) ? Tr::tr("Recommended")
                                                                          : QString();
    }

private:
    SettingNames m_settings;
};

/// Returns the lines that most workloads have, with the defaults first.
QStringList linesOf(const std::vector<RunView> &views, const LineNames &names)
{
    QMap<QString, int> workloads;
    for (const RunView &view : views) {
        QSet<QString> own;
        for (const int row : view.rows)
            own << names.of(*view.review, view.run(row));
        for (const QString &name : std::as_const(own))
            ++workloads[name];
    }
    workloads.remove(QString());
    QStringList lines = workloads.keys();
    std::ranges::stable_sort(lines, std::greater(), [&](const QString &name) {
        return std::pair(name == Tr::tr("Defaults"), workloads[name]);
    });
    return lines;
}

Mark meanMark(double x, const std::vector<double> &values, const RunView &view, const QString &name)
{
    Mark mark{.x = x, .y = mean(values)};
    if (const auto count = double(values.size()); count > 1) {
        const double margin =
            studentQuantile(0.975, count - 1) * standardDeviation(values) / std::sqrt(count);
        mark.more = {mark.y > 0 ? std::max(0.0, mark.y - margin) : mark.y - margin,
                     mark.y + margin};
    }
    mark.tip =
        Tr::tr("%1\n%2: %3, %n run(s)", nullptr, std::ssize(values))
            .arg(view.review->history.workload.title(), name, formatValue(mark.y, view.unit()));
    return mark;
}

/// Adds a workload's marks to a panel, which has a series for each line and a last one for
/// failures.
void addWorkload(Panel &panel, double x, const RunView &view, const LineNames &names,
                 const QStringList &lines)
{
    std::vector<std::vector<double>> values(lines.size());
    QStringList wrong;
    for (const int row : view.rows) {
        const QString name = names.of(*view.review, view.run(row));
        if (const qsizetype line = lines.indexOf(name); line >= 0 && !std::isnan(view.value(row)))
            values[line].push_back(view.value(row));
        else if (line >= 0 && view.run(row).isFinished() && view.run(row).state != RunState::Ok)
            wrong << u"%1: %2"_s.arg(name, runStateTitle(view.run(row).state));
    }
    for (qsizetype line = 0; line < lines.size(); ++line) {
        if (!values[line].empty())
            panel.series[line].marks.push_back(meanMark(x, values[line], view, lines[line]));
    }
    wrong.removeDuplicates();
    if (!wrong.isEmpty())
        panel.series.back().marks.push_back({.x = x, .tip = wrong.join(u'\n')});
}

} // namespace

Figure scalingChart(const ChartInput &input)
{
    const std::vector<RunView> views = viewsOf(input.workloads, input.view);
    const LineNames names(input.workloads);
    QStringList lines = linesOf(views, names);
    Figure figure{
        Tr::tr("Scaling"),
        originOfWorkloads(input.view) + ". "_L1
            + Tr::tr("Means, with 95 % intervals where a setting was run more than once.")};
    if (lines.contains(Tr::tr("Recommended")))
        figure.caption += u' ' + Tr::tr("Each workload has its own recommended setting.");
    if (lines.size() > MostLines)
        figure.caption +=
            u' ' + Tr::tr("Of %1 settings, the six that most workloads have.").arg(lines.size());
    lines = lines.mid(0, MostLines);
    QStringList legend = lines;
    figure.key = shortenSettingNames(legend, 40);
    for (const SessionReviews &group : scalingGroups(input.workloads)) {
        const auto viewOf = [&](const ReviewPtr &review) -> const RunView & {
            return *std::ranges::find(views, review, &RunView::review);
        };
        const RunView &first = viewOf(group.front());
        Panel panel{group.front()->history.workload.kind().fullTitle(),
                    {{}, Axis::Kind::Category, scaleLabels(group)},
                    {.title = withUnit(first.title(), first.unit()), .fromZero = true}};
        for (const QString &name : std::as_const(legend))
            panel.series.push_back({Series::Kind::Curve, name, seriesTone(panel.series.size())});
        panel.series.push_back({Series::Kind::Failures, Tr::tr("Failed or wrong"), Tone::Error});
        for (double x = 0; const ReviewPtr &review : group)
            addWorkload(panel, x++, viewOf(review), names, lines);
        if (std::ranges::any_of(panel.series,
                                [](const Series &series) { return !series.marks.empty(); }))
            figure.panels.push_back(panel);
    }
    if (figure.panels.empty())
        figure.missing = Tr::tr("No workload has a result yet.");
    mergeLoneTitle(figure);
    return figure;
}

} // namespace ringside
