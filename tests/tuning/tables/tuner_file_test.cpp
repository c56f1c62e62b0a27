#include "support/scripted_nccl.h"
#include "support/suite.h"
#include "tuning/tables/tuner_file.h"

using namespace ringside;

class TunerFileTest : public QObject
{
    Q_OBJECT

    static QString rulesOf(const QString &text)
    {
        return text.split('\n').filter(QRegularExpression("^[^#]")).join('\n');
    }

    static QString findingsOf(const QString &text)
    {
        QStringList lines;
        for (const ConfigIssue &issue : parseTunerFile(text).issues.all)
            lines << QString::number(issue.problem.line) + ": " + issue.problem.cause;
        return lines.join('\n');
    }

private slots:
    void theExportCoversEverySizeInTheFilesOwnWords()
    {
        const ScriptedNccl sandbox(
            "method: grid, score: per_size",
            ScriptedNccl::Knobs + QString(", NCCL_BUFFSIZE: {values: [null, 8388608]}")
                + ScriptedNccl::Cap,
            QString(ScriptedNccl::CapIsFloor)
                + "study: {collectives: [all_reduce, all_gather, alltoall], data_types: [float, "
                  "half]}\nfixed_env_vars: {NCCL_DEBUG: WARN}");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const Finished finished =
            sandbox.ringside("export --format tuner --output t.conf " + sandbox.database());
        VERIFY_STATUS(finished, 0);
        QCOMPARE(findingsOf(sandbox.read("t.conf")), "");
        QCOMPARE(rulesOf(sandbox.read("t.conf")),
                 "allgather,0,185363,ring,ll,2,1,2\n"
                 "allgather,185364,1482910,ring,ll,8,1,2\n"
                 "allgather,1482911,9223372036854775807,ring,simple,8,1,2\n"
                 "allreduce,0,23170,tree,ll,2,1,2\n"
                 "allreduce,23171,185363,tree,ll,8,1,2\n"
                 "allreduce,185364,1482910,tree,simple,8,1,2\n"
                 "allreduce,1482911,9223372036854775807,ring,simple,8,1,2");
        for (const char *note : {"no place for “alltoall”", "cannot tell it from",
                                 "cannot hold NCCL_BUFFSIZE=8388608"})
            VERIFY_CONTAINS(finished.errors, note);
        QCOMPARE(sandbox
                     .shell("export NCCL_ALGO=Tree; . ./t.conf.env; echo $NCCL_DEBUG "
                            "$NCCL_BUFFSIZE ${NCCL_ALGO-unset} $NCCL_TUNER_CONFIG_FILE")
                     .output,
                 "WARN 8388608 unset " + sandbox.path("t.conf") + '\n');
        VERIFY_STATUS(sandbox.ringside("table t.conf --plot-file t.svg"), 0);
        VERIFY_CONTAINS(sandbox.read("t.svg"), "tree, ll, 2 channels");
    }

    void whatTheRunsDoNotShowIsNeverGuessed()
    {
        const ScriptedNccl sandbox(
            "method: grid", "NCCL_ALGO: {values: [Ring]}, NCCL_PROTO: {values: [Simple, '^LL']}");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const QString command = "export --format tuner " + sandbox.database();
        QCOMPARE(rulesOf(sandbox.ringside(command).output),
                 "allreduce,11863284,9223372036854775807,ring,simple,-1,1,2");
        const QString floor = command + " --assume NCCL_MIN_NCHANNELS=16";
        QCOMPARE(rulesOf(sandbox.ringside(floor).output),
                 rulesOf(sandbox.ringside(command).output));
        VERIFY_CONTAINS(sandbox.ringside(floor + " --assume NCCL_MAX_NCHANNELS=16").output,
                        ",ring,simple,16,1,2");

        const ScriptedNccl half("method: grid", "NCCL_ALGO: {values: [Ring, Tree]}");
        VERIFY_STATUS(half.ringside("tune"), 0);
        VERIFY_STATUS(half.ringside("export --format tuner " + half.database()), 1);
        VERIFY_STATUS(half.ringside("table " + half.database()), 0);
    }

