#include "tuning/commands/progress_line.h"

#include "base/format.h"
#include "cli/stop_signal.h"
#include "cli/terminal.h"
#include "tuning/analysis/wording.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>

namespace ringside {
namespace {

int terminalWidth()
{
    winsize size = {};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 20 ? size.ws_col : 80;
}

QString counterOf(const SessionProgress &progress, int number)
{
    const QString planned =
        progress.runsPlanned > 1'000'000 ? u"?"_s : QString::number(progress.runsPlanned);
    return u"[%1/%2] %3"_s.arg(QString::number(number).rightJustified(planned.size()), planned,
                               phaseTitle(progress.phase).leftJustified(10));
}

QString outlookOf(const SessionProgress &progress)
{
    const QString best = Tr::tr("best %1").arg(formatValue(progress.best, progress.unit));
    if (!progress.secondsLeft || progress.runsPlanned > 1'000'000)
        return best;
    return Tr::tr("%1, %2 left").arg(best, formatWholeDuration(*progress.secondsLeft));
}

} // namespace

ProgressLine::ProgressLine()
{
    catchStopSignals();
}

void ProgressLine::began(const WorkloadRuns &history)
{
    m_verbosity = history.config ? history.config->output.verbosity : 1;
    if (m_verbosity > 0 && history.config && history.config->parts.size() > 1)
        printLine(Tr::tr("Part %1 of %2: %3")
                      .arg(history.config->partIndex + 1)
                      .arg(history.config->parts.size())
                      .arg(history.workload.title()),
                  stderr);
    if (m_verbosity > 0 && history.config && history.config->confirmation) {
        printLine(
            Tr::tr("Running the defaults, the table and the best single setting in turn, into %1")
                .arg(history.session.path),
            stderr);
    } else if (m_verbosity > 0 && history.session.info.isMeasurement()) {
        printLine(Tr::tr("Measuring %1").arg(history.session.info.objective), stderr);
    } else if (m_verbosity > 0) {
        printLine(Tr::tr("Tuning %n knob(s) for %1 by %2 search, into %3", nullptr,
                         qsizetype(history.space.dimensions()))
                      .arg(u"%1 (%2)"_s.arg(history.session.info.objective,
                                            describeDirection(history.session.info.direction)),
                           history.session.info.method, history.session.path),
                  stderr);
    }
}

void ProgressLine::runStarts(const SessionProgress &progress)
{
    m_runClock.start();
    m_shownSecond = -1;
    if (m_verbosity == 1 && isTerminal(stderr))
        m_live = counterOf(progress, progress.runsDone + 1) + " %1  "_L1 + outlookOf(progress);
    showLive();
}

void ProgressLine::output(Stream /*stream*/, const QByteArray &bytes)
{
    if (m_verbosity > 1)
        print(QString::fromUtf8(bytes), stderr);
}

void ProgressLine::runEnded(const SessionProgress &progress, const Run &run)
{
    clearLive();
    if (m_verbosity == 0)
        return;
    const QString result =
        (run.value ? formatValue(run.value, progress.unit) : runStateTitle(run.state))
            .rightJustified(13);
    const bool isRecord = run.value && run.value == progress.best;
    const QString start = counterOf(progress, progress.runsDone + (run.isFinished() ? 0 : 1));
    const QString outlook = outlookOf(progress);
    QString detail = printable(run.value ? describeSetting(progress.setting) : run.reason);
    if (const qsizetype room = terminalWidth() - start.size() - result.size() - outlook.size() - 6;
        isTerminal(stderr) && run.value && detail.size() > room)
        detail = room > 10 ? detail.left(room - 1) + u'…' : QString();
    printLine(u"%1 %2  %3  %4"_s.arg(start,
                                     run.value && !isRecord
                                         ? result
                                         : inked(result, isRecord ? Ink::Green : Ink::Red, stderr),
                                     outlook, inked(detail, Ink::Faint, stderr)),
              stderr);
}

void ProgressLine::remark(const QString &text)
{
    clearLive();
    printLine(printable(text), stderr);
}

bool ProgressLine::shouldStop()
{
    showLive();
    return stopSignal() != 0;
}

bool ProgressLine::onlyLeaves()
{
    // A closed terminal or a local shutdown does not mean that the user wants to stop a cluster's
    // work.
    return stopSignal() != SIGINT || stopSignalCount() > 1;
}

void ProgressLine::showLive()
{
    if (m_live.isEmpty() || m_runClock.elapsed() / 1000 == m_shownSecond)
        return;
    m_shownSecond = m_runClock.elapsed() / 1000;
    const QString running = Tr::tr("running %1 s").arg(m_shownSecond).rightJustified(13);
    print("\r\x1b[K"_L1 + m_live.arg(running).left(terminalWidth() - 1), stderr);
}

void ProgressLine::clearLive()
{
    if (!std::exchange(m_live, {}).isEmpty())
        print(u"\r\x1b[K"_s, stderr);
}

} // namespace ringside
