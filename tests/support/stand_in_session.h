#pragma once

#include "benchlog/log_reader.h"
#include "support/sandbox.h"

namespace ringside {

/// A StandInSession is a sandbox with a config that makes a table by size for stand_in_nccl.cpp.
class StandInSession : public Sandbox
{
public:
    static constexpr auto Threads = "launcher: none, test_args: -t 4";

    /// `channels` are the values of that knob. All arguments are in YAML's flow style.
    explicit StandInSession(const QString &channels = "null, 1, 2, 4, 8",
                            const QString &test = Threads, const QString &rest = {})
    {
        for (const char *name : {"all_reduce_perf", "all_gather_perf"})
            QFile::link(RINGSIDE_TEST_PROGRAMS "/stand-in-nccl", path(name));
        write(
            "config.yaml",
            "test_config: {test_name: all_reduce_perf, test_dir: ., minbytes: 4K, maxbytes: 512M, "
            "stepfactor: 2, "
                + test
                + "}\noptimization: {score: per_size}\noptimize_params:\n"
                  "  NCCL_ALGO: {values: [Ring, Tree, NVLS]}\n"
                  "  NCCL_PROTO: {values: [LL, LL128, Simple]}\n"
                  "  NCCL_MIN_NCHANNELS: {values: ["
                + channels
                + "]}\n"
                  "  NCCL_MAX_NCHANNELS: {values: ["
                + channels
                + "]}\n"
                  "constraints: [NCCL_MIN_NCHANNELS == NCCL_MAX_NCHANNELS]\n"
                + rest + '\n');
    }

    QStringList launches() const { return read("launches").split('\n', Qt::SkipEmptyParts); }
    Finished exportTable() const
    {
        return ringside("export --format tuner --output t.conf " + database());
    }
    QStringList rules() const
    {
        return read("t.conf").split('\n').filter(QRegularExpression("^[^#]"));
    }

    /// Returns the time at each size without noise, after some lines of a shell.
    std::vector<double> trueTimes(const QString &lines) const
    {
        const BenchLog log = parseBenchLog(
            shell(lines + "; STAND_IN_NOISE=0 STAND_IN_LUCK=0 ./all_reduce_perf -t 4 -b 4K -e 512M")
                .output);
        std::vector<double> times;
        for (const Row &row : log.runs.at(0).rows)
            times.push_back(row.outOfPlace->timeUs);
        return times;
    }

    /// Returns by how much the exported table is slower than the best of all settings at each
    /// size, as a geometric mean in percent.
    double regret(const QList<int> &channels) const
    {
        std::vector<double> best = trueTimes(":");
        for (const char *choice : {"tree,ll", "tree,simple", "ring,ll", "ring,simple"}) {
            for (const int count : channels) {
                const std::vector<double> own = trueTimes(
                    QString("export NCCL_TUNER_PLUGIN=" RINGSIDE_PROGRAMS
                            "/libnccl-tuner-ringside.so "
                            "NCCL_MIN_NCHANNELS=%2 RINGSIDE_TUNER_STEPS=allreduce/%1,%2/%1,%2")
                        .arg(choice)
                        .arg(count));
                std::ranges::transform(best, own, best.begin(), std::ranges::min);
            }
        }
        double sum = 0;
        for (std::size_t size = 0; const double time : trueTimes(". ./t.conf.env"))
            sum += std::log(time / best[size++]);
        return 100 * std::expm1(sum / double(best.size()));
    }
};

} // namespace ringside
