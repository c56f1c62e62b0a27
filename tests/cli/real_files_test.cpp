#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class RealFilesTest : public QObject
{
    Q_OBJECT

    /// Logs and databases from real clusters, with their right answers. They are not ours to ship.
    const QDir m_data{
        qEnvironmentVariable("RINGSIDE_REAL_FILES", RINGSIDE_SOURCE "/../shared/data")};
    Sandbox m_sandbox;

    QJsonObject expected(const QString &folder) const
    {
        return QJsonDocument::fromJson(
                   m_sandbox.readBytes(m_data.filePath(folder + "/expected.json")))
            .object();
    }

    /// The places at which `actual` lacks what is `wanted`.
    static QStringList mismatches(const QJsonValue &wanted, const QJsonValue &actual,
                                  const QString &place)
    {
        QStringList found;
        if (wanted.isObject()) {
            for (const QString &key : wanted.toObject().keys())
                found += key == "note" ? QStringList()
                                       : mismatches(wanted[key], actual[key], place + '.' + key);
        } else if (wanted.isArray() && wanted.toArray().size() == actual.toArray().size()) {
            for (qsizetype i = 0; i < wanted.toArray().size(); ++i)
                found += mismatches(wanted[i], actual[i], place + QString("[%1]").arg(i));
        } else if (wanted != actual) {
            found << place;
        }
        return found;
    }

private slots:
    void initTestCase()
    {
        if (!m_data.exists("benchmark-logs"))
            QSKIP("Set RINGSIDE_REAL_FILES to a folder of real logs and databases.");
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
                // Where neither a name nor a telling row is printed, the log does not say.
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
            "export NCCL_CROSS_NIC=1\n");
    }
};

RINGSIDE_TEST(RealFilesTest)
#include "real_files_test.moc"
