#pragma once

#include "io/layers/layering.h"

// This file counts what the calls did: how many there were, how large they were, and which files
// they used.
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

/// Usage holds the counts, times and bytes of the selected calls, in all and by file, process and
/// size.
struct Usage {
    /// A transfer up to this size is small.
    static constexpr qint64 SmallBytes = 64 << 10;

    // These totals cover all selected events, including ignored ones.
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
    /// Entry i holds the reads or writes of more than 2^(i-1) and up to 2^i bytes.
    std::array<std::array<Amount, 48>, 2> bySize;
    /// This is a lower bound on what was read more than once. It is the bytes read from a file
    /// minus the furthest offset that any read reached.
    Amount repeatedReads;

    // The members below are filled only if series were asked for. They use the bins of TimeBins.
    std::array<std::vector<double>, 2> bytesOverTime;
    std::array<std::vector<double>, AccessCount> callsOverTime;

    Amount small(Access access) const;
};

std::optional<Usage> usageOf(const Layering &layering, const Selection &selection, bool withSeries,
                             const Progress &progress);

} // namespace ringside::io
