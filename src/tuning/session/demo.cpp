#include "tuning/session/demo.h"

#include "base/files.h"

#include <QStandardPaths>
#include <QThread>

namespace ringside {

Result<Demo> prepareDemo(const Overrides &wishes)
{
    Demo demo{bundledText(u"demo.yaml"_s)};
    // Where MPICH is installed too, a plain mpirun may be MPICH's launcher.
    if (const QString own = u"mpirun.openmpi"_s; !QStandardPaths::findExecutable(own).isEmpty())
        demo.overrides.insert(u"test_config.launcher_path"_s, own);
    else if (QStandardPaths::findExecutable(u"mpirun"_s).isEmpty())
        return fail({}, Tr::tr("The demo needs Open MPI, and mpirun is not on PATH."),
                    Tr::tr("Install openmpi-bin, or load its module."));
    const QString tests = companionPath(u"cpu-tests"_s);
    if (!QFileInfo(tests + "/all_reduce_perf"_L1).isExecutable())
        return fail(tests, Tr::tr("The demo's benchmark, ringside-bench, is missing."),
                    Tr::tr("Install libopenmpi-dev, and build Ringside again."));
    demo.overrides.insert(u"test_config.test_dir"_s, tests);

    demo.overrides.insert(u"test_config.bind_to"_s, u"core:overload-allowed"_s);
    if (QThread::idealThreadCount() < 2) {
        demo.overrides.insert(u"test_config.iterations"_s, u"500"_s);
        demo.overrides.insert(u"fixed_env_vars.OMPI_MCA_mpi_yield_when_idle"_s, u"1"_s);
    }
    if (wishes.contains(u"optimization.max_iterations"_s)) {
        demo.overrides.insert(u"optimization.max_runs"_s, {});
        demo.overrides.insert(u"optimization.max_time"_s, {});
    }
    demo.overrides.insert(wishes);
    return demo;
}

} // namespace ringside
