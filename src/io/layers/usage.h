#pragma once

#include "io/layers/layering.h"

// What the calls did: how many, how large, and to which files.
namespace ringside::io {

struct Amount {
    double count = 0;
    double seconds = 0;
    double bytes = 0;

    void add(const Amount &other)
    {
        count += other.count;
        seconds += other.seconds;
        bytes += other.bytes;
    }
};

enum Access : std::size_t { Reads, Writes, MetadataCalls, AccessCount };
using Accesses = std::array<Amount, AccessCount>;
Amount sumOf(const Accesses &accesses);

struct Usage {
    /// A transfer up to this size is small.
    static constexpr qint64 SmallBytes = 64 << 10;

    // Of all events, ignored ones too.
    double seconds = 0;
    qint64 events = 0;
    qint64 ignoredEvents = 0;
    qint64 files = 0;
    qint64 hosts = 0;
    qint64 pids = 0;
    qint64 threads = 0;

    Accesses all;
    std::vector<Accesses> byFile;
    std::vector<double> bytesByProcess;
    /// Reads and writes of up to 2^i bytes.
    std::array<std::array<Amount, 48>, 2> bySize;
    /// A lower bound: what was read of a file beyond the furthest byte that any read reached.
    Amount repeatedReads;

    // These only with series. Bins are those of TimeBins.
    std::array<std::vector<double>, 2> bytesOverTime;
    std::array<std::vector<double>, AccessCount> callsOverTime;

    Amount small(Access access) const;
};

std::optional<Usage> usageOf(const Layering &layering, const Selection &selection, bool withSeries,
                             const Progress &progress);

} // namespace ringside::io
