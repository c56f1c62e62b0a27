#include "support/plugin_host.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <sys/stat.h>

#include <thread>

using namespace ringside;
using namespace standin;

class TunerPluginTest : public QObject
{
    Q_OBJECT

    static constexpr Pick Own{Ring, Simple, 0};
    Sandbox m_sandbox;

    /// Tree and Ring are usable with LL and Simple.
    static Costs usualCosts()
    {
        Costs costs;
        costs.fill(-1);
        costs[3 * Tree + Ll] = 30;
        costs[3 * Tree + Simple] = 20;
        costs[3 * Ring + Ll] = 15;
        costs[3 * Ring + Simple] = 10;
        return costs;
    }

    static PluginHost host(int version = 4)
    {
        const std::array plugins = {&ncclTunerPlugin_v2, &ncclTunerPlugin_v3, &ncclTunerPlugin_v4,
                                    &ncclTunerPlugin_v5, &ncclTunerPlugin_v6};
        return {*plugins.at(version - 2), version, 16, 2};
    }

    void useTable(const QByteArray &text) const
    {
        qputenv("NCCL_TUNER_CONFIG_FILE", m_sandbox.writeBytes("t.conf", text).toLocal8Bit());
    }

private slots:
    void cleanup()
    {
        for (const char *name :
             {"NCCL_TUNER_CONFIG_FILE", "RINGSIDE_TUNER_STEPS", "RINGSIDE_TUNER_PROOF"})
            qunsetenv(name);
    }

    void everyVersionAppliesRulesAndLeavesTheRest()
    {
        useTable("\xEF\xBB\xBF"
                 "allreduce,100,199,tree,ll,4,2,16\r\n"
                 "allreduce,0,99,tree,ll,4,4,32 # This is for another job.\r\n"
                 "allreduce,200,299,nvls,simple,4,-1,-1\r\n"
                 " AllReduce , 300 , -1 , Ring , LL , -1 , -1 , -1 , 1\r\n"
                 "allgather,0,99,ring,ll,2,-1,-1,-1,1");
        for (int version = 2; version <= 6; ++version) {
            PluginHost plugin = host(version);
            const auto ask = [&](std::size_t bytes) {
                return plugin.ask(AllReduce, bytes, usualCosts());
            };
            QVERIFY(ask(100) == (Pick{Tree, Ll, 4}) && ask(199) == ask(100));
            QVERIFY(ask(0) == Own && ask(99) == Own && ask(200) == Own);
            QVERIFY(ask(SIZE_MAX) == (Pick{Ring, Ll, 0}));
            QVERIFY(plugin.ask(AllReduce, 300, usualCosts(), 2) == Own);
            for (const int other : {-1, int(Broadcast), int(AllGather), 5, 99})
                QVERIFY(plugin.ask(other, 50, usualCosts()) == Own);
            QVERIFY(!plugin.hasFailed());
        }
    }

    void whatTheLibraryCannotUseStaysItsOwnChoice()
    {
        useTable("allreduce,0,9,ring,ll128,4,-1,-1\nallreduce,10,19,tree,-1,2,-1,-1\n"
                 "allgather,0,9,tree,ll,4,-1,-1\n");
        QVERIFY(host().ask(AllReduce, 5, usualCosts()) == Own);
        QVERIFY(host().ask(AllReduce, 15, usualCosts()) == (Pick{Tree, Simple, 2}));
        QVERIFY(host(2).ask(AllGather, 5, usualCosts()) == Own);
    }

    void theFirstMatchingRuleWins()
    {
        Random random(19);
        for (int round = 0; round < 50; ++round) {
            std::vector<std::pair<std::size_t, std::size_t>> ranges;
            QByteArray text;
            while (ranges.size() < 1 + std::size_t(round)) {
                const std::size_t from = random.below(300);
                ranges.emplace_back(from, from + random.below(40));
                text += QString("allreduce,%1,%2,tree,ll,%3,-1,-1\n")
                            .arg(from)
                            .arg(ranges.back().second)
                            .arg(ranges.size())
                            .toLatin1();
            }
            useTable(text);
            PluginHost plugin = host();
            for (std::size_t bytes = 0; bytes < 350; ++bytes) {
                const auto found = std::ranges::find_if(ranges, [&](const auto &range) {
                    return range.first <= bytes && bytes <= range.second;
                });
                QCOMPARE(plugin.ask(AllReduce, bytes, usualCosts()).channels,
                         found == ranges.end() ? 0 : 1 + (found - ranges.begin()));
            }
        }
    }

    void aFileThatIsNoTableChangesNothing()
    {
        const QByteArray rule = "allreduce,0,-1,tree,ll,4,-1,-1\n";
        for (const QByteArray &text :
             {QByteArray(), QByteArray(5000, '\0'), rule + QByteArray(1 << 20, '#'), rule.left(26),
              QByteArray(rule).replace("tree", "tre"),
              QByteArray(rule).replace(",4,", ",99999999999,"),
              QByteArray(rule).replace(",0,-1", ",0,4M")}) {
            useTable(text);
            QVERIFY2(host().ask(AllReduce, 1, usualCosts()) == Own, text.left(40));
        }
        QCOMPARE(mkfifo(qPrintable(m_sandbox.path("pipe")), 0600), 0);
        for (const char *name : {"pipe", "missing", "."}) {
            qputenv("NCCL_TUNER_CONFIG_FILE", m_sandbox.path(name).toLocal8Bit());
            PluginHost plugin = host();
            QVERIFY(plugin.ask(AllReduce, 1, usualCosts()) == Own && !plugin.hasFailed());
        }
    }

    void threadsTakeTheSameSteps()
    {
        qputenv("RINGSIDE_TUNER_STEPS", "allreduce/tree,ll,1/nvls,simple,2/ring,ll,-1");
        std::array<std::vector<Pick>, 4> picks;
        {
            std::vector<std::jthread> ranks;
            for (std::vector<Pick> &own : picks)
                ranks.emplace_back([&own] {
                    PluginHost plugin = host(5);
                    for (const std::size_t bytes : {8, 8, 64, 8, 64, 8, 64, 8}) {
                        plugin.ask(Broadcast, 1, usualCosts());
                        own.push_back(plugin.ask(AllReduce, bytes, usualCosts()));
                    }
                });
        }
        const Pick first{Tree, Ll, 1};
        const Pick third{Ring, Ll, 0};
        for (const std::vector<Pick> &own : picks)
            QVERIFY(own == (std::vector{first, first, first, Own, Own, third, third, Own}));
    }

    void itLoadsOnAnOldGlibcAndCompilesByItsOwnCommand()
    {
        const QString needs =
            m_sandbox.run({"objdump", "-p", RINGSIDE_PROGRAMS "/libnccl-tuner-ringside.so"}).output;
        QCOMPARE(needs.count("NEEDED"), 1);
        // That is the first version on x86-64, or on 64-bit Arm.
        QCOMPARE(needs.count(QRegularExpression(R"(GLIBC_2\.(2\.5|17)\n)")), 1);
        QCOMPARE(needs.count("GLIBC_"), 1);

        const QString source = m_sandbox.read(RINGSIDE_PROGRAMS "/ringside-tuner.c");
        m_sandbox.write("ringside-tuner.c", source);
        const Finished built = m_sandbox.shell(source.section('\n', 2, 2).sliced(3)
                                               + " && nm -D libnccl-tuner-ringside.so");
        QCOMPARE(built.output.count(" ncclTunerPlugin_v"), 5);
    }
};

RINGSIDE_TEST(TunerPluginTest)
#include "tuner_plugin_test.moc"
