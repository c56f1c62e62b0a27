#include "tuning/remote/session_news.h"

#include "store/results_file.h"
#include "tuning/session/advice_files.h"
#include "tuning/session/benchmark_run.h"
#include "tuning/session/scanner.h"
#include "tuning/session/session_setup.h"

namespace ringside {

Result<void> SessionNews::noteRuns(const std::vector<qint64> &ids)
{
    Result<std::vector<Session>> parts = partsToResume(m_database);
    if (!parts)
        return fail(parts.error());
    m_status = parts->at(currentPart(*parts)).info.status;
    Result<void> written;
    if (parts->front().info.isScan()) {
        tellOfTests(parts->front(), ids);
        return written;
    }
    for (Session &part : *parts) {
        const bool hasNews =
            std::ranges::any_of(ids, [&](qint64 id) { return part.find(id) != nullptr; });
        const SessionStatus earlier = std::exchange(m_partStates[part.info.id], part.info.status);
        if (part.info.status == SessionStatus::Planned || (!hasNews && earlier == part.info.status))
            continue;
        const WorkloadRuns history = WorkloadRuns::of(std::move(part));
        m_progress = progressOf(history);
        tellOfRuns(history, ids);
        if (m_isMirror)
            written = written.and_then([&] { return publishAdvice(history); });
    }
    return written;
}

void SessionNews::tellOfTests(const Session &scan, const std::vector<qint64> &ids)
{
    const OutputConfig output = storedConfig(scan.info).config.value_or(Config()).output;
    for (const qint64 id : ids) {
        const Run *run = scan.find(id);
        if (run && m_isMirror && output.saveLogs)
            writeRunLogs(scan, *run, readDetails(scan, id).value_or(RunDetails()));
        if (run && output.verbosity > 0)
            m_observer.remark(describeScanRun(*run, scan.setting(*run), scan.info.objective));
    }
}

void SessionNews::tellOfRuns(const WorkloadRuns &history, const std::vector<qint64> &ids)
{
    const auto isNew = [&](const Run &run) { return std::ranges::count(ids, run.id) > 0; };
    SessionProgress progress = m_progress;
    progress.runsDone -= int(
        std::ranges::count_if(history.session.runs | std::views::filter(isNew), &Run::isFinished));
    for (const Run &run : history.session.runs | std::views::filter(isNew)) {
        if (m_isMirror && history.config && history.config->output.saveLogs)
            writeRunLogs(history.session, run,
                         readDetails(history.session, run.id).value_or(RunDetails()));
        progress.runId = run.id;
        progress.phase = run.phase;
        progress.setting = history.session.setting(run);
        progress.runsDone += run.isFinished() ? 1 : 0;
        m_observer.runEnded(progress, run);
    }
}

void SessionNews::noteLive(const LiveState &live)
{
    const LiveState earlier = std::exchange(m_live, live);
    if (const qsizetype fresh =
            std::clamp<qint64>(live.outputEnd - earlier.outputEnd, 0, live.output.size());
        fresh > 0)
        m_observer.output(Stream::Output, live.output.last(fresh).toUtf8());
    if (!live.note.isEmpty() && live.note != earlier.note
        && live.activity != LiveState::Activity::Failed)
        m_observer.remark(live.note);
    for (const LiveRun &run : live.runs) {
        if (std::ranges::count(earlier.runs, run) > 0)
            continue;
        m_progress.phase = run.phase;
        if (run.startedMs > 0)
            m_observer.runStarts(m_progress);
        else if (!run.whereabouts.isEmpty())
            m_observer.remark(run.whereabouts);
    }
}

} // namespace ringside
