#include "base/csv.h"
#include "base/files.h"
#include "base/format.h"
#include "base/quantity.h"
#include "base/shell.h"
#include "base/statistics.h"
#include "store/json_members.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace ringside;

class TextTest : public QObject
{
    Q_OBJECT

    static QString hostileText(Random &random)
    {
        const QString alphabet = QString::fromUtf8("aZ09 \t\n'\"\\$`;&|*?#=+-@,<>(){}!~%é→");
        QString text = "";
        for (std::size_t length = random.below(9); length > 0; --length)
            text += alphabet[qsizetype(random.below(alphabet.size()))];
        return text;
    }

private slots:
    void quotedWordsSurviveARealShell()
    {
        Random random(1);
        QStringList words;
        while (words.size() < 400)
            words << hostileText(random);
        QCOMPARE(shellSplit(shellJoin(words)), words);
        const Sandbox sandbox;
        sandbox.write("words.sh", "printf '%s\\001' " + shellJoin(words));
        QCOMPARE(sandbox.run({"sh", "words.sh"}).output, words.join('\1') + '\1');
    }

    void csvReadsBackAndHoldsNoFormula()
    {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const QList<QStringList> table = {
                {"a", "b", "c"},
                {"x" + hostileText(random), hostileText(random).remove('\''), "=1+1"}};
            QCOMPARE(parseCsv(csvText(table)), table);
        }
        QCOMPARE(csvLine({"=1+1", "@x", "-1.5", "-x"}), "'=1+1,'@x,-1.5,'-x\n");
    }

    void jsonMembersAgreesWithQt()
    {
        Random random(3);
        for (int round = 0; round < 500; ++round) {
            QJsonObject written;
            for (std::size_t count = random.below(5); count > 0; --count)
                written.insert(hostileText(random), hostileText(random));
            const QString text =
                QJsonDocument(written)
                    .toJson(round % 2 == 0 ? QJsonDocument::Compact : QJsonDocument::Indented)
                    .trimmed();
            QJsonObject read;
            QVERIFY(visitJsonMembers(text, [&](QStringView name, QStringView value) {
                read.insert(name, value.toString());
            }));
            QCOMPARE(read, written);
            QVERIFY(!visitJsonMembers(text.first(qsizetype(random.below(text.size()))),
                                      [](QStringView, QStringView) {}));
        }
    }

    void numbersAreExactInFilesAndShortOnScreen()
    {
        Random random(4);
        for (int round = 0; round < 2000; ++round) {
            const double value = random.normal() * std::pow(10, 10 * random.normal());
            QCOMPARE(parseNumber(exactNumber(value)), value);
        }
        QCOMPARE(formatValue(187.42, "GB/s"), "187 GB/s");
        QCOMPARE(formatNumber(9.996), "10.0");
        QCOMPARE(formatNumber({}), "—");
        QCOMPARE(formatBytes(1048575), "1.00 MiB");
        QCOMPARE(formatDuration(125), "2 min 05 s");
    }

    void readsSizesAndDurations()
    {
        QCOMPARE(parseSize(u"4M"), 4194304);
        QCOMPARE(parseSize(u"64KiB"), 65536);
        QCOMPARE(parseSize(u"0x10"), 16);
        QCOMPARE(parseDuration(u"1h30m"), 5400);
        QCOMPARE(parseDuration(u"1:30:00"), 5400);
        for (const QString bad : {"", "M", "4X", "nan", "inf", "1 2"})
            QVERIFY2(!parseSize(bad) && !parseDuration(bad), qPrintable(bad));
    }

    void refusesFilesOverTheLimit()
    {
        const Sandbox sandbox;
        VERIFY_STATUS(sandbox.shell("yes | head -c 5000000 | gzip > bomb.gz"), 0);
        VERIFY_CONTAINS(readText(sandbox.path("bomb.gz"), 100'000).error().cause,
                        "larger than the limit");
        QCOMPARE(readText(sandbox.path("bomb.gz"), 5'000'000)->size(), 5'000'000);
    }

    void statisticsMatchTables()
    {
        QVERIFY(std::abs(studentQuantile(0.975, 4) - 2.776) < 1e-3);
        QVERIFY(std::abs(normalCdf(1.96) - 0.975) < 1e-4);
        const std::vector<double> values = {9, 1, 3, 7};
        QCOMPARE(median(values), 5);
        QCOMPARE(quantile(values, 0.25), 2.5);
    }
};

RINGSIDE_TEST(TextTest)
#include "text_test.moc"
