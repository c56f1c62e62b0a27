#include "support/driver.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/config/schema.h"
#include "tuning/pages/configure/config_document.h"

using namespace ringside;

class ConfigurePageTest : public QObject
{
    Q_OBJECT

    const QString m_text =
        "# Ours\ntest_config:\n  test_name: \"all_reduce_perf\"\n  maxbytes: '1G'   # scored\n\n"
        "optimize_params:\n  NCCL_BUFFSIZE:\n    type: categorical\n    values: [1048576, 2097152] "
        " # why\n";
    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<Driver> m_ui;

    static QByteArray asOnWindows(QString text)
    {
        return "\xEF\xBB\xBF" + text.replace('\n', "\r\n").toUtf8();
    }
    QPlainTextEdit &yaml() const { return m_ui->get<QPlainTextEdit>("YAML"); }
    QString textWith(const QString &from, const QString &to) const
    {
        return QString(m_text).replace(from, to);
    }
    QString problems() const { return m_ui->get<QLabel>("problemCount").text(); }

    void fill(const QString &field, const QString &text) const
    {
        m_ui->get<QWidget>(field).setFocus();
        m_ui->key(Qt::Key_A, Qt::ControlModifier);
        m_ui->key(Qt::Key_Backspace);
        m_ui->type(text);
        m_ui->key(Qt::Key_Return);
    }

    void typeAtEnd(const QString &text) const
    {
        yaml().setFocus();
        m_ui->key(Qt::Key_End, Qt::ControlModifier);
        m_ui->type(text);
        Driver::settle();
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_ui = std::make_unique<Driver>();
        m_ui->open({m_sandbox->writeBytes("c.yaml", asOnWindows(m_text))});
    }
    void cleanup()
    {
        m_ui.reset();
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
    }

    void theFormHasEveryKey()
    {
        for (const SchemaKey &key : schema()) {
            const bool isSection = key.kind == SchemaKey::Kind::Map && key.name != "fixed_env_vars"
                                   && key.name != "metrics";
            QVERIFY2(isSection || m_ui->window().findChild<QWidget *>(key.fieldName()),
                     qPrintable(key.name));
        }
        QCOMPARE(m_ui->window().size(), QSize(1280, 720));
        QCOMPARE(m_ui->get<QLabel>("Settings").text(), "2");
        VERIFY_CONTAINS(m_ui->get<QPlainTextEdit>("The command of one run").toPlainText(),
                        "all_reduce_perf -e 1G");
    }

    void aPastedLogChoosesItsTrainer()
    {
        m_ui->chooseTab("Benchmark");
        m_ui->press("Check Against a Log…");
        QString log;
        for (const int step : {1, 2, 3})
            log += QString("steps: %1 loss: 2.5 iter time (s): 0.%1\n").arg(step);
        m_ui->get<QPlainTextEdit>("Log").setPlainText(log);
        QTRY_VERIFY(m_ui->get<QLabel>("What was found").text().contains("step_s is 0.3"));
        m_ui->press("Use deepspeed_pipeline");
        QTRY_COMPARE(m_ui->window().findChild<QComboBox *>("steps_log")->currentText(),
                     "deepspeed_pipeline");
    }

    void lookingAndSavingChangesNoByte()
    {
        for (const char *tab : {"Benchmark", "Launch", "Cluster", "Search", "Scope", "Output",
                                "Catalogue", "Knobs"}) {
            m_ui->chooseTab(tab);
            for (QLineEdit *field : m_ui->window().findChildren<QLineEdit *>()) {
                if (field->isVisible())
                    field->setFocus();
            }
        }
        m_ui->key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(m_sandbox->readBytes("c.yaml"), asOnWindows(m_text));
    }

    void formAndTextShareOneUndoStack()
    {
        fill("values", "null, 1048576, 2097152");
        const QString first = textWith("[1048576", "[null, 1048576");
        QCOMPARE(yaml().toPlainText(), first);
        QCOMPARE(m_ui->get<QLabel>("Settings").text(), "3");
        typeAtEnd("    description: x");
        QCOMPARE(m_ui->get<QLineEdit>("description").text(), "x");

        m_ui->get<QLineEdit>("values").setFocus();
        m_ui->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(yaml().toPlainText(), first);
        m_ui->key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(yaml().toPlainText(), m_text);
        QCOMPARE(m_ui->get<QLineEdit>("values").text(), "1048576, 2097152");
        m_ui->key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        m_ui->key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(m_sandbox->readBytes("c.yaml"), asOnWindows(first));
    }

    void fieldsAddChangeAndRemoveKeys()
    {
        m_ui->chooseTab("Benchmark");
        fill("timeout", "10m");
        QCOMPARE(yaml().toPlainText(), textWith("scored\n", "scored\n  timeout: 10m\n"));
        fill("timeout", "soon");
        QVERIFY(m_ui->find<QLabel>(
            "timeout cannot be “soon”. Give a time above zero, such as 300, 45s, 10m or 2h."));
        fill("timeout", "");
        fill("maxbytes", "2G");
        QCOMPARE(yaml().toPlainText(), textWith("1G", "2G"));

        m_ui->chooseTab("Launch");
        auto &table = m_ui->get<QTableWidget>("fixed_env_vars");
        Driver::clickAt(*table.viewport(), {20, 8});
        m_ui->type("A");
        m_ui->key(Qt::Key_Return);
        table.setCurrentCell(0, 1);
        m_ui->key(Qt::Key_F2);
        m_ui->type("x,y");
        m_ui->key(Qt::Key_Return);
        QVERIFY(yaml().toPlainText().endsWith("# why\nfixed_env_vars:\n  A: \"x,y\"\n"));
    }

