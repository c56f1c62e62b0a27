#pragma once

#include "base/files.h"
#include "benchlog/run_judgement.h"
#include "cluster/process/process.h"

namespace ringside {

/// Reads a run's output as it comes, and ends the run once more steps would change nothing.
class StepWatch
{
public:
    explicit StepWatch(const Scoring &scoring)
        : m_log(scoring), m_isNeeded(scoring.steps || !scoring.guard.isEmpty())
    {
    }

    /// Returns options that report to this watch, which must outlive the run.
    ProcessOptions watching(ProcessOptions options)
    {
        if (!m_isNeeded)
            return options;
        options.onOutput = [this, forward = options.onOutput](Stream stream,
                                                              const QByteArray &bytes) {
            QByteArray &pending = m_pending.at(std::size_t(stream));
            pending += bytes;
            if (const qsizetype end = lastLineEnd(bytes); end >= 0) {
                m_log.add(decodeText(pending.chopped(bytes.size() - end - 1)));
                pending = bytes.sliced(end + 1);
            }
            forward(stream, bytes);
        };
        options.shouldStop = [this, asked = options.shouldStop] {
            return asked() || m_log.isSettled();
        };
        return options;
    }

    /// Makes a run that this watch has ended look like one that ended well by itself.
    void amend(ProcessResult &result) const
    {
        if (result.ending != ProcessResult::Ending::Stopped || !m_log.isSettled())
            return;
        result.ending = ProcessResult::Ending::Exited;
        result.exitCode = 0;
        result.signal = 0;
        // The signal may have cut a number in two.
        for (QByteArray *text : {&result.output, &result.errors})
            text->truncate(lastLineEnd(*text) + 1);
    }

    qsizetype steps() const { return std::ssize(m_log.all()); }

private:
    static qsizetype lastLineEnd(const QByteArray &bytes)
    {
        return std::max(bytes.lastIndexOf('\n'), bytes.lastIndexOf('\r'));
    }

    StepLog m_log;
    bool m_isNeeded;
    std::array<QByteArray, 2> m_pending;
};

} // namespace ringside
