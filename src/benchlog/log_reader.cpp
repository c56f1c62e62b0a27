#include "benchlog/log_reader.h"

#include "benchlog/failure.h"
#include "benchlog/log_unwrapper.h"

namespace ringside {

LogReader::LogReader(const RunVisitor &visit)
    : m_visit([this, visit](LogRun run) {
          m_hasRuns = true;
          visit(std::move(run));
      }),
      m_nccl(m_visit), m_columns(m_visit)
{
}

void LogReader::add(const QString &text)
{
    m_cleaner.add(text, [&](const LogLine &line) {
        // One benchmark's title ends the other's table, which keeps the runs in order.
        if (ColumnReader::isTitle(line))
            m_nccl.finish();
        else if (m_nccl.read(line))
            return m_columns.finish();
        m_columns.read(line);
        if (!m_hasRuns && !line.whole.contains(u"CCL INFO"))
            m_text.add(line.whole);
    });
}

QString LogReader::finish()
{
    m_columns.finish();
    m_nccl.finish();
    return m_hasRuns ? QString() : recogniseFailure(m_text.text()).value_or(Failure()).reason;
}

BenchLog parseBenchLog(const QString &text)
{
    BenchLog log;
    LogReader reader([&](LogRun run) { log.runs.push_back(std::move(run)); });
    LogUnwrapper unwrapper([&](const QString &line) { reader.add(line); });
    for (const QStringView line : QStringView(text).tokenize(u'\n'))
        unwrapper.add(line.toString());
    const Result<void> unwrapped = unwrapper.finish();
    log.failure = unwrapped ? reader.finish() : unwrapped.error().cause;
    if (!log.runs.empty())
        log.family = log.runs.back().family;
    return log;
}

Result<QString> readBenchLog(const QString &path, const RunVisitor &visit, const Progress &progress)
{
    bool hasRuns = false;
    bool hasText = false;
    LogReader reader([&](LogRun run) {
        hasRuns = true;
        visit(std::move(run));
    });
    const auto add = [&](const QString &line) {
        hasText = hasText || !line.trimmed().isEmpty();
        reader.add(line);
    };
    if (const Result<void> read = visitLogLines(path, add, progress); !read)
        return fail(read.error());
    const QString failure = reader.finish();
    if (!hasText) {
        return fail(path, Tr::tr("The file is empty."),
                    Tr::tr("Check that the job started, and where it sent its output."));
    }
    if (!hasRuns && failure.isEmpty()) {
        return fail(path, Tr::tr("The file holds no benchmark output."),
                    Tr::tr("Give it what nccl-tests, rccl-tests, OSU, IMB or oneCCL printed."));
    }
    return failure;
}

} // namespace ringside
