#pragma once

#include "gui/kit/job.h"
#include "gui/viewing/workspace.h"
#include "tuning/analysis/comparison.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace ringside {

class ChartPane;
class TextTable;

/// Shows sessions side by side, against a baseline.
class ComparePane : public QWidget
{
    Q_OBJECT

public:
    ComparePane(FigureSettings &figures, QWidget *parent = nullptr);

    /// Compares these reviews. There must be two or more.
    void setReviews(const std::vector<ReviewPtr> &reviews, std::size_t baseline);
    QString chart() const { return m_chart; }
    void setChart(const QString &name);
    void exportChart();
    void exportReport();

signals:
    void baselineChosen(std::size_t index);

protected:
    void changeEvent(QEvent *event) override;

private:
    void present();

    FigureSettings &m_figures;
    std::optional<Comparison> m_comparison;
    QString m_chart;
    QLabel *m_title;
    QComboBox *m_baseline;
    TextTable *m_verdicts;
    ChartPane *m_charts;
    TextTable *m_differences;
    Job m_job;
    Job m_chartJob;
};

} // namespace ringside
