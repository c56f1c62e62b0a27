#pragma once

#include "explain/setting_effect.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/config/collective_scope.h"
#include "tuning/config/conf_files.h"

namespace ringside {

/// Holds a setting in the form in which a job should get it. Every export and every view is made
/// from it.
struct Deployment {
    /// These are all the variables that the runs had and that affect their speed. They come from
    /// the conf files, the user's shell, the fixed variables and the knobs.
    Variables variables;
    Setting knobs; ///< These are only the setting's own knobs, as they are exported.
    /// These knobs are left out, because the library can set them only for all collectives.
    Setting withheld;
    /// The library did not do what these knobs asked for. An algorithm or protocol is then left
    /// out, and a number of channels is exported as the number that was used.
    explain::Replacements replaced;
    /// These variables are exported in another form than the search gave them.
    Variables confined;
    ConfFiles confFiles;

    static Deployment of(const WorkloadRuns &history, const Setting &setting);
};

/// Returns the collectives that were measured, and what the library can set for just those.
CollectiveScope scopeOf(const WorkloadRuns &history);
/// Returns those of the files that the workload's library reads.
ConfFiles confFilesReadBy(const WorkloadRuns &history, const ConfFiles &all);
/// Returns a function that unsets the knobs of a point that cannot be exported. The function is
/// empty where every setting can be exported whole.
Exportable exportableOf(const WorkloadRuns &history);

} // namespace ringside
