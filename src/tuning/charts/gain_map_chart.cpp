#include "base/format.h"
#include "tuning/analysis/by_size.h"
#include "tuning/charts/chart_parts.h"
#include "tuning/tables/size_plan.h"

namespace ringside {
namespace {

bool makesTable(const Review &review)
{
    return review.history.config && review.history.config->search.perSize;
}

/// Returns the gain at each size. It is the table's where the session searched for a table or
/// confirmed one, and otherwise the recommended setting's.
std::vector<SizeChange> gainsBySize(const ReviewPtr &review)
{
    if (const std::optional<Confirmed> confirmed = confirmedBy(review->history))
        return confirmed->overDefaults.sizes;
    if (!makesTable(*review))
        return changesBySize(review->history, review->answer.evidence, runsOf(review->history, {}))
            .sizes;
    std::vector<SizeChange> changes;
    const Result<SizePlan> plan = SizePlan::of(review);
    for (std::size_t size = 0; plan && size < plan->table.size(); ++size) {
        if (const std::optional<double> percent =
                plan->gainOverDefaults(SizeRange{size, size, plan->table[size]}))
            changes.push_back({{}, plan->sweep.sizes[size], *percent});
    }
    return changes;
}

Panel gainPanel(const SessionReviews &group)
{
    Panel panel{group.front()->history.workload.kind().fullTitle(),
                {{}, Axis::Kind::Category},
                {Tr::tr("Message size"), Axis::Kind::Category},
                {{Series::Kind::Cells}}};
    std::map<std::pair<QString, qint64>, std::vector<std::pair<qsizetype, SizeChange>>> rows;
    panel.x.categories = scaleLabels(group);
    for (qsizetype column = 0; column < std::ssize(group); ++column) {
        for (const SizeChange &change : gainsBySize(group[column]))
            rows[{change.collective, change.size}].emplace_back(column, change);
    }
    for (const auto &cells : rows | std::views::values) {
        for (const auto &[column, change] : cells) {
            panel.series.front().marks.push_back(
                {.x = double(column),
                 .y = double(panel.y.categories.size()),
                 .more = {change.percent},
                 .label = formatSignedPercent(change.percent),
                 .tip = u"%1, %2: %3"_s.arg(panel.x.categories[column], change.place(),
                                            describeChange(change))});
        }
        panel.y.categories << cells.front().second.place();
    }
    return panel;
}

} // namespace

Figure gainMapChart(const ChartInput &input)
{
    const Review &shown = *input.view.review;
    Figure figure{
        Tr::tr("Gain by size and scale"),
        (makesTable(shown)
             ? Tr::tr("%1. What each workload's table is predicted to gain over the defaults.")
             : Tr::tr("%1. What each workload's recommended setting gains over the defaults."))
            .arg(shown.name())};
    double least = 0;
    double most = 10; // The shades reach at least 10 %, so that noise does not look like a pattern.
    for (const SessionReviews &group : scalingGroups(input.workloads)) {
        if (Panel panel = gainPanel(group); !panel.y.categories.isEmpty())
            figure.panels.push_back(std::move(panel));
    }
    const auto marks = [](Panel &panel) -> std::vector<Mark> & {
        return panel.series.front().marks;
    };
    for (const Mark &mark : figure.panels | std::views::transform(marks) | std::views::join) {
        least = std::min(least, mark.more.front());
        most = std::max(most, mark.more.front());
    }
    for (Mark &mark : figure.panels | std::views::transform(marks) | std::views::join)
        mark.more.front() = (mark.more.front() - least) / (most - least);
    if (figure.panels.empty())
        figure.missing =
            Tr::tr("No workload has tables of both its defaults and its recommended setting.");
    else
        figure.shades = {Tr::tr("Gain"), formatSignedPercent(least), formatSignedPercent(most)};
    mergeLoneTitle(figure);
    return figure;
}

} // namespace ringside
