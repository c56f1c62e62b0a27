#include "support/made_up_job.h"
#include "support/ssh_server.h"
#include "support/suite.h"

using namespace ringside;

class ExplainTest : public QObject
{
    Q_OBJECT

    static void writeRanks(const Sandbox &sandbox, const QString &folder)
    {
        const MadeUpJob job;
        for (int rank = 0; rank < 6; ++rank)
            sandbox.write(QString("%1/nccl-%2.log").arg(folder).arg(rank),
                          job.linesOf(rank).join("").remove(rank / 2 == 1 ? "/GDRDMA" : "never"));
    }

    static QString culpritIn(const Finished &finished)
    {
        const QJsonValue finding = finished.json()["findings"].toArray().at(0);
        return finding["rule"].toString() + ' ' + finding["hosts"][0].toString() + finished.errors;
    }

private slots:
    void everyFormOfInputGivesTheSameAnswer()
    {
        const Sandbox sandbox;
        writeRanks(sandbox, "logs");
        VERIFY_STATUS(
            sandbox.shell("tar czf logs.tar.gz logs && cat logs/* > job.log && gzip -k job.log"),
            0);
        for (const char *input : {"logs", "logs/*", "logs.tar.gz", "job.log", "job.log.gz",
                                  "- < job.log", "- < logs.tar.gz"})
            QCOMPARE(culpritIn(sandbox.shell(QString("ringside explain --json ") + input)),
                     "gdr-off n1");
        const QJsonValue proof = sandbox.ringside("explain logs --json")
                                     .json()["findings"]
                                     .toArray()
                                     .at(0)["evidence"][0];
        QCOMPARE(sandbox.read(proof["file"].toString()).split('\n').at(proof["line"].toInt() - 1),
                 proof["text"].toString());
    }

    void logsOnAnotherHostAreFetched()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server;
        writeRanks(server.files(), "home/my logs");
        server.files().write("home/job.log", MadeUpJob().with("/GDRDMA", "", 1));
        const Sandbox sandbox;
        const auto explain = [&](const QString &path) {
            return sandbox.run(
                {"ringside", "explain", path, "--json", "--ssh-config", server.configFile()});
        };
        QCOMPARE(culpritIn(explain("cluster:my logs")), "gdr-off n1");
        QCOMPARE(culpritIn(explain("cluster:job.log")), "gdr-off n1");
        VERIFY_CONTAINS(explain("cluster:job.log").output, "\"cluster:job.log\"");
        VERIFY_STATUS(explain("cluster:absent.log"), 2);
    }

    void findingAFaultIsWorkDone()
    {
        const Sandbox sandbox;
        sandbox.write("slow.log", MadeUpJob().with("/GDRDMA", ""));
        sandbox.write("fast.log",
                      MadeUpJob().text()
                          + MadeUpJob().line(0, "NCCL_NET_GDR_LEVEL set by environment to PHB"));
        sandbox.write("notes.txt", "nothing of NCCL\n");
        VERIFY_STATUS(sandbox.ringside("explain slow.log"), 0);
        VERIFY_STATUS(sandbox.ringside("explain slow.log --fail-on-problem"), 1);
        VERIFY_STATUS(sandbox.ringside("explain fast.log --fail-on-problem"), 0);
        VERIFY_STATUS(sandbox.ringside("explain fast.log --gpu Z80"), 2);
        const Finished refused = sandbox.ringside("explain notes.txt");
        VERIFY_STATUS(refused, 2);
        VERIFY_CONTAINS(refused.errors, "NCCL_DEBUG=INFO");

        QStringList differing;
        for (const QJsonValue row : sandbox.ringside("explain slow.log --against fast.log --json")
                                        .json()["differences"]
                                        .toArray())
            differing << row["fact"].toString();
        QCOMPARE(differing.join(' '), "Problems GPUDirect NCCL_NET_GDR_LEVEL");
    }

    void aReportKeepsTextAsTextAndHidesSecrets()
    {
        const Sandbox sandbox;
        const MadeUpJob job;
        sandbox.write("job.log",
                      job.text() + job.line(0, "NCCL_ALGO set by environment to <b>Ring")
                          + job.line(0, "NCCL_API_TOKEN set by environment to hunter2hunter2")
                          + madeUpTable(3, 2, {90, 96, 97}));
        const Finished finished =
            sandbox.ringside("explain job.log --report job.html --plot all --plot-format csv");
        VERIFY_STATUS(finished, 0);
        VERIFY_CONTAINS(sandbox.read("job.html"), "&lt;b&gt;Ring");
        VERIFY_CONTAINS(sandbox.read("bandwidth.csv"), "Ceiling");
        QVERIFY(!(sandbox.read("job.html") + finished.all()).contains("hunter2"));
    }

    void aScanOfLogsAndOfTheirImportAgree()
    {
        const Sandbox sandbox;
        for (int first = 0; first < 5; ++first) {
            for (int second = first + 1; second < 5; ++second) {
                const double rate = first == 3 || second == 3 ? 10 : 40;
                const QString log =
                    madeUpTable(2, 1, {rate, rate + first / 10.0, rate + second / 10.0});
                sandbox.write(QString("logs/%1%2.log").arg(first).arg(second),
                              QString(log)
                                  .replace(" n0 ", QString(" g%1 ").arg(first))
                                  .replace(" n1 ", QString(" g%1 ").arg(second)));
            }
        }
        VERIFY_STATUS(sandbox.ringside("import logs --into pairs.db"), 0);
        for (const char *input : {"logs", "pairs.db"})
            QCOMPARE(sandbox.ringside(QString("scan --json ") + input).json()["exclude"], "g3");
        VERIFY_STATUS(sandbox.ringside(
                          "scan logs --good-nodes good.txt --report scan.html --fail-on-problem"),
                      1);
        QCOMPARE(sandbox.read("good.txt"), "g0\ng1\ng2\ng4\n");
        QCOMPARE(sandbox.ringside("scan logs --json --network-gbps 400").json()["all_slow"], false);
        QCOMPARE(sandbox.ringside("scan logs --json --network-gbps 1600").json()["all_slow"], true);
    }

    void anImportedLogGetsTheSameExplanation()
    {
        const Sandbox sandbox;
        sandbox.write("logs/a.log",
                      MadeUpJob().with("/GDRDMA", "") + madeUpTable(3, 2, {30, 31, 31}));
        sandbox.write("plain/a.log", madeUpTable(3, 2, {30, 90, 96, 97}));
        VERIFY_STATUS(sandbox.ringside("import logs --into a.db"), 0);
        VERIFY_CONTAINS(sandbox.ringside("analyze a.db").output, "GPUDirect RDMA is off");
        QCOMPARE(culpritIn(sandbox.ringside("explain a.db --run 1 --json")), "gdr-off n0");
        VERIFY_STATUS(sandbox.ringside("import plain --into b.db --network-gbps 800"), 0);
        VERIFY_CONTAINS(
            sandbox.ringside("analyze b.db --summary --plot sizes --plot-format csv").output,
            "The room is below 2");
        VERIFY_CONTAINS(sandbox.read("sizes.csv"), "Ceiling");
    }
};

RINGSIDE_TEST(ExplainTest)
#include "explain_test.moc"
