#pragma once

#include "trace/darshan_job.h"

namespace ringside::io {

/// Joins what a Darshan log's modules say about one file. Times are in seconds.
struct CountedFile {
    QString name;
    CounterRecord calls; ///< These are the sums of POSIX, or of DAOS's file system.
    CounterRecord mpiIo;
    const Striping *striping = nullptr;
    double ranks = 0; ///< So many have opened it.
    qint64 slowestRank = 0;
    double slowestSeconds = 0;
    double slowestBytes = 0;
    double fastestBytes = HUGE_VAL;
    /// These are what the mean rank spent in MPI-IO, and how long it waited for the calls below.
    /// In a collective call, all ranks wait for the few that make those.
    double mpiIoSeconds = 0;
    double wallSeconds = 0;

    /// Returns the part of wallSeconds that reading or writing took.
    double wallOf(std::size_t way) const
    {
        return calls.allSeconds() > 0 ? wallSeconds * calls.seconds.at(way) / calls.allSeconds()
                                      : 0;
    }
    bool isCollective() const { return mpiIo.collective[0] + mpiIo.collective[1] > 0; }
};
std::vector<CountedFile> countedFiles(const DarshanJob &job);

/// Holds how the files on one of Lustre's storage targets fared.
struct TargetLoad {
    qint64 target = 0;
    int files = 0;
    double bytes = 0;
    /// These are the mean and the median over its files that moved a mebibyte or more.
    double seconds = 0;
    double secondsPerByte = 0;
};
/// Returns the slowest first.
std::vector<TargetLoad> targetLoads(const std::vector<CountedFile> &files);

} // namespace ringside::io
