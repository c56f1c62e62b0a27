#include "support/ssh_server.h"
#include "support/stand_in_session.h"
#include "support/suite.h"

using namespace ringside;

class SharedLaunchTest : public QObject
{
    Q_OBJECT

    static QStringList settingsThat(const Sandbox &sandbox, RunState state)
    {
        const ReviewPtr review = sandbox.review();
        QStringList found;
        for (const Run &run : review->session().runs) {
            if (run.state == state)
                found << review->session().setting(run).values().join(' ');
        }
        found.removeDuplicates();
        return found;
    }

private slots:
    void aFewLaunchesMakeAGoodTable_data()
    {
        QTest::addColumn<int>("version");
        QTest::addColumn<QString>("ranks");
        for (int version = 2; version <= 6; ++version)
            QTest::addRow("version %d", version) << version << StandInSession::Threads;
        QTest::addRow("processes") << 6
                                   << "num_processes: 2, test_args: -t 2, launcher_args: "
                                      "--oversubscribe, launcher_path: "
                                          + openMpiProgram();
    }
    void aFewLaunchesMakeAGoodTable()
    {
        QFETCH(int, version);
        QFETCH(QString, ranks);
        StandInSession sandbox("null, 1, 2, 4, 8", ranks);
        sandbox.setVariable("STAND_IN_VERSION", QString::number(version));
        const Finished tuned = sandbox.ringside("tune");
        VERIFY_STATUS(tuned, 0);
        QVERIFY2(sandbox.launches().size() <= 8, qPrintable(sandbox.read("launches")));
        QCOMPARE(sandbox.launches().filter("plugin=0").size(), 3);
        QCOMPARE(settingsThat(sandbox, RunState::Ok).filter("NVLS"), QStringList());

        VERIFY_STATUS(sandbox.exportTable(), 0);
        QVERIFY(!sandbox.read("t.conf.env").contains("export NCCL_MIN_NCHANNELS"));
        const double regret = sandbox.regret({1, 2, 4, 8});
        QVERIFY2(regret < 2, qPrintable(QString::number(regret) + sandbox.read("t.conf")));
        VERIFY_CONTAINS(sandbox.read("t.conf.loaded"), "ranks=4");
        // The library's own choice is the best for the largest sizes, so they have no rule.
        QVERIFY2(sandbox.rules().last().section(',', 2, 2).toDouble() < 1e8,
                 qPrintable(sandbox.read("t.conf")));
    }

    void aFloorIsExportedOnlyWhereItGains()
    {
        for (const int useful : {8, 32}) {
            StandInSession sandbox("null, 2, 8, 16, 32");
            sandbox.setVariable("STAND_IN_USEFUL_CHANNELS", QString::number(useful));
            VERIFY_STATUS(sandbox.ringside("tune"), 0);
            QVERIFY2(sandbox.launches().size() <= 8, qPrintable(sandbox.read("launches")));
            const Finished exported = sandbox.exportTable();
            QCOMPARE(exported.errors.startsWith("The table needs NCCL_MIN_NCHANNELS=32"),
                     useful == 32);
            QCOMPARE(sandbox.read("t.conf.env").contains("export NCCL_MIN_NCHANNELS=32"),
                     useful == 32);
            QVERIFY2(sandbox.regret({2, 8, 16, 32}) < 2, qPrintable(sandbox.read("t.conf")));
        }
    }

    void aFaultLosesOneSetting_data()
    {
        QTest::addColumn<RunState>("state");
        QTest::addRow("HANG") << RunState::Timeout;
        QTest::addRow("CRASH") << RunState::Failed;
        QTest::addRow("WRONG") << RunState::WrongResults;
    }
    void aFaultLosesOneSetting()
    {
        QFETCH(RunState, state);
        StandInSession sandbox("null, 1, 2, 4, 8",
                               StandInSession::Threads + QString(", timeout: 2"));
        sandbox.setVariable(QString("STAND_IN_") + QTest::currentDataTag(), "TREE/LL/1");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        QCOMPARE(settingsThat(sandbox, state), QStringList{"Tree 1 1 LL"});
        QCOMPARE(settingsThat(sandbox, RunState::Ok).size(), 1 + 4 * 5 - 1);
        VERIFY_STATUS(sandbox.exportTable(), 0);
        QVERIFY(!sandbox.read("t.conf").contains("tree,ll,1,"));
        VERIFY_CONTAINS(sandbox.read("t.conf"), "tree,ll,2,");
    }

