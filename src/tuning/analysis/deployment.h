#pragma once

#include "tuning/analysis/workload_runs.h"
#include "tuning/config/collective_scope.h"
#include "tuning/config/conf_files.h"

namespace ringside {

/// A setting in the form in which a job should get it. Every export and every view is made of this.
struct Deployment {
    /// All that the runs had and that bears on their speed: the conf files, the user's shell, the
    /// fixed variables and the knobs.
    Variables variables;
    Setting knobs;    ///< Just the setting's own, as they are exported.
    Setting withheld; ///< The library can set these only for all collectives, so they are left out.
    /// The variables that are exported in another form than the search gave them.
    Variables confined;
    ConfFiles confFiles;

    static Deployment of(const WorkloadRuns &history, const Setting &setting);
};

/// The collectives that the study measured, and what its library can do for just those.
CollectiveScope scopeOf(const WorkloadRuns &history);
/// Returns those of the files that the study's library reads.
ConfFiles confFilesReadBy(const WorkloadRuns &history, const ConfFiles &all);
/// It is empty where every setting of the study can be exported whole.
Exportable exportableOf(const WorkloadRuns &history);

} // namespace ringside
