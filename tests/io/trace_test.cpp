#include "base/file_source.h"
#include "base/random.h"
#include "io/layers/sheet.h"
#include "support/made_up_darshan.h"
#include "support/made_up_trace.h"
#include "support/suite.h"
#include "trace/duckdb.h"

using namespace ringside;

class TraceTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    /// Returns every event as text, in a form that does not depend on how it was read.
    static QStringList eventsIn(const io::Trace &trace)
    {
        QStringList events;
        for (const io::Block &block : trace.blocks) {
            for (int row = 0; row < block.count; ++row) {
                const auto own = trace.shelf->eventAt(block, row);
                events << QString("%1 %2+%3 %4 %5 %6")
                              .arg(trace.calls[own[io::CallId]].name)
                              .arg(own[io::Start] - trace.begin)
                              .arg(own[io::Duration])
                              .arg(own[io::Size])
                              .arg(trace.files[own[io::FileId]],
                                   trace.threadName(int(own[io::ThreadId])));
            }
        }
        return events;
    }

    io::TracePtr read(const QByteArray &bytes) const
    {
        return io::readTrace({m_sandbox.writeBytes("trace", bytes)}).value();
    }
    QString refusal(const QString &name) const
    {
        const Result<io::TracePtr> trace = io::readTrace({m_sandbox.path(name)});
        return trace ? QString() : trace.error().text();
    }

    static QByteArray randomTrace(int seed, int events)
    {
        Random random(seed);
        MadeUpTrace trace;
        for (int index = 0; index < events; ++index) {
            trace.pid = 1 + int(random.below(5));
            trace.call(random.below(2) == 0 ? "read" : "open", qint64(random.below(1'000'000)),
                       qint64(std::exp(10 * random.uniform())),
                       "/f" + QByteArray::number(random.below(300)),
                       qint64(std::exp(25 * random.uniform())));
        }
        return trace.text;
    }

