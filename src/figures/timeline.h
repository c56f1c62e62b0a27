#pragma once

#include "figures/figure.h"

#include <functional>
#include <memory>

namespace ringside {

/// Lanes of spans over time, as plain values. Times are microseconds.
struct Timeline {
    /// Sixteen bytes, because there can be tens of millions.
    struct Span {
        double start = 0;
        float duration = 0;
        quint32 item : 28 = 0; ///< For `describe`.
        quint32 kind : 4 = 0;

        double end() const { return start + duration; }
    };
    struct Lane {
        QString title;           ///< Empty where it continues the lane above.
        qint64 id = 0;           ///< What a click on it selects.
        std::vector<Span> spans; ///< In order, and not overlapping.
    };
    struct Kind {
        QString name;
        Tone tone = Tone::First;
        bool isPale = false;
    };
    /// What a lane shows in a run of columns: one span, or many that are too short to tell apart.
    struct Block {
        int from = 0;
        int to = 0;
        const Span *span = nullptr; ///< Of many, the one in the middle.
        std::size_t count = 1;
    };

    std::vector<Kind> kinds;
    std::vector<Lane> lanes;
    double start = 0;
    double end = 1;
    /// The first line names the span. The others say more.
    std::function<QString(std::size_t lane, const Span &)> describe;

    /// Takes a time that grows with the columns, and hardly with the spans.
    static void layOut(const Lane &lane, double from, double to, int columns,
                       std::vector<Block> &blocks);
    /// For a report. Of many lanes, it shows an even sample. Those not `chosen` fade, if any are.
    Figure figure(double from, double to, const QSet<qint64> &chosen) const;
};
using TimelinePtr = std::shared_ptr<const Timeline>;

} // namespace ringside
