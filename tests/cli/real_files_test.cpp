#include "base/csv.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class RealFilesTest : public QObject
{
    Q_OBJECT

    /// This folder has logs and databases from real clusters, with their right answers. They are
    /// not ours to ship.
    const QDir m_data{
        qEnvironmentVariable("RINGSIDE_REAL_FILES", RINGSIDE_SOURCE "/../shared/data")};
    Sandbox m_sandbox;

    QJsonObject expected(const QString &folder) const
    {
        return QJsonDocument::fromJson(
                   m_sandbox.readBytes(m_data.filePath(folder + "/expected.json")))
            .object();
    }

    QJsonValue jsonAt(const QString &name) const
    {
        return QJsonDocument::fromJson(m_sandbox.readBytes(m_data.filePath(name))).object();
    }
    Finished analyse(const QString &name, const QString &flags) const
    {
        return m_sandbox.ringside("io " + m_data.filePath(name) + ' ' + flags);
    }

    /// Returns the places at which `actual` lacks what is `wanted`.
    static QStringList mismatches(const QJsonValue &wanted, const QJsonValue &actual,
                                  const QString &place, double margin = 0)
    {
        QStringList found;
        if (wanted.isObject()) {
            for (const QString &key : wanted.toObject().keys())
                found += key == "note"
                             ? QStringList()
                             : mismatches(wanted[key], actual[key], place + '.' + key, margin);
        } else if (wanted.isArray() && wanted.toArray().size() == actual.toArray().size()) {
            for (qsizetype i = 0; i < wanted.toArray().size(); ++i)
                found += mismatches(wanted[i], actual[i], place + QString("[%1]").arg(i), margin);
        } else if (wanted.isDouble() && actual.isDouble()
                       ? std::abs(wanted.toDouble() - actual.toDouble())
                             > margin + 1e-12 * std::abs(wanted.toDouble())
                       : wanted != actual) {
            found << place;
        }
        return found;
    }

private slots:
    void init()
    {
        if (m_data.exists()
            || QByteArrayView(QTest::currentTestFunction()) == "ourOwnSamplesGiveTheirAnswers")
            return;
        // If the parent folder exists or the variable is set, missing files are a mistake.
        if (QFileInfo::exists(m_data.path().section('/', 0, -2))
            || qEnvironmentVariableIsSet("RINGSIDE_REAL_FILES"))
            REQUIRE_OR_SKIP(m_data.exists(), "the folder of real logs and traces");
        QSKIP("Set RINGSIDE_REAL_FILES to a folder of real logs and databases.");
    }

    void ourOwnSamplesGiveTheirAnswers_data()
    {
        QTest::addColumn<QJsonValue>("sample");
        const QJsonObject all =
            jsonAt(RINGSIDE_SOURCE "/tests/data/samples/expected.json").toObject();
        QVERIFY(!all.isEmpty());
        for (const QString &name : all.keys())
            QTest::newRow(qPrintable(name)) << all[name];
    }
    void ourOwnSamplesGiveTheirAnswers()
    {
        QFETCH(const QJsonValue, sample);
        const Finished finished =
            Sandbox().shell("cp -r '" RINGSIDE_SOURCE "'/tests/data/samples/* . && "
                            + sample["command"].toString());
        REQUIRE_OR_SKIP(sample["needs"] != "duckdb" || !finished.errors.contains("need DuckDB"),
                        "DuckDB");
        VERIFY_STATUS(finished, 0);
        QCOMPARE(mismatches(sample["expected"], finished.json(), {}, sample["margin"].toDouble())
                     .join(' '),
                 "");
    }

    void theDlioSampleGivesEveryCellAndFigure()
    {
        const QJsonValue all = jsonAt("dftracer/dlio.expected.json");
        const QString sample = "dftracer/dftracer-dlio.tar.gz";
        const QString text =
            analyse(sample, {}).output.replace(QRegularExpression("(?<!\\()  +(?!\\d%)"), "|");
        const QJsonObject summary = all["published"]["summary"].toObject();
        for (const QString &metric : summary.keys())
            QVERIFY2(text.contains(QRegularExpression(
                         QString(R"(\|%1\|[^|]+\|%2\n)").arg(metric, summary[metric].toString()))),
                     qPrintable(metric));
        const QJsonObject breakdown = all["published"]["breakdown"].toObject();
        for (const QString &layer : breakdown.keys()) {
            QString row = '|' + layer;
            for (const char *column :
                 {"Time (s)", "Ops", "Ops/sec", "Size (MB)", "Bandwidth (MB/s)"})
                row += '|' + breakdown[layer][column].toString();
            VERIFY_CONTAINS(text, row + '\n');
        }
        const QJsonValue json = analyse(sample, "--json --rows --view time,process,epoch").json();
        QStringList wrong;
        for (const char *key : {"input", "summary", "layers", "exact"})
            wrong += mismatches(all["computed"][key], json[key], key, 1e-9);
        for (const QString view : {"proc_name", "epoch"})
            wrong += mismatches(all["computed"]["other_settings"]["view " + view],
                                json["layers_by_view"][view], view, 1e-9);
        wrong +=
            mismatches(all["computed"]["other_settings"]["granularity 0.1 s"],
                       analyse(sample, "--json --granularity 0.1").json()["layers"], "0.1", 1e-9);
        const QList<QStringList> rows =
            parseCsv(m_sandbox.read(m_data.filePath("dftracer/dlio.upstream-rows.csv")));
        const QJsonValue view = json["views"]["time_range"];
        for (const QStringList &row : rows.sliced(1)) {
            const qsizetype place = view["rows"].toVariant().toStringList().indexOf(row[0]);
            for (qsizetype column = 1; column < row.size(); ++column) {
                // DFAnalyzer's count of files cannot be right: it has 41 for a period of 32 calls.
                if (!rows[0][column].endsWith("file_name_nunique"))
                    wrong +=
                        mismatches(row[column].isEmpty() ? QJsonValue() : row[column].toDouble(),
                                   view["columns"][rows[0][column]][place],
                                   rows[0][column] + row[0], 1e-9 * row[column].toDouble() + 1e-9);
            }
        }
        QCOMPARE(wrong.join(' '), "");
    }

    void everyOtherTraceGivesItsAnswer()
    {
        QStringList wrong;
        const QJsonObject generations = expected("dftracer/generations");
        for (const QString &name : generations.keys().filter(".pfw")) {
            for (const char *key : {"preset", "summary", "layers", "exact"})
                wrong += mismatches(generations[name][key],
                                    analyse("dftracer/generations/" + name, "--json").json()[key],
                                    name + key, 1e-9);
        }
        const QJsonObject logs = expected("darshan")["logs"].toObject();
        for (const QString &name : logs.keys()) {
            QJsonObject log = logs[name].toObject();
            log.remove("sha256");
            const Finished finished = analyse("darshan/" + name, "--json");
            wrong += log["modules"].toObject().isEmpty()
                         ? QStringList(finished.status == 2 ? 0 : 1, name)
                         : mismatches(log, finished.json().value("darshan")[0], name, 2e-3);
        }
        const QJsonValue recorded = expected("recorder").value("recorder-posix-parquet");
        const Finished finished = analyse("recorder/recorder-posix-parquet", "--json --rows");
        if (const QJsonValue json = finished.json(); !finished.errors.contains("need DuckDB")) {
            for (const char *key : {"events", "files"})
                wrong += mismatches(recorded[key], json["summary"][key], key);
            wrong += mismatches(recorded["bytes_read"], json["job"]["read_size"], "bytes_read")
                     + mismatches(recorded["run_time"], json["job"]["job_time"], "run_time", 1e-3)
                     + mismatches(recorded["time_range"]["distinct"],
                                  json["views"]["time_range"]["rows"].toArray().size(), "periods");
        }
        QCOMPARE(wrong.join(' '), "");
    }

    void theChainGivesUpstreamsFactsFindingsAndPlans()
    {
        const QJsonValue all = jsonAt("dftracer/chain.expected.json");
        VERIFY_STATUS(analyse("dftracer/dftracer-dlio.tar.gz",
                              "--bundle sample --rules "
                                  + m_data.filePath("dftracer/reader-pressure.rules.yaml")),
                      0);
        QStringList wrong = mismatches(jsonAt("dftracer/dlio.facts.jsonl"),
                                       jsonAt(m_sandbox.path("sample/facts.jsonl")), "facts");
        m_sandbox.write("example/facts.jsonl",
                        m_sandbox.read(m_data.filePath("dftracer/example/facts.jsonl")));
        for (const auto &[bundle, key] :
             {std::pair<QString, QString>("sample", "dlio_sample"), {"example", "example_facts"}}) {
            wrong += mismatches(
                all[key]["finding"],
                m_sandbox.ringside("diagnose --json " + bundle).json().value("findings")[0], key);
            wrong += mismatches(all[key]["plans"],
                                m_sandbox.ringside("plan --json " + bundle).json()["plans"], key);
        }
        wrong += mismatches(
            all["example_findings"]["plans"],
            m_sandbox.ringside("plan --json " + m_data.filePath("dftracer/example/findings.jsonl"))
                .json()["plans"],
            "findings");
        QCOMPARE(wrong.join(' '), "");
    }

    void everyProfileGivesItsAnswer()
    {
        const QJsonObject all = expected("ray");
        QVERIFY(!all.isEmpty());
        QStringList wrong;
        for (const QString &name : all.keys())
            wrong += mismatches(all[name],
                                m_sandbox
                                    .run({"ringside", "network", "--json",
                                          m_data.filePath("ray/" + name + ".tar.gz")})
                                    .json(),
                                name);
        // The answers leave torn records out, and these two runs have some that can be mended.
        wrong.removeIf([](const QString &place) {
            return place == "profiler-4.memory.samples"
                   || place.contains(QRegularExpression("^events-cut-3.events.(send|receive|top)"));
        });
        QCOMPARE(wrong.join(' '), "");
    }

    void everyLogGivesItsAnswer()
    {
        const QJsonObject all = expected("benchmark-logs");
        QVERIFY(!all.isEmpty());
        QStringList wrong;
        for (const QString &name : all.keys()) {
            const QJsonObject parsed =
                m_sandbox
                    .run({"ringside-agent", "parse", m_data.filePath("benchmark-logs/" + name),
                          "--json"})
                    .json();
            QJsonObject wanted = all[name].toObject();
            QJsonArray runs = wanted["runs"].toArray();
            for (qsizetype i = 0; i < runs.size(); ++i) {
                QJsonObject run = runs[i].toObject();
                // The collective cannot be known where the log neither names it nor has a row that
                // implies it.
                if (run.value("collective_printed") == false
                    && parsed["runs"][i]["collective"].isNull())
                    run.remove("collective");
                runs[i] = run;
            }
            wanted["runs"] = runs;
            wrong += mismatches(wanted, parsed, name);
        }
        QCOMPARE(wrong.join('\n'), "");
    }

    void legacyDatabasesGiveTheirAnswers()
    {
        const QJsonObject all = expected("legacy-results");
        QVERIFY(!all.isEmpty());
        for (const QString &name : all.keys()) {
            const QJsonValue own = all[name];
            const QJsonObject wanted = {
                {"status", own["session"]["status"]},
                {"runs", own["runs"]},
                {"successes", own["successes"]},
                {"recommended", QJsonObject{{"parameters", own["best"]["parameters"]}}},
                {"best", QJsonObject{{"run_id", own["best"]["run_id"]},
                                     {"value", own["best"]["value"]},
                                     {"parameters", own["best"]["parameters"]}}}};
            const QJsonObject analysed =
                m_sandbox
                    .run({"ringside", "analyze", m_data.filePath("legacy-results/" + name),
                          "--json"})
                    .json();
            QCOMPARE(mismatches(wanted, analysed["sessions"][0], name), QStringList());
        }
    }

    void aStudyOfFiveSettingsIsImported()
    {
        const Finished finished = m_sandbox.run(
            {"ringside", "import", m_data.filePath("env-study"), "--into", "study.db"});
        VERIFY_CONTAINS(finished.output, "5 settings at 4 workloads");
        QCOMPARE(finished.output.count("wrong results at 4 nodes, 8 nodes"), 3);
        VERIFY_CONTAINS(finished.output, "One run each gives no interval");
        VERIFY_CONTAINS(
            m_sandbox.run({"ringside", "export", "study.db", "--workload", "8 nodes"}).output,
            "export NCCL_WORK_FIFO_DEPTH=4194304\n");
    }
};

RINGSIDE_TEST(RealFilesTest)
#include "real_files_test.moc"
