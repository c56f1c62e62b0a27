// This program measures a call into the tuner plugin, and the tables that few launches make; see
// docs/benchmarks.md.
#include "base/statistics.h"
#include "support/plugin_host.h"
#include "support/stand_in_session.h"

#include <cstdio>

using namespace ringside;

namespace {

void measureCalls()
{
    const Sandbox sandbox;
    QString table;
    for (qint64 rule = 0; rule < 200; ++rule)
        table +=
            QString("allreduce,%1,%2,tree,ll,4,-1,-1\n").arg(1000 * rule).arg(1000 * rule + 999);
    qputenv("NCCL_TUNER_CONFIG_FILE", sandbox.write("t.conf", table).toLocal8Bit());
    standin::PluginHost host(ncclTunerPlugin_v4, 4, 8, 1);
    qunsetenv("NCCL_TUNER_CONFIG_FILE");
    standin::Costs costs;
    costs.fill(10);
    Random random(1);
    std::vector<std::size_t> sizes(10'000'000);
    std::ranges::generate(sizes, [&] { return random.below(200'000); });
    QElapsedTimer timer;
    timer.start();
    const auto applied = std::ranges::count_if(sizes, [&](std::size_t bytes) {
        return host.ask(standin::AllReduce, bytes, costs).channels == 4;
    });
    std::printf("%.0f ns for each of %td calls at random sizes, with 200 rules\n",
                double(timer.nsecsElapsed()) / double(sizes.size()), applied);
}

void measureTables(int seeds, const QString &grid, double noise)
{
    const QList<int> channels = {1, 2, 4, 8, 16, 24, 32, 40, 48, 56};
    std::vector<double> regrets;
    qsizetype launches = 0;
    int empty = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        StandInSession sandbox("null, 1, 2, 4, 8, 16, 24, 32, 40, 48, 56");
        sandbox.setVariable(grid.isEmpty() ? "STAND_IN_FLAT" : "STAND_IN_CURVES",
                            grid.isEmpty() ? "1" : QFileInfo(grid).absoluteFilePath());
        sandbox.setVariable("STAND_IN_SEED", QString::number(seed));
        sandbox.setVariable("STAND_IN_VERSION", QString::number(3 + seed % 4));
        sandbox.setVariable("STAND_IN_NOISE", QString::number(noise));
        sandbox.setVariable("STAND_IN_LUCK", QString::number(noise / 2));
        const Finished tuned = sandbox.ringside("tune");
        if (tuned.status != 0 || sandbox.exportTable().status != 0)
            qFatal("%s", qPrintable(tuned.all()));
        launches = std::max(launches, sandbox.launches().size());
        empty += sandbox.rules().isEmpty() ? 1 : 0;
        regrets.push_back(grid.isEmpty() ? 0 : sandbox.regret(channels));
    }
    std::printf("%s, %.0f %% noise: at most %lld launches, %d of %d tables empty, %.2f %% from the "
                "best on average and %.2f %% at worst\n",
                grid.isEmpty() ? "No setting matters" : "The grid", 100 * noise, launches, empty,
                seeds, mean(regrets), std::ranges::max(regrets));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == "calls") {
        measureCalls();
    } else if (arguments.value(1) == "tables" && arguments.value(2).toInt() > 0) {
        for (const double noise : {0.01, 0.03})
            measureTables(arguments[2].toInt(), arguments.value(3), noise);
    } else {
        std::puts("Usage: plugin-benchmark calls | tables SEEDS [GRID.csv]");
        return 2;
    }
    return 0;
}