    void withoutThePluginEachSettingHasALaunchAndNothingIsConfirmed()
    {
        StandInSession sandbox("2, 8");
        sandbox.setVariable("STAND_IN_VERSION", "0");
        VERIFY_CONTAINS(sandbox.ringside("doctor").output, "did not load the tuner plugin");
        const Finished tuned = sandbox.ringside("tune --set optimization.max_initial_failures=20");
        VERIFY_STATUS(tuned, 0);
        VERIFY_CONTAINS(tuned.errors, "did not load the tuner plugin");
        QVERIFY(sandbox.launches().size() > 10);
        const QString confirm = "confirm --rounds 2 " + sandbox.database();
        const Finished refused = sandbox.ringside(confirm);
        VERIFY_STATUS(refused, 1);
        VERIFY_CONTAINS(refused.all(), "The table was not in effect");

        sandbox.setVariable("STAND_IN_VERSION", "4");
        const Finished confirmed = sandbox.ringside(confirm);
        VERIFY_STATUS(confirmed, 0);
        VERIFY_CONTAINS(confirmed.output, "Measured with the table loaded");
    }

    void aSitesOwnTunerIsNamedAndItsSizesGetRules()
    {
        StandInSession sandbox;
        sandbox.setVariable("STAND_IN_TUNER", "ofi_tuner");
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        VERIFY_CONTAINS(sandbox.exportTable().errors, "It replaces the tuner ofi_tuner");
        VERIFY_CONTAINS(sandbox.rules().last(), ",9223372036854775807,ring,simple,");
    }

    void noiseMakesNoRule()
    {
        StandInSession sandbox;
        for (const auto &[name, value] : {std::pair("STAND_IN_FLAT", "1"),
                                          {"STAND_IN_NOISE", "0.03"},
                                          {"STAND_IN_LUCK", "0.03"}})
            sandbox.setVariable(name, value);
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        VERIFY_STATUS(sandbox.exportTable(), 0);
        QCOMPARE(sandbox.rules(), QStringList());
    }

    void aStudyMakesOneTableOnAHostOfAnotherCpu()
    {
        REQUIRE_OR_SKIP(SshServer::isAvailable(), "sshd");
        SshServer server;
        server.pretendOtherCpu();
        const StandInSession sandbox("null, 1, 8", StandInSession::Threads,
                                     "study: {collectives: [all_reduce, all_gather]}");
        VERIFY_STATUS(sandbox.ringside("tune" + server.flags()), 0);
        QVERIFY2(sandbox.launches().size() <= 16, qPrintable(sandbox.read("launches")));
        QVERIFY(sandbox.readBytes(".ringside/libnccl-tuner-ringside.so")
                != sandbox.readBytes(RINGSIDE_PROGRAMS "/libnccl-tuner-ringside.so"));
        VERIFY_STATUS(sandbox.exportTable(), 0);
        VERIFY_CONTAINS(sandbox.read("t.conf"), "\nallgather,0,");
        VERIFY_CONTAINS(sandbox.read("t.conf"), "\nallreduce,0,");
    }

    void aStoppedSessionGoesOnStepping()
    {
        StandInSession sandbox;
        sandbox.setVariable("STAND_IN_HANG", "RING/LL/4");
        const auto process = sandbox.startRingside("tune");
        QTRY_COMPARE_WITH_TIMEOUT(sandbox.launches().size(), 3, 20'000);
        QTest::qWait(500);
        process->terminate();
        VERIFY_STATUS(Sandbox::finish(*process), 1);
        sandbox.setVariable("STAND_IN_HANG", "");
        VERIFY_STATUS(sandbox.ringside("tune --resume " + sandbox.database()), 0);
        QCOMPARE(settingsThat(sandbox, RunState::Ok).size(), 1 + 4 * 5);
        QVERIFY2(sandbox.launches().size() <= 9, qPrintable(sandbox.read("launches")));
    }
};

RINGSIDE_TEST(SharedLaunchTest)
#include "shared_launch_test.moc"
