#include "support/fixtures.h"

#include "base/files.h"
#include "base/statistics.h"
#include "store/database.h"
#include "store/results_writer.h"
#include "support/sandbox.h"

namespace ringside {
namespace {

NewRun madeUpRun(Phase phase, const Setting &setting, std::optional<double> value)
{
    const double busbw = value.value_or(1);
    const QString output =
        MadeUpLog{.busbw = {busbw / 4, busbw / 2, busbw}, .complete = value.has_value()}.text();
    NewRun run{.run = {.phase = phase,
                       .exitCode = 0,
                       .startedMs = 1'760'000'000'000,
                       .seconds = 30 + busbw / 10},
               .setting = setting,
               .details = {.command = "mpirun all_reduce_perf",
                           .environment = {{"NCCL_DEBUG", "WARN"}},
                           .output = output}};
    run.adopt(judgeRun({output}, {.objective = "busbw_oop"}));
    return run;
}

} // namespace

QString MadeUpLog::text() const
{
    QString log = "# nThread 1 nGpus 1 minBytes 1048576 maxBytes 4194304 step: 2(factor) warmup "
                  "iters: 5 iters: 20 validation: 1\n#\n# Using devices\n";
    const int ranks = 2 * nodes;
    for (int rank = 0; rank < ranks; ++rank)
        log += QString("#  Rank %1 Group  0 Pid %2 on node%3 device  %4 [0x07] Test GPU\n")
                   .arg(rank)
                   .arg(100 + rank)
                   .arg(rank / 2)
                   .arg(rank % 2);
    log +=
        "NCCL version " + library
        + "\n#\n#                                    out-of-place                       in-place\n"
          "#  size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  busbw "
          "#wrong\n"
          "#  (B)  (elements)  (us)  (GB/s)  (GB/s)  (us)  (GB/s)  (GB/s)\n";
    for (int row = 0; row < std::ssize(busbw); ++row) {
        const qint64 size = qint64(1) << (20 + row);
        const double algbw = busbw[row] * ranks / (2.0 * (ranks - 1));
        const QString half =
            QString::asprintf("  %8.2f  %6.2f  %6.2f  %d", double(size) / algbw / 1e3, algbw,
                              busbw[row], row == wrongRow ? 3 : 0);
        log += QString("  %1  %2  float  sum  -1%3%3\n").arg(size).arg(size / 4).arg(half);
    }
    if (complete)
        log += QString("# Out of bounds values : %1\n# Avg bus bandwidth    : %2\n#\n")
                   .arg(wrongRow < 0 ? "0 OK" : "1 FAILED")
                   .arg(mean(busbw));
    return log;
}

void runSql(const QString &path, const QStringList &statements)
{
    Database database(path, Database::Access::Write);
    for (const QString &statement : statements)
        database.run(statement);
    must(database.status());
}

void writeLegacyDatabase(const QString &path, const std::vector<LegacyRun> &runs,
                         const QString &status, const QString &objective, const QString &direction)
{
    runSql(
        path,
        {"CREATE TABLE optimization_runs (id INTEGER PRIMARY KEY AUTOINCREMENT, timestamp TEXT NOT "
         "NULL, test_name TEXT NOT NULL,"
         " parameters TEXT NOT NULL, env_vars TEXT NOT NULL, command TEXT NOT NULL, busbw_oop "
         "REAL, busbw_ip REAL, algbw_oop REAL,"
         " algbw_ip REAL, time_oop REAL, time_ip REAL, message_size INTEGER, num_processes "
         "INTEGER, status TEXT NOT NULL,"
         " return_code INTEGER, error_message TEXT, execution_time REAL, stdout TEXT, stderr TEXT)",
         "CREATE TABLE optimization_sessions (id INTEGER PRIMARY KEY AUTOINCREMENT, start_time "
         "TEXT NOT NULL, end_time TEXT,"
         " config TEXT NOT NULL, method TEXT NOT NULL, objective TEXT NOT NULL, best_value REAL, "
         "best_run_id INTEGER,"
         " total_iterations INTEGER, status TEXT NOT NULL)"});
    const QString config =
        QString(
            R"({"test_config": {"test_name": "all_reduce_perf", "minbytes": "1M", "maxbytes": "4M", "stepfactor": 2,
        "gpus_per_rank": 1, "mpi_hosts": "localhost:2", "num_processes": 2, "bind_to": "none"}, "fixed_env_vars": {"NCCL_DEBUG": "VERSION"},
        "optimize_params": {"NCCL_IB_TC": {"type": "integer", "range": [0, 255]}, "NCCL_ALGO": {"type": "categorical", "values": ["Ring", "Tree"]}},
        "optimization": {"method": "random", "max_iterations": 7, "objective": "%1", "direction": "%2", "validation_runs": 2},
        "output": {"database": "rccl_optimization_results.db", "output_dir": "optimization_runs", "verbosity": 1}})")
            .arg(objective, direction);
    const QDateTime start({2025, 3, 1}, {9, 0});
    Database database(path, Database::Access::Write);
    must(database.transaction(
        [&] {
            database.run("INSERT INTO optimization_sessions VALUES (1, '2025-03-01T09:00:00', "
                         "NULL, ?, 'random', ?, NULL, NULL, 0, ?)",
                         {config, objective, status});
            for (qint64 number = 0; const LegacyRun &run : runs) {
                const auto scaled = [&](double factor, double power) {
                    return run.busbw ? QVariant(factor * std::pow(*run.busbw, power)) : QVariant();
                };
                database.run("INSERT INTO optimization_runs VALUES (NULL, ?, 'all_reduce_perf', ?, "
                             "?, 'mpirun --np 2 /opt/tests/all_reduce_perf -b 1M',"
                             " ?, ?, ?, ?, ?, ?, 4194304, 2, ?, ?, ?, 30, ?, ?)",
                             {start.addSecs(40 * ++number).toString(Qt::ISODate) + ".250000",
                              run.parameters, run.parameters, scaled(1, 1), scaled(1, 1),
                              scaled(0.5, 1), scaled(0.5, 1), scaled(8000, -1), scaled(8000, -1),
                              run.busbw ? "success" : "failed", run.exitCode,
                              run.busbw ? QVariant() : "No RCCL/NCCL version info found",
                              run.output, run.errors});
            }
        },
        [] { return false; }));
}

