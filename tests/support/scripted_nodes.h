#pragma once

#include "support/made_up_job.h"
#include "support/sandbox.h"

namespace ringside {

/// ScriptedNodes is a sandbox with a config of the nodes n01, n02 and so on, whose launcher starts
/// nothing. It logs its hosts in "calls", obeys the first of `cases` that matches them, as in
/// "*n03*) cat slow.txt;;", and otherwise prints a fast table.
class ScriptedNodes : public Sandbox
{
public:
    ScriptedNodes(int count, const QString &cases, const QString &more = "timeout: 60")
    {
        write("slow.txt", madeUpTable(2, 2, {10, 23, 24, 24}));
        write("fast.txt", madeUpTable(2, 2, {20, 46, 48, 48}));
        script(cases);
        write("config.yaml",
              QString("test_config: {test_name: alltoall_perf, launcher_path: '%1/launch', "
                      "mpi_hosts: 'n[01-%2]:2', %3}\noptimization: {start_check: skip}\n"
                      "output: {output_dir: '%1/optimization_runs'}\n")
                  .arg(path(), QString::number(count), more));
    }

    void script(const QString &cases) const
    {
        write("launch", QString("#!/bin/sh\ncd '%1'\nwhile [ \"$1\" != -H ]; do shift; done\n"
                                "echo \"$2\" >> calls\ncase $2 in %2 *) cat fast.txt;; esac\n")
                            .arg(path(), cases));
    }

    QStringList calls() const { return read("calls").split('\n', Qt::SkipEmptyParts); }
};

} // namespace ringside