private slots:
    void aStrayByteCostsNoEvent()
    {
        QByteArray text(
            R"({"name":"read","cat":"POSIX","pid":7,"tid":8,"ts":1,"dur":73,"ph":"X","args":{"hostname":"n1","ret":512,"fname":"/a?"}})");
        QCOMPARE(eventsIn(*read(text.replace('?', '\xE9'))),
                 QStringList{"read 0+73000 512 /a\uFFFD app#n1#7#8"});
    }

    void everyGenerationReadsAlike_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addRow("strings") << QByteArray(
            "[\n  "
            R"({"id":"6","name":"read","cat":"POSIX","pid":"7","tid":"8","ts":"1698080323938978","dur":"73","ph":"X","args":{"hostname":"n1","ret":"512","fname":"/a é",}})");
        QTest::addRow("late 64-bit hashes") << QByteArray(
            "[\r\n"
            R"({"args":{"fhash":18446744073709551615,"ret":512,"hhash":5},"ph":"X","dur":73,"ts":1698080323938978,"tid":8,"pid":7,"cat":"posix","name":"read"})"
            "\r\n"
            R"({"name":"FH","ph":"M","args":{"name":"/other","value":18446744073709551614}})"
            "\r\n"
            R"({"name":"FH","ph":"M","args":{"name":"\/a \u00e9","value":18446744073709551615}})"
            "\r\n"
            R"({"name":"HH","ph":"M","args":{"name":"n1","value":5}})"
            "\r\n]");
        QTest::addRow("numbered phases, nanoseconds") << QByteArray(
            R"({"name":"FH","ph":4,"type":1,"args":{"name":"/a é","value":"00ab00ab00ab00ab"}})"
            "\n"
            R"({"name":"CM","ph":4,"args":{"name":"time_metric","value":"NS"}})"
            "\n"
            R"({ "name": "read", "cat": "POSIX", "type": 3, "pid": 7, "tid": 8, "ts": 1698080323938978001, "dur": 73000, "ph": 1, "args": {"hostname": "n1", "fhash": "00ab00ab00ab00ab", "ret": 512 } })");
        QTest::addRow("seconds") << QByteArray(
            R"({"name":"read","cat":"POSIX","pid":7,"tid":8,"ts":1698080323.938978,"dur":7.3e-5,"ph":"X","args":{"hostname":"n1","ret":512,"fname":"/a é"}})"
            "\n"
            R"({"name":"CM","ph":"M","args":{"name":"time_metric","value":"SEC"}})");
    }
    void everyGenerationReadsAlike()
    {
        QFETCH(QByteArray, text);
        const io::TracePtr trace = read(text);
        QCOMPARE(eventsIn(*trace), QStringList{"read 0+73000 512 /a é app#n1#7#8"});
        QCOMPARE(trace->notices, QStringList());
    }

    void theUnitCanComeOnTheLastLine()
    {
        const QByteArray end =
            R"({"name":"end","cat":"dftracer","pid":1,"tid":1,"ts":9,"dur":0,"ph":1,"args":{"cfg":{"a":[1],"time_metric":"MS"}}})";
        QCOMPARE(read(R"({"name":"f","cat":"c","pid":1,"tid":1,"ts":1,"dur":2,"ph":1})"
                      "\n"
                      + end)
                     ->seconds(),
                 0.008);
    }

    void noWayOfStoringOrReadingChangesTheEvents()
    {
        const QByteArray text = randomTrace(1, 60'000);
        const QStringList whole =
            eventsIn(*io::readTrace({m_sandbox.writeBytes("whole.pfw", text)}, {1}).value());
        QCOMPARE(whole.size(), 60'000);
        VERIFY_STATUS(
            m_sandbox.shell("mkdir parts && split -d -n l/3 whole.pfw parts/p && gzip parts/* && "
                            "cat parts/* > members.gz && tar czf all.tgz parts"),
            0);
        for (const char *path : {"whole.pfw", "members.gz"})
            QCOMPARE(eventsIn(*io::readTrace({m_sandbox.path(path)}, {4, 100'000}).value()), whole);
        const auto sorted = [](QStringList events) { return events.sort(), events; };
        for (const char *path : {"parts", "parts/p*", "all.tgz"})
            QCOMPARE(sorted(eventsIn(*io::readTrace({m_sandbox.path(path)}, {3}).value())),
                     sorted(whole));
        QVERIFY(
            io::readTrace({m_sandbox.path("whole.pfw")}, {1, 100'000}).value()->shelf->isOnDisk());
        QCOMPARE(io::readTrace({m_sandbox.path("whole.pfw")}, {},
                               [](double share) { return share < 0.3; })
                     .error()
                     .cause,
                 "Cancelled.");
    }

    void damageKeepsEveryWholeRecordAndIsReported()
    {
        const QByteArrayList lines = randomTrace(2, 40).trimmed().split('\n');
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            QByteArrayList torn = lines;
            const auto victim = qsizetype(1 + random.below(lines.size() - 1));
            torn[victim].truncate(qsizetype(3 + random.below(torn[victim].size() - 3)));
            if (seed % 2 == 0
                && victim + 1 < torn.size()) // The next record follows on the same line.
                torn[victim] += torn.takeAt(victim + 1).replace("{\"name\"", "{\"id\":1,\"name\"");
            const io::TracePtr trace = read(torn.join('\n'));
            QCOMPARE(trace->events, 39);
            VERIFY_CONTAINS(trace->notices.join(' '), victim + 1 < torn.size()
                                                          ? QString("trace:%1.").arg(victim + 1)
                                                          : "cut off");
        }
        VERIFY_STATUS(m_sandbox.shell("gzip < whole.pfw | head -c 200000 > cut.pfw.gz"), 0);
        const io::TracePtr cut = io::readTrace({m_sandbox.path("cut.pfw.gz")}).value();
        QCOMPARE(cut->events, m_sandbox.shell("zcat cut.pfw.gz | grep -c '}}$'").output.toInt());
        QCOMPARE(cut->damage.at("cut_files"), 1);
        QCOMPARE(read(lines[0] + '\n' + lines[0] + '\n' + QByteArray(20 << 20, 0))
                     ->damage.at("repeated_events"),
                 1);
    }

    void bombsAndEmptinessAreRefused()
    {
        m_sandbox.writeBytes("first", MadeUpTrace().add("a", "b", 0, 1).text);
        VERIFY_STATUS(
            m_sandbox.shell(
                "yes '                                   ' | head -c 50M | gzip -9 > more.gz; "
                "(gzip < first; for i in $(seq 100); do cat more.gz; done) > bomb.gz;"
                "(cat first; head -c 20M /dev/zero | tr '\\0' x) > endless; printf '[\\n]\\n' > "
                "empty.pfw; mkdir raw; touch raw/0.ts"),
            0);
        VERIFY_CONTAINS(refusal("bomb.gz"), "200 times its size");
        // Profiles and logs are read through this.
        const auto readAll = [](const FoundFile &file) {
            file.open().visit([](std::string_view) {});
        };
        VERIFY_CONTAINS(
            visitFiles(m_sandbox.path("bomb.gz"), 0, readAll, noProgress).error().text(),
            "200 times its size");
        VERIFY_CONTAINS(refusal("endless"), "longer than 16 MiB");
        VERIFY_CONTAINS(refusal("empty.pfw"), "There are no events");
        VERIFY_CONTAINS(refusal("raw"), "MPI_Finalize");
    }

    void darshanReadsInEveryOrderAndCompression()
    {
        const std::array<std::function<QByteArray(const QByteArray &)>, 3> packers = {
            [](const QByteArray &bytes) { return qCompress(bytes).sliced(4); },
            [&](const QByteArray &bytes) {
                m_sandbox.run({"bzip2", "-f", m_sandbox.writeBytes("region", bytes)});
                return m_sandbox.readBytes("region.bz2");
            },
            [](const QByteArray &bytes) { return bytes; }};
        for (const QDataStream::ByteOrder order :
             {QDataStream::LittleEndian, QDataStream::BigEndian}) {
            for (quint8 compression = 0; compression < 3; ++compression) {
                const io::TracePtr trace =
                    read(madeUpDarshanLog(order, compression, true, packers.at(compression)));
                QCOMPARE(eventsIn(*trace).last(),
                         "read 3000000000+1000000000 4096 /data/a app#node#1#0");
                QCOMPARE(trace->darshanLogs[0]["posix"]["bytes_read"], 8192);
                VERIFY_CONTAINS(trace->notices.join(' '), "partial: POSIX");
            }
        }
        const QByteArray log = madeUpDarshanLog(QDataStream::LittleEndian, 2, false, packers[2]);
        QCOMPARE(analysisOf(m_sandbox.writeBytes("counters", log))->headline(),
                 "10.0 % of the job was spent in I/O");
        m_sandbox.writeBytes("huge", QByteArray(log).replace(72, 8, QByteArray(8, 0x7F)));
        VERIFY_CONTAINS(refusal("huge"), "not inside the file");
        const QByteArray full = madeUpDarshanLog(QDataStream::LittleEndian, 2, true, packers[2]);
        for (qsizetype length = 16; length < full.size(); length += 37) {
            m_sandbox.writeBytes("short", full.first(length));
            VERIFY_CONTAINS(refusal("short"), "darshan-parser");
        }
    }

    void recorderComesThroughParquet()
    {
        REQUIRE_OR_SKIP(io::findDuckDb().has_value(), "DuckDB");
        QVERIFY(QDir(m_sandbox.path()).mkpath("recorded [1]/_parquet"));
        VERIFY_OK(io::queryDuckDb(
            "COPY (SELECT * FROM (VALUES (0, 1, 0.5::FLOAT, 0.25::FLOAT, 6250000, 'read', "
            "'app#n1#3#9', '/a/rather/long/path', 64), (0, 3, 1, 0, 10000000, 'lseek', "
            "'app#n1#3#9', '/a', 99), (2, 0, 2, 1, 25000000, 'MPI_Barrier', 'UNKNOWN', 'UNKNOWN', "
            "0)) t(cat, io_cat, tstart, duration, tmid, func_id, proc_name, "
            "file_name, size)) TO "
            + io::sqlText(m_sandbox.path("0.parquet"))));
        QVERIFY(QFile::rename(m_sandbox.path("0.parquet"),
                              m_sandbox.path("recorded [1]/_parquet/0.parquet")));
        m_sandbox.write("recorded [1]/_parquet/_metadata", "PAR1");
        const io::TracePtr trace = io::readTrace({m_sandbox.path("recorded [1]")}).value();
        VERIFY_CONTAINS(trace->notices.join(' '), "wrong times");
        QCOMPARE(eventsIn(*trace),
                 QStringList({"read 0+250000000 64 /a/rather/long/path app#n1#3#9",
                              "lseek 500000000+0 0 /a app#n1#3#9"}));
        QCOMPARE(trace->seconds(), 2.5);
    }

    void aRealPyTorchTraceHasItsRanksAndCollectives()
    {
        const io::AnalysisPtr analysis = analysisOf(RINGSIDE_SOURCE "/tests/data/pytorch-*");
        QCOMPARE(analysis->trace().events, 326);
        QCOMPARE(analysis->trace().notices, QStringList());
        QCOMPARE(analysis->trace().processes.back().title, "Rank 1");
        // The weights and the bias are reduced as floats in each of two steps.
        QCOMPARE(
            io::analysisJson(*analysis)["collectives"].toArray(),
            (QJsonArray{QJsonObject{
                {"collective", "all_reduce"}, {"size", (512 * 512 + 512) * 4}, {"weight", 2}}}));
        // The expected time is the union of the gloo events, worked out in Python.
        QCOMPARE(
            qRound(
                1e6
                * analysis->exact.layers[analysis->layering->preset.indexOf(u"comm")].processBusy),
            16712 + 15156);
        VERIFY_CONTAINS(io::argumentsAt(analysis->trace(), 0,
                                        analysis->trace().shelf->eventAt(
                                            analysis->trace().blocks[0], 9)[io::Place],
                                        noProgress),
                        "External id");
    }

    void kernelsOfAnyStreamHideCommunication()
    {
        const io::AnalysisPtr analysis =
            analysisOf(RINGSIDE_SOURCE "/tests/data/made-up-gpu-trace.json");
        QCOMPARE(qRound(1000 * analysis->exact.mean.stalled() / analysis->exact.mean.life), 295);
        QCOMPARE(io::analysisJson(*analysis).value("collectives")[0]["size"], 128);
    }
};

RINGSIDE_TEST(TraceTest)
#include "trace_test.moc"