void writeSession(const QString &path, int searchRuns, int knobs, double best,
                  const QString &firstWord)
{
    Setting winner = {{"K0", "4"}, {"K1", firstWord}};
    SessionInfo info{.status = SessionStatus::Completed,
                     .started = QDateTime::currentDateTime(),
                     .method = "random",
                     .objective = "busbw_oop",
                     .winner = winner};
    for (int knob = 0; knob < knobs; ++knob)
        info.knobs << QString("K%1").arg(knob);
    must(makeFolder(QFileInfo(path).path()));
    must(ResultsWriter::create(path, [&](ResultsWriter &writer) {
        Random random(1);
        const qint64 id = writer.putSession(info);
        const auto add = [&](Phase phase, const Setting &setting, std::optional<double> value) {
            writer.addRun(id,
                          madeUpRun(phase, setting,
                                    value ? std::optional(*value * (1 + 0.005 * random.normal()))
                                          : std::nullopt));
        };
        for (int i = 0; i < 3; ++i)
            add(Phase::Baseline, {}, 100);
        for (int i = 1; i <= searchRuns; ++i) {
            Setting setting = {{"K0", QString::number(i % 7 == 0 ? 8 : 1 << i % 3)},
                               {"K1", i % 2 == 0 ? firstWord : "Tree"}};
            for (const QString &name : info.knobs.sliced(2))
                setting.insert(name, QString::number(random.below(4)));
            const double value =
                best * (0.6 + 0.08 * setting["K0"].toInt()) * (i % 2 == 0 ? 1 : 0.9);
            add(Phase::Search, setting, i % 7 == 0 ? std::nullopt : std::optional(value));
        }
        for (int i = 0; i < 5; ++i) {
            add(Phase::Validation, winner, best);
            add(Phase::Validation, {}, 100);
        }
    }));
}

} // namespace ringside
