#include "support/ray_profile.h"

#include "base/files.h"
#include "base/random.h"
#include "support/sandbox.h"

namespace ringside {
namespace {

template<typename... Cells>
QByteArray tabbed(const Cells &...cells)
{
    return QByteArrayList{QVariant(cells).toByteArray()...}.join('\t') + '\n';
}

qint64 madeUpRoundTrip(const MadeUpProfile &profile, int source, int destination, Random &random)
{
    const int from = source / profile.ranksPerHost;
    const int to = destination / profile.ranksPerHost;
    if (profile.hasLongTail && random.below(20) == 0)
        return 30'000;
    const bool isSlow = from == profile.slowHost || to == profile.slowHost
                        || (profile.hasSlowLink && from + to == 1);
    return qint64((from == to ? 20 : 100) * (isSlow ? 5 : 1) * std::exp(0.2 * random.normal()));
}

QByteArray madeUpStays(const MadeUpProfile &profile, int rank, Random &random)
{
    QByteArray text = "Index\tSlave mode\tStart time in milliseconds\tEnd time in "
                      "milliseconds\tDuration in milliseconds\tNumber of ticks\t"
                      "Average granularity in nanoseconds\tReceived messages\tAverage number of "
                      "received messages per second\t"
                      "Sent messages\tAverage number of sent messages per second\n";
    const QByteArrayList modes = {"ADD_VERTICES", "ADD_EDGES", "EXTENSION", "FUSION"};
    const int period = profile.straggler >= 0 ? 6100 : 3300;
    int start = 0;
    for (int index = 0; index < profile.stays; ++index) {
        const bool works = index % 2 == 0;
        const int duration =
            works ? (rank == profile.straggler ? 6000 : 3000 + int(random.below(200)))
                  : period - start % period;
        const int ticks = duration * (works && profile.hasCoarseTicks ? 1 : 200) / 4;
        text += tabbed(
            index, QByteArray("RAY_SLAVE_MODE_" + (works ? modes[index / 2 % 4] : "DO_NOTHING")),
            start, start + duration, duration, ticks, qint64(duration) * 1'000'000 / ticks,
            duration, 1000, duration, 1000);
        start += duration;
    }
    return text + tabbed(profile.stays, "RAY_SLAVE_MODE_DIE", start, start, 0, 1, 0, 0, 0, 0, 0);
}

} // namespace

void MadeUpProfile::write(const QString &folder) const
{
    const QString output = folder + "/RayOutput/";
    must(makeFolder(output + "Scheduling"));
    Random random(1);
    QByteArray tests = "# AverageForAllRanks: 80\n# StandardDeviation: 1\n# "
                       "MessagePassingInterfaceRank\tName\tModeLatencyInMicroseconds\tAverageLatenc"
                       "yInMicroseconds\tNumberOfExchanges\n";
    QByteArray printed = "Ray version 2.3.1\n";
    for (int rank = 0; rank < ranks; ++rank) {
        QByteArray raw = "# TestMessage SourceRank DestinationRank QueryTimeInMicroseconds "
                         "ReplyTimeInMicroseconds Latency MessagesSentToDestination\n";
        qint64 clock = 1'700'000'000'000'000;
        qint64 sum = 0;
        int counted = 0;
        for (int index = 0; index < samples; ++index) {
            const auto destination = int(random.below(ranks));
            const qint64 time = madeUpRoundTrip(*this, rank, destination, random);
            raw += tabbed(index, "", rank, destination, clock, clock + time, time, 1);
            clock += time;
            sum += time <= 4096 ? time : 0;
            counted += time <= 4096 ? 1 : 0;
        }
        must(writeQuickly(output + QString("Rank%1.NetworkTestData.txt").arg(rank), raw));
        must(writeQuickly(output + QString("Scheduling/%1.SlaveTicks.txt").arg(rank),
                          madeUpStays(*this, rank, random)));
        tests += tabbed(rank, QString("node%1").arg(rank / ranksPerHost), 100,
                        sum / std::max(1, counted), samples);
        printed += QString("Rank %1: Rank= %1 Size= %2 ProcessIdentifier= 1\nRank %1: assembler "
                           "memory usage: %3 KiB\n")
                       .arg(rank)
                       .arg(ranks)
                       .arg(rank == greedyRank ? 4'000'000 : 1'000'000 + rank)
                       .toLatin1();
    }
    must(writeQuickly(output + "NetworkTest.txt", tests));
    const QByteArray step = isKilled ? "K-mer counting" : "Computing neighbourhoods";
    must(writeQuickly(
        output + "ElapsedTime.txt",
        tabbed("#Step", "Date", "Elapsed time", "Since Beginning")
            + tabbed(step, "2026-01-01T00:00:00", "1 minutes, 5 seconds", "1 minutes, 5 seconds")));
    must(writeQuickly(folder + "/stdout.txt",
                      printed + "\n***\nStep: " + step
                          + "\nDate: 2026-01-01T00:00:00\nElapsed time: 1 minutes, 5 "
                            "seconds\nSince beginning: 1 minutes, 5 seconds\n***\n"));
}

QByteArray madeUpEvent(int microseconds, bool isSend, int source, int destination, int payloadBytes)
{
    const int bytes = payloadBytes + (isSend ? 28 : 0);
    return QString("[Communication] %1 microseconds, %2 Source: %3 Destination: %4 RealTag: 117 "
                   "Count: %5 Bytes: %6 SourceActor: %3 DestinationActor: %4 "
                   "RoutingSource: -1 RoutingDestination: -1 MiniRankSource: -1 "
                   "MiniRankDestination: -1 Buffer: 0x7f0000000000 with %6 bytes : ")
               .arg(microseconds)
               .arg(isSend ? "SEND" : "RECEIVE")
               .arg(source)
               .arg(destination)
               .arg(bytes / 8)
               .arg(bytes)
               .toLatin1()
           + QByteArray(" 0x00").repeated(bytes) + "\n\n";
}

} // namespace ringside
