#include "base/csv.h"
#include "benchlog/csv_cells.h"
#include "support/made_up_sweep.h"
#include "support/suite.h"
#include "tuning/analysis/exports.h"
#include "tuning/import/csv_runs.h"

using namespace ringside;

class CsvTest : public QObject
{
    Q_OBJECT

    static QString clean()
    {
        return "id,timestamp,time_oop,status,NCCL_BUFFSIZE,NCCL_IB_HCA\n"
               "1,2025-10-30 09:00:00,850.5,success,4194304,\"a,b\"\n"
               "2,2025-10-30 09:01:00,1250,success,8388608,\n"
               "3,2025-10-30 09:02:00,,failed,1024,c\n";
    }

    static QString summaryOf(const QString &text)
    {
        const Result<CsvRuns> found = runsInCsv("t.csv", text);
        if (!found)
            return found.error().text();
        QString summary;
        for (const NewRun &run : found->runs)
            summary += QString("%1 %2 %3 %4;")
                           .arg(run.run.startedMs)
                           .arg(int(run.run.state))
                           .arg(run.metrics.value("time_oop"))
                           .arg((run.setting.keys() + run.setting.values()).join(' '));
        return summary;
    }

    static QString saved(const QList<std::pair<QString, QString>> &changes)
    {
        QString text = clean();
        for (const auto &[pattern, replacement] : changes)
            text.replace(QRegularExpression(pattern, QRegularExpression::MultilineOption),
                         replacement);
        return text;
    }

private slots:
    void readsLikeTheCleanFile_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("thousands")
            << saved({{"1250", "\"1,250\""}, {"8388608", "\"8,388,608\""}, {"1024", "\"1,024\""}});
        QTest::newRow("German") << saved({{",(?!b)", ";"},
                                          {"850.5", "850,50"},
                                          {"1250", "1.250"},
                                          {"1024", "1.024,00"},
                                          {"2025-10-30", "30.10.2025"},
                                          {":00;", ";"}});
        QTest::newRow("French") << saved({{",(?!b)", "\t"},
                                          {"850.5", "850,5"},
                                          {"1250", "1\u202f250,0"},
                                          {"2025-10-30", "30/10/2025"}});
        QTest::newRow("Swiss") << saved({{"1250", "1'250.00"}, {"4194304", "4'194'304"}});
        QTest::newRow("American dates") << saved({{"2025-10-30 0(.{7})", "10/30/25 \\1 AM"}});
        QTest::newRow("exact exponents")
            << saved({{"1250", "1.25E+03"}, {"4194304", "4.194304E+06"}});
        QTest::newRow("state words")
            << saved({{"success,4", "Success,4"}, {"success", "PASS"}, {"failed", "Error"}});
        QTest::newRow("totals")
            << clean() + "Total,,2100.5,,12583936,\n,,1050.25,,,\n\nExported on Friday\n";
        QTest::newRow("title") << "sep=,\nOur runs\n\n" + clean();
        QTest::newRow("units") << saved({{"time_oop", "Time oop (us)"},
                                         {"1250", "1250 µs"},
                                         {"NCCL_BUFFSIZE", "Nccl Buffsize"}});
        QTest::newRow("pandas") << saved(
            {{"^id", ",id"}, {"^(\\d)", "0,\\1"}, {"1024", "1024.0"}, {",,failed", ",NaN,failed"}});
        QTest::newRow("added columns")
            << saved({{"HCA$", "HCA,Bemerkung,vs best,"}, {"^(\\d.*)$", "\\1,fine,0.5,"}});
        QTest::newRow("spaced") << saved({{",(?!b)", ", "}});
        QTest::newRow("kept as text") << saved({{"4194304", "=\"4194304\""}});
        QTest::newRow("two files joined") << saved({{"^2,", clean().section('\n', 0, 0) + "\n2,"}});
    }
    void readsLikeTheCleanFile()
    {
        QFETCH(QString, text);
        QCOMPARE(summaryOf(clean()).count(';'), 3);
        QCOMPARE(summaryOf(text), summaryOf(clean()));
    }

    void namesWhatCannotBeRead_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("either sign") << saved({{"850.5", "850"}, {"1250", "\"1,250\""}})
                                     << ":3: time_oop is “1,250”, which may have";
        QTest::newRow("rounded knob")
            << saved({{"8388608", "8.39E+06"}}) << ":3: NCCL_BUFFSIZE is “8.39E+06”";
        QTest::newRow("made a date")
            << saved({{"850.5", "12. Mai"}, {"\n1", "\n\n\n1"}}) << ":4: time_oop is “12. Mai”";
        QTest::newRow("state") << saved({{"failed", "1"}}) << ":4: The state “1” is unknown";
        QTest::newRow("unit") << saved({{"time_oop", "time_oop [ms]"}})
                              << ":1: time_oop is given in ms";
        QTest::newRow("twice") << saved({{"NCCL_IB_HCA", "time_oop"}}) << "Two columns";
        QTest::newRow("cut off") << clean().chopped(6) << ":4: This row has 5 cells";
    }
    void namesWhatCannotBeRead()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        VERIFY_CONTAINS(summaryOf(text), message);
    }

    void numbersOfEveryCountryAreReadRightly()
    {
        Random random(16);
        for (const char *country : {"en_US", "de_DE", "fr_FR", "de_CH", "pt_BR", "sv_SE"}) {
            for (int round = 0; round < 200; ++round) {
                const int decimals = int(random.below(5));
                const double value = double(random.below(100'000'000))
                                     / std::pow(10, decimals + int(random.below(3)));
                const QString cell = QLocale(country).toString(value, 'f', decimals);
                NumberStyle style;
                style.learn(QLocale(country).toString(0.5));
                QVERIFY2(!style.isAmbiguous(cell)
                             && std::abs(style.read(cell).value_or(-1) - value)
                                    <= 0.51 / std::pow(10, decimals),
                         qPrintable(cell));
            }
        }
    }

    void anExportedImportKeepsItsWorkloadsApart()
    {
        const Sandbox logs;
        logs.write("job.log",
                   MadeUpSweep().repeated()
                       + MadeUpSweep{.bandwidth = 90, .device = "A100"}.repeated("NCCL_ALGO=Tree"));
        importInto(logs, "job.log");
        const SessionReviews reviews = imported(logs);
        const Sandbox sandbox;
        sandbox.write("runs.csv", csvText(runTable(RunView::of(reviews.at(0)))
                                          + runTable(RunView::of(reviews.at(1)))));
        QCOMPARE(importInto(sandbox, "runs.csv").added, 6);
        QCOMPARE(imported(sandbox).size(), 2U);
        QCOMPARE(imported(sandbox)[0]->session().info.knobs, QStringList("NCCL_ALGO"));
    }
};

RINGSIDE_TEST(CsvTest)
#include "csv_test.moc"
