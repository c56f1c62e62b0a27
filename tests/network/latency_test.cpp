#include "network/latency.h"
#include "network/summary.h"
#include "support/ssh_server.h"
#include "support/suite.h"

using namespace ringside;

class LatencyTest : public QObject
{
    Q_OBJECT

    static QString launcher(int ranks)
    {
        return openMpiProgram()
               + QString(" --allow-run-as-root --oversubscribe --bind-to none --mca pml ob1 --mca "
                         "btl self,vader --mca mpi_yield_when_idle 1 -np %1 ")
                     .arg(ranks);
    }

private slots:
    void measuresAllPairsOrASample()
    {
        const Sandbox sandbox;
        for (const auto &[flags, pairs] : {std::pair("-p 0", 20), {"-p 2", 8}}) {
            VERIFY_STATUS(sandbox.shell(launcher(5)
                                        + RINGSIDE_PROGRAMS "/ringside-bench latency -n 4 " + flags
                                        + " > out"),
                          0);
            const network::ProfilePtr profile =
                network::openProfiles(sandbox.path("out")).value().front()->profile;
            QCOMPARE(
                std::ranges::count(network::spreadByPair(*profile, network::Grouping::byRank(5)), 4,
                                   &network::Spread::count),
                pairs);
            QCOMPARE(profile->isFinished(), true);
        }
        VERIFY_STATUS(sandbox.shell(launcher(2) + RINGSIDE_PROGRAMS "/ringside-bench latency -n 0"),
                      2);
    }

    void theOverviewNamesTheRankThatIsSlowed_data()
    {
        QTest::addColumn<int>("slowed");
        QTest::addRow("here") << 1;
        QTest::addRow("over ssh") << 2;
    }
    void theOverviewNamesTheRankThatIsSlowed()
    {
        QFETCH(int, slowed);
        REQUIRE_OR_SKIP(slowed == 1 || SshServer::isAvailable(), "sshd");
        const std::unique_ptr<SshServer> server =
            slowed == 1 ? nullptr : std::make_unique<SshServer>();
        const Sandbox sandbox;
        sandbox.write("config.yaml",
                      QString("test_config: {test_name: all_reduce_perf, num_processes: 4, "
                              "launcher_path: %1, launcher_args: --oversubscribe --bind-to none}\n"
                              "fixed_env_vars: {LD_PRELOAD: " RINGSIDE_TEST_PROGRAMS
                              "/libslowing-mpi.so, SLOW_RANK: %2, OMPI_MCA_pml: ob1,\n"
                              "  OMPI_MCA_btl: 'self,vader', OMPI_MCA_mpi_yield_when_idle: 1}\n"
                              "optimize_params: {A: {values: [1]}}\n")
                          .arg(openMpiProgram())
                          .arg(slowed));
        const Finished tested =
            sandbox.ringside("doctor --latency --json" + (server ? server->flags() : QString()));
        VERIFY_STATUS(tested, 0);
        const QJsonObject json =
            sandbox
                .ringside("network --json "
                          + tested.json()["checks"].toArray().last()[u"file"].toString())
                .json();
        QCOMPARE(json["findings"][0]["kind"], "slow-rank");
        QCOMPARE(json["findings"][0]["ranks"], QJsonArray{slowed});
    }
};

RINGSIDE_TEST(LatencyTest)
#include "latency_test.moc"
