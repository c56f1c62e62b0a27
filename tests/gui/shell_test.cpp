#include "gui/kit/look.h"
#include "support/driver.h"
#include "support/fixtures.h"
#include "support/made_up_sweep.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/pages/results/run_table.h"

using namespace ringside;

class ShellTest : public QObject
{
    Q_OBJECT

private slots:
    void theDemoRunsLiveAndCanBeStoppedAndResumed()
    {
        Driver ui;
        ui.press("Run the Demo");
        const auto runs = [&] { return ui.get<RunTable>().model()->rowCount(); };
        QTRY_VERIFY_WITH_TIMEOUT(runs() >= 2, 60'000);
        auto &table = ui.get<RunTable>();
        Driver::clickAt(*table.viewport(), {20, 8});
        const int before = runs();
        QTRY_VERIFY_WITH_TIMEOUT(runs() > before, 60'000);
        QCOMPARE(table.selectionModel()->selectedRows().at(0).data(), "1");

        for (const bool again : {true, false}) {
            ui.press("Stop");
            QTRY_VERIFY_WITH_TIMEOUT(ui.find<QPushButton>("Resume…"), 60'000);
            if (!again)
                break;
            const int stopped = runs();
            ui.press("Resume…");
            VERIFY_CONTAINS(ui.banner(), "mpirun");
            ui.press("Resume");
            QTRY_VERIFY_WITH_TIMEOUT(runs() > stopped && ui.find<QPushButton>("Stop"), 60'000);
        }
    }

    void droppedLogsAreImported()
    {
        const Sandbox sandbox;
        for (const int nodes : {1, 2}) {
            for (const int mode : {1, 2})
                sandbox.write(
                    QString("logs/%1%2.out").arg(nodes).arg(mode),
                    QString("+ export A=%1\n").arg(mode)
                        + MadeUpLog{.busbw = {10.0 * mode * nodes}, .nodes = nodes}.text());
        }
        sandbox.write("logs/notes.txt", "to do");
        Driver ui;
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(sandbox.path("logs"))});
        QDragEnterEvent enter({300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({300, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui.window(), &enter);
        QCoreApplication::sendEvent(&ui.window(), &drop);
        Driver::settle();
        QCOMPARE(ui.banner(), "Imported 4 runs. Skipped 1 file.");
        QCOMPARE(ui.headline(), "40.0 GB/s");
        Driver::clickAt(
            ui.plot(),
            ui.plot().positionOf([](const Mark &mark) { return mark.run == 1; }).value());
        QCOMPARE(ui.headline(), "20.0 GB/s");
        ui.press("Save a Copy…");
        ui.choosePath(sandbox.path("kept.db"));
        QCOMPARE(reviewFile(sandbox.path("kept.db")).value().at(0).size(), 2U);
    }

    void theImportDialogMakesFactorsOfPaths()
    {
        const Sandbox sandbox;
        for (const int run : {0, 1, 2, 3})
            sandbox.write(QString("logs/CROSS_NIC_%1/job-%2.out").arg(run / 2).arg(run % 2),
                          MadeUpSweep{.bandwidth = run < 2 ? 40.0 : 60, .seed = run + 1}.text());
        Driver ui;
        ui.open({sandbox.path("logs")});
        auto &dialog = ui.get<QDialog>();
        const auto summary = [&] {
            while (!Job::running().isEmpty())
                QTest::qWait(15);
            return dialog.findChild<QLabel *>("groupingSummary")->text();
        };
        QCOMPARE(summary(), "4 runs of 2 settings at 1 workload");
        dialog.findChildren<QCheckBox *>().at(1)->click();
        QCOMPARE(summary(), "4 runs of 4 settings at 1 workload");
        dialog.findChildren<QCheckBox *>().at(1)->click();
        QCOMPARE(summary(), "4 runs of 2 settings at 1 workload");
        ui.press("Group the Runs Like This");
        const QAbstractItemModel &model = *ui.get<RunTable>().model();
        QTRY_COMPARE(model.index(3, RunModel::FirstKnobColumn).data(), "1");
        QCOMPARE(model.index(3, RunModel::FirstKnobColumn + 2).data(), "CROSS_NIC_1/job-1.out");
    }

    void opensALegacyFileAndRemembersIt()
    {
        const Sandbox sandbox;
        writeLegacyDatabase(sandbox.path("old.db"), {{R"({"NCCL_IB_TC": 1, "NCCL_ALGO": "Ring"})",
                                                      40, 0, MadeUpLog().text()}});
        Driver ui;
        ui.key(Qt::Key_O, Qt::ControlModifier);
        ui.choosePath(sandbox.path("old.db"));
        QCOMPARE(ui.headline(), "40.0 GB/s");
        ui.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(ui.headline(), "");
        ui.key(Qt::Key_1, Qt::ControlModifier);
        Driver::clickAt(*ui.get<QListWidget>("Recent files").viewport(), {40, 10});
        QCOMPARE(ui.headline(), "40.0 GB/s");
    }

    void badFilesAreExplainedInline()
    {
        const Sandbox sandbox;
        Driver ui;
        ui.open({sandbox.write("<b>.db", "not a database"), sandbox.write("w.ringside", "{\n\n]")});
        VERIFY_CONTAINS(ui.banner(), "<b>.db: This is not an SQLite database.");
        VERIFY_CONTAINS(ui.banner(), "w.ringside:3:");
    }

    void chartsFollowTheTheme()
    {
        const Sandbox sandbox;
        writeSession(sandbox.path("a.db"), 10);
        Driver ui;
        ui.open({sandbox.path("a.db")});
        for (const Theme *theme : {&Theme::dark(), &Theme::light()}) {
            ui.trigger(theme == &Theme::dark() ? "Dark" : "Light");
            QCOMPARE(ui.plot().grab().toImage().pixelColor(1, 1), theme->plot);
        }
    }
};

RINGSIDE_TEST(ShellTest)
#include "shell_test.moc"
