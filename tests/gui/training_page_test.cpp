#include "render/timeline_widget.h"
#include "support/driver.h"
#include "support/made_up_training.h"
#include "support/suite.h"

using namespace ringside;

class TrainingPageTest : public QObject
{
    Q_OBJECT

    static QString chosenEvent(const Driver &ui)
    {
        const QAbstractItemModel &model = *ui.get<QTableView>("The chosen event").model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row)
            rows << model.index(row, 0).data().toString() + '='
                        + model.index(row, 1).data().toString();
        return rows.join('\n');
    }

private slots:
    void theExampleNamesItsRankAndShowsTheWait()
    {
        Driver ui;
        ui.press("A Training Job");
        QCOMPARE(ui.headline(), "The others wait for rank 2: its data loader is slow");
        ui.press("Tune…");
        VERIFY_CONTAINS(ui.banner(), "gloo");
        ui.press("Show: " + ui.headline());
        QVERIFY(ui.get<TimelineWidget>().relations().dimsOthers);
        VERIFY_CONTAINS(chosenEvent(ui), "Last rank=2");
        VERIFY_CONTAINS(chosenEvent(ui), "Input type=[\"float\"]");
    }

    void ranksFoldAndEventsAreFoundWithTheirLaunch()
    {
        const Sandbox sandbox;
        const QDir folder(MadeUpTraining{.transfer = 4000}.write(sandbox));
        Driver ui;
        QStringList files;
        for (const QString &name : folder.entryList(QDir::Files))
            files << folder.filePath(name);
        ui.open(files);
        ui.chooseTab("Timeline");
        auto &timeline = ui.get<TimelineWidget>();
        QCOMPARE(timeline.shownLaneCount(), 4U * 4);
        Driver::clickAt(*timeline.viewport(), {30, timeline.positionOf(0, 0).y()});
        QCOMPARE(timeline.shownLaneCount(), 1U + 3 * 4);
        ui.press("Fold All");
        QCOMPARE(timeline.shownLaneCount(), 4U);

        ui.get<QLineEdit>("Find an event").setFocus();
        ui.type("GEMM_3");
        Driver::settle();
        ui.press("Previous");
        QVERIFY(ui.find<QLabel>("40 of 40"));
        QCOMPARE(timeline.shownLaneCount(), 4U + 3);
        const auto [launch, kernel] = timeline.relations().arrows.at(0);
        QVERIFY(launch.start < kernel.start && kernel.start > timeline.times().first);
        QCOMPARE(qRound(kernel.end - kernel.start), 1000);

        ui.press("Tune…");
        QTRY_VERIFY(ui.find<QPlainTextEdit>("YAML"));
        VERIFY_CONTAINS(ui.get<QPlainTextEdit>("YAML").toPlainText(), "all_reduce 2M 5");
    }

    void twoJobsStandSideBySide()
    {
        const Sandbox sandbox;
        Driver ui;
        ui.open({MadeUpTraining().write(sandbox, "before"),
                 MadeUpTraining{.transfer = 900}.write(sandbox, "after")});
        ui.press("Compare");
        QCOMPARE(ui.get<QTableView>("Side by side").model()->index(1, 3).data().toString(), "Yes");
    }
};

RINGSIDE_TEST(TrainingPageTest)
#include "training_page_test.moc"
