#pragma once

#include "gui/viewing/viewer.h"
#include "training/training_input.h"

class QSpinBox;

namespace ringside {

class Banner;
class OverviewPanel;
class TimelinePane;

/// Shows where the steps of one training job spend their time.
class StepsViewer : public Viewer
{
public:
    /// `tune` gets steps::tuningRequest(), and fails if there is nothing to tune.
    using Tune = std::function<Result<void>(const QJsonObject &request)>;

    StepsViewer(steps::StepAnswerPtr answer, const Tune &tune, FigureSettings &figures);

    const steps::StepAnswerPtr &answer() const { return m_answer; }
    Card summary() const override;
    QString status() const override;
    QJsonObject state() const override;
    void restore(const QJsonObject &json) override;

protected:
    std::vector<ChartPane::Choice> choices() const override;
    QWidget *prepare(const QString &name) override;
    std::function<Figure()> figureMaker(const QString &name) const override;
    ReportMaker reportMaker() const override;
    Sections sections() const override;

private:
    void holdAgainst(const training::Cluster &cluster);
    void present();

    steps::StepAnswerPtr m_answer;
    training::Cluster m_cluster;
    Banner *m_banner;
    OverviewPanel *m_overview;
    TimelinePane *m_timeline;
    QSpinBox *m_network;
    QWidget *m_yardsticks = nullptr;
    Job m_judging;
};

} // namespace ringside
