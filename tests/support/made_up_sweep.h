#pragma once

#include "base/random.h"
#include "support/sandbox.h"
#include "tuning/import/importer.h"

namespace ringside {

/// Gives the output of all_reduce_perf on a machine with one latency and one bandwidth.
struct MadeUpSweep {
    double bandwidth = 50; ///< This is the algorithm bandwidth of an endless message, in GB/s.
    int seed = 1;          ///< Each seed gives other noise, of up to half a percent.
    qint64 least = 8;
    qint64 most = 1 << 30;
    int factor = 2;
    int nodes = 2;
    int groups = 1;
    QString device = "NVIDIA H100";
    QStringList types = {"float"};
    QString redop = "sum";
    QString library = "2.23.4";
    int graphs = 0;

    QString rows() const
    {
        Random random(quint64(seed) * 977);
        const double ranks = 2.0 * nodes / groups;
        QString text;
        for (const QString &type : types) {
            for (qint64 size = least; size <= most; size *= factor) {
                text += QString("%1 %2 %3 %4      -1")
                            .arg(size, 12)
                            .arg(size / (type == "float" ? 4 : 2), 13)
                            .arg(type, 9)
                            .arg(redop, 7);
                for (int half = 0; half < 2; ++half) {
                    const double time = (20 + double(size) / bandwidth / 1e3)
                                        * (0.995 + double(random.below(1000)) / 1e5);
                    const double algbw = double(size) / time / 1e3;
                    text += QString::asprintf("  %7.2f  %6.2f  %6.2f       0", time, algbw,
                                              algbw * 2 * (ranks - 1) / ranks);
                }
                text += '\n';
            }
        }
        return text;
    }

    QString text() const
    {
        QString log = QString("# Collective test starting: all_reduce_perf\n# nThread 1 nGpus 1 "
                              "minBytes %1 maxBytes %2 "
                              "step: %3(factor) iters: 20 agg iters: 1 validation: 1 graph: %4\n")
                          .arg(least)
                          .arg(most)
                          .arg(factor)
                          .arg(graphs);
        for (int rank = 0; rank < 2 * nodes; ++rank)
            log += QString("#  Rank %1 Group %2 Pid %3 on gpu%4 device %5 [0x07] %6\n")
                       .arg(rank)
                       .arg(rank * groups / (2 * nodes))
                       .arg(100 * seed + rank)
                       .arg(1 + rank / 2)
                       .arg(rank % 2)
                       .arg(device);
        return log + "NCCL version " + library + "\n#    out-of-place    in-place\n"
               + "#  size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  busbw "
                 "#wrong\n"
               + rows() + "# Out of bounds values : 0 OK\n";
    }

    /// Returns three runs, each after the same launch line with these assignments before it.
    QString repeated(const QString &assignments = {}) const
    {
        QString log;
        for (MadeUpSweep own = *this; own.seed < seed + 3; ++own.seed)
            log += "$ " + assignments + " mpirun -np 4 ./all_reduce_perf\n" + own.text();
        return log;
    }
};

/// Imports a file or folder of the sandbox into its i.db.
inline ImportSummary importInto(const Sandbox &sandbox, const QString &name,
                                const ImportOptions &options = {})
{
    return importRuns({sandbox.path(name)}, sandbox.path("i.db"), options).value();
}

inline SessionReviews imported(const Sandbox &sandbox)
{
    return reviewFile(sandbox.path("i.db")).value().at(0);
}

} // namespace ringside
