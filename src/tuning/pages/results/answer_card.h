#pragma once

#include "tuning/analysis/review.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace ringside {

/// Shows a session's answer: what to deploy, what it gains, what it ran on and what failed.
class AnswerCard : public QFrame
{
    Q_OBJECT

public:
    explicit AnswerCard(QWidget *parent = nullptr);

    void setReview(const ReviewPtr &review);

signals:
    void stopRequested();
    void resumeRequested();
    void tableRequested();
    void failuresRequested();
    void nodeVerdictRequested();
    void tuningRequested();
    void historyRequested();
    /// `runId` is 0 for the check at the session's start.
    void explanationRequested(qint64 runId);

private:
    void showProgress(const WorkloadRuns &history);

    ReviewPtr m_review;
    QLabel *m_headline;
    QLabel *m_statement;
    QLabel *m_notes;
    QLabel *m_alarm;
    QLabel *m_warning;
    QLabel *m_exportNotes;
    QLabel *m_origin;
    QPlainTextEdit *m_setting;
    QPushButton *m_copy;
    QPushButton *m_failures;
    QPushButton *m_explain;
    QPushButton *m_nodes;
    QPushButton *m_tune;
    QPushButton *m_history;
    QPushButton *m_table;
    QPushButton *m_resume;
    QProgressBar *m_bar;
    QLabel *m_timeLeft;
    QWidget *m_progress;
    QWidget *m_advice;
};

} // namespace ringside
