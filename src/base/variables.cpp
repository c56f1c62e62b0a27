#include "base/variables.h"
#include "base/secrets.h"
#include "base/tr.h"
#include <QRegularExpression>

namespace ringside {

Variables combineVariables(const Variables &fixed, const QStringList &knobs, const Setting &setting)
{
    Variables result = fixed;
    for (const QString &knob : knobs) {
        auto variable = std::ranges::find(result, knob, &Variable::name);
        if (variable == result.end())
            variable = result.insert(result.end(), {knob, std::nullopt});
        if (setting.contains(knob))
            variable->value = setting[knob];
    }
    return result;
}

Variables overlaid(Variables earlier, const Variables &later)
{
    std::erase_if(earlier, [&](const Variable &variable) {
        return std::ranges::count(later, variable.name, &Variable::name) > 0;
    });
    earlier.insert(earlier.end(), later.begin(), later.end());
    return earlier;
}

bool isTuningVariable(const QString &name)
{
    static const QRegularExpression prefix(
        uR"(^([NR]CCL|OMPI_MCA|UCX|UCC|FI|OFI_NCCL|MPICH|MPIR_CVAR|I_MPI|HSA|HIP|CUDA|OMP|GPU_MAX)_|^LD_PRELOAD$)"_s);
    return prefix.match(name).hasMatch() && !isSecretName(name);
}

bool describesSetUp(const QString &name)
{
    // Launchers and modules set these by themselves.
    static const QRegularExpression automatic(
        uR"(^OMPI_MCA_(orte|ess|pmix|prte|initial_wdir|num_procs|shmem_RUNTIME|mpi_oversubscribe|cpu_type|plm_|ras_|hwloc_base_binding)|^MPIR_CVAR_CH3_INTERFACE_HOSTNAME$|^I_MPI_(HYDRA|INFO|MPIRUN)|_VISIBLE_DEVICES$|_(HOME|ROOT|DIR|PATH|VERSION|LIB|INC|INCLUDE|BASE)$)"_s);
    return name == u"LD_LIBRARY_PATH"
           || ((isTuningVariable(name) || (name.startsWith(u"CCL_") && !isSecretName(name)))
               && !name.contains(automatic));
}

bool onlyAffectsLogging(const QString &name)
{
    static const QRegularExpression logging(
        uR"(^([NR]CCL_DEBUG|FI_LOG_|UCX_LOG_|CCL_LOG_|I_MPI_DEBUG)|^MPICH_\w+_DISPLAY$|^OMPI_MCA_\w+_verbose$)"_s);
    return name.contains(logging);
}

} // namespace ringside
