#include "support/fixtures.h"
#include "support/made_up_trace.h"
#include "support/scripted_nccl.h"
#include "support/ssh_server.h"
#include "support/suite.h"

using namespace ringside;

/// Checks that no secret is leaked, no command is run without the user's consent, and no file of
/// the user's is overwritten.
class SafetyTest : public QObject
{
    Q_OBJECT

    static constexpr auto Token = "hf_Zq81LmXw0PaQ";
    static constexpr auto Knobs = "A: {type: integer, range: [1, 30]}";

    /// Configures a benchmark that works only with the token, and prints it.
    static void configureWithToken(const Sandbox &sandbox)
    {
        sandbox.configure("[ \"$(echo $HF_TOKEN | cksum)\" = \"$(cat expected)\" ] || exit 1\n"
                          "echo \"logged in with $HF_TOKEN\"; env >&2; echo score=${A:-1}",
                          Knobs, "max_runs: 8",
                          QString("fixed_env_vars: {HF_TOKEN: %1}").arg(Token));
        sandbox.shell(QString("echo %1 | cksum > expected").arg(Token));
    }

    static QString filesWithToken(const Sandbox &sandbox, const QString &folder = ".")
    {
        return sandbox.run({"grep", "-rl", "--exclude-dir=agent-*", Token, folder})
            .output.trimmed();
    }

private slots:
    void aSecretReachesTheRanksAndNothingElse()
    {
        Sandbox sandbox;
        configureWithToken(sandbox);
        const Finished tuned = sandbox.shell(
            "set -e; exec > all.txt 2>&1; ringside tune --dry-run; ringside check\n"
            "ringside tune --set output.verbosity=2; db=$(echo optimization_runs/*/results.db)\n"
            "ringside analyze $db --json; ringside analyze $db --report r.html --export-report r\n"
            "ringside export $db --format env; ringside init --from $db --output next.yaml");
        QVERIFY2(tuned.status == 0, qPrintable(sandbox.read("all.txt").right(2000)));
        QCOMPARE(sandbox.review()->answer.successes, 8);
        QCOMPARE(filesWithToken(sandbox), "./config.yaml");
        VERIFY_CONTAINS(sandbox.read("all.txt"), "logged in with <secret-HF_TOKEN>");

        const QString resume = "tune --max-runs 16 --resume " + sandbox.database();
        const Finished refused = sandbox.ringside(resume);
        QVERIFY(refused.status > 0);
        VERIFY_CONTAINS(refused.errors, "HF_TOKEN");
        sandbox.setVariable("HF_TOKEN", Token);
        VERIFY_STATUS(sandbox.ringside(resume), 0);
        QCOMPARE_GT(sandbox.review()->answer.successes, 8);
        QCOMPARE(filesWithToken(sandbox), "./config.yaml");
    }

