#include "io/pages/io_page.h"

#include "base/files.h"
#include "base/threads.h"
#include "gui/kit/controls.h"
#include "gui/viewing/compared_viewer.h"
#include "io/charts/trace_charts.h"
#include "io/live/channel.h"
#include "io/pages/trace_viewer.h"
#include "trace/trace_reader.h"

namespace ringside {
namespace {

constexpr qint64 MostSpooledBytes = qint64(4) << 30;

Viewer *compareTraces(const std::vector<Viewer *> &viewers, FigureSettings &figures)
{
    io::Analyses analyses;
    for (const Viewer *viewer : viewers)
        analyses.push_back(static_cast<const TraceViewer *>(viewer)->analysis());
    return new ComparedViewer(figures, u"io-compare-"_s, io::comparisonTable(analyses),
                              io::comparedTraceCharts(), analyses);
}

/// Appends what the channel receives to a file, until it is cancelled or, with `stopsAtEvent`,
/// until an event has come.
Result<void> spool(io::Channel &channel, const QString &path, bool stopsAtEvent,
                   const Progress &progress)
{
    QFile file(path);
    bool isWell =
        makeFolder(QFileInfo(path).path()) && file.open(QIODevice::Append | QIODevice::Unbuffered);
    for (bool isDone = false; isWell && !isDone && progress(0);) {
        for (const QByteArray &frame : channel.receive(100)) {
            const QByteArray lines =
                frame.contains("\"ph\"") ? frame.trimmed() + '\n' : QByteArray();
            isWell = isWell && file.size() < MostSpooledBytes && file.write(lines) == lines.size();
            isDone = isDone || (stopsAtEvent && lines.contains("\"dur\""));
        }
    }
    if (!isWell)
        return fail(path, Tr::tr("No more of the stream can be kept."),
                    Tr::tr("For a long job, use ringside io --listen."));
    return {};
}

} // namespace

IoPage::IoPage(FigureSettings &figures, QAction *openFiles, io::ConfigProposer propose)
    : ViewerPage(figures), m_propose(std::move(propose)),
      m_listen(newAction(this, Tr::tr("L&isten to a Tracer…"), {}, [this] { askForAddress(); }))
{
    setUp(ownKind(), openFiles);
    m_listen->setCheckable(true);
}

ViewerPage::Kind IoPage::ownKind()
{
    const auto load = [this](const QString &path, const QJsonObject &state,
                             const Progress &progress) {
        return io::readTrace({path}, {}, partOf(progress, 0, 0.85))
            .and_then([&](const io::TracePtr &trace) {
                return TraceState::of(trace, TraceChoices::fromJson(state), {},
                                      partOf(progress, 0.85, 1));
            })
            .map([&](const TraceState &first) {
                return std::vector<Maker>{[this, first](FigureSettings &figures) {
                    return new TraceViewer(first, figures, m_propose, [this](const QString &text) {
                        emit configWanted(text);
                    });
                }};
            });
    };
    return {u"io"_s,
            Tr::tr("Find out what a job waits for, from a trace of DFTracer, Darshan, Recorder or "
                   "the PyTorch profiler."),
            u":/loader-example.pfw.gz"_s, load, compareTraces};
}

void IoPage::askForAddress()
{
    m_listening.cancel();
    if (!m_listen->isChecked())
        return;
    m_listen->setChecked(false);
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Listen to a Tracer"));
    dialog->setLabelText(
        Tr::tr("The address in DFTRACER_ZMQ_ENDPOINT. Anyone who can reach it can send:"));
    dialog->setTextValue(u"tcp://127.0.0.1:5555"_s);
    connect(dialog, &QInputDialog::textValueSelected, this, &IoPage::listen);
    dialog->open();
}

void IoPage::listen(const QString &address)
{
    Result<std::unique_ptr<io::Channel>> opened =
        io::openZeroMq(address, io::Channel::Direction::In, io::Channel::Setup::Bind);
    if (!opened)
        return showProblem(opened.error());
    const std::shared_ptr<io::Channel> channel = std::move(*opened);
    const QString path =
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
        + QDateTime::currentDateTime().toString(u"'/streams/stream_'yyyyMMdd_HHmmss'.pfw'");
    const auto stop = [this](const Result<void> &spooled) {
        m_listen->setChecked(false);
        spooled.or_else([this](const Problem &problem) { showProblem(problem); });
    };
    m_listen->setChecked(true);
    m_listening.start(
        Tr::tr("Waiting for the tracer"),
        [channel, path](const Progress &progress) { return spool(*channel, path, true, progress); },
        [this, channel, path, stop](const Result<void> &spooled) {
            if (!spooled)
                return stop(spooled);
            open(path, {{u"follow"_s, true}});
            m_listening.start(
                {},
                [channel, path](const Progress &progress) {
                    return spool(*channel, path, false, progress);
                },
                stop);
        });
}

} // namespace ringside
