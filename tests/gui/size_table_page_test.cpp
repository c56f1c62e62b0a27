#include "support/driver.h"
#include "support/scripted_nccl.h"
#include "support/suite.h"

using namespace ringside;

class SizeTablePageTest : public QObject
{
    Q_OBJECT

private slots:
    void aTableIsChangedExportedReopenedAndConfirmed()
    {
        const ScriptedNccl sandbox("method: grid, score: per_size",
                                   ScriptedNccl::Knobs + QString(ScriptedNccl::Cap),
                                   ScriptedNccl::CapIsFloor);
        VERIFY_STATUS(sandbox.ringside("tune"), 0);
        Driver ui;
        ui.open({sandbox.database()});
        ui.press("Table by Size…");
        QVERIFY(!ui.find<QLabel>("tableCost"));
        const auto step = [&](const QString &box, Qt::Key key) {
            QTest::keyClick(&ui.get<QComboBox>(box), key);
            Driver::settle();
        };
        const QString start = ui.get<QComboBox>("Start of range 2").currentText();
        step("Start of range 2", Qt::Key_Up);
        QVERIFY(ui.get<QComboBox>("Start of range 2").currentText() != start);
        VERIFY_CONTAINS(ui.get<QLabel>("tableCost").text(), "Your changes: −");
        ui.press("Undo My Changes");
        QCOMPARE(ui.get<QComboBox>("Start of range 2").currentText(), start);

        step("Setting of range 1", Qt::Key_Down);
        ui.press("Close");
        ui.press("Table by Size…");
        VERIFY_CONTAINS(ui.get<QLabel>("tableCost").text(), "Your changes");
        ui.press("Export Table…");
        ui.choosePath(sandbox.path("t.conf"));
        VERIFY_CONTAINS(sandbox.read("t.conf"), "\nallreduce,0,185363,tree,ll,8,");
        ui.press("Confirm by Running…");
        ui.get<Banner>().findChildren<QPushButton *>().last()->click();
        QTRY_VERIFY_WITH_TIMEOUT(
            ui.find<PlotWidget>() && ui.plot().figure()->title == "The table, confirmed"
                && sandbox.review()->answer.runs == 15 && !ui.find<QPushButton>("Stop"),
            60'000);
        VERIFY_CONTAINS(sandbox.shell("cat ringside-*.conf").output,
                        "\nallreduce,0,185363,tree,ll,8,");

        sandbox.write("t.conf", sandbox.read("t.conf") + "alltoall,0,1,ring,ll,1,1,1\n");
        ui.open({sandbox.path("t.conf")});
        VERIFY_CONTAINS(ui.get<QTableView>("Problems").model()->index(0, 2).data().toString(),
                        "is read as allreduce");
    }

    void aWorkloadIsCountedIntoTheConfig()
    {
        const ScriptedNccl sandbox("max_runs: 5, score: geomean");
        Driver ui;
        ui.open({sandbox.path("config.yaml")});
        ui.chooseTab("Scope");
        ui.press("Count from an Application's Log…");
        ui.choosePath(sandbox.write(
            "app.log", QString("a:1:2 [0] NCCL INFO AllReduce: 4096 Bytes -> Algo RING proto LL\n")
                           .repeated(7)));
        QTRY_COMPARE(ui.get<QPlainTextEdit>("workload").toPlainText(), "all_reduce 4K 7");
        QVERIFY(!ui.get<QPlainTextEdit>("YAML").toPlainText().contains("geomean"));
    }
};

RINGSIDE_TEST(SizeTablePageTest)
#include "size_table_page_test.moc"
