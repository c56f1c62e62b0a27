#include "support/made_up_job.h"

#include "base/statistics.h"

namespace ringside {

QString MadeUpJob::line(int rank, const QString &message) const
{
    const QString start = QString("n%1:%2:%3 [%4] ")
                              .arg(rank / gpus)
                              .arg(500 + rank)
                              .arg(9000 + rank)
                              .arg(rank % gpus);
    return message.startsWith('!')
               ? start + "transport/net_ib.cc:1698 NCCL WARN " + message.mid(1) + '\n'
               : start + "NCCL INFO " + message + '\n';
}

QStringList MadeUpJob::linesOf(int rank) const
{
    const int ranks = nodes * gpus;
    const int gpu = rank % gpus;
    const QString address =
        QString("eth0:10.1.%1.%2<0>").arg(rank / gpus / 200).arg(rank / gpus % 200 + 1);
    const QString comm = QString("ncclCommInitRank comm 0x7a10 rank %1 nranks %2 cudaDev %3 "
                                 "nvmlDev %3 busId %3b000 commId 0x51c3 - Init ")
                             .arg(rank)
                             .arg(ranks)
                             .arg(gpu);
    QString nics;
    for (int nic = 0; nic < gpus; ++nic)
        nics += QString("[%1]mlx5_%1:1/IB ").arg(nic);
    QStringList messages = {
        "Bootstrap: Using " + address,
        "NCCL version 2.27.5+cuda12.9",
        "NET/Plugin: Could not find: libnccl-net.so.",
        "NET/IB : Using " + nics + "[RO]; OOB " + address,
        "Using network IB",
        comm + "START",
        "+ PCI[48.0] - NIC/0-1a000",
        QString("              + NET[50.0] - NET/0-%1 (0/a1/1/50.000000)").arg(gpu),
        "              + NVL[370.8] - NVS/0-0",
        QString("Setting affinity for GPU %1 to 0-15").arg(gpu),
        QString("comm 0x7a10 rank %1 nRanks %2 nNodes %3 localRanks %4 localRank %5 MNNVL 0")
            .arg(rank)
            .arg(ranks)
            .arg(nodes)
            .arg(gpus)
            .arg(gpu),
        QString("16 coll channels, 16 collnet channels, 0 nvls channels, 16 p2p channels, 2 p2p "
                "channels "
                "per peer"),
        comm + "COMPLETE"};
    const QString link("Channel 00/0 : %1[%2] -> %3[%4] %5");
    if (gpus > 1)
        messages << link.arg(rank)
                        .arg(gpu)
                        .arg(rank - gpu + (gpu + 1) % gpus)
                        .arg((gpu + 1) % gpus)
                        .arg("via P2P/CUMEM");
    if (nodes > 1)
        messages << link.arg((rank + ranks - gpus) % ranks)
                        .arg(gpu)
                        .arg(rank)
                        .arg(gpu)
                        .arg(QString("[receive] via NET/IB/%1/GDRDMA").arg(gpu))
                 << link.arg(rank)
                        .arg(gpu)
                        .arg((rank + gpus) % ranks)
                        .arg(gpu)
                        .arg(QString("[send] via NET/IB/%1/GDRDMA").arg(gpu));
    for (QString &message : messages)
        message = line(rank, message);
    return messages;
}

QString MadeUpJob::text() const
{
    return with("^$", {});
}

QString MadeUpJob::with(const QString &pattern, const QString &replacement, int host) const
{
    const QRegularExpression expression(pattern);
    QString all;
    for (int rank = 0; rank < nodes * gpus; ++rank) {
        QStringList lines = linesOf(rank);
        all += (host < 0 || rank / gpus == host ? lines.replaceInStrings(expression, replacement)
                                                : lines)
                   .join(QString());
    }
    return all;
}

QString madeUpTable(int nodes, int gpus, const std::vector<double> &busbw, qint64 largest)
{
    const int ranks = nodes * gpus;
    QString text = "# Collective test starting: all_reduce_perf\n# nThread 1 nGpus 1 minBytes 8 "
                   "maxBytes 8 step: 2(factor) warmup iters: 5 iters: 20 validation: 1\n";
    for (int rank = 0; rank < ranks; ++rank)
        text +=
            QString("#  Rank %1 Group  0 Pid %2 on n%3 device  %4 [0x1b] NVIDIA H100 80GB HBM3\n")
                .arg(rank)
                .arg(500 + rank)
                .arg(rank / gpus)
                .arg(rank % gpus);
    text +=
        "#  size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  busbw #wrong\n";
    for (qint64 size = largest >> (busbw.size() - 1); const double rate : busbw) {
        const double algbw = rate * ranks / (2 * (ranks - 1));
        text += QString("  %1  %2  float  sum  -1  %3  %3\n")
                    .arg(size)
                    .arg(size / 4)
                    .arg(QString::asprintf("%.2f  %.2f  %.2f  0", double(size) / algbw / 1e3, algbw,
                                           rate));
        size *= 2;
    }
    return text
           + QString("# Out of bounds values : 0 OK\n# Avg bus bandwidth    : %1\n")
                 .arg(mean(busbw));
}

} // namespace ringside
