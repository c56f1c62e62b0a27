#include "advice/tuning_config.h"
#include "base/random.h"
#include "io/diagnosis/bundle.h"
#include "io/diagnosis/diagnoser.h"
#include "io/diagnosis/diagnosis.h"
#include "io/diagnosis/optimizer.h"
#include "support/made_up_trace.h"
#include "support/suite.h"

using namespace ringside;

class DiagnosisTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static io::Matches ownMatches(const io::Analysis &analysis)
    {
        return io::matchRules(io::parseRules(io::ownRulesText(), {}).value(), analysis);
    }

    static double valueOf(const QString &text)
    {
        return io::Formula::parse(text)
            .value()
            .evaluate({{"x", {3}}, {"gone", {io::Missing}}}, 1)
            .front();
    }

    static QJsonObject envelope(const QString &type, const QString &layer,
                                const std::map<int, double> &scores,
                                const QJsonObject &metrics = {})
    {
        QJsonArray facts;
        for (const auto &[epoch, score] : scores)
            facts.append(
                QJsonObject{{"fact_type", type},
                            {"window", QJsonObject{{"view_type", "epoch"}, {"epoch", epoch}}},
                            {"scope", QJsonObject{{"layer", layer}}},
                            {"severity", QJsonObject{{"score", score}}},
                            {"evidence", QJsonObject{{"metrics", metrics}}}});
        return {{"facts", facts}};
    }

    static QJsonObject finding(double score, int window, const QString &tag,
                               const QString &scope = "epoch")
    {
        return {{"finding_type", "f"},     {"scope", scope},
                {"severity_score", score}, {"persistence", 5},
                {"window_index", window},  {"opportunity_tags", QJsonArray{tag}}};
    }

    /// Adds a second of trouble after the healthy second or, if `isHidden`, alongside that second's
    /// compute.
    static void addTrouble(MadeUpTrace &trace, const QString &kind, bool isHidden)
    {
        const qint64 start = isHidden ? 0 : 1'000'000;
        const QByteArray own = QByteArray::number(trace.pid);
        trace.tid = isHidden ? 2000 : 0;
        if (kind == "checkpoint_stall" || kind == "exposed_communication")
            trace.add(kind == "checkpoint_stall" ? "checkpoint" : "comm", "x", start, 900'000);
        if (kind.contains("input_stall")) {
            trace.add("dataloader", isHidden ? "item" : "fetch.iter", start, 900'000);
            for (trace.tid = 3000; trace.tid < (kind == "input_stall" ? 3008 : 3001); ++trace.tid)
                trace.add("reader", "x", start, 900'000);
        }
        if (kind == "straggler" && trace.pid == 2)
            trace.add("compute", "x", start, 900'000);
        if (kind == "rank_imbalance" && trace.pid == 2)
            trace.call("write", start, 200'000, "/out", 1 << 30);
        for (qint64 index = 0; index < 200; ++index) {
            const qint64 time = start + 4000 * index;
            if (kind == "small_reads" || kind == "small_writes" || kind == "metadata_storm")
                trace.call(kind == "small_reads" ? "read"
                                                 : (kind == "small_writes" ? "write" : "stat"),
                           time, 4000, "/f" + own, 100);
            else if (kind == "repeated_reading")
                trace.call("pread", time, 4000, "/f" + own, 1 << 20, 0);
        }
    }

private slots:
    void pythonsNotANumberIsMissing()
    {
        QCOMPARE(io::parsePythonJson("[NaN, -Infinity, \"a \\\" NaN\", 1]").array(),
                 QJsonArray({QJsonValue(), QJsonValue(), "a \" NaN", 1}));
    }

    void eachRuleFiresAloneAndNotBehindCompute_data()
    {
        QTest::addColumn<QString>("kinds");
        for (const char *kinds : {"input_stall", "input_stall too_few_readers", "small_reads",
                                  "small_writes", "metadata_storm", "repeated_reading", "straggler",
                                  "rank_imbalance", "checkpoint_stall", "exposed_communication"})
            QTest::addRow("%s", kinds) << kinds;
    }
    void eachRuleFiresAloneAndNotBehindCompute()
    {
        QFETCH(QString, kinds);
        for (const bool isHidden : {false, true}) {
            MadeUpTrace trace;
            for (int rank = 1; rank <= 4; ++rank)
                addTrouble(trace.healthyRank(rank), kinds, isHidden);
            const io::Matches matches =
                ownMatches(*analysisOf(m_sandbox.writeBytes("t", trace.text)));
            QStringList found;
            for (const io::Finding &finding : io::findingsOf(matches)) {
                found << finding.match.rule.factType;
                QVERIFY2(finding.saving > 0.1 && finding.saving < 0.91
                             && !finding.text().contains(QRegularExpression("[{—]")),
                         qPrintable(finding.text()));
            }
            QCOMPARE(found.join(' '), isHidden ? QString() : kinds);
            QVERIFY(matches.warnings.empty());
        }
    }

    void formulasAreThoseOfPython()
    {
        for (const auto &[text, value] : {std::pair("-x ** 2", -9.0),
                                          {"2 ** -1 ** 2", 0.5},
                                          {"-7 // 2 + -7 % x", -2},
                                          {"1 < x < 4 > 2", 1},
                                          {"x > 1 & x < 2 | x == 3", 1},
                                          {"~ x > 5", 1},
                                          {"gone > 1 or True", 1},
                                          {"gone > 1 and False", 0},
                                          {"max(gone, 171e6, 1_0)", 171e6},
                                          {"min(x)", 3},
                                          {"clip01(abs(-x)) + fillna0(gone)", 1}})
            QCOMPARE(valueOf(text), value);
        QVERIFY(std::isnan(valueOf("not (gone > 1 or False)")));
        VERIFY_CONTAINS(io::Formula::parse("fillna(x)").error().text(), "Did you mean fillna0?");
        VERIFY_CONTAINS(io::Formula::parse(QString("(").repeated(99)).error().text(), "nested");
        const QStringList words =
            QString("x gone 2 ( ) , max abs + - * // ** < >= and or not").split(' ');
        Random random(3);
        int parsed = 0;
        for (int trial = 0; trial < 20'000; ++trial) {
            QString text;
            for (std::size_t count = 1 + random.below(7); count > 0; --count)
                text += words[qsizetype(random.below(words.size()))] + ' ';
            if (const auto formula = io::Formula::parse(text);
                formula && !formula->names().contains("max") && !formula->names().contains("abs")) {
                QCOMPARE(valueOf('(' + text + ") * 1"), valueOf(text));
                ++parsed;
            }
        }
        QVERIFY(parsed > 500);
    }

    void rulesMakeFactsAndNameWhatIsWrong()
    {
        const QString text =
            "rules:\n"
            "- {id: a, fact_type: slow, view_types: [time_range, file_name], required_metrics: "
            "[posix_time_sum], when: posix_time_sum > 0.04, severity_score: 0.7}\n"
            "- {id: b, fact_type: typo, when: posix_tme_sum > 0}\n";
        const io::Rules rules = io::parseRules(text, "r.yaml").value();
        const io::AnalysisPtr analysis =
            analysisOf(m_sandbox.writeBytes("t", MadeUpTrace().healthyRank(1).text),
                       {.views = io::viewsFor(rules, {}), .granularity = 0.5, .withColumns = true});
        const io::Matches matches = io::matchRules(rules, *analysis);
        VERIFY_CONTAINS(matches.warnings.at(0).text(),
                        "r.yaml:3: The rule b is skipped: the view time_range has no column "
                        "“posix_tme_sum”. The nearest is posix_time_sum.");
        const QJsonArray facts = io::factEnvelope(matches, *analysis, {})["facts"].toArray();
        QCOMPARE(facts.size(), 3);
        QCOMPARE(facts[1]["window"]["t1_ns"], 1'000'000'000);
        QCOMPARE(facts[1]["severity"]["label"], "high");
        QCOMPARE(facts[2]["evidence"]["metrics"]["affected_count"], 10);
        QCOMPARE(facts[2]["evidence"]["top_k"].toArray().size(), 5);
        VERIFY_CONTAINS(
            io::parseRules("rules: [{id: a, fact_type: b, emit_mode: per_row}]", {}).error().text(),
            "aggregate, detail");
        VERIFY_CONTAINS(
            io::parseRules("rules: [{id: a, fact_type: b, when: a_time_sum > a_time_max}]", {})
                .error()
                .text(),
            "allow_mixed");
    }

    void factsFoldIntoFindings()
    {
        io::Diagnoser diagnoser;
        diagnoser.take(envelope("cold", {}, {{0, 0.9}, {1, 0.2}}));
        diagnoser.take(envelope("metadata_dominance", "reader_posix",
                                {{2, 0.5}, {3, 0.5}, {4, 0.5}, {6, 0.7}, {7, 0.7}, {9, 0.7}}));
        for (const char *type : {"operation_imbalance", "size_imbalance"})
            diagnoser.take(envelope(type, "posix", {{1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}},
                                    {{"posix_read_count_sum", 1}, {"posix_write_count_sum", 9}}));
        QVERIFY(diagnoser.controlFindings().isEmpty());
        const QJsonArray findings = diagnoser.summaryFindings();
        QCOMPARE(
            findings[0]["summary"],
            "cold(epoch), motif=warmup_transient, prevalence=0.20, persistence=2, trend=improving");
        QCOMPARE(findings[1]["summary"],
                 "metadata_dominance(reader_posix:epoch), motif=metadata_bound, prevalence=0.60, "
                 "persistence=3, trend=worsening");
        QCOMPARE(findings[2]["recommendation_bundle"], "investigate_write_heavy_phase");
        QCOMPARE(io::trendOf({1, 1, 1, 0.5, 0.5}, io::TrendTest::Ewma), "improving");
        QCOMPARE(io::trendOf({0, 0, 0, 0, 0, 1, 1, 1, 1, 1}, io::TrendTest::Cusum), "worsening");
    }

    void plansWaitForAnswersCooldownsAndSuppressors()
    {
        io::Optimizer optimizer(
            io::readKnobs(m_sandbox.write("k.yaml",
                                          "knobs:\n- {id: k, default: 4, range: [1, 20], "
                                          "responds_to: {up: {step: 2, step_mode: multiply}}}"))
                .value());
        const auto answer = [&](const QJsonArray &plans, const char *status) {
            return optimizer.acknowledge(
                {{"plan_id", plans[0]["plan_id"]}, {"status", status}, {"window_index", 1}});
        };
        QVERIFY(optimizer.plan(finding(0.4, 1, "up")).isEmpty());
        QJsonArray plans = optimizer.plan(finding(1, 1, "up"));
        QVERIFY(optimizer.plan(finding(1, 2, "up")).isEmpty());
        QVERIFY(answer(plans, "rejected") && !answer(plans, "rejected"));
        plans = optimizer.plan(finding(1, 1, "up"));
        QCOMPARE(plans.at(0)["new_value"], 8);
        QVERIFY(answer(plans, "applied"));
        QVERIFY(optimizer.plan(finding(0.6, 3, "up")).isEmpty());  // It is cooling down.
        QVERIFY(optimizer.plan(finding(0.95, 4, "up")).isEmpty()); // The plan did not help.
        optimizer.plan({{"finding_type", "s"},
                        {"scope", "global"},
                        {"severity_score", 0.7},
                        {"suppresses_tags", QJsonArray{"up"}}});
        QVERIFY(optimizer.plan(finding(0.8, 4, "up")).isEmpty());
        QCOMPARE(optimizer.plan(finding(0.8, 4, "up", "node:n7:epoch")).at(0)["target_nodes"],
                 QJsonArray{"n7"});
        optimizer.plan({{"finding_type", "s"}, {"scope", "global"}});
        QCOMPARE(optimizer.plan(finding(0.8, 4, "up")).at(0)["new_value"], 16);
    }
};

RINGSIDE_TEST(DiagnosisTest)
#include "diagnosis_test.moc"
