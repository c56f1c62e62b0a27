#include "support/made_up_job.h"
#include "support/sandbox.h"

#include <sys/resource.h>

using namespace ringside;

namespace {

/// Writes the set-up of 4,096 ranks, and then lines of the kind that `filler` gives up to 1 GB.
void writeLog(const QString &path, const std::function<QString(int rank, int round)> &filler)
{
    const MadeUpJob job{.nodes = 512, .gpus = 8};
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    for (int rank = 0; rank < 4096; ++rank)
        file.write(job.linesOf(rank).join("").toUtf8());
    for (int round = 0; file.pos() < 1'000'000'000; ++round) {
        for (int rank = 0; rank < 4096; ++rank)
            file.write(job.line(rank, filler(rank, round)).toUtf8());
    }
}

double bestSeconds(const Sandbox &sandbox, const QString &command)
{
    double best = 1e9;
    for (int repeat = 0; repeat < 3; ++repeat) {
        QElapsedTimer clock;
        clock.start();
        sandbox.shell(command);
        best = std::min(best, double(clock.nsecsElapsed()) / 1e9);
    }
    return best;
}

QString callLine(int /*rank*/, int round)
{
    return round % 2 == 0
               ? QString(
                     "AllReduce: opCount %1 sendbuff 0x7f3a20000000 recvbuff 0x7f3a20000000 count "
                     "6553600 datatype 9 op 0 root 0 comm 0x7a10 [nranks=4096] stream 0x55d1")
                     .arg(round, 0, 16)
               : QString(
                     "AllReduce: 13107200 Bytes -> Algo RING proto LL128 channel{Lo..Hi}={0..15}");
}

QString connectionLine(int rank, int round)
{
    return QString("Channel %1/1 : %2[%3] -> %4[%3] [send] via NET/IB/%3/GDRDMA/Shared")
        .arg(round % 16, 2, 10, QChar('0'))
        .arg(rank)
        .arg(rank % 8)
        .arg((rank + 8 * round) % 4096);
}

/// Gives the lines of a job that sets up one communicator after another.
QString setUpLine(int rank, int round)
{
    const QStringList kinds = {
        "Trees [0] 1/-1/-1->0->-1 [1] 1/-1/-1->0->-1 [2] 1/-1/-1->0->-1 [3] 1/-1/-1->0->-1",
        "Connected all rings, use ring PXN 0 GDR 1",
        "threadThresholds 8/8/64 | 32768/8/64 | 512 | 512",
        "P2P Chunksize set to 131072",
        "NCCL_CROSS_NIC set by environment to 1.",
        "Using network IB",
        "!LL cutoff points not detected for a supported arch",
        QString("ncclCommSplit comm 0x7b10 rank %1 nranks 8 cudaDev %1 nvmlDev %1 busId b000 "
                "parent 0x7a10 - Init COMPLETE")
            .arg(rank % 8)};
    return kinds[round % kinds.size()];
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const Sandbox sandbox;
    for (const auto &[name, filler] : {std::pair("calls", &callLine),
                                       {"connections", &connectionLine},
                                       {"set-up", &setUpLine}}) {
        writeLog(sandbox.path("job.log"), filler);
        const double grep = bestSeconds(sandbox, "grep -c 'NCCL WARN' job.log");
        const double own = bestSeconds(sandbox, "ringside explain job.log");
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        std::printf("%-12s grep %.2f s, explain %.2f s, allowed %.2f s, peak memory %ld MB\n", name,
                    grep, own, 3 * grep + 2, usage.ru_maxrss / 1024);
    }
    return 0;
}
