#pragma once

#include "gui/viewing/viewer.h"
#include "io/diagnosis/config_proposer.h"
#include "io/pages/trace_state.h"

#include <QTimer>

class QComboBox;
class QDoubleSpinBox;

namespace ringside {

class Banner;
class EventPane;
class OverviewPanel;
class RuleEditor;
class TraceBar;

/// A TraceViewer shows one trace, and recomputes all that it shows when the selection changes. It
/// belongs to the GUI thread, and the analysis runs in a Job.
class TraceViewer : public Viewer
{
public:
    /// `configure` takes the text of a tuning config.
    TraceViewer(TraceState first, FigureSettings &figures, const io::ConfigProposer &propose,
                const std::function<void(const QString &)> &configure);

    const io::AnalysisPtr &analysis() const { return m_state.analysis; }
    Card summary() const override;
    QJsonObject state() const override;
    void restore(const QJsonObject &json) override;
    QString status() const override;

protected:
    std::vector<ChartPane::Choice> choices() const override;
    QWidget *prepare(const QString &name) override;
    std::function<Figure()> figureMaker(const QString &name) const override;
    ReportMaker reportMaker() const override;
    Sections sections() const override;

private:
    void addViewControls();
    void connectBrushes();
    void recompute();
    void adopt(const Result<TraceState> &next);
    void present();
    void showEvidence(std::size_t index);
    void showSelectionOnTimeline();
    void lookForGrowth();

    TraceChoices m_wishes;
    TraceState m_state;
    /// This is the trace as it was last read, which may be newer than m_state's.
    io::TracePtr m_trace;
    qint64 m_readBytes = -1;
    Banner *m_banner;
    Banner *m_notice;
    TraceBar *m_bar;
    OverviewPanel *m_overview;
    EventPane *m_events;
    RuleEditor *m_rules;
    QComboBox *m_view;
    QDoubleSpinBox *m_granularity;
    QTimer m_poll;
    Job m_analysing;
    Job m_seeking;
    Job m_following;
};

} // namespace ringside
