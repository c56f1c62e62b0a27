#pragma once

#include "tuning/session/observer.h"

#include <QElapsedTimer>

namespace ringside {

/// Shows a session on stderr, and stops it at Ctrl-C, SIGTERM or a hang-up.
class ProgressLine : public SessionObserver
{
public:
    ProgressLine();

    void began(const WorkloadRuns &history) override;
    void runStarts(const SessionProgress &progress) override;
    void output(Stream stream, const QByteArray &bytes) override;
    void runEnded(const SessionProgress &progress, const Run &run) override;
    void remark(const QString &text) override;
    bool shouldStop() override;
    bool onlyLeaves() override;

private:
    void showLive();
    void clearLive();

    int m_verbosity = 1;
    QString m_live; ///< On a terminal, this line is rewritten during a run.
    QElapsedTimer m_runClock;
    qint64 m_shownSecond = -1;
};

} // namespace ringside