    void anImportSpeaksThroughItsOwnColumns()
    {
        const Sandbox sandbox;
        sandbox.write(
            "a.log",
            "# Collective test starting: all_reduce_perf\n"
            "#  size count type redop root time algbw busbw #wrong time algbw busbw #wrong algo "
            "proto nchannels\n"
            "1024 256 float sum -1 10.0 0.10 0.10 0 10.0 0.10 0.10 0 COLLNET_DIRECT SIMPLE 4\n"
            "4096 1024 float sum -1 10.0 0.41 0.41 0 10.0 0.41 0.41 0 RING LL128 8\n"
            "# Out of bounds values : 0 OK\n# Avg bus bandwidth : 1\n");
        VERIFY_STATUS(sandbox.ringside("import a.log --into a.db"), 0);
        QCOMPARE(rulesOf(sandbox.ringside("export a.db --format tuner").output),
                 "allreduce,0,2048,collnet_direct,simple,4,-1,-1\nallreduce,2049,"
                 "9223372036854775807,ring,ll128,8,-1,-1");
    }

    void everyTrapIsFound_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("issue");
        const QString all = ",0,18446744073709551615,";
        QTest::addRow("none") << " reduce " + all + " tree ,ll,4,-1,-1,1,-1" << "";
        QTest::addRow("registered") << "reduce" + all + "tree,ll,4,-1,-1,-1,1" << "skips this rule";
        QTest::addRow("header") << "collective,min,max,algorithm,protocol,channels,nNodes,nRanks"
                                << "read as a rule";
        QTest::addRow("indented comment") << " #reduce" + all + "tree,ll,4,1,1" << "read as a rule";
        QTest::addRow("alltoall") << "alltoall" + all + "tree,ll,4,1,1"
                                  << "“alltoall” is read as allreduce";
        QTest::addRow("case") << "reduce" + all + "Tree,ll,4,1,1" << "“Tree” is read as ring";
        QTest::addRow("suffix") << "reduce,0,4M,tree,ll,4,1,1" << "“4M” is read as 4";
        QTest::addRow("short") << "reduce" + all + "tree,ll,4,1" << "7 fields";
        QTest::addRow("empty field") << "reduce" + all + "tree,ll,,4,1,1" << "shifts";
        QTest::addRow("long") << '#' + QString(300, 'x') << "longer than";
        QTest::addRow("channels") << "reduce" + all + "tree,ll,-1,1,1" << "one channel";
        QTest::addRow("gap") << "reduce,100,18446744073709551615,tree,ll,4,1,1"
                             << "covers 0 to 99 bytes";
        QTest::addRow("end") << "reduce,0,1024,tree,ll,4,1,1" << "sizes above 1";
        QTest::addRow("overlap") << "broadcast,5,9,tree,ll,4,1,1" << "overlaps that of line 1";
    }
    void everyTrapIsFound()
    {
        QFETCH(QString, line);
        QFETCH(QString, issue);
        const QString found = findingsOf("broadcast,0,99999999999999,ring,simple,8,1,1\n" + line);
        VERIFY_CONTAINS(found, issue);
        QCOMPARE(found.left(2), issue.isEmpty() ? "" : "2:");
    }

    void damageNeverPassesForTheSameRule()
    {
        const QString line = "allgather,0,99999999999999,nvls_tree,ll128,16,2,16";
        Random random(21);
        for (int round = 0; round < 3000; ++round) {
            QString damaged = line;
            const QString odd = ",#xM.L\n";
            damaged.insert(qsizetype(1 + random.below(line.size() - 1)),
                           odd[qsizetype(random.below(odd.size()))]);
            const TunerFile file = parseTunerFile(damaged);
            QVERIFY2(!file.issues.all.empty() || file.table() != parseTunerFile(line).table(),
                     qPrintable(damaged));
        }
    }
};

RINGSIDE_TEST(TunerFileTest)
#include "tuner_file_test.moc"
