#pragma once

#include "gui/viewing/viewer.h"
#include "network/charts/profile_charts.h"

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace ringside {

class OverviewPanel;
class TimelineWidget;

/// A ProfileViewer shows one profile, and applies its selection of ranks to all the charts. It
/// belongs to the GUI thread.
class ProfileViewer : public Viewer
{
public:
    ProfileViewer(const network::OverviewPtr &overview, TimelinePtr timeline,
                  const std::function<void()> &scanNodes, FigureSettings &figures);

    const network::OverviewPtr &overview() const { return m_view.overview; }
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
    void addControls();
    void readControls();
    void select(const network::Ranks &ranks);
    void selectIds(const QSet<qint64> &clicked);

    network::View m_view;
    TimelinePtr m_lanes;
    /// These are the ids of the selected ranks, and of the hosts whose ranks are all selected.
    QSet<qint64> m_ids;
    QSet<qint64> m_outline;
    OverviewPanel *m_overview;
    TimelineWidget *m_timeline;
    QLineEdit *m_selection;
    QComboBox *m_tag;
    QComboBox *m_measure;
    QSpinBox *m_from;
    QSpinBox *m_to;
    QSpinBox *m_ranks;
};

} // namespace ringside
