#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

/// Checks that the files of earlier releases stay readable, and that the JSON which their commands
/// printed keeps its keys and types.
class ReleaseTest : public QObject
{
    Q_OBJECT

    static QStringList releases()
    {
        return QDir(RINGSIDE_SOURCE "/tests/data").entryList({"release-*"}, QDir::Dirs);
    }

    static QString folderOf(const QString &release)
    {
        return RINGSIDE_SOURCE "/tests/data/" + release;
    }

    /// Returns the paths of what `now` lacks, or has with another type. Null stands for any type.
    static QStringList breaks(const QJsonValue &then, const QJsonValue &now, const QString &path)
    {
        if (now.isUndefined() || (then.type() != now.type() && !then.isNull() && !now.isNull()))
            return {path};
        QStringList found;
        for (const QString &key : now.isObject() ? then.toObject().keys() : QStringList())
            found += breaks(then[key], now[key], path + '.' + key);
        if (!then.toArray().isEmpty())
            found += breaks(then[0], now[0], path + "[0]");
        return found;
    }

private slots:
    void aLostKeyOrAChangedTypeIsABreak()
    {
        const QJsonObject then = {{"a", 1}, {"b", QJsonArray{QJsonObject{{"c", "x"}}}}, {"d", 2}};
        const QJsonObject now = {{"a", "1"}, {"b", QJsonArray{QJsonObject()}}, {"d", 3}, {"e", 4}};
        QCOMPARE(breaks(then, now, {}), QStringList({".a", ".b[0].c"}));
    }

    void everyCommandKeepsItsJson_data()
    {
        QTest::addColumn<QString>("release");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("line");
        for (const QString &release : releases()) {
            for (const QString &line : Sandbox()
                                           .read(folderOf(release) + "/commands.txt")
                                           .split('\n', Qt::SkipEmptyParts))
                QTest::newRow(qPrintable(release + ' ' + line.section(':', 0, 0)))
                    << release << line.section(':', 0, 0) << line.section(':', 1);
        }
    }
    void everyCommandKeepsItsJson()
    {
        QFETCH(QString, release);
        QFETCH(QString, name);
        QFETCH(QString, line);
        const Sandbox sandbox;
        VERIFY_STATUS(sandbox.shell("cp -r '" + folderOf(release) + "'/* ."), 0);
        // A real library would load the tuner plugin, without which nothing is confirmed.
        sandbox.write("all_reduce_perf", sandbox.read("all_reduce_perf")
                                             + "seq -f 'ringside-tuner: loaded rules=%g' 8 >&2\n");
        const Finished finished = sandbox.shell(line);
        VERIFY_STATUS(finished, 0);
        const QJsonObject then =
            QJsonDocument::fromJson(sandbox.readBytes("json/" + name + ".json")).object();
        QVERIFY(!then.isEmpty());
        QCOMPARE(breaks(then, finished.json(), name).join(' '), "");
    }

    void storedFilesOpenWholeAndUnchanged()
    {
        QVERIFY(!releases().isEmpty());
        for (const QString &release : releases()) {
            const Sandbox sandbox;
            VERIFY_STATUS(sandbox.shell("cp -r '" + folderOf(release) + "'/* ."), 0);
            QCOMPARE(sandbox.shell("TZ=UTC ringside export results.db --format csv").output,
                     sandbox.read("results.csv"));
            QCOMPARE(sandbox.shell("ringside export results.db --format env | grep -v '^#'").output,
                     sandbox.read("results.env"));
            QCOMPARE(sandbox.readBytes("results.db"),
                     sandbox.readBytes(folderOf(release) + "/results.db"));
            VERIFY_STATUS(sandbox.ringside("init --from results.db --output again.yaml"), 0);
            for (const QString &config : QDir(sandbox.path()).entryList({"*.yaml"})) {
                const Finished checked = sandbox.ringside("check --config " + config);
                VERIFY_STATUS(checked, 0);
                QVERIFY2(!checked.all().contains("no key", Qt::CaseInsensitive),
                         qPrintable(checked.all()));
            }
        }
    }
};

RINGSIDE_TEST(ReleaseTest)
#include "release_test.moc"
