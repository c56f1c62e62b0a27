#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class DoctorTest : public QObject
{
    Q_OBJECT

private slots:
    void eachFaultIsNamedWithItsFix_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("check");
        QTest::addColumn<QString>("detail");
        const QString ranks = "num_processes: 2, launcher_args: --oversubscribe, launcher_path: ";
        const QString openMpi = ranks + openMpiProgram();
        QTest::addRow("none") << "command: [./bench], " + openMpi << "" << "";
        QTest::addRow("config") << "timeout: 1" << "config" << "names no benchmark";
        QTest::addRow("folder") << "command: [./bench], work_dir: gone" << "set-up" << "gone";
        QTest::addRow("set-up") << "command: [./bench], setup: ['true', 'nodule load x']"
                                << "set-up" << "“nodule load x” failed";
        QTest::addRow("no launcher")
            << "command: [./bench], " + ranks + "mpirum" << "launcher" << "mpirum was not found";
        QTest::addRow("other kind") << "command: [./bench], launcher: mpich, " + openMpi
                                    << "launcher" << "not a launcher of the kind mpich";
        QTest::addRow("slots")
            << "command: [./bench], num_processes: 2, mpi_hosts: 'localhost:1', launcher_path: "
                   + openMpiProgram()
            << "launch" << "fewer slots";
        QTest::addRow("benchmark")
            << "command: [./absent], " + openMpi << "benchmark" << "./absent is missing";
        QTest::addRow("knob") << "command: [./bench], " + ranks + "./forgetful" << "knobs"
                              << "A did not arrive";
        QTest::addRow("output") << "command: [echo, hello]" << "run"
                                << "Nothing in the output matches";
    }
    void eachFaultIsNamedWithItsFix()
    {
        QFETCH(QString, keys);
        QFETCH(QString, check);
        QFETCH(QString, detail);
        const Sandbox sandbox;
        sandbox.write("bench", "#!/bin/sh\necho score=1\n");
        sandbox.write("forgetful", "#!/bin/bash\nexec " + openMpiProgram() + " \"${@/#A=/B=}\"\n");
        sandbox.write(
            "config.yaml",
            "test_config: {metrics: {score: 'score=(.+)'}, " + keys
                + "}\nfixed_env_vars: {F: 'x  y'}\noptimize_params: {A: {values: [1]}}\n");
        const Finished finished = sandbox.ringside("doctor --json");
        VERIFY_STATUS(finished, check.isEmpty() ? 0 : 1 + int(check == "config"));
        QStringList failed;
        for (const QJsonValue entry : finished.json()["checks"].toArray()) {
            if (entry["status"] != "failed")
                continue;
            failed << entry["name"].toString();
            VERIFY_CONTAINS(entry["detail"].toString(), detail);
            QVERIFY(!entry["fix"].toString().isEmpty());
        }
        QCOMPARE(failed.join(' '), check);
        QVERIFY(sandbox.database().isEmpty());
    }
};

RINGSIDE_TEST(DoctorTest)
#include "doctor_test.moc"
