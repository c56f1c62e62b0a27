#include "benchlog/bench_log.h"

#include "base/files.h"
#include "benchlog/column_reader.h"
#include "benchlog/failure.h"
#include "benchlog/nccl_reader.h"

#include <algorithm>

namespace ringside {

QString LogRun::likelyCollective() const
{
    if (!collective.isEmpty() || !benchmark.isEmpty() || rows.empty())
        return collective + benchmark;
    const Row &row = rows.back();
    const RowHalf half = row.outOfPlace.value_or(row.inPlace.value_or(RowHalf()));
    if (half.algbw < 1 || ranks == 1) // Two decimals are too few to tell the ratio.
        return {};
    const double ratio = half.busbw / half.algbw;
    const bool reduces = !row.redop.isEmpty() && row.redop != u"none";
    const bool hasRoot = row.root.value_or(-1) >= 0;
    const bool checksOneHalf =
        row.outOfPlace && row.outOfPlace->check && row.inPlace && !row.inPlace->check;
    if (ratio > 1.1)
        return u"all_reduce"_s;
    if (ratio > 0.9995) {
        if (hasRoot)
            return reduces ? u"reduce"_s : u"broadcast"_s;
        return checksOneHalf ? u"sendrecv"_s
                             : (ranks == 2 && half.check ? u"all_reduce"_s : QString());
    }
    if (hasRoot)
        return {}; // The tables of gather and scatter look alike.
    if (reduces)
        return u"reduce_scatter"_s;
    return checksOneHalf ? u"alltoall"_s : (half.check ? u"all_gather"_s : QString());
}

LogStatus BenchLog::status() const
{
    return runs.empty() ? LogStatus::Failed : std::ranges::max(runs, {}, &LogRun::status).status;
}

BenchLog parseBenchLog(const QString &text)
{
    const std::vector<LogLine> lines = splitLogLines(text);
    BenchLog log = readNcclTests(lines);
    BenchLog columns = readColumnTables(lines);
    // OSU's tables have no footer, so only a failure message after a table shows that it was cut
    // off.
    for (auto run = columns.runs.begin(); run != columns.runs.end(); ++run) {
        const qsizetype end = run + 1 == columns.runs.end() ? MaxLogBytes : (run + 1)->lastLine;
        QString after;
        for (auto line = std::ranges::upper_bound(lines, run->lastLine, {}, &LogLine::number);
             line != lines.end() && line->number < end && !line->body.contains(u"MPI_Finalize");
             ++line)
            after += line->whole + u'\n';
        if (const std::optional<Failure> failure = recogniseFailure(after);
            failure && run->status == LogStatus::Ok) {
            run->status = LogStatus::Partial;
            run->reason = failure->reason;
        }
    }
    if (log.runs.empty())
        log.family = columns.family;
    std::ranges::move(columns.runs, std::back_inserter(log.runs));

    if (log.runs.empty() || log.runs.back().status == LogStatus::Partial) {
        if (const std::optional<Failure> failure = recogniseFailure(text))
            (log.runs.empty() ? log.failure : log.runs.back().reason) = failure->reason;
    }
    return log;
}

Result<BenchLog> readBenchLog(const QString &path)
{
    const Result<QString> text = readText(path, MaxLogBytes);
    if (!text)
        return fail(text.error());
    if (text->trimmed().isEmpty()) {
        return fail(path, Tr::tr("The file is empty."),
                    Tr::tr("Check that the job started, and where it sent its output."));
    }
    BenchLog log = parseBenchLog(*text);
    if (log.runs.empty() && log.failure.isEmpty()) {
        return fail(path, Tr::tr("The file holds no benchmark output."),
                    Tr::tr("Give it what nccl-tests, rccl-tests, OSU or IMB printed."));
    }
    return log;
}

} // namespace ringside
