#pragma once

#include "support/made_up_job.h"
#include "support/sandbox.h"

namespace ringside {

/// A ScriptedCluster is a sandbox whose all_reduce_perf prints `log` under NCCL_DEBUG=INFO, and a
/// table that is twice as fast where the shell condition `isFast` holds. Each launch is logged in
/// "calls".
class ScriptedCluster : public Sandbox
{
public:
    ScriptedCluster(const QString &log, const QString &knobs, const QString &isFast = "false",
                    const QString &optimization = {})
    {
        write("debug.txt", log);
        write("slow.txt", madeUpTable(3, 2, {20, 46, 48, 48}));
        write("fast.txt", madeUpTable(3, 2, {40, 92, 96, 96}));
        write("all_reduce_perf",
              QString("#!/bin/sh\ncd '%1'\necho \"${NCCL_DEBUG:-timed}\" >> calls\n"
                      "[ \"$NCCL_DEBUG\" = INFO ] && cat debug.txt\nif %2; then cat fast.txt; else "
                      "cat slow.txt; fi\n")
                  .arg(path(), isFast));
        write("config.yaml", QString("test_config: {test_name: all_reduce_perf, test_dir: '%1', "
                                     "launcher: none}\noptimize_params: {%2}\n"
                                     "optimization: {method: grid, validation_runs: 3, "
                                     "%3}\noutput: {output_dir: '%1/optimization_runs'}\n")
                                 .arg(path(), knobs, optimization));
    }

    qsizetype timedRuns() const { return read("calls").count("timed"); }
};

} // namespace ringside
