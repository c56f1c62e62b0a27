#include "figures/timeline.h"

#include "base/format.h"
#include "figures/sketch.h"

namespace ringside {
namespace {

using TimeSpan = Timeline::Span;

constexpr int MergedColumns = 3;
constexpr std::size_t MostLanesInFigure = 128;
/// A thread has at most this many lanes. If more events are open at once, an event is drawn from
/// the time at which a lane becomes free.
constexpr std::size_t MostNesting = 48;

/// Returns the first span from `first` on that starts at `time` or later. The search starts `guess`
/// spans after `first`.
const TimeSpan *gallop(const TimeSpan *first, const TimeSpan *last, double time,
                       std::ptrdiff_t guess)
{
    const auto isEarlier = [time](const TimeSpan &span) { return span.start < time; };
    const TimeSpan *low = first + std::min(guess, last - first);
    const TimeSpan *high = low;
    for (std::ptrdiff_t step = 1; high < last && isEarlier(*high); step *= 2) {
        low = high;
        high += std::min(step, last - high);
    }
    for (std::ptrdiff_t step = 1; low > first && !isEarlier(*(low - 1)); step *= 2) {
        high = low;
        low -= std::min(step, low - first);
    }
    return std::partition_point(low, high, isEarlier);
}

} // namespace

void SpanStack::place(qint64 start, qint64 end, quint32 item, quint32 kind)
{
    auto free = std::ranges::find_if(ends, [&](qint64 own) { return own <= start; });
    if (free == ends.end() && ends.size() == MostNesting) {
        free = std::ranges::min_element(ends);
    } else if (free == ends.end()) {
        free = ends.insert(free, start);
        lanes.emplace_back();
    }
    start = std::max(start, *free);
    *free = std::max(start, end);
    lanes[free - ends.begin()].push_back(
        {double(start) / 1000, float(double(*free - start) / 1000), item, kind});
}

std::vector<std::size_t> Timeline::shownLanes(const std::vector<bool> &open) const
{
    std::vector<std::size_t> shown;
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
        if (shown.empty() || open[shown.back()] || lanes[lane].depth <= lanes[shown.back()].depth)
            shown.push_back(lane);
    }
    return shown;
}

void Timeline::layOut(const Lane &lane, double from, double to, int columns,
                      std::vector<Block> &blocks)
{
    blocks.clear();
    const double scale = columns / (to - from);
    const auto columnOf = [&](double time) {
        return int(std::clamp((time - from) * scale, 0.0, double(columns)));
    };
    const Span *last = lane.spans.data() + lane.spans.size();
    const Span *next = std::partition_point(lane.spans.data(), last,
                                            [&](const Span &span) { return span.end() < from; });
    std::ptrdiff_t guess = 1;
    while (next < last && next->start < to) {
        const int left = std::min(columnOf(next->start), columns - 1);
        const int cellEnd = (left / MergedColumns + 1) * MergedColumns;
        const Span *after = gallop(next + 1, last, std::min(to, from + cellEnd / scale), guess - 1);
        guess = after - next;
        if (guess > 1 && columnOf((after - 1)->end()) > cellEnd + 1)
            // The last span is long enough for a block of its own.
            --after;
        const int right = std::max(left + 1, columnOf((after - 1)->end()));
        const Span *shown = after - next > 8
                                ? next + (after - next) / 2
                                : std::ranges::max_element(next, after, {}, &Span::duration);
        blocks.push_back({left,
                          after - next > 8 ? std::max(right, std::min(cellEnd, columns)) : right,
                          shown, std::size_t(after - next)});
        next = after;
    }
}

Figure Timeline::figure(double from, double to, const QSet<qint64> &chosen) const
{
    constexpr int columns = 900;
    const TimeUnit unit = TimeUnit::suiting(to);
    std::vector<Series> series;
    for (const Kind &kind : kinds)
        series.push_back({.kind = Series::Kind::Blocks, .name = kind.name, .tone = kind.tone});
    const std::vector<std::size_t> shown = shownLanes(std::vector<bool>(lanes.size()));
    const std::size_t stride = (shown.size() + MostLanesInFigure - 1) / MostLanesInFigure;
    const bool isNamed = shown.size() <= 40;
    Axis rows{.title = isNamed ? QString() : Tr::tr("Lane"),
              .kind = isNamed ? Axis::Kind::Category : Axis::Kind::Whole,
              .isReversed = true,
              .isTight = true};
    std::vector<Block> blocks;
    for (std::size_t index = 0; index < shown.size(); index += stride) {
        const Lane &lane = lanes[shown[index]];
        if (isNamed)
            rows.categories << lane.title;
        layOut(lane, from, to, columns, blocks);
        for (const Block &block : blocks) {
            const double left =
                std::lerp(from, to, double(block.from) / columns) / unit.microseconds;
            const double right =
                std::lerp(from, to, double(block.to) / columns) / unit.microseconds;
            const bool isOne = block.count == 1;
            series[block.span->kind].marks.push_back(
                {.x = isOne ? block.span->start / unit.microseconds : left,
                 .y = double(index),
                 .box = {QPointF(left, double(index) - 0.42),
                         QPointF(right, double(index + stride) - 0.58)},
                 .value = isOne ? block.span->duration / unit.microseconds : right - left,
                 .isFaded = kinds[block.span->kind].isPale
                            || (!chosen.isEmpty() && !chosen.contains(lane.id))});
        }
    }
    std::erase_if(series, [](const Series &own) { return own.marks.empty(); });
    Axis time = unit.axis(Tr::tr("Time"));
    time.isTight = true;
    return sketch({}, stride > 1 ? Tr::tr("One lane in %1 is shown.").arg(stride) : QString(), time,
                  rows, series);
}

} // namespace ringside
