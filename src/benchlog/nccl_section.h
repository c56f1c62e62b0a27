#pragma once

#include "benchlog/bench_log.h"
#include "benchlog/log_line.h"

#include "benchlog/debug_line.h"
#include <span>

namespace ringside {

/// An NcclSection holds all that stands between two banners, the "nThread ... nGpus ..." lines that
/// open a run. Where jobs wrote at once, some of it belongs to an earlier job.
struct NcclSection {
    struct Device {
        int rank = 0;
        int group = 0;
        int index = 0; ///< This is the device's number on its host.
        QString host;
        QString name;
    };

    bool hasBanner = false;
    int headers = 0;
    bool hasRows = false;
    /// This holds the facts that lines of their own tell, such as the collective and the library.
    LogRun told;
    double plannedRows = 0; ///< This is how many sizes the banner announces, or 0.
    std::vector<Device> devices;
    QHash<qint64, AlgorithmChoice> choices; ///< These are what NCCL last chose at each size.
    int firstRanks = 0;                     ///< This counts the devices with rank 0.
    bool listIsCut = false; ///< It is true if "..." stands in or after the list of devices.
    bool marked = false;
    std::vector<double> outOfBounds;
    std::vector<double> averages;
    bool failed = false;
    /// These are the lines that are not the benchmark's own, which may hold a failure's reason.
    TextEnds trouble;

    bool closed() const { return !outOfBounds.empty() || !averages.empty(); }
    bool isRun() const { return hasBanner || headers > 0 || hasRows || failed || !devices.empty(); }
    /// Returns how many jobs wrote to this section.
    std::size_t jobs() const;
};

/// Makes a run of each section.
std::vector<LogRun> runsOfSections(std::span<const NcclSection> sections);

} // namespace ringside
