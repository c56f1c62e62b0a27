// This program measures how quick the session loop and the window are; see docs/benchmarks.md.
#include "base/statistics.h"
#include "benchmarks/window_timing.h"
#include "support/driver.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "tuning/pages/configure/config_document.h"

#include "support/made_up_sweep.h"
#include <cstdio>
#include <sys/resource.h>

using namespace ringside;

namespace {

/// Measures the Results page. It runs in a process of its own, so that the peak memory is the
/// window's alone.
void measureResults(const QString &path)
{
    Driver ui;
    QElapsedTimer clock;
    clock.start();
    ui.window().open({path});
    const double opening = untilPainted(clock, ui.window(), [&] {
        return ui.find<PlotWidget>() && !ui.plot().figure()->panels.empty();
    });
    Driver::settle();
    std::vector<double> filtering;
    auto &filter = ui.get<QLineEdit>("Filter");
    for (int limit = 60; limit < 110; limit += 10) {
        const QString text = QString(R"(K1 == "Ring" and busbw_oop > %1)").arg(limit);
        filter.setText(text);
        clock.start();
        QTest::keyClick(&filter, Qt::Key_Return);
        filtering.push_back(untilPainted(
            clock, ui.window(), [&] { return ui.plot().figure()->caption.contains(text); }));
    }
    std::printf("first paint %4.0f ms, filter %3.0f ms, peak memory %3.0f MB\n", opening,
                median(filtering), peakMegabytes());
}

void measureLargeSessions()
{
    for (const int runs : {10'000, 100'000}) {
        const Sandbox sandbox;
        writeSession(sandbox.path("ours.db"), runs, 10);
        std::vector<LegacyRun> legacy;
        Random random(1);
        const QString output = MadeUpLog().text();
        while (std::ssize(legacy) < runs) {
            QJsonObject parameters = {{"K1", legacy.size() % 2 == 0 ? "Ring" : "Tree"}};
            for (int knob = 2; knob <= 10; ++knob)
                parameters.insert(QString("K%1").arg(knob), int(random.below(4)));
            legacy.push_back({QJsonDocument(parameters).toJson(QJsonDocument::Compact),
                              50 + 100 * random.uniform(), 0, output});
        }
        writeLegacyDatabase(sandbox.path("legacy.db"), legacy);
        for (const char *name : {"ours.db", "legacy.db"})
            std::printf("%6d runs, %-9s %s", runs, name,
                        qPrintable(sandbox
                                       .run({"env", "DISPLAY=" + qEnvironmentVariable("DISPLAY"),
                                             QCoreApplication::applicationFilePath(), "open", name})
                                       .output));
    }
}

void measureTyping()
{
    const Sandbox sandbox;
    QString text =
        "test_config:\n  test_name: all_reduce_perf\n  iterations: 1\noptimize_params:\n";
    for (int knob = 0; knob < 200; ++knob)
        text += QString("  # Knob %1\n  KNOB_%1:\n    type: categorical\n    values: [null, 1, 2, "
                        "4]\n    description: A note\n")
                    .arg(knob);
    Driver ui;
    ui.open({sandbox.write("config.yaml", text)});
    const auto *document = ui.window().findChild<ConfigDocument *>();
    auto &yaml = ui.get<QPlainTextEdit>("YAML");
    yaml.find("A note");
    bool checked = false;
    QObject::connect(document, &ConfigDocument::checked, &yaml, [&] { checked = true; });
    for (QWidget *field : {static_cast<QWidget *>(&yaml), &ui.get<QWidget>("description")}) {
        field->setFocus();
        std::vector<double> times;
        while (times.size() < 30) {
            checked = false;
            QElapsedTimer clock;
            clock.start();
            QTest::keyClick(field, Qt::Key_X);
            times.push_back(untilPainted(clock, ui.window(), [&] { return checked; }));
        }
        std::printf("%s: median %.0f ms, longest %.0f ms\n",
                    field == &yaml ? "in the YAML" : "in the form", median(times),
                    std::ranges::max(times));
    }
}

void measureOverhead()
{
    const Sandbox sandbox;
    sandbox.write("table", MadeUpLog{.busbw = std::vector(10, 40.0)}.text());
    sandbox.write("config.yaml",
                  "test_config: {command: [cat, table]}\noptimize_params: {A: {type: integer, "
                  "range: [1, 99999]}}\n"
                  "optimization: {method: random, max_runs: 1000, validation_runs: 0}\n");
    QElapsedTimer clock;
    clock.start();
    const int status = sandbox.ringside("tune").status;
    const double tuned = double(clock.restart()) / 1000;
    sandbox.shell("for i in $(seq 1000); do cat table; done");
    const double bare = double(clock.elapsed()) / 1000;
    std::printf("a run under Ringside %.1f ms, in a shell loop %.1f ms: %.1f ms are Ringside's "
                "(exit status %d)\n",
                tuned, bare, tuned - bare, status);
}

/// Imports logs of many tables and of much debug text. They come in rising order of their memory,
/// because the system reports only the highest of all child processes.
void measureImport()
{
    for (const auto &[debugLines, mebibytes] : {std::pair(0, 20), {100'000, 200}, {0, 200}}) {
        const Sandbox sandbox;
        QFile log(sandbox.write("job.out", {}));
        if (!log.open(QIODevice::WriteOnly))
            qFatal("The log cannot be written.");
        const QByteArray debug =
            QByteArray("gpu1:1:2 [0] NCCL INFO AllReduce: opCount 1 sendbuff 0x7f00 count 256\n")
                .repeated(debugLines);
        int tables = 0;
        for (; log.pos() < qint64(mebibytes) << 20; ++tables)
            log.write(QString("+ export NCCL_IB_TC=%1\n").arg(tables % 8).toUtf8() + debug
                      + MadeUpSweep{.seed = tables}.text().toUtf8());
        log.close();
        sandbox.write("job.err", QString("gpu1:1:2 [0] NCCL WARN NET/IB : Got async event\n")
                                     .repeated(8 * qsizetype(tables)));
        QElapsedTimer clock;
        clock.start();
        const auto import = sandbox.startRingside("import job.out --into i.db");
        import->waitForFinished(-1);
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        std::printf("%d MiB with %d tables: %.1f s, at most %ld MB (exit status %d)\n", mebibytes,
                    tables, double(clock.elapsed()) / 1000, usage.ru_maxrss * 1024 / 1'000'000,
                    import->exitCode()); // NOLINT(*-union-access)
    }
}

void measureStart()
{
    const Sandbox sandbox;
    std::vector<double> times;
    for (int i = 0; i < 9; ++i) {
        const qint64 started = QDateTime::currentMSecsSinceEpoch();
        times.push_back(double(sandbox
                                   .run({"env", "DISPLAY=" + qEnvironmentVariable("DISPLAY"),
                                         QCoreApplication::applicationFilePath(), "show"})
                                   .output.toLongLong()
                               - started));
    }
    std::printf("from exec to the painted window: median %.0f ms\n", median(times));
}

} // namespace

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(home.path()));
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("ringside");
    const QString mode = QCoreApplication::arguments().value(1);
    const QMap<QString, std::function<void()>> modes = {
        {"overhead", measureOverhead},
        {"import", measureImport},
        {"start", measureStart},
        {"typing", measureTyping},
        {"results", measureLargeSessions},
        {"open", [] { measureResults(QCoreApplication::arguments().value(2)); }},
        {"show", [] {
             MainWindow window(allWings());
             window.show();
             if (QTest::qWaitForWindowExposed(&window))
                 window.repaint();
             std::printf("%lld", QDateTime::currentMSecsSinceEpoch());
         }}};
    if (!modes.contains(mode)) {
        std::puts("Usage: speed-benchmark import|overhead|start|results|typing");
        return 2;
    }
    modes[mode]();
    return 0;
}
