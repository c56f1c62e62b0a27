#include "network/charts/profile_charts.h"
#include "network/profile_reader.h"
#include "render/timeline_widget.h"
#include "support/driver.h"
#include "support/ray_profile.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class NetworkPageTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::optional<Driver> m_ui;

    QString selection() const { return m_ui->get<QLineEdit>("Selected ranks").text(); }

private slots:
    void initTestCase()
    {
        MadeUpProfile{.slowHost = 2}.write(m_sandbox.path("runs/slow"));
        MadeUpProfile().write(m_sandbox.path("runs/healthy"));
    }
    void init() { m_ui.emplace(); }
    void cleanup() { m_ui.reset(); }

    void theSlowestHostIsFoundAndSelectedEverywhere()
    {
        m_ui->open({m_sandbox.path("runs/slow")});
        QCOMPARE(m_ui->headline(), "1 finding");
        m_ui->press("Show: The host node2 is slow");

        QCOMPARE(m_ui->plot().figure()->panels[0].y.categories.first(), "node2");
        QCOMPARE(selection(), "node2");
        const auto clickHost = [&](std::size_t host, Qt::KeyboardModifiers keys) {
            Driver::clickAt(
                m_ui->plot(),
                m_ui->plot()
                    .positionOf([&](const Mark &mark) { return mark.run == network::hostId(host); })
                    .value(),
                keys);
        };
        clickHost(0, Qt::ControlModifier);
        QCOMPARE(m_ui->status(), "16 ranks, 8 selected");
        clickHost(2, Qt::ControlModifier);
        QCOMPARE(selection(), "node0");

        m_ui->chooseTab("Scheduling");
        auto &timeline = m_ui->get<TimelineWidget>();
        Driver::clickAt(*timeline.viewport(), timeline.positionOf(7, 1e6));
        QCOMPARE(selection(), "7");
        timeline.setFocus();
        m_ui->key(Qt::Key_W);
        QCOMPARE(qRound(timeline.times().second - timeline.times().first), 6'930'000);
        m_ui->press("By Mode");
        VERIFY_CONTAINS(m_ui->plot().figure()->caption, "1 selected rank");
        m_ui->key(Qt::Key_Escape);
        QCOMPARE(m_ui->status(), "16 ranks");
        m_ui->chooseTab("Messages");
        QVERIFY(m_ui->find<QLabel>("A message matrix needs Ray's -show-communication-events and "
                                   "its stdout, or a Ray up to 2.1.0."));
    }

    void theExampleHasItsChartsAndRoutes()
    {
        m_ui->press("A Network Profile");
        m_ui->chooseTab("Routing");
        m_ui->get<QSpinBox>("Destination rank").setValue(4);
        Driver::settle();
        VERIFY_CONTAINS(m_ui->plot().figure()->caption, "0 → 1 → 4 has 2 hops");
        m_ui->press("What If");
        m_ui->get<QSpinBox>("Number of ranks").setValue(750);
        Driver::settle();
        VERIFY_CONTAINS(m_ui->plot().figure()->details.at(2).join(' '), "-connection-type kautz");

        m_sandbox.writeBytes("example.tgz", m_sandbox.readBytes(network::ExampleProfile));
        const Finished drawn =
            m_sandbox.ringside("network example.tgz --plot all --plot-format csv --plot-dir plots "
                               "--select 3 --report r.html");
        VERIFY_STATUS(drawn, 0);
        QCOMPARE(QDir(m_sandbox.path("plots")).entryList(QDir::Files).size(), 19);
        QCOMPARE(m_sandbox.read("plots/link-loads.csv").count('\n'), 1 + 36);
        VERIFY_CONTAINS(m_sandbox.read("r.html"), "Network profile of ray-example");
    }

    void aWorkspaceKeepsTheComparisonAndTheSelection()
    {
        m_ui->open({m_sandbox.path("runs")});
        m_ui->get<QLineEdit>("Selected ranks").setFocus();
        m_ui->type("2-3\r");
        m_ui->press("Compare");
        m_ui->press("Cumulative");
        m_ui->key(Qt::Key_S, Qt::ControlModifier);
        m_ui->choosePath(m_sandbox.path("w"));

        m_ui.emplace();
        m_ui->open({m_sandbox.path("w.ringside")});
        const QAbstractItemModel &table = *m_ui->get<QTableView>("Side by side").model();
        QCOMPARE(table.index(table.rowCount() - 1, 2).data(), "The host node2 is slow");
        QCOMPARE(m_ui->plot().figure()->panels[0].y.title, "At or below (%)");
        m_ui->press("Compare");
        QCOMPARE(selection(), "2-3");
    }

    void theRunPageLaunchesALatencyTest()
    {
        m_ui->open({m_sandbox.write(
            "config.yaml", "test_config: {test_name: all_reduce_perf, num_processes: 2, "
                           "launcher_args: --oversubscribe, launcher_path: "
                               + openMpiProgram() + "}\noptimize_params: {A: {values: [1]}}\n")});
        m_ui->press("Run…");
        m_ui->press("Test Latency");
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->status(), "2 ranks", 60'000);
        m_ui->chooseTab("Latency");
        QCOMPARE(m_ui->plot().figure()->title, "Round trips by rank");
    }

    void aTimelineShowsEverySpanOnce()
    {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            Timeline::Lane lane;
            for (double time = 0; lane.spans.size() < random.below(20'000);
                 time = lane.spans.back().end())
                lane.spans.push_back(
                    {time + std::exp(3 * random.normal()), float(std::exp(3 * random.normal()))});
            const double from = 20'000 * random.uniform();
            const double to = from + std::exp(12 * random.uniform());
            std::vector<Timeline::Block> blocks;
            Timeline::layOut(lane, from, to, 300, blocks);
            std::ptrdiff_t count = 0;
            for (const Timeline::Block &block : blocks) {
                QVERIFY(block.from >= 0 && block.from < block.to && block.to <= 300);
                count += std::ptrdiff_t(block.count);
            }
            QVERIFY(blocks.size() <= 200);
            QCOMPARE(count, std::ranges::count_if(lane.spans, [&](const auto &span) {
                         return span.end() >= from && span.start < to;
                     }));
        }
    }
};

RINGSIDE_TEST(NetworkPageTest)
#include "network_page_test.moc"
