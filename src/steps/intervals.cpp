#include "steps/intervals.h"

#include <algorithm>

namespace ringside::steps {

void extend(Intervals &intervals, Interval next)
{
    if (!intervals.empty() && next.from <= intervals.back().to)
        intervals.back().to = std::max(intervals.back().to, next.to);
    else if (next.length() > 0)
        intervals.push_back(next);
}

Intervals united(Intervals any)
{
    std::ranges::stable_sort(any, {}, &Interval::from);
    Intervals all;
    for (const Interval &next : any)
        extend(all, next);
    return all;
}

Intervals without(const Intervals &whole, const Intervals &holes)
{
    Intervals rest;
    auto hole = holes.begin();
    for (Interval left : whole) {
        while (hole != holes.end() && hole->to <= left.from)
            ++hole;
        for (auto next = hole; next != holes.end() && next->from < left.to; ++next) {
            if (next->from > left.from)
                rest.push_back({left.from, next->from});
            left.from = next->to;
        }
        if (left.length() > 0)
            rest.push_back(left);
    }
    return rest;
}

qint64 lengthOf(const Intervals &intervals)
{
    qint64 length = 0;
    for (const Interval &own : intervals)
        length += own.length();
    return length;
}

qint64 lengthWithin(const Intervals &intervals, Interval window)
{
    qint64 length = 0;
    for (auto own = std::ranges::upper_bound(intervals, window.from, {}, &Interval::to);
         own != intervals.end() && own->from < window.to; ++own)
        length += std::min(own->to, window.to) - std::max(own->from, window.from);
    return length;
}

qint64 lengthWithin(const Intervals &intervals, const Intervals &windows)
{
    return lengthOf(intervals) - lengthOf(without(intervals, windows));
}

} // namespace ringside::steps
