// This program takes all pictures of the manual anew, from the real window; see
// docs/architecture.md.
#include "support/driver.h"
#include "support/made_up_history.h"
#include "support/made_up_sweep.h"
#include "support/made_up_training.h"
#include "support/sandbox.h"
#include "support/scripted_nodes.h"
#include "tuning/pages/run/live_chart.h"

using namespace ringside;

namespace {

/// The checks find a misspelt variable, a knob that cannot matter, and a missing result check.
constexpr auto ConfigWithProblems = R"(# All-reduce on two nodes of eight GPUs.
test_config:
  test_name: all_reduce_perf
  minbytes: 64K
  maxbytes: 1G
  stepfactor: 4
  check_iters: 0
  mpi_hosts: a:8,b:8
  num_processes: 16

optimize_params:
  NCCL_ALGO: {values: [null, Ring, Tree]}
  NCCL_PROTO: {values: [null, LL128, Simple]}
  NCCL_BUFSIZE: {type: integer, range: [1M, 16M], scale: pow2}
  NCCL_IB_QPS_PER_CONNECTION: {values: [1, 2, 4]}

optimization:
  score: geomean
  max_runs: 60
)";

void take(const QDir &folder, const QString &name, const QString &theme,
          const std::function<void(Driver &)> &arrange)
{
    Driver ui({{"theme", theme}});
    ui.window().resize(1280, 800);
    arrange(ui);
    QTest::qWait(1000);
    Driver::settle();
    QWidget *shown = ui.find<QDialog>();
    if (!(shown ? shown : &ui.window())->grab().save(folder.filePath(name + ".png")))
        qFatal("%s.png cannot be written.", qPrintable(name));
    if (ui.find<QPushButton>("Stop"))
        ui.press("Stop");
}

void runTheDemo(Driver &ui)
{
    ui.press("Run the Demo");
    ui.key(Qt::Key_3, Qt::ControlModifier);
    const auto isFarEnough = [&] {
        return ui.find<LiveChart>() && ui.get<LiveChart>().positionOf(46);
    };
    if (!QTest::qWaitFor(isFarEnough, 180'000))
        qFatal("The demo did not run.");
}

void importAStudy(Driver &ui, const Sandbox &home)
{
    for (int run = 0; run < 24; ++run) {
        const int crossNic = run % 2;
        const int nodes = 2 << run / 2 % 3;
        home.write(
            QString("results/CROSS_NIC_%1_nccl-2.%2/job-%3.out")
                .arg(crossNic)
                .arg(run / 6 % 2 == 0 ? "21.5" : "23.4")
                .arg(48'110 + run),
            MadeUpSweep{.bandwidth = 40.0 + 8 * crossNic, .seed = run, .nodes = nodes}.text());
    }
    ui.open({home.path("results")});
}

void scanMadeUpNodes(Driver &ui)
{
    const ScriptedNodes nodes(12, "*n04*|n07:2,n10:2) cat slow.txt;; *n11*) exit 1;;");
    nodes.ringside("scan --config config.yaml --method all-pairs");
    ui.open({nodes.database()});
    ui.press("Show: Bad: n04");
}

} // namespace

int main(int argc, char **argv)
{
    const Sandbox home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("RINGSIDE_PROGRAMS", RINGSIDE_PROGRAMS);
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("ringside");
    QCoreApplication::setApplicationName("ringside");
    const QDir folder(QCoreApplication::arguments().value(1));

    take(folder, "start", "light", [](Driver &) {});
    take(folder, "history", "light", [&](Driver &ui) {
        ui.open({MadeUpHistory{.nights = 120,
                               .workloads = 4,
                               .changeNight = 95,
                               .drop = 0.08,
                               .slowFrom = 16 << 20,
                               .badNight = 41,
                               .failedNight = 63}
                     .write(home.path("history.db"))});
    });
    take(folder, "results", "light", [](Driver &ui) { ui.press("A Tuned Session"); });
    take(folder, "results-dark", "dark", [](Driver &ui) {
        ui.press("A Tuned Session");
        ui.chooseTab("Knobs");
        ui.press("By Value");
    });
    take(folder, "configure", "light",
         [&](Driver &ui) { ui.open({home.write("config.yaml", ConfigWithProblems)}); });
    take(folder, "import", "light", [&](Driver &ui) { importAStudy(ui, home); });
    take(folder, "health", "light", [](Driver &ui) { ui.press("A Slow Job"); });
    take(folder, "scan", "light", scanMadeUpNodes);
    take(folder, "training", "light", [](Driver &ui) { ui.press("A Training Job"); });
    take(folder, "training-timeline", "light", [&](Driver &ui) {
        ui.open({MadeUpTraining{
            .ranks = 8, .transfer = 1500, .loading = 600, .late = {5}, .isLateByLoader = false}
                     .write(home, "made-up")});
        ui.press("Show: " + ui.headline());
    });
    take(folder, "network", "light", [](Driver &ui) { ui.press("A Network Profile"); });
    take(folder, "io", "light", [](Driver &ui) {
        ui.press("An I/O Trace");
        ui.chooseTab("Layers");
    });
    take(folder, "run", "light", runTheDemo);
    return 0;
}
