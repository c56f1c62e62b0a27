#pragma once

#include "trace/collection.h"

namespace ringside::io {

/// A Translation maps the ids and ticks of a Collection to the ids and nanoseconds of a Trace.
struct Translation {
    struct Clock {
        qint64 nanosInTick = 1000;
        qint64 offset = 0;

        /// This is about 146 years in nanoseconds. A time further than that from 1970 becomes
        /// Latest or -Latest.
        static constexpr qint64 Latest = qint64(1) << 62;
        qint64 nanos(qint64 ticks, qint64 billionths = 0) const
        {
            qint64 value = 0;
            if (__builtin_mul_overflow(ticks, nanosInTick, &value) || value >= Latest
                || value <= -Latest)
                return ticks < 0 ? -Latest : Latest;
            return std::min(Latest,
                            value + offset
                                + (billionths == 0
                                       ? 0
                                       : (billionths * nanosInTick + 500'000'000) / 1'000'000'000));
        }
    };

    std::vector<int> calls;
    std::vector<int> threads;
    std::vector<int> files;
    std::vector<int> sources;
    std::vector<Clock> clocks; ///< There is one for each of the Collection's sources.
};

struct Ordered {
    qint64 impossibleTimes = 0;
    qint64 repeats = 0; ///< This counts the events that are exactly like another.
};

/// Merges the pages into the trace's blocks, and frees each page as soon as it is no longer needed.
Result<Ordered> putInOrder(std::vector<Block> pages, const Translation &translation, Trace &trace,
                           int threads, const Progress &progress);

} // namespace ringside::io
