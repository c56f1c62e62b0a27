// This program measures the time saved by running two Slurm jobs at once; see docs/benchmarks.md.
#include "support/slurm_cluster.h"

#include <cstdio>

using namespace ringside;

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    Sandbox sandbox;
    if (!SlurmCluster::isAvailable()) {
        std::puts("This needs Slurm and root.");
        return 2;
    }
    const SlurmCluster cluster(sandbox);
    sandbox.configure("sleep 3; echo score=$((100 + ${A:-0}))",
                      "A: {type: integer, range: [1, 99]}", "max_runs: 40",
                      "slurm: {nodes: 1, allocation: per_run}");
    std::vector<double> seconds;
    for (const int parallel : {1, 2}) {
        QElapsedTimer clock;
        clock.start();
        const Finished finished =
            sandbox.ringside(QString("tune --set slurm.parallel=%1").arg(parallel));
        if (finished.status != 0) {
            std::puts(qPrintable(finished.all()));
            return 1;
        }
        seconds.push_back(double(clock.elapsed()) / 1000);
        std::printf("%d at a time: %d runs in %.1f s\n", parallel, sandbox.review()->answer.runs,
                    seconds.back());
    }
    std::printf("ratio %.2f\n", seconds[1] / seconds[0]);
    return 0;
}
