#include "base/random.h"
#include "io/layers/analysis.h"
#include "support/made_up_recorder.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "trace/trace_reader.h"

using namespace ringside;

class RecorderTest : public QObject
{
    Q_OBJECT

    static Result<io::TracePtr> read(const QMap<QString, QByteArray> &files, bool inArchive = false)
    {
        const Sandbox sandbox;
        for (const auto &[name, bytes] : files.asKeyValueRange())
            sandbox.writeBytes("run/" + name, bytes);
        if (inArchive)
            sandbox.shell("tar czf run.tgz run");
        return io::readTrace({sandbox.path(inArchive ? "run.tgz" : "run")});
    }

private slots:
    void everyLayoutGivesItsCallsBytesAndTimes()
    {
        for (const char *version : {"2.3.3", "2.4.0", "2.5.2", "3.0.0"}) {
            const Result<io::TracePtr> trace =
                read(madeUpRecorderFolder(version), version[2] == '5');
            VERIFY_OK(trace);
            const io::AnalysisPtr analysis = io::analyse(io::layerTrace(*trace).value()).value();
            const QJsonObject json = io::analysisJson(*analysis);
            QCOMPARE(json["summary"]["events"], 15);
            QCOMPARE(json["summary"]["files"], 1);
            QCOMPARE(json["layers"]["mpiio"]["size_bytes"], 6 * 128);
            QCOMPARE(analysis->usage.all[io::Writes].bytes, 6 * 128);
            QCOMPARE((*trace)->end - (*trace)->begin, 251'000);
            // A call counts once, though two layers saw it.
            QCOMPARE(qRound(1e7 * analysis->exact.mean.stalled()), 10 + 500 + 520);
        }
    }

    void offsetPatternsAreUndone()
    {
        const io::TracePtr trace = read(madeUpRecorderFolder("3.0.0")).value();
        std::set<qint64> offsets;
        for (quint32 item = 0; item < 15; ++item) {
            if (const auto event = io::eventOf(*trace, item);
                trace->calls[event[io::CallId]].name == "pwrite")
                offsets.insert(event[io::Offset]);
        }
        QCOMPARE(offsets, (std::set<qint64>{8, 16, 1008, 2016, 2008, 4016}));
    }

    void whatDoesNotFitIsRefused()
    {
        VERIFY_CONTAINS(read(madeUpRecorderFolder("3.0.0", 2'000'000'000)).error().text(),
                        "do not fit its times");
        VERIFY_CONTAINS(read(madeUpRecorderFolder("2.2.0")).error().text(), "Versions 2.3 to 3.0");
        VERIFY_CONTAINS(read({{"0.ts", ""}}).error().text(), "MPI_Finalize");
    }

    void aCutFileNeverPassesForAWholeOne()
    {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            QMap<QString, QByteArray> files =
                madeUpRecorderFolder(round % 2 == 0 ? "2.4.0" : "3.0.0");
            const QString name = files.keys()[qsizetype(random.below(files.size()))];
            files[name].truncate(qsizetype(random.below(
                std::min<qsizetype>(files[name].size() - 2, name == "recorder.mt" ? 40 : 9999))));
            QVERIFY2(!read(files), qPrintable(name));
        }
    }
};

RINGSIDE_TEST(RecorderTest)
#include "recorder_test.moc"
