#include "fuzz/targets.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class FuzzTest : public QObject
{
    Q_OBJECT

private slots:
    void keptInputsAndTheirMutantsBreakNoPromise_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString &name : fuzzTargets().keys())
            QTest::newRow(qPrintable(name)) << name;
    }
    void keptInputsAndTheirMutantsBreakNoPromise()
    {
        QFETCH(QString, name);
        const QFileInfoList files =
            QDir(RINGSIDE_SOURCE "/tests/data/fuzz/" + name).entryInfoList(QDir::Files);
        QVERIFY(!files.isEmpty());
        fuzzTargets()[name]({});
        QRandomGenerator random(1);
        for (const QFileInfo &file : files) {
            const QByteArray kept = Sandbox().readBytes(file.filePath());
            QVERIFY(!kept.isEmpty());
            fuzzTargets()[name](kept);
            for (int round = 0; round < 10; ++round) {
                QByteArray mutant = kept;
                mutant.replace(random.bounded(kept.size()), random.bounded(4),
                               kept.mid(random.bounded(kept.size()), random.bounded(12)));
                fuzzTargets()[name](mutant);
            }
        }
    }
};

RINGSIDE_TEST(FuzzTest)
#include "fuzz_test.moc"
