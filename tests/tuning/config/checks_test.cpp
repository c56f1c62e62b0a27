#include "support/sandbox.h"
#include "support/suite.h"
#include "tuning/config/schema.h"
#include "tuning/editing/assistance.h"
#include "tuning/editing/yaml_editor.h"

using namespace ringside;

class ChecksTest : public QObject
{
    Q_OBJECT

    static QString configWith(const QString &test, const QString &knob, const QString &rest = {})
    {
        return "test_config:\n  test_name: all_reduce_perf\n  " + test + "\noptimize_params:\n  "
               + knob + "\n  OWN: {values: [1, 2]}\n" + rest;
    }

private slots:
    void findsAndMends_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("mendable");
        const QString own = "A: {values: [1, 2]}";
        QTest::newRow("key") << configWith("timeuot: 5", own) << 3 << "timeout" << true;
        QTest::newRow("tab") << configWith("\ttimeout: 5", own).replace("  \t", "\t") << 3 << "tab"
                             << true;
        QTest::newRow("duplicate")
            << configWith("test_name: reduce_perf", own) << 3 << "also on line 2" << false;
        QTest::newRow("name") << configWith("", "NCCL_BUFSIZE: {values: [1]}") << 5
                              << "NCCL_BUFFSIZE" << true;
        QTest::newRow("prefix") << configWith("", "MIN_NCHANNELS: {values: [4]}") << 5
                                << "NCCL_ prefix" << true;
        QTest::newRow("unknown") << configWith("", "NCCL_OF_NEXT_YEAR: {values: [4]}") << 5
                                 << "not in the catalogue" << false;
        QTest::newRow("word") << configWith("", "NCCL_ALGO: {values: [Ring, COLLNET_DIRECT]}") << 5
                              << "CollNetDirect" << true;
        QTest::newRow("limit") << configWith(
            "", "NCCL_IB_QPS_PER_CONNECTION: {type: integer, range: [1, 999]}")
                               << 5 << "128" << false;
        QTest::newRow("suffix") << configWith("", "NCCL_BUFFSIZE: {values: [4M]}") << 5
                                << "as 4. Write 4194304" << true;
        QTest::newRow("on") << configWith("", "NCCL_PXN_DISABLE: {values: [0, on]}") << 5
                            << "as 0. Write 1" << true;
        QTest::newRow("yes") << configWith("", "A: {values: [yes]}") << 5 << "True" << true;
        QTest::newRow("octal") << configWith("", "A: {values: [010]}") << 5 << "“8”" << true;
        QTest::newRow("exponent") << configWith("", "A: {values: [1e3]}") << 5 << "1000" << true;
        QTest::newRow("real") << configWith("", "NCCL_MIN_CTAS: {type: real, range: [1, 8]}") << 5
                              << "decimal point" << true;
        QTest::newRow("upside down")
            << configWith("", "A: {type: integer, range: [8, 1]}") << 5 << "above its end" << true;
        QTest::newRow("one node") << configWith("mpi_hosts: a:8", "NCCL_IB_TC: {values: [1, 2]}")
                                  << 5 << "InfiniBand" << true;
        QTest::newRow("alltoall")
            << configWith("", "NCCL_ALGO: {values: [Ring]}").replace("all_reduce", "alltoall") << 5
            << "alltoall does not use it" << true;
        QTest::newRow("algorithm")
            << configWith("", "NCCL_ALGO: {values: [Tree]}").replace("all_reduce", "all_gather")
            << 5 << "cannot use" << false;
        QTest::newRow("NVIDIA only")
            << configWith("test_dir: /opt/rccl-tests", "NCCL_NVLS_ENABLE: {values: [0, 1]}") << 5
            << "NVIDIA" << true;
        QTest::newRow("fixed too")
            << configWith("", own, "fixed_env_vars: {A: 1}") << 5 << "both tuned and fixed" << true;
        QTest::newRow("needs another")
            << configWith("", "OMPI_MCA_coll_tuned_allreduce_algorithm: {values: [1, ring]}") << 5
            << "dynamic_rules" << true;
        QTest::newRow("slots") << configWith("num_processes: 17\n  mpi_hosts: a:8,b:8", own) << 3
                               << "16 slots" << true;
        QTest::newRow("grid") << configWith("", own,
                                            "optimization: {method: grid, max_iterations: 3}")
                              << 7 << "4 settings" << false;
        QTest::newRow("direction")
            << configWith("", own, "optimization: {objective: time_oop, direction: maximize}") << 7
            << "slowest" << true;
        QTest::newRow("unchecked")
            << configWith("check_iters: 0", "NCCL_PROTO: {values: [LL, LL128]}") << 5 << "corrupt"
            << true;
    }
    void findsAndMends()
    {
        QFETCH(QString, text);
        QFETCH(int, line);
        QFETCH(QString, message);
        QFETCH(bool, mendable);
        const ConfigReading reading = parseConfig(text, {});
        QCOMPARE(reading.issues.all.size(), 1U);
        const ConfigIssue &issue = reading.issues.all[0];
        VERIFY_CONTAINS(issue.problem.message(), message);
        QCOMPARE(issue.problem.line, line);
        // Only what the legacy tool could not run either is an error.
        QCOMPARE(reading.config.has_value(), message != "tab" && message != "above its end");
        QCOMPARE(issue.repair.has_value(), mendable);
        if (mendable) {
            const QString mended = repaired(text, issue).value();
            QVERIFY2(parseConfig(mended, {}).issues.all.empty(), qPrintable(mended));
        }
    }

    void theReaderTheSchemaAndTheManualHaveTheSameKeys()
    {
        const QString manual = Sandbox().read(RINGSIDE_SOURCE "/docs/config.md");
        QSet<QString> inSchema;
        QSet<QString> rows;
        for (const SchemaKey &key : schema()) {
            inSchema << key.name;
            rows << key.section + '.' + key.name;
            VERIFY_CONTAINS(manual,
                            QString("| `%1` | %2 | %3 |").arg(key.name, key.usual, key.help));
        }
        QCOMPARE(manual.count(QRegularExpression("^\\| `", QRegularExpression::MultilineOption)),
                 rows.size());

        // The warning about a key that resembles no other lists all the keys that were read.
        const QString text =
            "zzzzzz: 1\ntest_config: {command: x, zzzzzz: 1, container: {zzzzzz: }}\noptimization: "
            "{zzzzzz: 1}\noutput: {zzzzzz: 1}\nslurm: {zzzzzz: 1}\nstudy: {zzzzzz: 1}\n"
            "scan: {zzzzzz: 1}\nbatch: {zzzzzz: }\nsteps: {zzzzzz: 1}\n"
            "optimize_params: {A: {values: [1], zzzzzz: 1}, B: {type: real, "
            "range: [0, 1], zzzzzz: 1}}";
        QSet<QString> read;
        for (const ConfigIssue &issue : parseConfig(text, {}).issues.all) {
            if (!issue.problem.cause.contains("zzzzzz"))
                continue;
            for (const QString &name : issue.problem.fix.section(": ", 1).chopped(1).split(", "))
                read << name;
        }
        QCOMPARE(read, inSchema);
    }

    void theCatalogueIsWholeAndAgreesWithOpenMpi()
    {
        const Catalogue bundled = Catalogue::load({});
        QVERIFY(bundled.problems.empty() && bundled.order.size() > 90);
        const QString info = Sandbox().run({"ompi_info", "--all", "--parsable"}).output;
        const bool isVersionFour = info.contains("ompi:version:full:4.");
        for (const KnownVariable &known : bundled.variables) {
            QVERIFY2(!known.about.isEmpty() && !known.usual.isEmpty() && !known.group.isEmpty(),
                     qPrintable(known.name));
            if (known.library != Library::OpenMpi || !isVersionFour)
                continue;
            const QString parameter = ":param:" + known.name.section('_', 2) + ':';
            QVERIFY2(info.contains(parameter), qPrintable(known.name));
            for (qsizetype number = 0;
                 known.name.endsWith("_algorithm") && number < known.words.size()
                 && known.words[number] != "sparbit";
                 ++number)
                QVERIFY2(
                    info.contains(
                        parameter
                        + QString("enumerator:value:%1:%2\n").arg(number).arg(known.words[number])),
                    qPrintable(known.name));
        }
    }

    void noNameThatMayBeRealIsCorrected()
    {
        const Catalogue bundled = Catalogue::load({});
        // Each real name in turn is treated as one that a later release has brought.
        QStringList corrected;
        for (const QString &name : bundled.order + bundled.otherNames) {
            Catalogue older{.order = bundled.order, .otherNames = bundled.otherNames};
            older.order.removeAll(name);
            older.otherNames.removeAll(name);
            if (!older.correctionOf(name).isEmpty())
                corrected << name;
        }
        QCOMPARE(corrected, QStringList());
        for (const auto &[wrong, right] :
             QMap<QString, QString>({{"NCCL_BUFSIZE", "NCCL_BUFFSIZE"},
                                     {"NCCL_MIN_CHANNELS", "NCCL_MIN_NCHANNELS"},
                                     {"NCCL_ALOG", "NCCL_ALGO"},
                                     {"nccl_proto", "NCCL_PROTO"},
                                     {"FI_CXI_OVFLOW_BUF_SIZE", "FI_CXI_OFLOW_BUF_SIZE"}})
                 .toStdMap())
            QCOMPARE(bundled.correctionOf(wrong), right);
    }

    void aSiteExtendsTheCatalogue()
    {
        Sandbox sandbox;
        sandbox.write("config.yaml", configWith("", "NCCL_OF_OUR_SITE: {values: [1, 9]}"));
        sandbox.setVariable(
            "RINGSIDE_KNOBS",
            sandbox.write("site.yaml", "NCCL_OF_OUR_SITE:\n  range: [0, 4]\n  abuot: Ours.\n"));
        const QJsonValue problems = sandbox.ringside("check --json").json().value("problems");
        QCOMPARE(problems.toArray().size(), 2);
        VERIFY_CONTAINS(problems[0]["message"].toString(), "greatest value is 4");
        QCOMPARE(problems[1]["file"], sandbox.path("site.yaml"));
        QCOMPARE(problems[1]["line"], 3);
    }

    void completesAndExplainsInBrokenText()
    {
        const auto at = [](const QString &text) {
            return completionAt(text, text.size()).candidates;
        };
        QVERIFY(at("opt").contains("optimization: "));
        QVERIFY(at("test_config:\n  bad: [\n\n  ti").contains("timeout: "));
        QVERIFY(at("optimize_params:\n  NCCL_").contains("NCCL_ALGO: "));
        QCOMPARE(at("optimize_params:\n  A: {type: integer, scale: "),
                 QStringList({"linear", "log", "pow2"}));
        QCOMPARE(at("optimize_params:\n  NCCL_PROTO:\n    values: [LL, S"),
                 QStringList({"null", "LL", "LL128", "Simple"}));
        QCOMPARE(at("optimize_params:\n  NCCL_PROTO:\n    values:\n    - "),
                 QStringList({"null", "LL", "LL128", "Simple"}));
        QVERIFY(at("optimization:\n  # me").isEmpty());
        VERIFY_CONTAINS(helpAt("output:\n  database: x", 12), "Default: results.db");
        VERIFY_CONTAINS(helpAt("constraints: [NCCL_PROTO == 1]", 18), "corrupt");
    }
};

RINGSIDE_TEST(ChecksTest)
#include "checks_test.moc"