    void aSecretIsNotLeftOnAHost()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server;
        const Sandbox sandbox;
        configureWithToken(sandbox);
        const Finished finished = sandbox.ringside("tune" + server.flags());
        VERIFY_STATUS(finished, 0);
        QCOMPARE(sandbox.review()->answer.successes, 8);
        QVERIFY(!finished.all().contains(Token));
        QCOMPARE(filesWithToken(sandbox), "./config.yaml");
        QCOMPARE(filesWithToken(sandbox, server.home()), "");
    }

    void anOlderFilesSecretIsHiddenAsItIsRead()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=${A:-1}", Knobs, "max_runs: 8");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        runSql(sandbox.database(),
               {QString("UPDATE sessions SET config = config || 'fixed_env_vars: {HF_TOKEN: %1}'")
                    .arg(Token),
                QString("UPDATE run_details SET command = 'env HF_TOKEN=%1 ./bench.sh', stderr = "
                        "'%1', environment = '{\"HF_TOKEN\": \"%1\"}'")
                    .arg(Token)});
        VERIFY_STATUS(sandbox.shell("set -e; mkdir out; cd out; db=" + sandbox.database()
                                    + "\nringside analyze $db --json --report r.html > a.json\n"
                                      "ringside export $db --format env > b.env\n"
                                      "ringside init --from $db"),
                      0);
        VERIFY_CONTAINS(sandbox.read("out/r.html"), "HF_TOKEN");
        QCOMPARE(filesWithToken(sandbox, "out"), "");
    }

    void somebodyElsesCommandsAreShownBeforeTheyRun()
    {
        const ScriptedNccl theirs("method: grid, score: per_size");
        VERIFY_STATUS(theirs.ringside("tune"), 0);
        const QString calls = theirs.read("calls");
        const Sandbox ours;
        const QString file = theirs.database();
        for (const QString &command :
             {"confirm " + file, "tune --validation-runs 2 --resume " + file}) {
            const Finished refused = ours.ringside(command);
            VERIFY_STATUS(refused, 2);
            VERIFY_CONTAINS(refused.errors, "all_reduce_perf");
            VERIFY_CONTAINS(refused.errors, "--trust");
            VERIFY_CONTAINS(ours.ringside(command + " --dry-run").output, "all_reduce_perf");
        }
        QCOMPARE(theirs.read("calls"), calls);
        VERIFY_STATUS(ours.ringside("confirm --rounds 2 --trust " + file), 0);
        QVERIFY(theirs.read("calls").size() > calls.size());

        // Our own file is no longer trusted once its commands have been changed.
        runSql(file, {"UPDATE sessions SET config = replace(config, './launch', './other')"});
        VERIFY_CONTAINS(theirs.ringside("confirm " + file).errors, "--trust");
    }

    void noOutputReplacesWhatAUserWouldMiss()
    {
        const ScriptedNccl sandbox("method: grid, score: per_size");
        sandbox.writeBytes("trace/1.pfw", MadeUpTrace().healthyRank(1).text);
        sandbox.write("mine.csv", "name,size\na,1\n");
        runSql(sandbox.path("mine.db"), {"CREATE TABLE job (note TEXT)"});
        VERIFY_STATUS(sandbox.shell("set -e; ringside tune; ringside io trace --bundle bundle\n"
                                    "cp optimization_runs/*/results.db .; ln -s results.db link\n"
                                    "ringside diagnose bundle"),
                      0);
        for (const char *command :
             {"export results.db --format tuner --output", "diagnose bundle --output",
              "plan bundle/findings.jsonl --output", "io trace --sqlite"}) {
            for (const char *file : {"results.db", "link", "config.yaml", "mine.csv", "mine.db",
                                     "trace/1.pfw", "bundle/facts.jsonl"}) {
                const QByteArray before = sandbox.readBytes(file);
                const QString line = QString(command) + ' ' + file;
                QVERIFY2(sandbox.ringside(line).status > 0, qPrintable(line));
                QVERIFY2(sandbox.readBytes(file) == before, qPrintable(line));
            }
        }
    }

    void everyOutputReplacesItsOwnEarlierOne()
    {
        const ScriptedNccl sandbox("method: grid, score: per_size");
        sandbox.writeBytes("trace/1.pfw", MadeUpTrace().healthyRank(1).text);
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        const QString file = sandbox.database();
        for (const QString &command : QStringList{
                 "export --format tuner --output t.conf " + file,
                 "analyze --export-report r --report r.html --report r.pdf " + file,
                 "analyze --plot all --plot-format csv " + file, "table t.conf --plot-file t.svg",
                 "io trace --csv tables --sqlite io.db --bundle bundle", "diagnose bundle",
                 "plan bundle/findings.jsonl --output plans.jsonl"}) {
            VERIFY_STATUS(sandbox.ringside(command), 0);
            VERIFY_STATUS(sandbox.ringside(command), 0);
        }
    }

    void aDiskWithoutLocksWorksAndRefusesASecondWriter()
    {
        Sandbox sandbox;
        sandbox.setVariable("LD_PRELOAD", RINGSIDE_TEST_PROGRAMS "/liblockless-disk.so");
        sandbox.setVariable("ASAN_OPTIONS", "detect_leaks=0:verify_asan_link_order=0");
        QVERIFY(sandbox.shell("flock -n probe true").status > 0);
        sandbox.configure("if [ $call = 4 ]; then touch hung; sleep 300; fi; echo score=${A:-1}",
                          Knobs, "max_runs: 10");
        const auto first = sandbox.startRingside("tune");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(sandbox.path("hung")), 60'000);
        const QString resume = "tune --resume " + sandbox.database();
        VERIFY_CONTAINS(sandbox.ringside(resume).errors, "Another session");
        QCOMPARE(
            sandbox.ringside("analyze --json " + sandbox.database()).json()["sessions"][0]["live"],
            true);
        first->kill();
        first->waitForFinished();
        VERIFY_STATUS(sandbox.ringside(resume), 0);
        QCOMPARE(sandbox.review()->answer.runs, 10);
    }
};

RINGSIDE_TEST(SafetyTest)
#include "safety_test.moc"
