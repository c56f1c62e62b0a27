#include "store/results_file.h"
#include "support/driver.h"
#include "support/fixtures.h"
#include "support/made_up_history.h"
#include "support/made_up_sweep.h"
#include "support/suite.h"

using namespace ringside;

class HistoryPageTest : public QObject
{
    Q_OBJECT

private slots:
    void aHistoryOpensOnItsProblemAndIsKeptInAWorkspace()
    {
        const Sandbox sandbox;
        Driver ui;
        ui.open(
            {MadeUpHistory{.workloads = 3, .changeNight = 30}.write(sandbox.path("history.db"))});
        QVERIFY(ui.get<QLabel>("historyHeadline").text().startsWith("Slower since 2026-01-31"));
        ui.chooseTab("Changes by Size");
        ui.get<QListWidget>("Workloads").setCurrentRow(0);
        Driver::settle();
        QCOMPARE(ui.get<QLabel>("historyHeadline").text(), "No change");
        ui.key(Qt::Key_S, Qt::ControlModifier);
        ui.choosePath(sandbox.path("saved.ringside"));

        Driver other;
        other.open({sandbox.path("saved.ringside")});
        QCOMPARE(other.get<QLabel>("historyHeadline").text(), "No change");
    }

    void theQuestionLeadsToAMeasurementAndItsHistory()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=5", {}, {});
        Driver ui;
        ui.press("Did it get worse?");
        ui.press("Measure Now…");
        ui.press("Browse…");
        ui.choosePath(sandbox.path("config.yaml"));
        ui.press("Measure Now");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(sandbox.path("optimization_runs/history.db")),
                                 60'000);
        ui.open({sandbox.database()});
        QCOMPARE(ui.headline(), "5.00");
        QTRY_VERIFY(ui.find<QPushButton>("Show History"));
        ui.press("Show History");
        QCOMPARE(ui.get<QLabel>("historyHeadline").text(), "Too few measurements to tell");
        ui.press("Sessions");
        QCOMPARE(ui.headline(), "5.00");
    }

    void aMeasurementJoinsTheHistoryThatIsOpen()
    {
        const Sandbox sandbox;
        sandbox.configure("echo score=${A:-5}", {}, {});
        sandbox.write("deployed.txt", "export A=7");
        VERIFY_STATUS(sandbox.ringside("measure --into own.db --deployed deployed.txt"), 0);
        Driver ui;
        ui.open({sandbox.path("own.db")});
        ui.press("Measure Now…");
        VERIFY_CONTAINS(ui.banner(), "A=7");
        ui.press("Measure Now");
        const auto runs = [&] {
            return readSessions(sandbox.path("own.db"))
                .value_or(std::vector<Session>(1))
                .back()
                .runs;
        };
        QTRY_VERIFY_WITH_TIMEOUT(!runs().empty() && runs().back().id == 2, 60'000);
        QCOMPARE(runs().back().value, 7);
    }

    void aSessionIsNamedAndAccepted()
    {
        const Sandbox sandbox;
        for (int run = 0; run < 15; ++run)
            sandbox.write(QString("logs/%1.log").arg(run), MadeUpSweep{.seed = run}.text());
        Driver ui;
        ui.open({sandbox.path("logs")});
        const QList<QTabBar *> bars = ui.window().findChildren<QTabBar *>();
        const QTabBar *tabs = *std::ranges::find_if(bars, &QWidget::isVisible);
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "Sizes");

        ui.trigger("Name and Note…");
        ui.get<QLineEdit>("Name").setText("Hall B");
        ui.press("OK");
        QTRY_VERIFY(ui.get<QListWidget>("Sessions").item(0)->text().contains("Hall B"));

        ui.press("Accept…");
        ui.get<QLineEdit>("Pass marks").setText(sandbox.write("marks.yaml", "scalling: 80"));
        ui.press("OK");
        QVERIFY(ui.banner().contains("marks.yaml:1"));
        ui.press("Accept…");
        ui.press("OK");
        QVERIFY(ui.get<QCheckBox>("Verdicts").isChecked());
    }
};

RINGSIDE_TEST(HistoryPageTest)
#include "history_page_test.moc"
