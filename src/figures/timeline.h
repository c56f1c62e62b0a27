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
        /// A lane folds the deeper lanes that follow it. Its own spans show either way.
        int depth = 0;
        bool startsOpen = true;
    };
    struct Kind {
        QString name; ///< A kind without a name is another shade of the one before.
        Tone tone = Tone::First;
        bool isPale = false;
        double tint = 0; ///< This much of the background is mixed into its colour.
        bool isHatched = false;
    };
    struct Place {
        std::size_t lane = 0;
        double start = 0;
        double end = 0;
    };
    /// Holds a chosen span and those that belong to it.
    struct Relations {
        std::vector<Place> lit;
        std::vector<std::pair<Place, Place>> arrows;
        bool dimsOthers = false;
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
    /// This returns the text on a span. Without it, that is the description's first line.
    std::function<QString(const Span &)> label;

    bool folds(std::size_t lane) const
    {
        return lane + 1 < lanes.size() && lanes[lane + 1].depth > lanes[lane].depth;
    }
    /// Returns the lanes that show if those marked in `open` are unfolded.
    std::vector<std::size_t> shownLanes(const std::vector<bool> &open) const;

    /// Fills `blocks` with what a lane shows between two times. Its cost grows with the columns,
    /// and hardly with the spans.
    static void layOut(const Lane &lane, double from, double to, int columns,
                       std::vector<Block> &blocks);
    /// Returns a figure for a report. Of many lanes, it shows an even sample. If any lanes are
    /// `chosen`, the others fade.
    Figure figure(double from, double to, const QSet<qint64> &chosen) const;
};
using TimelinePtr = std::shared_ptr<const Timeline>;

/// A SpanStack lays the nested events of one thread out in lanes.
struct SpanStack {
    std::vector<std::vector<Timeline::Span>> lanes;
    std::vector<qint64> ends;

    /// Events must come in the order of their starts, which are in nanoseconds.
    void place(qint64 start, qint64 end, quint32 item, quint32 kind);
};

} // namespace ringside
