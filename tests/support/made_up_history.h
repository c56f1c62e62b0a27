#pragma once

#include "store/results_writer.h"
#include "support/sandbox.h"

#include <cmath>
#include <random>

namespace ringside {

/// A MadeUpHistory is a file of nightly measurements at 2 % noise. From `changeNight` on, its
/// first workload has a new library and driver, and is slower from `slowFrom` bytes up.
struct MadeUpHistory {
    int nights = 40;
    int workloads = 1;
    int changeNight = -1;
    double drop = 0.1;
    qint64 slowFrom = 0;
    int badNight = -1; ///< This night is half as fast.
    int failedNight = -1;
    int sizes = 12; ///< They rise fourfold from 1 KiB.

    QString write(const QString &path) const
    {
        must(ResultsWriter::create(path, [&](ResultsWriter &writer) {
            std::mt19937_64 random(1);
            for (int workload = 0; workload < workloads; ++workload)
                writer.putSession(
                    {.status = SessionStatus::Completed,
                     .started = start(),
                     .configText = "test_config: {test_name: all_reduce_perf}",
                     .configPath = "nightly.yaml",
                     .overrides = {{MeasureKey, "1"}, {SeriesKey, QString::number(workload)}},
                     .objective = "busbw_oop"});
            for (int night = 0; night < nights; ++night) {
                for (int workload = 0; workload < workloads; ++workload) {
                    const qint64 id = writer.addRun(workload + 1, runOf(night, workload, random));
                    writer.addMeasurement(
                        {id, id, {}, {}, hasChanged(night, workload) ? "570.86" : "550.54"});
                }
            }
        }));
        return path;
    }

private:
    static QDateTime start() { return {QDate(2026, 1, 1), QTime(2, 0)}; }
    bool hasChanged(int night, int workload) const
    {
        return changeNight >= 0 && night >= changeNight && workload == 0;
    }

    NewRun runOf(int night, int workload, std::mt19937_64 &random) const
    {
        const QStringList collectives = {"all_reduce", "all_gather", "reduce_scatter", "alltoall"};
        const int nodes = 2 << workload / 4;
        const bool isChanged = hasChanged(night, workload);
        NewRun run{
            .run = {.phase = Phase::Baseline,
                    .startedMs = start().addDays(night).toMSecsSinceEpoch()},
            .details = {.hosts = "n1,n2", .library = isChanged ? "NCCL 2.27.3" : "NCCL 2.26.2"}};
        if (night == failedNight) {
            run.run.state = RunState::Timeout;
            run.run.reason = "It did not end <in time>.\x1b";
            return run;
        }
        const double speed =
            std::normal_distribution(1.0, 0.02)(random) * (night == badNight ? 0.5 : 1);
        for (qint64 size = 1024; std::ssize(run.rows) < sizes; size *= 4) {
            const double time = (20 + double(size) / 190e3) / speed
                                / (isChanged && size >= slowFrom ? 1 - drop : 1)
                                * std::normal_distribution(1.0, 0.01)(random);
            const double bandwidth = double(size) / time / 1000;
            run.rows.push_back(
                {.size = size, .outOfPlace = RowHalf{time, bandwidth, bandwidth, 0}});
        }
        run.workload = {collectives[workload % 4], nodes, 8 * nodes};
        run.workload.setSizes(measuredSizes(run.rows));
        run.run.value = run.rows.back().metric("busbw_oop");
        run.metrics = {{"busbw_oop", run.run.value.value_or(0)},
                       {"busbw_oop_geomean",
                        SizeScore{SizeScore::Kind::Geomean, "busbw_oop"}.of(run.rows).value_or(0)}};
        return run;
    }
};

} // namespace ringside
