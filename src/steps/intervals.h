#pragma once

#include <QtGlobal>

#include <vector>

// This layer analyses the steps of a training job; see docs/training.md. Times are nanoseconds.
namespace ringside::steps {

struct Interval {
    qint64 from = 0;
    qint64 to = 0;

    qint64 length() const { return to - from; }
    bool operator==(const Interval &) const = default;
};

/// Except as the argument of united(), they are sorted, apart, and not empty.
using Intervals = std::vector<Interval>;

Intervals united(Intervals any);
/// Adds an interval that starts no earlier than the last.
void extend(Intervals &intervals, Interval next);
Intervals without(const Intervals &whole, const Intervals &holes);
qint64 lengthOf(const Intervals &intervals);
qint64 lengthWithin(const Intervals &intervals, Interval window);
qint64 lengthWithin(const Intervals &intervals, const Intervals &windows);

} // namespace ringside::steps
