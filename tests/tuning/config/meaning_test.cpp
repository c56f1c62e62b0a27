#include "base/random.h"
#include "benchlog/bandwidth.h"
#include "benchlog/direction.h"
#include "support/suite.h"
#include "tuning/config/collective_scope.h"
#include "tuning/config/conf_files.h"

using namespace ringside;

/// Checks how metrics' names, printed bandwidths and exported values are interpreted.
class MeaningTest : public QObject
{
    Q_OBJECT

    using Syntax = CollectiveScope::Syntax;

    static inline const QStringList Algorithms = {
        "Tree", "Ring", "CollNetDirect", "CollNetChain", "NVLS", "NVLSTree", "PAT"};

    /// Returns the algorithms that a value of NCCL_ALGO allows for a function in NCCL 2.24 and
    /// later.
    static QStringList enabled(const QString &value, const QString &function)
    {
        QStringList left = Algorithms;
        for (const QString &entry : value.split(';', Qt::SkipEmptyParts)) {
            if (entry.contains(':') && entry.section(':', 0, 0) != function)
                continue;
            const QString list = entry.section(':', -1);
            const bool excludes = list.startsWith('^');
            const QStringList words = list.mid(excludes ? 1 : 0).split(',');
            left = Algorithms;
            left.removeIf([&](const QString &word) { return words.contains(word) == excludes; });
        }
        return left;
    }

private slots:
    void aNameOrAUnitTellsTheDirection()
    {
        for (const char *name :
             {"time", "step_time", "latency", "p99_latency_ms", "stepTime", "loss", "ms_per_iter",
              "elapsed", "time_oop", "seconds_per_sample"})
            QVERIFY2(directionByName(name) == Direction::Minimise, name);
        for (const char *name : {"score", "busbw_oop", "throughput", "samples_per_second", "tflops",
                                 "mfu", "mb_per_s", "tokens/s"})
            QVERIFY2(directionByName(name) == Direction::Maximise, name);
        for (const char *name : {"result", "x", "tokens_sec", "error_rate_speed"})
            QVERIFY2(!directionByName(name), name);
        QCOMPARE(directionByName("result", R"(took (\S+) ms)"), Direction::Minimise);
        QCOMPARE(directionByName("result", R"(([\d.]+)\s*GB/s)"), Direction::Maximise);
        QCOMPARE(directionByName("score", R"(score=(\S+) ms)"), Direction::Maximise);
        QVERIFY(!directionByName("time", R"((\S+) GB/s)"));
    }

    void bandwidthsRankAsTheTimesDo()
    {
        Random random(5);
        for (int round = 0; round < 2000; ++round) {
            const QString collective =
                QStringList{"all_reduce", "all_gather", "broadcast"}[round % 3];
            const int ranks = 2 << random.below(6);
            const qint64 size = qint64(8) << random.below(14);
            const double time = std::round(1000 + 9000 * random.uniform()) / 100;
            const double algbw = double(size) / time / 1e3;
            const double busbw = algbw * busFactor(collective, ranks);
            Row row{.size = size,
                    .outOfPlace = RowHalf{.timeUs = time,
                                          .algbw = std::round(100 * algbw) / 100,
                                          .busbw = std::round(100 * busbw) / 100}};
            deriveBandwidths({&row, 1}, collective, ranks);
            QVERIFY(std::abs(row.outOfPlace->busbw / busbw - 1) < 1e-3);
        }
        // A table whose columns disagree keeps what it printed.
        QCOMPARE(exactBandwidth(3, 1, 1000, 1), 3);
    }

    void anExportChangesOnlyTheMeasuredCollectives()
    {
        const QStringList collectives = {"all_reduce", "all_gather", "reduce_scatter", "broadcast"};
        Random random(8);
        const auto drawList = [&] {
            QStringList words = {Algorithms[qsizetype(random.below(7))],
                                 Algorithms[qsizetype(random.below(7))]};
            words.removeDuplicates();
            return (random.below(3) == 0 ? "^" : "") + words.join(',');
        };
        for (int round = 0; round < 1000; ++round) {
            const QString &measured = collectives[qsizetype(random.below(4))];
            const QString value = drawList();
            const QString base =
                QStringList{"", drawList(), "broadcast:" + drawList()}[qsizetype(random.below(3))];
            const CollectiveScope scope{{measured},
                                        round % 2 == 0 ? Syntax::PerFunction : Syntax::Unknown};
            const QString exported = scope.confine("NCCL_ALGO", value, base).value();
            for (const QString &collective : collectives) {
                const QString function = QString(collective).remove('_');
                QCOMPARE(enabled(exported, function),
                         enabled(collective == measured ? value : base, function));
            }
        }
    }

    void anOldLibraryGetsOnlyWhatIsHarmless()
    {
        QCOMPARE(CollectiveScope::syntaxOf("NCCL 2.23.4+cuda12.6"), Syntax::Global);
        QCOMPARE(CollectiveScope::syntaxOf("RCCL 2.26.6"), Syntax::PerFunction);
        QCOMPARE(CollectiveScope::syntaxOf(""), Syntax::Unknown);
        CollectiveScope scope{{"all_reduce"}, Syntax::Global};
        QCOMPARE(scope.confine("NCCL_ALGO", "Tree"), "Tree");
        QVERIFY(!scope.confine("NCCL_ALGO", "NVLS"));
        QVERIFY(!scope.confine("NCCL_PROTO", "LL"));
        QCOMPARE(scope.confine("NCCL_BUFFSIZE", "4096"), "4096");
        scope.forcesAll = true;
        QCOMPARE(scope.confine("NCCL_PROTO", "LL"), "LL");
    }

    void confFilesAreReadAsTheirLibrariesDo()
    {
        QCOMPARE(
            ConfFile::parse(Library::Nccl, {"A=1", "A=2", "B =3", "C=x=y\r", "MY_TOKEN=abcdefg"}),
            Setting({{"A", "1"}, {"C", "x=y"}}));
        QCOMPARE(ConfFile::parse(Library::OpenMpi, {"btl = self", " btl=vader "}),
                 Setting({{"OMPI_MCA_btl", "vader"}}));
        const ConfFiles files{{"a", "b"},
                              {{Library::Nccl, "home", {"a"}, {{"X", "1"}, {"Y", "1"}}},
                               {Library::Nccl, "etc", {"a", "b"}, {{"X", "1"}, {"Y", "2"}}}}};
        const ConfFiles stored = ConfFiles::decode(files.encoded()).value();
        QCOMPARE(stored.common(), Setting({{"X", "1"}}));
        QCOMPARE(stored.uneven(), QStringList{"Y"});
    }
};

RINGSIDE_TEST(MeaningTest)
#include "meaning_test.moc"
