#include "benchlog/bandwidth.h"
#include "store/database.h"
#include "store/results_file.h"
#include "store/results_writer.h"
#include "store/session_lock.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class StoreTest : public QObject
{
    Q_OBJECT

    static std::vector<LegacyRun> legacyRuns()
    {
        const auto table = [](double busbw) { return MadeUpLog{.busbw = {1, 2, busbw}}.text(); };
        return {{R"({"NCCL_IB_TC": 1, "NCCL_ALGO": "Ring"})", 50, 0, table(50)},
                {R"({"NCCL_IB_TC": 2, "NCCL_ALGO": "Tree"})", 70, 0, table(70)},
                {R"({"NCCL_IB_TC": 3, "NCCL_ALGO": "Ring"})", {}, -1, "", "Timeout after 300s"},
                {R"({"NCCL_IB_TC": 4, "NCCL_ALGO": "Ring"})",
                 {},
                 -1,
                 "",
                 "[Errno 2] No such file or directory: 'mpirun'"},
                {R"({"NCCL_IB_TC": 5, "NCCL_ALGO": "Ring"})", 90, 0,
                 MadeUpLog{.busbw = {1, 2, 90}, .wrongRow = 0}.text()},
                {R"({"NCCL_IB_TC": 6, "NCCL_ALGO": "Tree"})", 95, 139,
                 MadeUpLog{.busbw = {95}, .complete = false}.text()}};
    }

private slots:
    void readsBackWhatWasWritten()
    {
        const Sandbox sandbox;
        const QString path = sandbox.path("a b?#%.db");
        NewRun written{.run = {.phase = Phase::Repeat, .exitCode = 0, .seconds = 1.5},
                       .setting = {{"A", "'; DROP TABLE runs; --"}, {"B", ""}, {"C", "\"\\\né"}},
                       .details = {.command = "c",
                                   .environment = {{"A", "1"}, {"U", std::nullopt}},
                                   .output = MadeUpLog().text(),
                                   .errors = "e"}};
        written.adopt(judgeRun({written.details.output}, {.objective = "busbw_oop"}));
        const auto made = ResultsWriter::create(path, [&](ResultsWriter &writer) {
            writer.addRun(writer.putSession({.knobs = {"A", "B", "C", "U"}}), written);
        });
        VERIFY_OK(made);

        const Session session = readSessions(path).value().at(0);
        const Run &run = session.runs.at(0);
        QCOMPARE(session.setting(run), written.setting);
        QCOMPARE(run.value, 40);
        QCOMPARE(run.phase, Phase::Repeat);
        QCOMPARE(run.metric(session.metrics.indexOf("time_ip")), written.metrics["time_ip"]);
        QVERIFY(session.workloads.at(run.workload) == written.workload);
        const RunDetails details = readDetails(session, run.id).value();
        QCOMPARE(details.output, written.details.output);
        QVERIFY(details.environment == written.details.environment);
        deriveBandwidths(written.rows, written.workload.collective, written.workload.ranks);
        QVERIFY(readCurves(session, {&run.id, 1}).value().at(run.id) == written.rows);
        QCOMPARE(readCurves(session, {&run.id, 1}, 2 << 20).value().at(run.id).size(), 1U);
    }

    void readsLegacyFilesWithoutChangingThem()
    {
        const Sandbox sandbox;
        writeLegacyDatabase(sandbox.path("old.db"), legacyRuns());
        const QByteArray before = sandbox.readBytes("old.db");
        const ReviewPtr review = reviewFile(sandbox.path("old.db")).value().at(0).at(0);
        const std::vector<Run> &runs = review->session().runs;
        QCOMPARE(runs[2].state, RunState::Timeout);
        QCOMPARE(runs[3].state, RunState::LaunchError);
        QCOMPARE(review->answer.successes, 4);
        // Neither the run with wrong results nor the crashed one may be the best.
        QCOMPARE(review->answer.bestRunId, 2);
        QCOMPARE(review->answer.recommended, Setting({{"NCCL_IB_TC", "2"}, {"NCCL_ALGO", "Tree"}}));
        QCOMPARE(sandbox.readBytes("old.db"), before);
        QCOMPARE(QDir(sandbox.path()).entryList(QDir::Files | QDir::Hidden), QStringList("old.db"));
    }

    void readsASessionOfSeveralBatches()
    {
        const Sandbox sandbox;
        writeSession(sandbox.path("r.db"), 2 * 4096 - 13);
        const Session session = readSessions(sandbox.path("r.db")).value().at(0);
        QCOMPARE(session.runs.size(), 2 * 4096U);
        QCOMPARE(session.setting(session.runs[8190]), session.info.winner);

        std::vector<LegacyRun> legacy(4096 + 1, {.busbw = 50});
        for (int index = 0; index < std::ssize(legacy); ++index)
            legacy[index].parameters = QString(R"({"A": %1})").arg(index % 20);
        writeLegacyDatabase(sandbox.path("old.db"), legacy);
        const Session old = readSessions(sandbox.path("old.db")).value().at(0);
        QCOMPARE(old.runs.size(), legacy.size());
        for (const Run &run : old.runs)
            QCOMPARE(run.knob(0), QString::number((run.id - 1) % 20));
    }

    void ranksALegacySessionByItsOwnObjective()
    {
        const Sandbox sandbox;
        writeLegacyDatabase(sandbox.path("time.db"), legacyRuns(), "completed", "time_oop",
                            "minimize");
        QCOMPARE(reviewFile(sandbox.path("time.db")).value()[0][0]->answer.value.value(),
                 8000.0 / 70);
        writeLegacyDatabase(sandbox.path("average.db"), legacyRuns(), "failed", "avg_busbw");
        QCOMPARE(reviewFile(sandbox.path("average.db")).value()[0][0]->answer.value, 24.3333);
    }

    void namesWhatIsWrongWithAFile_data()
    {
        QTest::addColumn<QString>("cause");
        for (const char *cause : {"empty", "not an SQLite", "truncated", "corrupt",
                                  "not a results file", "newer", "locked"})
            QTest::newRow(cause) << cause;
    }
    void namesWhatIsWrongWithAFile()
    {
        QFETCH(QString, cause);
        const Sandbox sandbox;
        const QString path = sandbox.path("r.db");
        writeSession(path, 40);
        const QByteArray good = sandbox.readBytes("r.db");
        const QMap<QString, QByteArray> contents = {
            {"empty", ""},
            {"not an SQLite", "hello"},
            {"truncated", good.first(good.size() / 2)},
            {"corrupt", good.first(4096) + QByteArray(good.size() - 4096, 'x')},
            {"not a results file", ""}};
        sandbox.writeBytes("r.db", contents.value(cause, good));
        if (cause == "not a results file" || cause == "newer")
            runSql(path,
                   {cause == "newer" ? "PRAGMA user_version = 99" : "CREATE TABLE songs (title)"});
        const QByteArray before = sandbox.readBytes("r.db");
        Database holder(path, Database::Access::Write);
        if (cause == "locked")
            holder.run("BEGIN EXCLUSIVE");

        const auto sessions = readSessions(path);
        QVERIFY(!sessions);
        VERIFY_CONTAINS(sessions.error().cause, cause);
        QCOMPARE(sessions.error().file, path);
        QCOMPARE(sandbox.readBytes("r.db"), before);
    }

    void damageNeverCrashes()
    {
        const Sandbox sandbox;
        writeSession(sandbox.path("good.db"), 12);
        const QByteArray good = sandbox.readBytes("good.db");
        Random random(12);
        int refused = 0;
        for (int round = 0; round < 150; ++round) {
            QByteArray bytes = good;
            for (int flip = 0; flip < 30; ++flip)
                bytes[qsizetype(random.below(bytes.size()))] = char(random.below(256));
            refused += reviewFile(sandbox.writeBytes("bad.db", bytes)) ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < 150);
    }

    void readsAFileThatAKilledWriterLeft()
    {
        const Sandbox sandbox;
        writeSession(sandbox.path("live.db"), 200);
        Database writer(sandbox.path("live.db"), Database::Access::Write);
        for (const char *statement : {"PRAGMA cache_size = 1", "BEGIN", "DELETE FROM runs",
                                      "UPDATE run_details SET stdout = 'half written'"})
            writer.run(statement);
        VERIFY_STATUS(sandbox.shell("cp live.db dead.db && cp live.db-journal dead.db-journal"), 0);
        const QByteArray before = sandbox.readBytes("dead.db");
        QCOMPARE(readSessions(sandbox.path("dead.db")).value().at(0).runs.size(), 213U);
        QCOMPARE(sandbox.readBytes("dead.db"), before);
    }

    void aReaderOnlyDelaysTheWriter()
    {
        const Sandbox sandbox;
        writeSession(sandbox.path("r.db"), 1);
        std::optional<Database> reader(std::in_place, sandbox.path("r.db"), Database::Access::Read);
        int waits = 0;
        ResultsWriter writer(sandbox.path("r.db"), [&] {
            if (++waits == 2)
                reader.reset();
            return true;
        });
        QVERIFY(writer.commit([](ResultsWriter &own) { own.addRun(1, {}); }));
        QCOMPARE(waits, 2);
        QCOMPARE(readSessions(sandbox.path("r.db")).value().at(0).runs.size(), 15U);
    }

    void oneSessionAtATimeUnderAnyName()
    {
        const Sandbox sandbox;
        QVERIFY(QFile::link(sandbox.write("r.db", ""), sandbox.path("link.db")));
        auto lock = SessionLock::take(sandbox.path("r.db"));
        VERIFY_CONTAINS(SessionLock::take(sandbox.path("link.db")).error().cause,
                        "Another session");
        lock->reset();
        QVERIFY(SessionLock::take(sandbox.path("link.db")));
    }
};

RINGSIDE_TEST(StoreTest)
#include "store_test.moc"
