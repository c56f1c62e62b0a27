#include "base/files.h"
#include "base/outputs.h"
#include "cli/terminal.h"
#include "io/commands/io_request.h"
#include "io/commands/stage_link.h"
#include "io/diagnosis/bundle.h"
#include "io/live/folder_tail.h"
#include "io/live/window_cutter.h"

namespace ringside {
namespace {

/// The analysis waits this long after the last process has ended, in case another is about to
/// start.
constexpr qint64 LastQuietMilliseconds = 2000;

class LiveAnalyzer
{
public:
    LiveAnalyzer(const IoRequest &request, StageLink &link)
        : m_request(request), m_link(link), m_tail(request.arguments.all("PATH")),
          m_cutter({request.arguments.count("expect-ranks", 0),
                    qint64(1000 * request.arguments.seconds("patience", 10))})
    {
    }

    Result<void> openBundle()
    {
        const QDir folder(m_request.arguments.text("bundle"));
        m_facts.setFileName(folder.filePath(u"facts.jsonl"_s));
        if (!m_request.arguments.has("bundle"))
            return {};
        if (const Result<void> allowed = checkOutput(m_facts.fileName(), OutputKind::json("facts"));
            !allowed)
            return allowed;
        if (!(makeFolder(folder.path())
              && m_facts.open(QIODevice::WriteOnly | QIODevice::Unbuffered)))
            return fail(m_facts.fileName(),
                        Tr::tr("It cannot be written: %1.").arg(m_facts.errorString()),
                        Tr::tr("Choose another folder."));
        return {};
    }

    int run()
    {
        while (!m_link.isOver()
               && !(m_cutter.hasEnded() && m_link.isQuietFor(LastQuietMilliseconds))
               && m_status == Done) {
            // Files that have grown are read to their end before a window is closed. Otherwise
            // their ranks would look dead.
            const bool hasGrown =
                m_request.arguments.has("follow")
                && m_tail.poll([&](const QByteArray &lines) { m_cutter.take(lines); });
            if (hasGrown)
                m_link.noteLife();
            for (const QByteArray &frame : hasGrown ? QByteArrayList() : m_link.receive())
                m_cutter.take(frame);
            if (!hasGrown || m_cutter.isOverfull())
                publishAll(false);
        }
        publishAll(true);
        report();
        return m_status;
    }

private:
    void publishAll(bool atEnd)
    {
        while (const std::optional<io::WindowCutter::Window> window = m_cutter.next(atEnd)) {
            if (const Result<void> done = publish(*window); !done)
                warnOnce(done.error().text());
        }
    }

    void warnOnce(const QString &text)
    {
        if (m_warned.size() < 100 && !m_warned.contains(text)) {
            m_warned << text;
            printLine(printable(text), stderr);
        }
    }

    Result<void> publish(const io::WindowCutter::Window &window)
    {
        IoRequest request = m_request;
        if (window.number > 0 && request.views.empty())
            request.views = {io::ViewType::Window};
        return io::traceOfLines(window.lines, Tr::tr("the stream"))
            .and_then([&](const io::TracePtr &trace) { return request.analyse(trace); })
            .map([&](const io::AnalysisPtr &analysis) {
                const io::Matches matches = request.match(*analysis);
                const QJsonObject envelope =
                    io::factEnvelope(matches, *analysis, {analysis->views.front()->type},
                                     std::max<qint64>(0, window.number - 1));
                for (const Problem &warning : matches.warnings)
                    warnOnce(warning.text());
                m_link.noteBad(analysis->trace().damage.contains(u"bad_lines"_s)
                                   ? analysis->trace().damage.at(u"bad_lines"_s)
                                   : 0);
                m_link.send({{u"artifact_type"_s, u"analysis_facts"_s}}, envelope);
                if (const QByteArray line = io::jsonLines({envelope});
                    m_facts.isOpen() && m_facts.write(line) != line.size())
                    m_status =
                        printError({m_facts.fileName(), 0,
                                    Tr::tr("It cannot be written: %1.").arg(m_facts.errorString())},
                                   WorkFailed);
                ++m_windows;
                m_factCount += envelope[u"facts"].toArray().size();
                announce(window, *analysis, matches);
            });
    }

    void announce(const io::WindowCutter::Window &window, const io::Analysis &analysis,
                  const io::Matches &matches) const
    {
        QStringList parts = {
            window.number > 0
                ? Tr::tr("Window %1: %2").arg(QString::number(window.number), analysis.headline())
                : analysis.headline()};
        std::ranges::transform(io::findingsOf(matches), std::back_inserter(parts),
                               &io::Finding::title);
        if (window.missingRanks > 0)
            parts << Tr::tr("%n rank(s) had not closed it", nullptr, window.missingRanks);
        printLine(printable(parts.join(". "_L1)),
                  m_request.arguments.has("json") ? stderr : stdout);
    }

    void report()
    {
        const io::WindowCutter::Counts &counts = m_cutter.counts();
        m_link.noteBad(counts.badLines);
        m_link.close(true);
        if (counts.lateLines + counts.droppedLines > 0)
            warnOnce(Tr::tr("%1 events came after their window had closed, and %2 found no room.")
                         .arg(counts.lateLines)
                         .arg(counts.droppedLines));
        for (const QString &path : m_tail.unfinished())
            warnOnce(Tr::tr("%1: its end could not be read.").arg(path));
        if (m_request.arguments.has("json"))
            printJson({{u"windows"_s, m_windows},
                       {u"facts"_s, m_factCount},
                       {u"bad"_s, m_link.badMessages()},
                       {u"late"_s, counts.lateLines},
                       {u"dropped"_s, counts.droppedLines}});
        if (m_windows == 0 && m_status == Done)
            m_status = printError({.cause = Tr::tr("There are no events.")}, WorkFailed);
    }

    const IoRequest &m_request;
    StageLink &m_link;
    io::FolderTail m_tail;
    io::WindowCutter m_cutter;
    QFile m_facts;
    QStringList m_warned;
    qint64 m_windows = 0;
    qint64 m_factCount = 0;
    int m_status = Done;
};

} // namespace

int followTrace(const IoRequest &request)
{
    using enum io::Channel::Setup;
    Result<StageLink> link = StageLink::open(request.arguments, {"listen", Bind}, {"send", Connect},
                                             request.arguments.has("follow") ? 0 : 10);
    if (!link)
        return printError(link.error(), WrongInput);
    LiveAnalyzer analyzer(request, *link);
    const Result<void> opened = analyzer.openBundle();
    return opened ? analyzer.run() : printError(opened.error(), WorkFailed);
}

} // namespace ringside
