#include "explain/log_files.h"

#include "base/file_source.h"
#include "base/format.h"
#include "base/outputs.h"
#include "base/threads.h"
#include "benchlog/log_unwrapper.h"
#include "explain/flight_dumps.h"
#include "explain/job_log_reader.h"

#include <deque>
#include <future>

namespace ringside::explain {
namespace {

constexpr qsizetype MostNotices = 20;

/// Calls `visit` with the lines of a log, as they were before a container or a notebook wrapped
/// them.
Result<void> visitPlainLines(LineStream &stream, const std::function<void(std::string_view)> &visit)
{
    if (!stream.beginning().starts_with('{') && !stream.beginning().starts_with("[\n")) {
        stream.visit(visit);
        return {};
    }
    LogUnwrapper unwrapper([&](const QString &line) { visit(line.toStdString()); });
    stream.visit([&](std::string_view line) { unwrapper.add(textOf(line)); });
    return unwrapper.finish();
}

/// Hands the lines of one file to a reader in batches, each on another thread while the next is
/// filled.
class BatchFeeder
{
public:
    explicit BatchFeeder(JobLogReader &reader) : m_reader(reader) {}

    void add(std::string_view line)
    {
        m_filling->add(line, ++m_number);
        if (!m_filling->isFull())
            return;
        waitForReader();
        std::swap(m_filling, m_full);
        m_filling->clear();
        // With both policies, the batch is read here where no thread is granted.
        m_reading = std::async(std::launch::async | std::launch::deferred,
                               [this] { m_reader.read(*m_full); });
    }

    void endFile()
    {
        waitForReader();
        m_reader.read(*m_filling);
        m_filling->clear();
        m_number = 0;
    }

private:
    void waitForReader()
    {
        if (m_reading.valid())
            m_reading.get();
    }

    JobLogReader &m_reader;
    std::unique_ptr<LineBatch> m_filling = std::make_unique<LineBatch>();
    std::unique_ptr<LineBatch> m_full = std::make_unique<LineBatch>();
    std::future<void> m_reading;
    qint64 m_number = 0;
};

Result<void> readFile(BatchFeeder &feeder, JobLogReader &reader, const LogSource &source,
                      LineStream stream)
{
    if (looksLikeFlightDump(stream.beginning())) {
        const std::optional<QByteArray> bytes = stream.readAll(LargestFlightDump);
        if (!bytes)
            return fail({},
                        Tr::tr("The file is larger than the limit of %1.")
                            .arg(formatBytes(LargestFlightDump)),
                        Tr::tr("Lower TORCH_NCCL_TRACE_BUFFER_SIZE."));
        return addFlightDump(reader.log(), reader.startFile(source), *bytes);
    }
    if (stream.beginning().starts_with('\x80')
        || stream.beginning().starts_with("\x7f"
                                          "ELF")
        || stream.beginning().starts_with("SQLite format"))
        return fail({}, Tr::tr("It is neither a log nor a dump of the Flight Recorder."));
    reader.startFile(source);
    Result<void> read = visitPlainLines(stream, [&](std::string_view line) { feeder.add(line); });
    feeder.endFile();
    return read && stream.isDamaged() ? fail({}, Tr::tr("The file is damaged or cut off.")) : read;
}

LogSource sourceOf(const QString &path, const FoundFile &file)
{
    const QFileInfo given(path);
    return {path, given.isDir() || file.path != given.fileName() ? file.path : QString()};
}

/// Keeps the lines around the first that is wanted, as they pass by.
class ExcerptMaker
{
public:
    ExcerptMaker(qint64 line, const QString &search) : m_from(line), m_search(search.toUtf8()) {}

    /// Returns whether more lines are wanted.
    bool add(std::string_view line)
    {
        if (m_excerpt.foundLine > 0 && std::ssize(m_lines) >= ExcerptLines) {
            m_excerpt.hasMore = true;
            return false;
        }
        if (++m_number < m_from - ExcerptLines / 2)
            return true;
        m_lines.emplace_back(line.substr(0, 2000));
        const auto isSame = [](char first, char second) {
            return std::tolower(uchar(first)) == std::tolower(uchar(second));
        };
        if (m_excerpt.foundLine == 0 && m_number >= m_from
            && (m_search.isEmpty() || !std::ranges::search(line, m_search, isSame).empty()))
            m_excerpt.foundLine = m_number;
        if (m_excerpt.foundLine == 0 && std::ssize(m_lines) > ExcerptLines / 2)
            m_lines.pop_front();
        return true;
    }