    void knobsAreAddedRetypedRenamedAndRemoved()
    {
        m_ui->press("Add from the Catalogue");
        m_ui->type("wire protocols");
        m_ui->press("Add as a Knob");
        QCOMPARE(
            yaml().toPlainText(),
            m_text
                + "  NCCL_PROTO:\n    type: categorical\n    values: [null, LL, LL128, Simple]\n");
        m_ui->press("Remove");
        QCOMPARE(yaml().toPlainText(), m_text);
        fill("knobName", "MINE");
        m_ui->get<QComboBox>("type").setFocus();
        m_ui->key(Qt::Key_Down);
        QVERIFY(yaml().toPlainText().endsWith(
            "  MINE:\n    type: integer\n    range: [1048576, 2097152]\n"));
        QCOMPARE(problems(), "No problems found");
    }

    void aProblemIsMendedWithOneClick()
    {
        fill("values", "1M, 2097152");
        QCOMPARE(problems(), "0 errors, 1 warning");
        auto &list = m_ui->get<QTableWidget>("Problems");
        Driver::clickAt(*list.viewport(), list.visualItemRect(list.item(0, 1)).center());
        QCOMPARE(yaml().textCursor().blockNumber(), 8);
        Driver::clickAt(*list.viewport(), list.visualItemRect(list.item(0, 2)).center());
        QCOMPARE(yaml().toPlainText(), m_text);
    }

    void brokenTextLeavesTheFormAsItWas()
    {
        typeAtEnd("x: [");
        QCOMPARE(problems(), "1 error, 0 warnings");
        QCOMPARE(m_ui->get<QLineEdit>("values").text(), "1048576, 2097152");
        QVERIFY(!m_ui->get<QLineEdit>("values").isEnabled());
        m_ui->type("]");
        Driver::settle();
        QVERIFY(m_ui->get<QLineEdit>("values").isEnabled());
    }

    void completesAKey()
    {
        typeAtEnd("optimiza");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Tab);
        QCOMPARE(yaml().toPlainText(), m_text + "optimization: ");
    }

    void anotherWriterIsNeverOverwrittenSilently()
    {
        m_sandbox->write("c.yaml", m_text + "# theirs\n");
        QTRY_COMPARE_WITH_TIMEOUT(yaml().toPlainText(), m_text + "# theirs\n", 20'000);
        typeAtEnd("# mine");
        m_sandbox->write("c.yaml", m_text + "# again\n");
        m_ui->key(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(m_ui->banner(), "Someone else");
        QCOMPARE(m_sandbox->read("c.yaml"), m_text + "# again\n");
        m_ui->press("Overwrite");
        QVERIFY(m_sandbox->read("c.yaml").endsWith("# mine"));
    }

    void unsavedWorkSurvivesACrashAndHoldsUpClosing()
    {
        typeAtEnd("# unsaved");
        const QDir drafts(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                          + "/drafts");
        QTRY_VERIFY_WITH_TIMEOUT(
            m_sandbox->read(drafts.filePath(drafts.entryList({"*.json"}).value(0)))
                .contains("# unsaved"),
            20'000);
        m_ui.reset(); // The window goes without being closed, as in a crash.
        m_ui = std::make_unique<Driver>();
        m_ui->press("Restore");
        QCOMPARE(yaml().toPlainText(), m_text + "# unsaved");

        QVERIFY(!m_ui->window().close());
        Driver::clickAt(*m_ui->get<QMessageBox>().button(QMessageBox::Save), {});
        QTRY_VERIFY(!m_ui->window().isVisible());
        QCOMPARE(m_sandbox->readBytes("c.yaml"), asOnWindows(m_text + "# unsaved"));
        QVERIFY(!Draft::orphan());
    }

    void aNewConfigComesFromAnswersOrALine()
    {
        m_ui->key(Qt::Key_N, Qt::ControlModifier);
        QTest::keyClick(&m_ui->get<QSpinBox>("nodes"), Qt::Key_Up);
        VERIFY_CONTAINS(m_ui->get<QPlainTextEdit>("Preview").toPlainText(), "num_processes: 16");
        m_ui->chooseTab("From a Launch Line");
        QTest::keyClicks(&m_ui->get<QPlainTextEdit>("Launch line"), "srun -n 4 reduce_perf");
        m_ui->press("Create");
        VERIFY_CONTAINS(yaml().toPlainText(), "test_name: reduce_perf");
        QCOMPARE(problems(), "No problems found");
    }

    void runsAConfigAndStartsAnotherFromItsSession()
    {
        m_sandbox->configure("echo score=${A:-1}", "A: {values: [1, 2]}", "validation_runs: 2");
        m_ui->open({m_sandbox->path("config.yaml")});
        m_ui->press("Run…");
        m_ui->press("Start Session");
        QTRY_COMPARE_WITH_TIMEOUT(m_ui->get<QLabel>("sessionState").text(), "Completed", 60'000);
        m_ui->press("Open Results");
        QVERIFY(m_ui->headline().startsWith("+100"));
        m_ui->trigger("New Configuration from This Session");
        VERIFY_CONTAINS(yaml().toPlainText(), "warm_start: [" + m_sandbox->database());
    }
};

RINGSIDE_TEST(ConfigurePageTest)
#include "configure_page_test.moc"
