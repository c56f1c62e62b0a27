#include "tuning/benchlog/bench_log.h"

#include "base/files.h"
#include "tuning/benchlog/column_reader.h"
#include "tuning/benchlog/failure.h"
#include "tuning/benchlog/nccl_reader.h"

#include <algorithm>

namespace ringside {

LogStatus BenchLog::status() const
{
    return runs.empty() ? LogStatus::Failed : std::ranges::max(runs, {}, &LogRun::status).status;
}

BenchLog parseBenchLog(const QString &text)
{
    const std::vector<LogLine> lines = splitLogLines(text);
    BenchLog log = readNcclTests(lines);
    BenchLog columns = readColumnTables(lines);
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
