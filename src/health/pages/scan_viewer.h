#pragma once

#include "gui/viewing/viewer.h"
#include "health/charts/scan_charts.h"

namespace ringside {

class OverviewPanel;

/// Shows the verdict on tests of pairs or nodes, with its matrix and its ranking.
class ScanViewer : public Viewer
{
public:
    ScanViewer(QString path, health::ScanAnswerPtr answer, FigureSettings &figures);

    const health::ScanAnswerPtr &answer() const { return m_answer; }
    Card summary() const override { return m_card; }

protected:
    std::vector<ChartPane::Choice> choices() const override;
    QWidget *prepare(const QString &name) override;
    std::function<Figure()> figureMaker(const QString &name) const override;
    ReportMaker reportMaker() const override;
    Sections sections() const override { return health::scanSections(); }

private:
    health::ScanAnswerPtr m_answer;
    Card m_card;
    OverviewPanel *m_overview;
};

} // namespace ringside
