#include "io/diagnosis/bundle.h"
#include "io/live/channel.h"
#include "io/live/window_cutter.h"
#include "support/made_up_trace.h"
#include "support/slurm_cluster.h"
#include "support/ssh_server.h"
#include "support/suite.h"

using namespace ringside;

class ChainTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_rules = " --rules rules.yaml --view window";

    /// Returns one window of a rank that waits for its data, for a shorter time in each later
    /// window.
    static QByteArray window(int pid, int number)
    {
        MadeUpTrace trace{.pid = pid};
        const qint64 start = number * 1'000'000LL;
        const qint64 wait = 800'000 - 100'000 * number + pid;
        return trace.add("window", "epoch.start", start, 0)
            .add("dataloader", "fetch.iter", start + 1, wait)
            .add("compute", "compute", start + wait + 1, 100'000)
            .add("pipeline", "epoch", start, 990'000)
            .add("window", "epoch.block", start + 990'000, 0)
            .text;
    }

    QJsonArray factsIn(const QString &bundle) const
    {
        std::vector<Problem> warnings;
        QJsonArray all;
        for (const QJsonValue envelope :
             io::readJsonLines(m_sandbox.path(bundle + "/facts.jsonl"), warnings)
                 .value_or(QJsonArray())) {
            for (const QJsonValue fact : envelope["facts"].toArray())
                all.append(fact);
        }
        return all;
    }

    static std::unique_ptr<io::Channel> connectTo(int port, io::Channel::Direction direction)
    {
        return std::move(
            io::openZeroMq(QString::number(port), direction, io::Channel::Setup::Connect).value());
    }

    static std::unique_ptr<io::Channel> bindTo(int port, io::Channel::Direction direction)
    {
        return std::move(
            io::openZeroMq(QString::number(port), direction, io::Channel::Setup::Bind).value());
    }

    QJsonObject answerOf(const QString &flags) const
    {
        const Finished finished = m_sandbox.ringside("io --json --rows --view time,file "
                                                     + m_sandbox.path("many") + flags);
        return finished.status == 0 ? finished.json() : QJsonObject{{"error", finished.errors}};
    }

private slots:
    void initTestCase()
    {
        m_sandbox.write("rules.yaml",
                        "rules:\n- {id: r, fact_type: fetch_pressure, source_view: window, when: f "
                        "> 0.2, severity_score: f, opportunity_tags: [dataloader_prefetch],\n"
                        "   derived_metrics: {f: fetch_data_time_proc_max / 0.7, whole: "
                        "fetch_data_time_proc_frac_total}}\n");
        for (int pid = 1; pid <= 2; ++pid)
            m_sandbox.writeBytes(QString("whole/%1.pfw").arg(pid),
                                 window(pid, 1) + window(pid, 2) + window(pid, 3));
        for (int pid = 1; pid <= 5; ++pid)
            m_sandbox.writeBytes(QString("many/%1.pfw").arg(pid),
                                 MadeUpTrace()
                                     .healthyRank(pid)
                                     .add("POSIX", "read", 5, 70'000 * pid, R"(,"fhash":9,"ret":1)")
                                     .text);
        m_sandbox.write("many/6.pfw",
                        R"({"name":"FH","ph":"M","args":{"name":"/data/shared","value":9}})");
    }

    void upstreamsCommandLinesCarryOver()
    {
        const Finished analysed = m_sandbox.ringside(
            "io analyzer/preset=ai trace_path=whole view_types=[window] cluster=slurm "
            "facts.enabled=true facts.eval_rule_file=rules.yaml output=file output.path=offline");
        VERIFY_STATUS(analysed, 0);
        VERIFY_CONTAINS(analysed.errors, "cluster=slurm has no meaning here");
        QCOMPARE(factsIn("offline").size(), 3);
        VERIFY_CONTAINS(
            m_sandbox
                .ringside("diagnose input=file input.path=offline output=console --trend cusum")
                .output,
            "stable");
        VERIFY_CONTAINS(m_sandbox.ringside("plan offline/findings.jsonl").output,
                        "dlio.prefetch_size: 2 → 3");
        VERIFY_STATUS(m_sandbox.ringside("plan offline/facts.jsonl"), 2);
    }

    void aGrowingFolderGivesTheOfflineFacts()
    {
        QVERIFY(QDir(m_sandbox.path()).mkdir("growing"));
        const auto follower = m_sandbox.startRingside(
            "io growing --follow --expect-ranks 2 --bundle followed" + m_rules);
        for (int number = 1; number <= 3; ++number) {
            m_sandbox.writeBytes("1", window(1, number));
            m_sandbox.writeBytes("2", window(2, number));
            VERIFY_STATUS(
                m_sandbox.shell("head -c 200 1 >> growing/1.pfw; gzip < 2 >> growing/2.pfw.gz; "
                                "sleep 0.2; tail -c +201 1 >> growing/1.pfw"),
                0);
            QTRY_COMPARE_WITH_TIMEOUT(factsIn("followed").size(), number, 30'000);
        }
        follower->terminate();
        VERIFY_STATUS(Sandbox::finish(*follower), 0);
        QCOMPARE(factsIn("followed"), factsIn("offline"));
    }

    void theLiveChainMovesAKnobTwiceAndSurvivesRubbish()
    {
        const QList<int> ports = freePorts(5);
        const auto planner =
            m_sandbox.startRingside(QString("plan --json --idle 0 --connect %1 --send %2 --acks %3")
                                        .arg(ports[2])
                                        .arg(ports[3])
                                        .arg(ports[4]));
        const auto diagnoser = m_sandbox.startRingside(
            QString("diagnose --json --idle 0 --trend cusum --listen %1 --send %2")
                .arg(ports[1])
                .arg(ports[2]));
        const auto analyzer = m_sandbox.startRingside(
            QString("io --json --idle 0 --expect-ranks 2 --bundle live --listen %1 --send %2")
                .arg(ports[0])
                .arg(ports[1])
            + m_rules);
        const auto tracer = connectTo(ports[0], io::Channel::Direction::Out);
        const auto stranger = connectTo(ports[1], io::Channel::Direction::Out);
        const auto plans = connectTo(ports[3], io::Channel::Direction::In);
        const auto answers = connectTo(ports[4], io::Channel::Direction::Out);
        stranger->send({"rubbish"});
        stranger->send({R"({"artifact_type":"view"})", "PAR1"});
        tracer->send({"\xff\xfe rubbish"});
        QCOMPARE(stranger->flush(30'000), 0);
        // The port must be open on loopback only.
        QVERIFY(m_sandbox.read("/proc/net/tcp")
                    .contains(QString("0100007F:%1 00000000:0000 0A")
                                  .arg(ports[1], 4, 16, QChar('0'))
                                  .toUpper()));
        for (int number = 1; number <= 3; ++number) {
            tracer->send({window(1, number)});
            tracer->send({window(2, number)});
            QCOMPARE(tracer->flush(30'000), 0);
            if (number > 1)
                continue;
            const QJsonValue plan =
                QJsonDocument::fromJson(plans->receive(30'000).value(1)).object();
            QCOMPARE(plan["new_value"], 4);
            answers->send(
                {QJsonDocument(
                     {{"plan_id", plan["plan_id"]}, {"status", "applied"}, {"window_index", 1}})
                     .toJson()});
            QCOMPARE(answers->flush(30'000), 0);
            QTest::qWait(300);
        }
        const QJsonValue second = QJsonDocument::fromJson(plans->receive(30'000).value(1)).object();
        QCOMPARE(second["old_value"], 4);
        QCOMPARE(second["window_index"], 3);
        tracer->send({R"({"name":"end"})"});
        QCOMPARE(Sandbox::finish(*analyzer).json()["bad"], 1);
        QCOMPARE(Sandbox::finish(*diagnoser).json()["bad"], 1);
        QCOMPARE(Sandbox::finish(*planner).json()["plans"].toArray().size(), 2);
        QCOMPARE(factsIn("live"), factsIn("offline"));
    }

    void aSlowStageGetsAllThatWasSentBeforeTheSenderLeft_data()
    {
        QTest::addColumn<bool>("senderBinds");
        QTest::addColumn<int>("count");
        for (const int count : {2, 900}) {
            QTest::addRow("sender binds, %d", count) << true << count;
            QTest::addRow("receiver binds, %d", count) << false << count;
        }
    }

    void aSlowStageGetsAllThatWasSentBeforeTheSenderLeft()
    {
        using enum io::Channel::Direction;
        QFETCH(const bool, senderBinds);
        QFETCH(const int, count);
        const int port = freePorts(1).first();
        const auto receiver = senderBinds ? connectTo(port, In) : bindTo(port, In);
        auto sender = senderBinds ? bindTo(port, Out) : connectTo(port, Out);
        const QByteArray body(100, 'x');
        for (int number = 0; number < count; ++number)
            sender->send({QByteArray::number(number), body});
        QCOMPARE(sender->flush(30'000), 0);
        sender.reset();
        QTest::qWait(200);
        for (int number = 0; number < count; ++number)
            QCOMPARE(receiver->receive(10'000), QByteArrayList({QByteArray::number(number), body}));
    }

    void noDeadRankOrFloodHoldsAWindowOpen()
    {
        io::WindowCutter cutter({.ranks = 2, .patienceMilliseconds = 500, .mostBytes = 100'000});
        cutter.take(window(1, 1) + window(2, 1).left(window(2, 1).indexOf('\n')));
        QVERIFY(!cutter.next());
        QTest::qWait(600);
        QCOMPARE(cutter.next().value().missingRanks, 1);
        cutter.take(MadeUpTrace{.pid = 2}.add("a", "late", 0, 1).text);
        QCOMPARE(cutter.counts().lateLines, 1);
        cutter.take(MadeUpTrace().add("window", "epoch.start", 0, 0).text
                    + MadeUpTrace().add("a", "b", 0, 1).text.repeated(5000));
        QVERIFY(cutter.next().value().lines.size() <= 200'001
                && cutter.counts().droppedLines > 3000);
    }

    void slurmTasksGiveTheSameAnswerAndKeepTheirParts()
    {
        REQUIRE_OR_SKIP(SlurmCluster::isAvailable(), "Slurm and root");
        const SlurmCluster cluster(m_sandbox);
        QVERIFY(cluster.isReady());
        // The second task dies on its first attempt.
        const QString prolog = m_sandbox.write(
            "prolog",
            "#!/bin/sh\nif [ $SLURM_PROCID = 1 ] && mkdir died; then kill -9 $PPID; fi\n");
        const QJsonObject expected = answerOf({});
        QCOMPARE(answerOf(" --slurm-tasks 2 --parts parts --launcher-args=--task-prolog=" + prolog),
                 expected);
        QVERIFY(QFile::exists(m_sandbox.path("died")));
        QCOMPARE(m_sandbox.ringside("io many --slurm-tasks 2 --parts parts").errors, "");
        m_sandbox.write("many/6.pfw", m_sandbox.read("many/6.pfw") + '\n');
        VERIFY_CONTAINS(m_sandbox.ringside("io many --slurm-tasks 2 --parts parts").errors,
                        "Reading 1 file:");
        QCOMPARE(QDir(m_sandbox.path("parts")).entryList(QDir::Files).size(), 6);
        VERIFY_CONTAINS(
            answerOf(" --slurm-tasks 2 --parts other --launcher-args=-pnowhere")["error"]
                .toString(),
            "partition");
    }

    void mpirunStartsTheSameTasks()
    {
        m_sandbox.write("bin/mpirun", "#!/bin/sh\nexec "
                                          + QStandardPaths::findExecutable(openMpiProgram())
                                          + " --oversubscribe \"$@\"\n");
        m_sandbox.setVariable("PATH", m_sandbox.path("bin:") + qEnvironmentVariable("PATH"));
        QCOMPARE(answerOf(" --mpi-tasks 3 --parts by-mpi"), answerOf({}));
    }

    void aHostAnalysesWhereTheTraceLies()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        const SshServer server;
        QCOMPARE(answerOf(server.flags() + " --rules rules.yaml"), answerOf(" --rules rules.yaml"));
        VERIFY_STATUS(m_sandbox.ringside("io --csv there --view file " + m_sandbox.path("many")
                                         + server.flags()),
                      0);
        VERIFY_STATUS(m_sandbox.ringside("io --csv here --view file many"), 0);
        VERIFY_STATUS(m_sandbox.shell("diff -r here there"), 0);
        VERIFY_CONTAINS(m_sandbox.ringside("io absent" + server.flags()).errors, "no such file");
    }

    void theDemoFindsTheStallAndTunesIt()
    {
        m_sandbox.setVariable("LOADER_EPOCHS", "1");
        const Finished finished = m_sandbox.ringside("demo --io --max-runs 12 --output-dir demo");
        VERIFY_STATUS(finished, 0);
        VERIFY_CONTAINS(finished.output, "The job waits for its input");
        VERIFY_CONTAINS(finished.output, "Stalled");
        const QString session =
            m_sandbox.shell("ls demo/*/optimization_runs/*/results.db").output.trimmed();
        const ReviewPtr review = reviewFile(m_sandbox.path(session)).value().back().back();
        const auto first = std::ranges::find(review->session().runs, Phase::Search, &Run::phase);
        QCOMPARE(review->session().setting(*first), review->history.config->search.firstRun);
        QCOMPARE(review->answer.successes, 12);
        QVERIFY(review->answer.gain);
    }
};

RINGSIDE_TEST(ChainTest)
#include "chain_test.moc"
