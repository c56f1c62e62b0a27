#pragma once

#include "support/sandbox.h"

namespace ringside {

/// Puts stand-ins for these programs first on the sandbox's PATH; see support/stand-ins.
inline void useStandIns(Sandbox &sandbox, const QStringList &programs)
{
    const QString source = RINGSIDE_SOURCE "/tests/support/stand-ins/";
    const QStringList batch = {"qsub", "qstat", "qdel", "bsub", "bjobs", "bkill", "flux"};
    for (const char *folder : {"bin", "jobs", "launchers"})
        QDir().mkpath(sandbox.path("stand-in/") + folder);
    for (const QString &program : programs)
        QFile::link(source + (batch.contains(program) ? "batch-system" : "launcher"),
                    sandbox.path("stand-in/bin/" + program));
    QFile::link(source + "launcher", sandbox.path("stand-in/launchers/flux"));
    sandbox.setVariable("STAND_IN", sandbox.path("stand-in"));
    sandbox.setVariable("PATH", sandbox.path("stand-in/bin") + ":" RINGSIDE_PROGRAMS ":"
                                    + qEnvironmentVariable("PATH"));
}

} // namespace ringside
