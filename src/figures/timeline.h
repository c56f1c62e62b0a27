#pragma once

#include "figures/figure.h"

#include <functional>
#include <memory>

namespace ringside {

/// Holds lanes of spans over time, as plain values. Times are in microseconds.
struct Timeline {
    /// A span takes only sixteen bytes, because there can be tens of millions.
    struct Span {
        double start = 0;
        float duration = 0;
        quint32 item : 28 = 0; ///< This tells `describe` what the span stands for.
        quint32 kind : 4 = 0;

        double end() const { return start + duration; }
    };
    struct Lane {
        QString title;           ///< It is empty where the lane continues the one above.
        qint64 id = 0;           ///< A click on the lane selects this id.
        std::vector<Span> spans; ///< They are in time order, and do not overlap.
    };
    struct Kind {
        QString name;
        Tone tone = Tone::First;
        bool isPale = false;
    };
    /// A block is what a lane shows in some adjacent columns of pixels. It is one span, or many
    /// that are too short to tell apart.
    struct Block {
        int from = 0;
        int to = 0;
        /// This span is shown. It is the longest of a few, or the middle one of many.
        const Span *span = nullptr;
        std::size_t count = 1;
    };

    std::vector<Kind> kinds;
    std::vector<Lane> lanes;
    double start = 0;
    double end = 1;
    /// This returns a span's description. The first line names the span, and the others say more.
    std::function<QString(std::size_t lane, const Span &)> describe;

    /// Fills `blocks` with what a lane shows between two times. Its cost grows with the columns,
    /// and hardly with the spans.
    static void layOut(const Lane &lane, double from, double to, int columns,
                       std::vector<Block> &blocks);
    /// Returns a figure for a report. Of many lanes, it shows an even sample. If any lanes are
    /// `chosen`, the others fade.
    Figure figure(double from, double to, const QSet<qint64> &chosen) const;
};
using TimelinePtr = std::shared_ptr<const Timeline>;

} // namespace ringside
