#pragma once

#include "tuning/charts/charts.h"
#include "tuning/pages/results/open_files.h"
#include "tuning/pages/results/view_state.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace ringside {

class AnswerCard;
class ChartPane;
class FilterBar;
class Inspector;
class RunTable;
class TextTable;

/// Shows one session. Its chart, table and inspector share one filter and one selection.
class SessionPane : public QWidget
{
    Q_OBJECT

public:
    SessionPane(FigureSettings &figures, QWidget *parent = nullptr);

    /// Shows a session. It also takes new runs of the session that is shown, and then keeps the
    /// zoom and the selection.
    void setSession(const OpenSession &session);

    AnswerCard *answerCard() const { return m_answer; }
    void exportChart();
    void exportReport();
    void exportRuns();
    void focusFilter();
    void toggleInspector();
    /// Goes back or forward through the history of filters. Going back undoes a zoom first.
    void travel(int steps);

signals:
    void stateChanged(const ViewState &state);
    void statusChanged(const QString &text);
    void explanationRequested(qint64 runId);
    void failed(const Problem &problem);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct Computed;

    void wire();
    void apply(const ViewState &state, bool remembers = true);
    void addChip(const QString &condition);
    void select(const QSet<qint64> &runs);
    void showChart(const QString &name);
    void compute(bool keepZoom);
    void present(const Computed &computed, bool keepZoom);
    void draw(bool keepZoom);
    void showSelection();
    void offerBrushActions(const QString &condition);
    void showFailures(const std::vector<FailureGroup> &groups);
    ChartInput chartInput() const;

    FigureSettings &m_figures;
    OpenSession m_session;
    RunView m_view; ///< This is what is on screen. It lags behind m_session while a job runs.
    std::vector<qint64> m_sizes;
    std::vector<FailureGroup> m_failureGroups;
    std::vector<ViewState> m_history;
    int m_place = 0;

    AnswerCard *m_answer;
    FilterBar *m_filters;
    ChartPane *m_charts;
    RunTable *m_runs;
    Inspector *m_inspector;
    TextTable *m_failures;
    std::array<QComboBox *, 2> m_pair;
    QWidget *m_pairControls;
    QPushButton *m_clearFilters;
    Job m_viewJob;
    Job m_chartJob;
    Job m_exportJob;
};

} // namespace ringside
