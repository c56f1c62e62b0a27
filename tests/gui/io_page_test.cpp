#include "io/charts/trace_charts.h"
#include "io/live/channel.h"
#include "io/pages/io_page.h"
#include "render/timeline_widget.h"
#include "support/driver.h"
#include "support/made_up_trace.h"
#include "support/suite.h"

using namespace ringside;

class IoPageTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::optional<Driver> m_ui;

    static void drag(QWidget &widget, QPoint from, QPoint to)
    {
        QTest::mousePress(&widget, Qt::LeftButton, {}, from);
        QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
        Driver::settle();
    }

    QPoint placeOf(const std::function<bool(const Mark &)> &matches) const
    {
        return m_ui->plot().positionOf(matches).value();
    }

private slots:
    void initTestCase()
    {
        for (int pid = 1; pid <= 2; ++pid) {
            m_sandbox.writeBytes(QString("good/%1.pfw").arg(pid),
                                 MadeUpTrace().healthyRank(pid).text);
            m_sandbox.writeBytes(QString("bad/%1.pfw").arg(pid),
                                 MadeUpTrace()
                                     .healthyRank(pid)
                                     .add("dataloader", "fetch.iter", 1'000'000, 1'000'000 / pid,
                                          R"(,"mine":18446744073709551615)")
                                     .text);
        }
    }
    void init() { m_ui.emplace(); }
    void cleanup() { m_ui.reset(); }

    void findsOutWhyAJobWaitsForData()
    {
        m_ui->open({m_sandbox.path("bad/1.pfw"), m_sandbox.path("bad/2.pfw")});
        QCOMPARE(m_ui->headline(), "42.9 % of the job was stalled");
        m_ui->press("Show: The job waits for its input");
        auto &timeline = m_ui->get<TimelineWidget>();
        Driver::clickAt(*timeline.viewport(), timeline.positionOf(0, 1.5e6));
        VERIFY_CONTAINS(m_ui->get<QPlainTextEdit>("The chosen call").toPlainText(),
                        R"("mine":18446744073709551615)");
        m_ui->press("Tune…");
        VERIFY_CONTAINS(m_ui->get<QPlainTextEdit>("YAML").toPlainText(),
                        "first_run: [DLIO_PREFETCH_SIZE=3, DLIO_READ_THREADS=2]");
        QCOMPARE(m_ui->get<QLabel>("problemCount").text(), "No problems found");
    }

    void brushesRecomputeAndAWorkspaceKeepsThem()
    {
        m_ui->open({m_sandbox.path("good"), m_sandbox.path("bad")});
        m_ui->open({m_sandbox.path("bad")});
        m_ui->chooseTab("Ranks");
        Driver::clickAt(m_ui->plot(),
                        placeOf([](const Mark &mark) { return mark.run == io::processId(1); }));
        QCOMPARE(m_ui->status(), "32 of 64 events");
        m_ui->chooseTab("Files");
        Driver::clickAt(m_ui->plot(), placeOf([](const Mark &mark) {
                            return mark.filter.endsWith("/data/203");
                        }));
        QCOMPARE(m_ui->status(), "11 of 64 events");
        m_ui->press("Remove the filter /data/203");
        m_ui->chooseTab("Over Time");
        drag(m_ui->plot(), placeOf([](const Mark &mark) { return mark.x > 1.1; }),
             placeOf([](const Mark &mark) { return mark.x > 1.4; }));
        m_ui->chooseTab("Summary");
        QCOMPARE(m_ui->headline(), "100 % of the job was stalled");
        m_ui->key(Qt::Key_S, Qt::ControlModifier);
        m_ui->choosePath(m_sandbox.path("w"));

        m_ui.emplace();
        m_ui->open({m_sandbox.path("w.ringside")});
        QCOMPARE(m_ui->headline(), "100 % of the job was stalled");
        m_ui->key(Qt::Key_Escape);
        QCOMPARE(m_ui->status(), "64 events");
        m_ui->press("Compare");
        QCOMPARE(m_ui->plot().figure()->panels[0].y.categories.size(), 2);
    }

    void rulesMatchAsTheyAreTyped()
    {
        m_ui->open({m_sandbox.path("good")});
        m_ui->chooseTab("Rules");
        auto &editor = m_ui->get<QPlainTextEdit>("Rules");
        editor.setFocus();
        editor.selectAll();
        m_ui->type(
            "rules: [{id: a, fact_type: b, source_view: file_name, when: posix_size_sun > 0}]");
        QTRY_VERIFY(
            m_ui->get<QLabel>("ruleProblems").text().contains("The nearest is posix_size_sum"));
        editor.setPlainText(editor.toPlainText().replace("sun", "sum"));
        QTRY_COMPARE(m_ui->get<QTableView>("Matches").model()->rowCount(), 20);

        const QString edited = editor.toPlainText();
        m_ui.emplace();
        m_ui->open({m_sandbox.path("good")});
        m_ui->chooseTab("Rules");
        QCOMPARE(m_ui->get<QPlainTextEdit>("Rules").toPlainText(), edited);
        m_ui->press("Discard My Changes");
        QVERIFY(m_ui->get<QPlainTextEdit>("Rules").toPlainText() != edited);
    }

    void aStreamUpdatesThePage()
    {
        const QString port = QString::number(freePorts(1).first());
        m_ui->key(Qt::Key_6, Qt::ControlModifier);
        m_ui->get<IoPage>().listen(port);
        const auto tracer = std::move(
            io::openZeroMq(port, io::Channel::Direction::Out, io::Channel::Setup::Connect).value());
        for (int pid = 1; pid <= 2; ++pid) {
            tracer->send({MadeUpTrace().healthyRank(pid).text});
            QCOMPARE(tracer->flush(10'000), 0);
            QTRY_COMPARE_WITH_TIMEOUT(m_ui->status(), QString("%1 events").arg(31 * pid), 20'000);
        }
    }

    void theExampleDrawsEveryChart()
    {
        m_ui->key(Qt::Key_1, Qt::ControlModifier);
        m_ui->press("An I/O Trace");
        QVERIFY(m_ui->find<QPushButton>("Show: Too few readers are at work"));
        VERIFY_STATUS(m_sandbox.ringside("io " RINGSIDE_SOURCE
                                         "/resources/loader-example.pfw.gz --plot all "
                                         "--plot-format svg --plot-dir plots --report r.pdf"),
                      0);
        const qsizetype onlyForDarshan = 4;
        QCOMPARE(QDir(m_sandbox.path("plots")).entryList(QDir::Files).size(),
                 qsizetype(io::traceCharts().size()) - onlyForDarshan);
        VERIFY_STATUS(m_sandbox.ringside("io bad --against good --report r.html"), 0);
        VERIFY_CONTAINS(m_sandbox.read("r.html"), "bad against good");
    }
};

RINGSIDE_TEST(IoPageTest)
#include "io_page_test.moc"
