#include "support/driver.h"
#include "support/scripted_cluster.h"
#include "support/scripted_nodes.h"
#include "support/suite.h"
#include "tuning/session/trust.h"

using namespace ringside;

class HealthPageTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    std::optional<Driver> m_ui;

    QString cell(const QString &table, int row, int column) const
    {
        return m_ui->get<QTableView>(table).model()->index(row, column).data().toString();
    }

private slots:
    void init() { m_ui.emplace(); }
    void cleanup() { m_ui.reset(); }

    void theExampleLeadsFromTheAnswerToItsLine()
    {
        m_ui->press("A Slow Job");
        VERIFY_CONTAINS(m_ui->headline(), "GPUDirect RDMA is off on gpu-03");
        m_ui->press("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "sudo modprobe nvidia-peermem\n");
        auto &link = m_ui->get<QLabel>("evidence");
        Driver::clickAt(link, {8, link.fontMetrics().height() / 2});
        const auto &log = m_ui->get<QPlainTextEdit>("Log");
        VERIFY_CONTAINS(log.textCursor().block().text(), "gpu-03");
        VERIFY_CONTAINS(log.textCursor().block().text(), "via NET/IB/0");
        m_ui->get<QLineEdit>("Find in this file").setFocus();
        m_ui->type("avg bus");
        m_ui->key(Qt::Key_Return);
        VERIFY_CONTAINS(log.textCursor().block().text(), "# Avg bus");
        m_ui->chooseTab("Hosts");
        QCOMPARE(cell("Facts", 0, 0), "gpu-03");
        m_ui->chooseTab("Links");
        QCOMPARE(m_ui->plot().figure()->panels.size(), 2);
    }

    void theUserSuppliesTheHardware()
    {
        QGuiApplication::clipboard()->setText(madeUpTable(3, 4, {90, 95, 96, 96}));
        m_ui->press("A Slow Job");
        m_ui->trigger("Paste a Log");
        VERIFY_CONTAINS(m_ui->headline(), "How fast is the network?");
        m_ui->get<QSpinBox>("Network of one node").setValue(800);
        QTRY_VERIFY(m_ui->headline().contains("all that 800 Gb/s allows"));
    }

    void filesOfRanksAreOneJobAndTwoLogsAreCompared()
    {
        const MadeUpJob job;
        QStringList ranks;
        for (int rank = 0; rank < 6; ++rank)
            ranks << m_sandbox.write(QString("ranks/nccl-%1.log").arg(rank),
                                     job.linesOf(rank).join(""));
        m_ui->open(ranks);
        QCOMPARE(m_ui->headline(), "The log shows no problem.");
        m_ui->open({m_sandbox.write("slow.log",
                                    job.with("/GDRDMA", "") + madeUpTable(3, 2, {30, 31, 31}))});
        VERIFY_CONTAINS(m_ui->headline(), "GPUDirect RDMA is off");
        m_ui->press("Compare");
        QCOMPARE(cell("Side by side", 0, 2), "gdr-off");
        QCOMPARE(cell("Side by side", 1, 0), "≠ GPUDirect");
    }

    void tablesOfPairsAreJudgedAndCompared()
    {
        const QString table =
            "node_a,node_b,avg_busbw\na,b,40\na,c,40\nb,c,40\na,d,%1\nb,d,%1\nc,d,%1\n";
        m_ui->open({m_sandbox.write("before.csv", table.arg(9))});
        QCOMPARE(m_ui->headline(), "1 bad node");
        m_ui->press("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(), "--exclude=d\n");
        m_ui->press("Show: Bad: d");
        QCOMPARE(m_ui->plot().figure()->panels.at(0).y.categories.last(), "d");
        m_ui->open({m_sandbox.write("after.csv", table.arg(40))});
        m_ui->press("Compare");
        QCOMPARE(cell("Side by side", 1, 1) + cell("Side by side", 1, 2), "badgood");
    }

    void aScanFillsItsMatrixAndShowsAPair()
    {
        const ScriptedNodes nodes(6, "*n04*) until [ -e go ]; do sleep 0.1; done; cat slow.txt;;");
        nodes.write("config.yaml", nodes.read("config.yaml") + "scan: {method: quick}\n");
        m_ui->trigger("Scan Nodes…");
        m_ui->press("Browse…");
        m_ui->choosePath(nodes.path("config.yaml"));
        m_ui->press("Start Session");
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->headline(), "No node or path stands out", 30'000);
        m_ui->chooseTab("Pairs");
        QTRY_COMPARE(m_ui->plot().figure()->table().size(), 3);
        m_ui->press("Stop");
        QTRY_VERIFY_WITH_TIMEOUT(m_ui->find<QPushButton>("Resume…"), 30'000);
        nodes.write("go", {});
        m_ui->press("Resume…");
        VERIFY_CONTAINS(m_ui->banner(), "-H n01:2,n02:2");
        m_ui->press("Resume");
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->headline(), "1 bad node", 30'000);
        QTRY_VERIFY_WITH_TIMEOUT(!m_ui->find<QPushButton>("Stop"), 30'000);
        m_ui->chooseTab("Pairs");
        // The bad node comes last, and n03 is the third.
        Driver::clickAt(m_ui->plot(), m_ui->plot().positionOf(QPointF(2, 5)));
        VERIFY_CONTAINS(m_ui->get<QPlainTextEdit>("Log").toPlainText(), "-H n03:2,n04:2");
    }

    void importedPairsLeadToTheirVerdict()
    {
        for (int first = 0; first < 5; ++first) {
            for (int second = 0; second < first; ++second)
                m_sandbox.write(QString("pairs/%1-%2.log").arg(first).arg(second),
                                madeUpTable(2, 2, {first == 4 ? 20.0 : 40.0})
                                    .replace(" on n0 ", QString(" on x%1 ").arg(first))
                                    .replace(" on n1 ", QString(" on x%1 ").arg(second)));
        }
        VERIFY_CONTAINS(m_sandbox.ringside("import pairs --into pairs.db").output,
                        "ringside scan ");
        m_ui->open({m_sandbox.path("pairs.db")});
        m_ui->press("Find Bad Nodes");
        QCOMPARE(m_ui->headline(), "1 bad node");
        m_ui->trigger("Open Tests of Nodes…");
        m_ui->choosePath(m_sandbox.path("pairs"));
        m_ui->press("Show: Bad: x4");
        VERIFY_CONTAINS(m_ui->get<QPlainTextEdit>("Log").toPlainText(), " on x4 ");
    }

    void oneClickMeasuresAFix()
    {
        const ScriptedCluster cluster(MadeUpJob().with("/GDRDMA", ""),
                                      "NCCL_BUFFSIZE: {values: [null, 8388608]}",
                                      "[ -n \"$NCCL_NET_GDR_LEVEL\" ]");
        VERIFY_STATUS(cluster.ringside("tune"), 0);
        trust(cluster.review()->session().info);
        m_ui->open({cluster.database()});
        m_ui->press("Explain");
        VERIFY_CONTAINS(m_ui->headline(), "GPUDirect RDMA is off");
        m_ui->press("Measure This Fix");
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->headline().simplified(), "+100 %", 20'000);
        QTRY_VERIFY_WITH_TIMEOUT(!cluster.review()->session().isLive, 20'000);
    }
};

RINGSIDE_TEST(HealthPageTest)
#include "health_page_test.moc"
