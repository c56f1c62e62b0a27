#pragma once

#include "store/session_lock.h"
#include "tuning/pages/run/tracker.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace ringside {

class LiveChart;

/// Shows one session as it runs, with the buttons that control it.
class SessionMonitor : public QWidget
{
    Q_OBJECT

public:
    SessionMonitor();

    void setSession(const TrackedSession &session);

signals:
    void requested(const SessionRequest &request);
    /// Asks to resume the session with these flags of `tune`.
    void resumeRequested(const QStringList &flags);
    void resultsRequested();

private:
    void showProgress();
    void showRuns();
    void showOutput(const LiveState &earlier);
    void showButtons();
    void addRuns();

    TrackedSession m_session;
    QLabel *m_state;
    QLabel *m_origin;
    QLabel *m_note;
    QLabel *m_outlook;
    QProgressBar *m_bar;
    QPushButton *m_pause;
    QPushButton *m_skip;
    QPushButton *m_stop;
    QPushButton *m_resume;
    QPushButton *m_results;
    QSpinBox *m_more;
    LiveChart *m_chart;
    QLabel *m_runsTitle;
    QPlainTextEdit *m_runs;
    QPlainTextEdit *m_output;
    Job m_drawing;
};

} // namespace ringside
