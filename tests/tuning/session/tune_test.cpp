#include "store/results_file.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class TuneTest : public QObject
{
    Q_OBJECT

    static constexpr auto OneKnob = "A: {type: integer, range: [1, 6]}";

private slots:
    void leavesTheLegacyToolsFiles()
    {
        const Sandbox sandbox;
        sandbox.configure("echo noise >&2; echo score=${A:-2}", OneKnob, "validation_runs: 2");
        const Finished finished = sandbox.ringside("tune --config config.yaml --json");
        VERIFY_STATUS(finished, 0);
        VERIFY_CONTAINS(finished.errors,
                        QRegularExpression(R"(\[ ?\d+/\d+\] Search .* best 6\.00, .* left)"));
        QVERIFY(!finished.all().contains('\x1b'));
        const QJsonValue session = finished.json().value("sessions")[0];
        QCOMPARE(session["status"], "completed");
        QCOMPARE(session["stop_reason"], "space-used-up");
        QCOMPARE(session["runs"], sandbox.read("calls").size());
        QCOMPARE(session["recommended"]["parameters"], QJsonObject({{"A", 6}}));
        QCOMPARE(qRound(session["gain"]["low"].toDouble()), 200);
        VERIFY_CONTAINS(sandbox.database(), QRegularExpression(R"(/run_\d{8}_\d{6}/results\.db$)"));
        QCOMPARE(sandbox.read(sandbox.sessionFile("test_outputs/run_0001/output.log")),
                 "score=2\n");
        QCOMPARE(sandbox.read(sandbox.sessionFile("test_outputs/run_0001/error.log")), "noise\n");
        VERIFY_CONTAINS(sandbox.read(sandbox.sessionFile("test_outputs/run_0004/parameters.txt")),
                        QRegularExpression("^A=\\d\n$"));
    }

    void minimises()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=${A:-4}", OneKnob, "direction: minimize");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const ReviewPtr review = sandbox.review();
        QCOMPARE(review->answer.recommended, Setting({{"A", "1"}}));
        QCOMPARE(review->session().find(*review->answer.bestRunId)->value, 1);
        QCOMPARE(qRound(review->answer.gain->percent), 75);
    }

    void flagsChangeTheSearchAndAreStored()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=$A", OneKnob,
                          "method: bayesian, baseline_runs: 0, validation_runs: 0");
        VERIFY_STATUS(sandbox.ringside("tune --method grid --iterations 6"), 0);
        const Session session = sandbox.review()->session();
        QCOMPARE(session.info.method, "grid");
        QCOMPARE(session.info.overrides["optimization.max_iterations"], "6");
        QCOMPARE(session.runs.size(), 6U);
        QVERIFY(std::ranges::is_sorted(session.runs, {}, &Run::value));
        QVERIFY(!sandbox.review()->answer.gain);
    }

    void bestConfigIsSafeToSource()
    {
        Sandbox sandbox;
        sandbox.setVariable("SPARE", "left over");
        sandbox.configure(
            R"(if [ -n "$A" ]; then echo score=2; else echo score=1; fi)",
            R"(A: {type: categorical, values: ["x'; touch pwned; '\n$(touch pwned)!"]}, SPARE: {type: categorical, values: [null, 1]})",
            "", "fixed_env_vars: {FIXED: 'a b `touch pwned`'}");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        QCOMPARE(sandbox
                     .shell(". " + sandbox.sessionFile("best_config.txt")
                            + R"(; sh -c 'printf "%s|" "$A" "$FIXED" "${SPARE-unset}"')")
                     .output,
                 "x'; touch pwned; '\n$(touch pwned)!|a b `touch pwned`|unset|");
        QVERIFY(!QFile::exists(sandbox.path("pwned")));
    }

    void recommendsTheDefaultsWithoutAGain()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=$((100 - ${A:-0}))", OneKnob, "");
        const Finished finished = sandbox.ringside("tune");
        VERIFY_STATUS(finished, 0);
        VERIFY_CONTAINS(finished.output, "No gain shown");
        QVERIFY(!sandbox.read(sandbox.sessionFile("best_config.txt")).contains("export"));
    }

    void aBrokenSetUpFailsEarlyAndSaysWhy()
    {
        const Sandbox sandbox;
        sandbox.configure("echo 'no such device' >&2; exit 3",
                          "A: {type: integer, range: [1, 999]}", "max_runs: 50");
        const Finished finished = sandbox.ringside("tune");
        VERIFY_STATUS(finished, 1);
        VERIFY_CONTAINS(finished.errors.section("error:", -1), "no such device");
        QCOMPARE(sandbox.read("calls").size(), 6);
        QCOMPARE(sandbox.review()->session().info.status, SessionStatus::Failed);
        QVERIFY(!QFile::exists(sandbox.sessionFile("best_config.txt")));

        sandbox.write("bench.sh", "#!/bin/sh\necho score=1\n");
        VERIFY_STATUS(sandbox.ringside("tune --resume " + sandbox.database()), 0);
        QVERIFY(sandbox.review()->answer.baseline);

        QFile::remove(sandbox.path("bench.sh"));
        VERIFY_STATUS(sandbox.ringside("tune"), 1);
        QCOMPARE(sandbox.review()->session().runs.size(), 3U);
        QCOMPARE(sandbox.review()->session().runs[0].state, RunState::LaunchError);
    }

    void recordsTheEnvironmentWithoutSecrets()
    {
        Sandbox sandbox;
        sandbox.setVariable("NCCL_DEBUG", "WARN");
        sandbox.setVariable("NCCL_AUTH_TOKEN", "hush");
        sandbox.configure("echo score=1", OneKnob, "max_runs: 2");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const RunDetails details = readDetails(sandbox.review()->session(), 1).value();
        QVERIFY(std::ranges::count(details.environment, Variable{"NCCL_DEBUG", "WARN"}) == 1);
        QVERIFY(std::ranges::count(details.environment, Variable{"A", std::nullopt}) == 1);
        QCOMPARE(details.hosts, QSysInfo::machineHostName());
        QVERIFY(!sandbox.readBytes(sandbox.database()).contains("hush"));
    }

    void warmStartGuidesButDoesNotCount()
    {
        const Sandbox sandbox;
        const QString knob = "A: {type: integer, range: [1, 40]}";
        const QString peak = "echo score=$((%1 - (A - 31) * (A - 31)))";
        sandbox.configure(peak.arg(9000), knob + ", GONE: {type: categorical, values: [x, y]}",
                          "baseline_runs: 0, validation_runs: 0, max_runs: 25");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        QVERIFY(QFile::rename(sandbox.database(), sandbox.path("earlier.db")));
        sandbox.configure(
            peak.arg(1000), knob + ", NEW: {type: categorical, values: [0, 1]}",
            "baseline_runs: 0, validation_runs: 0, max_runs: 4, warm_start: earlier.db");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const ReviewPtr review = sandbox.review();
        QCOMPARE(review->answer.runs, 4);
        QVERIFY(review->session().runs[0].value >= 990);
        QVERIFY(review->answer.value <= 1000);
        VERIFY_STATUS(sandbox.ringside("tune --warm-start missing.db"), 2);
    }
};

RINGSIDE_TEST(TuneTest)
#include "tune_test.moc"
