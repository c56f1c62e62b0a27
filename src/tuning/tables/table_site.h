#pragma once

#include "store/results_file.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/tables/table_format.h"

namespace ringside {

/// Holds what a session knows of the library into which its table would be loaded.
struct TableSite {
    int channels = 0; ///< The library builds at least so many by itself.
    QString tuner;    ///< This names a tuner that the table's plugin would replace.
    /// If this is true, loading any table changes the sizes that it leaves alone, so the defaults'
    /// runs say nothing of those.
    bool losesDefaults = false;

    static TableSite of(const WorkloadRuns &history, const Curves &curves,
                        const TableFormat *format);
};

} // namespace ringside
