#include "explain/program_lines.h"

namespace ringside::explain {
namespace {

constexpr std::size_t MostBenchmarks = 200;
constexpr std::size_t MostWatchedRanks = 1 << 17;
/// A benchmark that has printed no row or comment for this many lines has ended.
constexpr qint64 LongestPause = 5000;

bool reportsFailure(std::string_view line)
{
    if (!hasText(line, "CCL") && !hasText(line, "nccl"))
        return false;
    return std::ranges::any_of(std::array{"Test NCCL failure", "NCCL error in", "NCCL Error ",
                                          "NCCL error: ", "ncclSystemError", "ncclRemoteError",
                                          "ncclInternalError", "ncclUnhandledCudaError",
                                          "ncclInvalidUsage"},
                               [&](const char *sign) { return hasText(line, sign); });
}

/// Returns the name of the process group in "[PG ID 1 PG GUID 7(name) Rank 0]" or "[PG 1 Rank 0]".
QString groupIn(std::string_view line)
{
    TextCursor cursor(line);
    if (!cursor.seek("PG GUID "))
        cursor = TextCursor(line).seek("[PG ");
    return textOf(cursor.until(" (]"));
}

} // namespace

void ProgramLines::read(const CurrentLine &line)
{
    const std::string_view text = line.whole;
    if (hasText(text, "Rank ") && (hasText(text, "WorkNCCL(") || hasText(text, "ast enqueued ")))
        readWatchdog(line);
    if (!m_log.failure && reportsFailure(text))
        m_log.failure = line.evidence();
    readBenchmark(line);
}

void ProgramLines::readWatchdog(const CurrentLine &line)
{
    // "Rank" is the rank within a process group. Only the prefix has the rank within the job.
    TextCursor prefix(line.whole);
    TextCursor own(line.whole);
    const int global = prefix.seek("[rank").number();
    const int rank = prefix.expect("]") ? global : own.seek("Rank ").number();
    if (!own || rank < 0 || rank >= int(MostWatchedRanks))
        return;
    TextCursor work(line.whole);
    const auto sequence = work.seek("WorkNCCL(SeqNum=").number<qint64>();
    TextCursor status(line.whole);
    const auto enqueued = status.seek("ast enqueued ").seek("work: ").number<qint64>();
    if (!status && !(work && hasText(line.whole, "timeout")))
        return;
    WatchdogReport &report = m_log.watchdog[rank];
    const QString group = groupIn(line.whole);
    if (work && (!report.sequence || sequence < *report.sequence)) {
        report = {.sequence = sequence,
                  .operation = textOf(work.seek("OpType=").until(",)")),
                  .group = group,
                  .evidence = line.evidence()};
        report.elements = work.seek("NumelIn=").number<qint64>();
    }
    // The line after a timeout names its group. Later ones may be about the default group.
    if (status && !report.lastEnqueued && (report.group.isEmpty() || report.group == group)) {
        report.group = group;
        report.lastEnqueued = enqueued;
        report.evidence = report.evidence ? report.evidence : line.evidence();
    }
}

void ProgramLines::readBenchmark(const CurrentLine &line)
{
    const std::string_view text = line.whole;
    const bool isOfTable = (hasText(text, "#")
                            && (hasText(text, "# Collective test") || hasText(text, "# nThread")
                                || hasText(text, " busbw ") || hasText(text, " Rank ")))
                           || hasText(text, "  float  ") || hasText(text, " nGpus ");
    if (TextCursor average(text);
        hasText(text, "Avg bus") && m_log.averages.size() < MostBenchmarks) {
        if (const auto value = average.seek("bandwidth").seek(": ").number<double>();
            average && std::isfinite(value))
            m_log.averages.push_back(value);
    }
    if (isOfTable && !m_tables && m_log.benchmarks.size() < MostBenchmarks) {
        m_start = line.evidence();
        m_tables = std::make_unique<LogReader>([this](LogRun run) {
            if (m_log.benchmarks.size() < MostBenchmarks && run.benchmark.isEmpty()) {
                m_log.benchmarks.push_back(std::move(run));
                m_log.benchmarkStarts.push_back(m_start);
            }
        });
    }
    if (!m_tables || text.empty())
        return;
    m_tables->add(textOf(text));
    m_linesSinceTable = isOfTable ? 0 : m_linesSinceTable + 1;
    if (m_linesSinceTable > LongestPause || m_log.benchmarks.size() >= MostBenchmarks)
        endFile();
}

void ProgramLines::readRowPiece(const CurrentLine &line)
{
    if (m_tables)
        m_tables->add(textOf(line.whole));
}

void ProgramLines::endFile()
{
    if (m_tables)
        m_tables->finish();
    m_tables.reset();
}

} // namespace ringside::explain