    Excerpt finish()
    {
        m_excerpt.firstLine = m_number - std::ssize(m_lines) + 1;
        for (const std::string &line : m_lines)
            m_excerpt.lines << withoutColourCodes(textOf(line)).replace(u'\r', u' ');
        return m_excerpt;
    }

private:
    qint64 m_from;
    QByteArray m_search;
    qint64 m_number = 0;
    std::deque<std::string> m_lines;
    Excerpt m_excerpt;
};

} // namespace

Result<JobLog> readJobLog(const QStringList &paths, const LineRules &rules,
                          const Progress &progress)
{
    JobLogReader reader(rules);
    BatchFeeder feeder(reader);
    std::vector<Problem> problems;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const QString &path = paths[i];
        noteInput(path);
        const auto visit = [&](const FoundFile &file) {
            const LogSource source = sourceOf(path, file);
            if (const Result<void> read = readFile(feeder, reader, source, file.open()); !read)
                problems.push_back(
                    {source.name(), read.error().line, read.error().cause, read.error().fix});
        };
        const auto count = double(paths.size());
        const Result<QString> damage =
            visitFiles(path, MostFolderDepth, visit,
                       partOf(progress, double(i) / count, double(i + 1) / count));
        if (!damage)
            return fail(damage.error());
        if (!damage->isEmpty())
            problems.push_back({path, 0, *damage});
    }
    JobLog log = reader.finish();
    if (log.isEmpty() && !problems.empty())
        return fail(problems.front());
    if (log.isEmpty())
        return fail(paths.value(0),
                    Tr::tr("It has no debug output of NCCL or RCCL, no benchmark table and no dump "
                           "of the Flight Recorder."),
                    Tr::tr("Run the job with NCCL_DEBUG=INFO, and give what it prints."));
    for (const Problem &problem : problems | std::views::take(MostNotices))
        log.notices << problem.text();
    return log;
}

JobLog parseJobLog(const QString &text, const LineRules &rules, const QString &name)
{
    JobLogReader reader(rules);
    reader.startFile({.path = name, .text = text});
    BatchFeeder feeder(reader);
    for (const QByteArray &line : text.toUtf8().split('\n'))
        feeder.add({line.constData(), std::size_t(line.size())});
    feeder.endFile();
    return reader.finish();
}

Content contentOf(const QString &path)
{
    bool isDebugLog = false;
    bool isBenchmark = false;
    int files = 0;
    const auto look = [&](const FoundFile &file) {
        if (++files > 20)
            return;
        const LineStream stream = file.open();
        const std::string_view head = stream.beginning();
        isDebugLog = isDebugLog || looksLikeFlightDump(head) || hasText(head, " NCCL INFO ")
                     || hasText(head, " NCCL WARN ") || hasText(head, "WorkNCCL(");
        isBenchmark = isBenchmark || hasText(head, " nGpus") || hasText(head, "# OSU ");
    };
    // The search ends as if it were cancelled, once it has seen enough.
    const bool wasRead =
        visitFiles(path, 2, look, [&](double) { return files <= 20; }) || files > 20;
    if (!wasRead || !isDebugLog)
        return Content::Other;
    return isBenchmark ? Content::Benchmark : Content::DebugLog;
}

Result<Excerpt> readExcerpt(const LogSource &source, qint64 line, const QString &search,
                            const Progress &progress)
{
    ExcerptMaker maker(line, search);
    if (!source.text.isEmpty()) {
        for (const QByteArray &own : source.text.toUtf8().split('\n')) {
            if (!maker.add({own.constData(), std::size_t(own.size())}))
                break;
        }
        return maker.finish();
    }
    const bool isInFolder = QFileInfo(source.path).isDir();
    const auto visit = [&](const FoundFile &file) {
        if (!isInFolder && !source.member.isEmpty() && file.path != source.member)
            return;
        LineStream stream = file.open();
        // The excerpt of a damaged file shows what there is of it.
        visitPlainLines(stream, [&](std::string_view text) {
            if (!maker.add(text))
                stream.stop();
        }).map_error([](const Problem &) {});
    };
    return visitFiles(isInFolder ? QDir(source.path).filePath(source.member) : source.path, 0,
                      visit, progress)
        .map([&](const QString &) { return maker.finish(); });
}

} // namespace ringside::explain
