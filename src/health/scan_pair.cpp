#include "health/scan_pair.h"

#include "base/files.h"
#include "base/format.h"
#include "benchlog/log_reader.h"
#include "explain/curve.h"
#include "figures/sketch.h"
#include "store/results_file.h"

namespace ringside::health {
namespace {

constexpr std::size_t MostCurves = 4;
constexpr qsizetype MostLogCharacters = 1 << 20;

struct TestOutput {
    std::vector<Row> rows;
    QString log;
};

Result<TestOutput> outputInLog(const TestSource &source)
{
    LogRun wanted;
    qint64 place = 0;
    return readBenchLog(source.path,
                        [&](LogRun run) {
                            if (place++ == source.run)
                                wanted = std::move(run);
                        })
        .and_then([&](const QString &) {
            TestOutput output{wanted.rows};
            qsizetype number = 0;
            return visitLines(source.path,
                              [&](const QString &line) {
                                  const bool isOwn =
                                      place == 1
                                      || (number >= wanted.firstLine && number <= wanted.lastLine);
                                  if (isOwn && output.log.size() < MostLogCharacters)
                                      output.log += line + u'\n';
                                  ++number;
                              })
                .map([&] { return output; });
        });
}

Result<TestOutput> outputOf(const TestSource &source)
{
    if (source.session == 0)
        return outputInLog(source);
    const Session session{source.path, {source.session}};
    return readDetails(session, source.run).and_then([&](const RunDetails &details) {
        return readCurves(session, std::array{source.run}).map([&](Curves curves) {
            QStringList parts = {details.command, details.output, details.errors, source.reason};
            parts.removeAll(QString());
            return TestOutput{curves[source.run], parts.join(u'\n').right(MostLogCharacters)};
        });
    });
}

Series curveOf(const TestOutput &output, const QString &name, Tone tone)
{
    Series series{Series::Kind::Curve, name, tone};
    for (const auto &[bytes, busbw] : explain::Curve::pointsOf(output.rows))
        series.marks.push_back(
            {.x = double(bytes),
             .y = busbw,
             .tip = u"%1: %2"_s.arg(formatBytes(bytes), formatValue(busbw, u"GB/s"_s))});
    return series;
}

} // namespace

Result<PairDetail> readPairDetail(const ScanAnswer &answer, int first, int second)
{
    const ScanWorkload &workload = answer.tests.workloads[answer.mainWorkload()];
    const auto titleOf = [&](const NodeTest &test) {
        return answer.namesOf({test.first, test.second}).join(u'–');
    };
    const QString title = titleOf({first, second});
    if (workload.sources.size() != workload.tests.size())
        return fail({}, Tr::tr("A table has no curve and no log of %1.").arg(title));
    PairDetail detail;
    std::vector<Series> series;
    for (std::size_t index = workload.tests.size(); index-- > 0 && series.size() < MostCurves;) {
        const NodeTest &test = workload.tests[index];
        if (std::minmax(test.first, test.second) != std::minmax(first, second))
            continue;
        const Result<TestOutput> output = outputOf(workload.sources[index]);
        if (!output)
            return fail(output.error());
        detail.log = series.empty() ? withoutSecrets(output->log) : detail.log;
        series.push_back(curveOf(*output, series.empty() ? title : Tr::tr("%1, earlier").arg(title),
                                 seriesTone(series.size())));
    }
    if (series.empty())
        return fail({}, Tr::tr("The pair %1 was not tested.").arg(title));
    const auto usual = std::ranges::min_element(workload.tests, {}, [&](const NodeTest &test) {
        return std::abs(test.speed - answer.verdicts[answer.mainWorkload()].usualSpeed);
    });
    series.push_back(
        curveOf(outputOf(workload.sources[usual - workload.tests.begin()]).value_or(TestOutput()),
                Tr::tr("A usual pair, %1").arg(titleOf(*usual)), Tone::Muted));
    detail.curves =
        std::ranges::all_of(series, [](const Series &own) { return own.marks.empty(); })
            ? nothingToDraw(Tr::tr("Its tests printed no table of sizes."))
            : sketch(Tr::tr("The pair %1").arg(title), workload.name + u'.',
                     {Tr::tr("Message size"), Axis::Kind::Bytes},
                     {.title = Tr::tr("Bus bandwidth (GB/s)"), .fromZero = true}, series);
    return detail;
}

} // namespace ringside::health
