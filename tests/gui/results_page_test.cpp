#include "base/csv.h"
#include "support/driver.h"
#include "support/fixtures.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/pages/results/run_table.h"

#include <QAbstractItemModelTester>

using namespace ringside;

class ResultsPageTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::unique_ptr<Driver> m_ui;

    QPoint markOf(qint64 run) const
    {
        return m_ui->plot().positionOf([&](const Mark &mark) { return mark.run == run; }).value();
    }
    QAbstractItemModel &rows() const { return *m_ui->get<RunTable>().model(); }

    void filter(const QString &text) const
    {
        m_ui->key(Qt::Key_F, Qt::ControlModifier);
        m_ui->type(text);
        m_ui->key(Qt::Key_Return);
    }

    void clickRow(int row, Qt::KeyboardModifiers keys = {}) const
    {
        auto &table = m_ui->get<RunTable>();
        table.scrollTo(rows().index(row, 0));
        Driver::clickAt(*table.viewport(), table.visualRect(rows().index(row, 0)).center(), keys);
    }

private slots:
    void initTestCase()
    {
        writeSession(m_sandbox.path("study/a.db"), 42, 3, 150, "<b>x");
        writeSession(m_sandbox.path("study/slow.db"), 42, 3, 135);
    }
    void init()
    {
        m_ui = std::make_unique<Driver>();
        m_ui->open({m_sandbox.path("study/a.db")});
    }
    void cleanup() { m_ui.reset(); }

    void opensOnTheAnswer()
    {
        VERIFY_CONTAINS(m_ui->headline(), QRegularExpression(R"(^\+(49|50)\.\d)"));
        QCOMPARE(m_ui->get<QPlainTextEdit>("Recommended setting").toPlainText(), "K0=4\nK1=<b>x");
        QCOMPARE(m_ui->plot().figure()->title, "Convergence");
        QCOMPARE(m_ui->window().size(), QSize(1280, 720));
        m_ui->press("Copy as export Lines");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "export NCCL_DEBUG=WARN\nexport K0=4\nexport K1='<b>x'\nunset K2\n");
    }

    void aClickOnAMarkSelectsEverywhere()
    {
        Driver::clickAt(m_ui->plot(), markOf(5));
        QCOMPARE(m_ui->get<RunTable>().selectionModel()->selectedRows().at(0).data(), "5");
        QCOMPARE(m_ui->status(), "55 runs, 1 selected");
        VERIFY_CONTAINS(m_ui->get<QTextBrowser>().toPlainText(), "<b>x");
        m_ui->chooseTab("Log");
        VERIFY_CONTAINS(m_ui->get<QPlainTextEdit>("log").toPlainText(), "Avg bus bandwidth");
        m_ui->chooseTab("Command");
        VERIFY_CONTAINS(m_ui->get<QPlainTextEdit>("command").toPlainText(),
                        "mpirun all_reduce_perf");
        m_ui->plot().setFocus();
        m_ui->key(Qt::Key_Right);
        QCOMPARE(m_ui->get<RunTable>().selectionModel()->selectedRows().at(0).data(), "6");
        m_ui->key(Qt::Key_Escape);
        QCOMPARE(m_ui->status(), "55 runs");
    }

    void aTooltipKeepsTextAsText()
    {
        QMouseEvent move(QEvent::MouseMove, markOf(5), markOf(5), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(&m_ui->plot(), &move);
        VERIFY_CONTAINS(QToolTip::text(), "K1=&lt;b&gt;x");
    }

    void twoRunsAreCompared()
    {
        clickRow(3);
        clickRow(4, Qt::ControlModifier);
        VERIFY_CONTAINS(m_ui->get<QTextBrowser>().toPlainText(),
                        QRegularExpression("Tree\\s+→\\s+<b>x"));
        m_ui->press("Show Curves by Size");
        QCOMPARE(m_ui->plot().figure()->panels.at(0).series.at(1).name, "Run 5");
    }

    void aTypedFilterRunsThroughChartTableAndExport()
    {
        filter("K0 == 4 and busbw_oop > 140");
        QCOMPARE(m_ui->status(), "5 of 55 runs");
        QCOMPARE(rows().rowCount(), 5);
        QVERIFY(!m_ui->plot().positionOf([](const Mark &mark) { return mark.run == 1; }));
        m_ui->trigger("Export Runs as CSV…");
        m_ui->choosePath(m_sandbox.path("runs.csv"));
        QCOMPARE(parseCsv(m_sandbox.read("runs.csv")).size(), 6);

        filter("K0 = 4");
        QVERIFY(m_ui->find<QLabel>("The expression has an unexpected “=”. Compare with ==."));
        QCOMPARE(rows().rowCount(), 5);
        filter("K0 == 99");
        QVERIFY(m_ui->find<QLabel>("No runs match. 55 are hidden."));
        m_ui->press("Clear Filters");
        QCOMPARE(rows().rowCount(), 55);
    }

    void clicksFilterAndBackUndoes()
    {
        m_ui->chooseTab("Knobs");
        m_ui->press("Pair");
        Driver::clickAt(m_ui->plot(), m_ui->plot()
                                          .positionOf([](const Mark &mark) {
                                              return mark.filter == R"(K0 == 1 and K1 == "Tree")";
                                          })
                                          .value());
        QCOMPARE(rows().rowCount(), 6);
        m_ui->key(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(rows().rowCount(), 55);
        m_ui->key(Qt::Key_Right, Qt::AltModifier);
        m_ui->press(R"(Remove the filter K0 == 1 and K1 == "Tree")");
        QCOMPARE(rows().rowCount(), 55);
    }

    void aDragSelectsAndOffersAFilter()
    {
        PlotWidget &plot = m_ui->plot();
        const QPoint from = markOf(46) - QPoint(6, 10);
        const QPoint to = markOf(54) + QPoint(6, 10);
        QTest::mousePress(&plot, Qt::LeftButton, {}, from);
        QTest::mouseRelease(&plot, Qt::LeftButton, {}, to);
        QCOMPARE(m_ui->status(), "55 runs, 5 selected");
        auto &menu = m_ui->get<QMenu>();
        Driver::clickAt(menu, menu.actionGeometry(menu.actions().at(1)).center());
        QCOMPARE(rows().rowCount(), 5);
    }

    void sortingKeepsTheSelectionAndPutsFailuresLast()
    {
        const QAbstractItemModelTester tester(&rows());
        clickRow(4);
        QHeaderView *header = m_ui->get<RunTable>().horizontalHeader();
        Driver::clickAt(*header->viewport(),
                        {header->sectionViewportPosition(RunModel::ValueColumn) + 30, 8});
        QCOMPARE(rows().index(54, RunModel::ValueColumn).data(), "—");
        QVERIFY(rows().index(0, RunModel::ValueColumn).data(Qt::EditRole).toDouble() < 100);
        m_ui->get<RunTable>().setFocus();
        m_ui->key(Qt::Key_C, Qt::ControlModifier);
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "\n5\tSearch\tOK\t");
    }

    void anyMetricAndSizeCanBeShown()
    {
        m_ui->get<QComboBox>("Message size").setFocus();
        m_ui->key(Qt::Key_Down);
        QCOMPARE(m_ui->plot().figure()->panels.at(0).y.title,
                 "Bus bandwidth, out of place at 1 MiB (GB/s)");
        m_ui->get<QComboBox>("Metric").setFocus();
        m_ui->key(Qt::Key_End);
        VERIFY_CONTAINS(m_ui->plot().figure()->caption, "Lower is better");
    }

    void failuresAreOneClickAway()
    {
        m_ui->press("6 Failed");
        auto &table = m_ui->get<QTableView>("Failures");
        VERIFY_CONTAINS(table.model()->index(0, 1).data().toString(), "K0=8");
        Driver::clickAt(*table.viewport(), {10, 8});
        QCOMPARE(m_ui->status(), "55 runs, 6 selected");
    }

    void exportsAChartWithItsOwnTitleAndAReport()
    {
        m_ui->key(Qt::Key_E, Qt::ControlModifier);
        QTest::keyClicks(m_ui->get<QDialog>().findChild<QLineEdit *>(), "Our cluster");
        QTest::keyClick(m_ui->get<QDialog>().findChildren<QComboBox *>().last(), Qt::Key_Down);
        m_ui->press("Copy Image");
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 1890);
        m_ui->press("Save…");
        m_ui->choosePath(m_sandbox.path("chart"));
        VERIFY_CONTAINS(m_sandbox.read("chart.svg"), ">Our cluster</text>");

        m_ui->press("Report…");
        m_ui->press("What failed");
        m_ui->press("Save as HTML…");
        m_ui->choosePath(m_sandbox.path("report.html"));
        QVERIFY(m_sandbox.read("report.html").contains("What to deploy")
                && !m_sandbox.read("report.html").contains("What failed"));
    }

    void aWorkspaceKeepsFiltersAndComparisonsWhenMoved()
    {
        filter("K0 == 4");
        m_ui->open({m_sandbox.path("study/slow.db")});
        m_ui->press("Compare");
        const auto verdict = [&](int row) {
            return m_ui->get<QTableView>("Differences from the baseline")
                .model()
                ->index(row, 2)
                .data()
                .toString();
        };
        VERIFY_CONTAINS(verdict(1), "−10.0");
        m_ui->get<QComboBox>("Baseline").setFocus();
        m_ui->key(Qt::Key_Down);
        m_ui->chooseTab("Sizes");
        m_ui->press("Speed-up");
        m_ui->key(Qt::Key_S, Qt::ControlModifier);
        m_ui->choosePath(m_sandbox.path("study/w"));

        m_ui.reset();
        QVERIFY(QDir(m_sandbox.path()).rename("study", "moved"));
        const auto moveBack = qScopeGuard([&] { QDir(m_sandbox.path()).rename("moved", "study"); });
        m_ui = std::make_unique<Driver>();
        m_ui->open({m_sandbox.path("moved/w.ringside")});
        VERIFY_CONTAINS(verdict(0), "+11.1");
        QCOMPARE(m_ui->plot().figure()->title, "Speed-up by message size");
        m_ui->press("Compare");
        Driver::clickAt(*m_ui->get<QListWidget>("Sessions").viewport(), {90, 20});
        QCOMPARE(m_ui->status(), "17 of 55 runs");
    }
};

RINGSIDE_TEST(ResultsPageTest)
#include "results_page_test.moc"
