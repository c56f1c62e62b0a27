#pragma once

#include "gui/viewing/viewer.h"
#include "health/charts/scan_charts.h"

#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace ringside {

class OverviewPanel;

/// Shows the verdict on tests of pairs or nodes, with its matrix and its ranking. It follows a scan
/// that is under way.
class ScanViewer : public Viewer
{
public:
    static Result<health::ScanAnswerPtr> read(const QString &path, const Progress &progress);
    /// The state of a viewer has this key, so that logs and imports open as tests of nodes again.
    static constexpr QLatin1StringView StateKey{"scan"};

    /// `resume` is asked to go on with the scan.
    ScanViewer(QString path, health::ScanAnswerPtr answer, const std::function<void()> &resume,
               FigureSettings &figures);

    const health::ScanAnswerPtr &answer() const { return m_answer; }
    Card summary() const override { return m_card; }
    QJsonObject state() const override;

protected:
    std::vector<ChartPane::Choice> choices() const override;
    QWidget *prepare(const QString &name) override;
    std::function<Figure()> figureMaker(const QString &name) const override;
    ReportMaker reportMaker() const override;
    Sections sections() const override { return health::scanSections(); }

private:
    void showAnswer();
    void showPair(const QSet<qint64> &ids);
    void showFinding(std::size_t index);
    void poll();

    health::ScanAnswerPtr m_answer;
    Card m_card;
    OverviewPanel *m_overview;
    QLabel *m_activity;
    QPushButton *m_stop;
    QPushButton *m_resume;
    QWidget *m_course;
    PlotWidget *m_curves;
    QPlainTextEdit *m_log;
    QWidget *m_pair;
    QWidget *m_advice;
    QString m_stamp;
    QTimer m_timer;
    Job m_polling;
    Job m_readingPair;
};

} // namespace ringside
