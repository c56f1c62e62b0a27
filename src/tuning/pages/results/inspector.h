#pragma once

#include "gui/kit/job.h"
#include "tuning/analysis/run_view.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QTabWidget;
class QTextBrowser;

namespace ringside {

/// Shows the selected runs: one with its command and log, the differences of two, or a summary of
/// more. Without a selection, it describes the session.
class Inspector : public QFrame
{
    Q_OBJECT

public:
    explicit Inspector(QWidget *parent = nullptr);

    void inspect(const RunView &view, const QSet<qint64> &selection);

signals:
    void closeRequested();
    void curvesRequested();
    void explanationRequested(qint64 runId);

private:
    struct Content;
    void display(const Content &content);

    QLabel *m_title;
    QTabWidget *m_tabs;
    QTextBrowser *m_summary;
    QPlainTextEdit *m_command;
    QPlainTextEdit *m_log;
    QWidget *m_curves;
    QWidget *m_explain;
    qint64 m_explainedRun = 0;
    QString m_shownHtml;
    Job m_job;
};

/// Returns a few lines about a run, for a tooltip.
QString describeRun(const RunView &view, qint64 runId);

} // namespace ringside
