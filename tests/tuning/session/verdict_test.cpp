#include "support/fixtures.h"
#include "support/scripted_nccl.h"
#include "support/suite.h"

using namespace ringside;

/// Runs sessions, studies, imports and tables as a user would, with faults that the verdict must
/// take into account.
class VerdictTest : public QObject
{
    Q_OBJECT

    static constexpr auto Switch = "A: {values: [null, 1]}";
    static constexpr auto Algorithms = "NCCL_ALGO: {values: [null, Tree]}";

    static void corruptWhen(const Sandbox &sandbox, const QString &name, const QString &condition)
    {
        sandbox.write("right/" + name, sandbox.read(name));
        sandbox.write(name, QString("#!/bin/sh\nif %1; then right/%2 | sed 's/: 0 OK/: 3 FAILED/'; "
                                    "else right/%2; fi\n")
                                .arg(condition, name));
    }

    static QString exported(const Sandbox &sandbox, const QString &flags = "--format env")
    {
        return sandbox
            .shell(QString("ringside export %1 %2 | grep -v '^#' | grep .")
                       .arg(sandbox.database(), flags))
            .output.trimmed();
    }

private slots:
    void onlyTheMeasuredCollectiveIsExportedAndThatIsValidated_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("form");
        QTest::newRow("current") << "2.27.3" << "" << "allreduce:Tree";
        QTest::newRow("old") << "2.21.5" << "" << "Tree";
        QTest::newRow("unknown") << "" << "" << "allreduce:Tree,Tree";
        QTest::newRow("forced") << "2.27.3" << ", force_all_collectives: true" << "Tree";
    }
    void onlyTheMeasuredCollectiveIsExportedAndThatIsValidated()
    {
        QFETCH(QString, version);
        QFETCH(QString, keys);
        QFETCH(QString, form);
        ScriptedNccl sandbox("sizes: 1K, validation_runs: 3" + keys, Algorithms);
        sandbox.setVariable("SCRIPTED_VERSION", version);
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        QCOMPARE(sandbox.review()->answer.outcome, Outcome::Gain);
        QCOMPARE(exported(sandbox, "--format nccl.conf"), "NCCL_ALGO=" + form);
        QCOMPARE(sandbox.shell(". " + sandbox.sessionFile("best_config.txt") + "; echo $NCCL_ALGO")
                     .output,
                 form + '\n');
        QCOMPARE(sandbox.shell("tail -n 6 calls").output.count(' ' + form + ' '), 3);
    }

    void wrongResultsInOnePartRuleASettingOutOfAll()
    {
        const ScriptedNccl sandbox("validation_runs: 3", "NCCL_BUFFSIZE: {values: [null, 8388608]}",
                                   "study: {collectives: [all_reduce, all_gather]}");
        corruptWhen(sandbox, "all_gather_perf", "[ -n \"$NCCL_BUFFSIZE\" ]");
        const Finished finished = sandbox.ringside("tune");
        VERIFY_CONTAINS(finished.output, "Wrong results with NCCL_BUFFSIZE=8388608");
        const QJsonArray parts = sandbox.ringside("analyze --json " + sandbox.database())
                                     .json()["sessions"][0]["workloads"]
                                     .toArray();
        QCOMPARE(parts.size(), 2);
        for (const QJsonValue part : parts) {
            QCOMPARE(part["outcome"], "no-gain-shown");
            QCOMPARE(part["wrong_results"].toArray().size(), 1);
        }
        QCOMPARE(sandbox.shell("cat " + sandbox.sessionFile("best_config*") + " | grep -c ^export")
                     .output,
                 "0\n");
    }

    void wrongResultsInAConfirmationRuleTheTableOut()
    {
        const ScriptedNccl sandbox("method: grid, score: per_size");
        corruptWhen(sandbox, "all_reduce_perf", "[ -n \"$NCCL_TUNER_CONFIG_FILE\" ]");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const QString source = sandbox.database();
        VERIFY_STATUS(sandbox.ringside("export --format tuner " + source), 0);
        const Finished confirmed = sandbox.ringside("confirm --rounds 2 " + source);
        VERIFY_STATUS(confirmed, 1);
        VERIFY_CONTAINS(confirmed.output, "Do not use this table");
        const Finished refused = sandbox.ringside("export --format tuner " + source);
        VERIFY_STATUS(refused, 1);
        VERIFY_CONTAINS(refused.errors, "wrong results");
        VERIFY_CONTAINS(sandbox.ringside("analyze " + source).output, "Wrong results with");
    }

    void aSettingsOwnTroublesCountAndTheClustersDoNot_data()
    {
        QTest::addColumn<QString>("trouble");
        QTest::addColumn<bool>("isRecommended");
        QTest::newRow("own stalls") << "[ $A ] && [ $((own % 5)) = 0 ] && value=11" << false;
        QTest::newRow("own crashes") << "[ $A ] && [ $((own % 5)) = 0 ] && kill -SEGV $$" << false;
        QTest::newRow("stalls of both") << "[ $((own % 7)) = 0 ] && value=11" << true;
        QTest::newRow("crashes of both") << "[ $((own % 7)) = 0 ] && kill -SEGV $$" << true;
    }
    void aSettingsOwnTroublesCountAndTheClustersDoNot()
    {
        QFETCH(QString, trouble);
        QFETCH(bool, isRecommended);
        const Sandbox sandbox;
        sandbox.configure("echo >> own$A; own=$(wc -l < own$A); value=$((100 + ${A:-0} * 10))\n"
                              + trouble + "\necho score=$value.$((call % 4))",
                          Switch, "seed: 1");
        const Finished finished = sandbox.ringside("tune");
        VERIFY_STATUS(finished, 0);
        QCOMPARE(exported(sandbox), isRecommended ? "export A=1" : "unset A");
        QCOMPARE(finished.output.contains("is not recommended"), !isRecommended);
    }

    void anImportDoesNotRecommendWhatMostlyFailed()
    {
        const Sandbox sandbox;
        for (int run = 0; run < 20; ++run) {
            const bool isFast = run % 2 == 0;
            const MadeUpLog log{.busbw = {10, 20, (isFast ? 50 : 40) + run / 100.0},
                                .complete = !isFast || run == 0};
            sandbox.write(QString("logs/%1.log").arg(run),
                          QString("+ export NCCL_IB_TC=%1\n").arg(isFast ? 1 : 2) + log.text());
        }
        VERIFY_STATUS(sandbox.ringside("import logs --into a.db"), 0);
        const QJsonValue session = sandbox.ringside("analyze --json a.db").json()["sessions"][0];
        QCOMPARE(session["recommended"]["parameters"]["NCCL_IB_TC"].toVariant().toInt(), 2);
        QCOMPARE(session["unreliable"][0]["failures"].toInt(), 9);
    }

    void oneWrongRunDoesNotRuleOutTheLibrarysDefault()
    {
        const Sandbox sandbox;
        for (int run = 0; run < 5; ++run)
            sandbox.write(
                QString("logs/%1.log").arg(run),
                QString("+ export NCCL_GDR_FLUSH_DISABLE=%1\n+ export NCCL_PROTO=%2\n")
                        .arg(run == 4 ? "1" : "0", run < 3 ? "LL128" : "Simple")
                    + MadeUpLog{.busbw = {50.0 - run}, .wrongRow = run == 0 ? 0 : -1}.text());
        VERIFY_STATUS(sandbox.ringside("import logs --into a.db"), 0);
        const QString answer = sandbox.ringside("analyze a.db").output;
        VERIFY_CONTAINS(answer, "Wrong results with NCCL_PROTO=LL128 (");
        VERIFY_CONTAINS(answer, "rule out the best single run too");
        VERIFY_CONTAINS(answer, "Recommended\n  NCCL_GDR_FLUSH_DISABLE=0\n");
    }

    void aTimeIsMinimisedAndAnUnclearMetricIsAskedAbout()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=$((4 - ${A:-0})).0$((call % 3))", Switch,
                          "validation_runs: 3");
        const QString config = sandbox.read("config.yaml");
        sandbox.write("config.yaml", QString(config).replace("{score:", "{step_time:"));
        VERIFY_CONTAINS(sandbox.ringside("tune").output, "lower is better");
        QCOMPARE(exported(sandbox), "export A=1");
        sandbox.write("config.yaml", QString(config).replace("{score: 'score", "{result: '"));
        const Finished unclear = sandbox.ringside("tune");
        VERIFY_STATUS(unclear, 2);
        VERIFY_CONTAINS(unclear.errors, "direction");
    }

    void theFastestSettingWinsWhereEveryBandwidthPrintsAlike()
    {
        const ScriptedNccl sandbox("sizes: 1K, validation_runs: 3",
                                   "NCCL_MIN_NCHANNELS: {values: [null, -1]}");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        // Both print 0.05 GB/s, and the times are 20 and 19 µs.
        QVERIFY(std::abs(sandbox.review()->answer.gain.value().percent - 5.2) < 0.3);
    }

    void aClusterThatSlowsDownIsSaidToHaveChanged()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=$((call < 25 ? 73 : (A > 8 ? 40 : 20))).$((call % 3))",
                          "A: {type: integer, range: [1, 40]}", "method: random, max_runs: 60");
        const Finished finished = sandbox.ringside("tune");
        VERIFY_CONTAINS(finished.output, "The cluster changed");
        const QJsonValue session =
            sandbox.ringside("analyze --json " + sandbox.database()).json()["sessions"][0];
        QVERIFY(session["outcome"] != "gain");
        QCOMPARE(std::round(session["cluster_change"]["usual_baseline"].toDouble()), 73);
        VERIFY_STATUS(
            sandbox.ringside("analyze --plot convergence --plot-format svg " + sandbox.database()),
            0);
        VERIFY_CONTAINS(sandbox.read("convergence.svg"), "Defaults at the time");
    }

    void aResumeRefusesWhatMakesRunsUnlike()
    {
        const ScriptedNccl sandbox("max_runs: 8");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const QString resume = "tune --resume " + sandbox.database() + " --max-runs 12 --set ";
        const QByteArray before = sandbox.readBytes(sandbox.database());
        for (const char *change : {"optimization.objective=time_oop", "test_config.maxbytes=1M",
                                   "optimization.direction=minimize", "optimization.sizes=8K",
                                   "test_config.num_processes=4", "fixed_env_vars.NCCL_IB_TC=1"}) {
            const Finished refused = sandbox.ringside(resume + change);
            VERIFY_STATUS(refused, 2);
            VERIFY_CONTAINS(refused.errors, "ringside init --from");
        }
        QCOMPARE(sandbox.readBytes(sandbox.database()), before);
        VERIFY_STATUS(sandbox.ringside(resume + "test_config.timeout=99"), 0);
    }

    void anExportKeepsWhatTheConfFileGained()
    {
        ScriptedNccl sandbox("sizes: 1K, validation_runs: 3", Algorithms);
        sandbox.setVariable("NCCL_CONF_FILE",
                            sandbox.write("nccl.conf", "NCCL_BUFFSIZE=8388608\n"));
        VERIFY_CONTAINS(sandbox.ringside("tune").output, sandbox.path("nccl.conf"));
        const QString both = exported(sandbox, "--format nccl.conf");
        QCOMPARE(both, "NCCL_BUFFSIZE=8388608\nNCCL_ALGO=allreduce:Tree");
        sandbox.write("nccl.conf", both);
        const Finished refused =
            sandbox.ringside("tune --validation-runs 5 --resume " + sandbox.database());
        QVERIFY(refused.status > 0);
        VERIFY_CONTAINS(refused.errors, "another baseline");
    }

    void theGateFailsOnAMissingWorkloadAndComparesNoUnlikeOnes()
    {
        const Sandbox sandbox;
        for (const QString night : {"old", "new"}) {
            sandbox.write(night + "/two.log", MadeUpLog().text());
            sandbox.write(night + "/four.log",
                          MadeUpLog{.nodes = 4, .complete = night == "old"}.text());
            VERIFY_STATUS(sandbox.ringside(QString("import %1 --into %1.db").arg(night)), 0);
        }
        VERIFY_STATUS(sandbox.ringside("compare old.db old.db --fail-if-slower 5"), 0);
        VERIFY_STATUS(sandbox.ringside("compare old.db new.db --fail-if-slower 5"), 1);

        const ScriptedNccl many("max_runs: 8, workload: [all_reduce 1M 100]");
        const ScriptedNccl few("max_runs: 8, workload: [all_reduce 1M 10]");
        VERIFY_STATUS(many.ringside("tune"), 0);
        VERIFY_STATUS(few.ringside("tune"), 0);
        const Finished unlike = sandbox.ringside("compare --json --fail-if-slower 5 "
                                                 + many.database() + ' ' + few.database());
        VERIFY_STATUS(unlike, 1);
        QCOMPARE(unlike.json()["comparisons"][0]["sessions"][1]["comparable"], false);
    }
};

RINGSIDE_TEST(VerdictTest)
#include "verdict_test.moc"
