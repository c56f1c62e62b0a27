#pragma once

#include "gui/viewing/viewer.h"
#include "tuning/history/history.h"
#include "tuning/history/measurements.h"

class QLabel;
class QStackedWidget;

namespace ringside {

class CardList;

/// Shows the trends of some results files: a list of workloads, and one's answer and charts.
class HistoryPane : public Viewer
{
    Q_OBJECT

public:
    explicit HistoryPane(FigureSettings &figures);

    /// Shows the history of these files, and follows them as they grow. Without any, it shows how
    /// to begin one.
    void open(const QStringList &paths, const QJsonObject &savedState = {});
    const QStringList &paths() const { return m_paths; }
    bool hasHistory() const { return m_history != nullptr; }
    void setOffersSessions(bool offers);

    QJsonObject state() const override;

signals:
    void opened();
    void failed(const Problem &problem);
    void sessionsWanted();
    void measurementWanted(const NextMeasurement &next);
    void scanWanted();

protected:
    std::vector<ChartPane::Choice> choices() const override;
    std::function<Figure()> figureMaker(const QString &name) const override;
    ReportMaker reportMaker() const override;
    Sections sections() const override;

private:
    void read(bool isAsked);
    void take(const HistoryPtr &history);
    void showTrend();
    void askForMeasurement();
    const Trend &trend() const;

    QStringList m_paths;
    QString m_stamp;
    QJsonObject m_wanted; ///< This state is restored once the history has been read.
    HistoryPtr m_history;
    CardList *m_list;
    QLabel *m_overall;
    QLabel *m_headline;
    QLabel *m_statement;
    QWidget *m_scan;
    QWidgetList m_toSessions;
    QStackedWidget *m_content;
    Job m_reading;
};

} // namespace ringside
