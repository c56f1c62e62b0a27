#include "base/random.h"
#include "support/made_up_trace.h"
#include "support/suite.h"
#include "trace/duckdb.h"

#include <bitset>

using namespace ringside;

class LayersTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;

    static double cell(const io::Analysis &analysis, const QString &column, std::size_t row = 0)
    {
        return io::sheetOf(analysis.layering, analysis.views.front())
            .column(column)
            .value()
            .at(row);
    }

private slots:
    void unionsEqualThoseCountedMicrosecondByMicrosecond()
    {
        using Times = std::bitset<3000>;
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            MadeUpTrace trace;
            const auto from = qint64(random.below(1500));
            const qint64 to = from + 1 + qint64(random.below(1400));
            // Each process has marks for compute and for checkpoints.
            std::array<std::array<Times, 2>, 3> marks;
            for (int event = 0; event < 60; ++event) {
                const auto start = qint64(event == 0 ? 0 : random.below(2500));
                const auto duration = qint64(event == 0 ? 2999 : random.below(300));
                const std::size_t kind = event < 4 ? 0 : random.below(2);
                trace.pid = 1 + event % 3;
                trace.tid = 10 + int(random.below(3));
                trace.add(event == 0 ? "pipeline" : (kind == 0 ? "compute" : "checkpoint"), "x",
                          start, duration);
                for (qint64 time = std::max(start, from);
                     event > 0 && time < std::min(start + duration, to); ++time)
                    marks.at(event % 3).at(kind).set(time);
            }
            const io::AnalysisPtr analysis = analysisOf(
                m_sandbox.writeBytes("t", trace.text),
                {.selection = {.times = {{1000 * from, 1000 * to}}}, .withSeries = true});
            const io::ExactLayer &own =
                analysis->exact.layers[analysis->layering->preset.indexOf(u"checkpoint")];
            std::array<Times, 2> any;
            std::size_t hidden = 0;
            std::size_t stalled = 0;
            for (const auto &[compute, checkpoint] : marks) {
                any = {any[0] | compute, any[1] | checkpoint};
                hidden += (compute & checkpoint).count();
                stalled += (~compute & checkpoint).count();
            }
            const std::vector<double> &series =
                analysis->exact.overTime[std::size_t(io::Role::Checkpoint)];
            QCOMPARE(std::size_t(qRound(1e6 * own.busy)), any[1].count());
            QCOMPARE(std::size_t(qRound(1e6 * own.withAnyCompute)), (any[0] & any[1]).count());
            QCOMPARE(std::size_t(qRound(1e6 * own.withOwnCompute)), hidden);
            QCOMPARE(std::size_t(qRound(3e6 * analysis->exact.mean.stalled())), stalled);
            QCOMPARE(std::size_t(qRound(1e6 * std::reduce(series.begin(), series.end()))), stalled);
        }
    }

    void upstreamsOverlapIsOfBucketsAndOursIsNot()
    {
        MadeUpTrace trace;
        trace.add("ai_framework", "compute", 0, 400'000)
            .call("read", 400'000, 300'000, "/data/a", 3 << 20)
            .call("open", 700'000, 100'000, "/data/a")
            .call("open", 0, 9, "/proc/x");
        trace.tid = 2;
        trace.call("read", 500'000, 100'000, "/data/b", 1 << 20)
            .call("write", 1'500'000, 200'000, "/checkpoint/c", 4096);
        const io::AnalysisPtr analysis =
            analysisOf(m_sandbox.writeBytes("t", trace.text), {.withColumns = true});
        QCOMPARE(io::breakdownTable(*analysis, *analysis->views[0])[3].join('|'),
                 "POSIX - Reader|0.400 (100%)|3 (100%)|7.500|4.000 (100%)|10.000");
        QCOMPARE(io::exactTable(*analysis)[3].join('|'),
                 "POSIX - Reader|0.400|0.400|0 %|0 %|0.400");
        QCOMPARE(analysis->usage.ignoredEvents, 1);
        for (const auto &[column, value] : {std::pair("reader_posix_read_time_proc_max", 0.3),
                                            {"reader_posix_time_mean", 0.25},
                                            {"reader_posix_bw_sum", 17.5 * 0x1p20},
                                            {"reader_posix_metadata_time_frac_parent", 0.25},
                                            {"posix_size_bin_256kib_1mib_sum", 1},
                                            {"posix_file_name_nunique", 2},
                                            {"posix_time_call_min", 0.1},
                                            {"posix_ops_slope", (0.4 / 0.6) / 0.75},
                                            {"posix_ops_percentile", 0.5}})
            QCOMPARE(cell(*analysis, column), value);
        QCOMPARE(cell(*analysis, "u_posix_time_proc_max", 1), 0.2);
        QVERIFY(std::isnan(cell(*analysis, "reader_posix_time_sum", 1)));
        const io::AnalysisPtr moved = analysisOf(
            m_sandbox.path("t"), {.views = {io::ViewType::Directory}, .withColumns = true}, {},
            {.dataPaths = {"/checkpoint"}});
        QCOMPARE(moved->views[0]->labels, QStringList({"/checkpoint", "/data"}));
        QCOMPARE(cell(*moved, "reader_posix_write_size_sum"), 4096);
    }

    void aggregatesAreSpreadAndGaugesJoin()
    {
        const QByteArray text =
            MadeUpTrace().call("read", 0, 10, "/a", 1).text
            + R"({"name":"read","cat":"POSIX","pid":1,"tid":1,"ts":1700000000000000,"ph":3,"args":{"hostname":"node","dft_cnt":50,"dur_sum":5000,"ret_sum":500}})"
              "\n"
              R"({"name":"cpu","cat":"sys","pid":1,"tid":1,"ts":1700000001000000,"ph":"C","args":{"iowait_pct":12.5}})";
        const io::AnalysisPtr analysis =
            analysisOf(m_sandbox.writeBytes("t", text), {.withColumns = true});
        QCOMPARE(analysis->usage.events, 51);
        QCOMPARE(io::sheetOf(analysis->layering, analysis->views[0]).column("posix_count_sum"),
                 io::Sheet::Values({1, 10, 10, 10, 10}));
        QCOMPARE(cell(*analysis, "sys_cpu_iowait_pct", 1), 12.5);
    }

    void presetsCanBeOnesOwn()
    {
        const io::TracePtr trace =
            io::readTrace(
                {m_sandbox.writeBytes(
                    "t", MadeUpTrace().add("Solver.fft", "x", 0, 5).add("dump", "y", 5, 5).text)})
                .value();
        const io::Preset automatic = io::presetFor(*trace).value();
        QCOMPARE(automatic.layers[automatic.layers[automatic.indexOf(u"solver_fft")].parent].name,
                 "solver");
        const QString own = "layers:\n- {name: work, role: compute, match: {cat: 'solver*'}}\n- "
                            "{name: out, parent: work, role: checkpoint, match: {name: y}}\n";
        QCOMPARE(
            analysisOf(m_sandbox.path("t"), {}, {}, {m_sandbox.write("own.yaml", own)})->headline(),
            "50.0 % of the job was stalled");
        VERIFY_CONTAINS(io::presetFor(*trace, m_sandbox.write("own.yaml", QString(own).replace(
                                                                              "parent", "parnet")))
                            .error()
                            .text(),
                        "own.yaml:3: There is no key “parnet”. Did you mean parent?");
    }

    void exportsKeepTextAsText()
    {
        const QString name = "=a\",'b";
        const std::vector sheets = {
            io::Sheet::of("v", "file_name", {name, "007"},
                          {{"x", {0.1, io::Missing}}, {"none", {io::Missing, io::Missing}}})};
        VERIFY_OK(io::writeCsv(sheets, m_sandbox.path("out")));
        QCOMPARE(m_sandbox.read("out/v.csv"), "file_name,x\n\"'=a\"\",'b\",0.1\n007,\n");
        for (int time = 0; time < 2; ++time)
            VERIFY_OK(io::writeSqlite(sheets, m_sandbox.path("out/v.db")));
        QVERIFY(m_sandbox.readBytes("out/v.db").contains(name.toUtf8()));
        QVERIFY(!io::writeSqlite(sheets, m_sandbox.path("out/v.csv")));
        REQUIRE_OR_SKIP(io::findDuckDb().has_value(), "DuckDB");
        VERIFY_OK(io::writeParquet(sheets, m_sandbox.path("out")));
        QStringList cells;
        VERIFY_OK(io::queryDuckDb("SELECT concat(file_name, ' ', x) FROM "
                                      + io::sqlText(m_sandbox.path("out/v.parquet")),
                                  [&](const io::DuckRows &rows) {
                                      for (std::size_t row = 0; row < rows.count; ++row)
                                          cells << QString::fromUtf8(rows.text(0, row));
                                  }));
        QCOMPARE(cells, QStringList({name + " 0.1", "007 "}));
    }
};

RINGSIDE_TEST(LayersTest)
#include "layers_test.moc"
