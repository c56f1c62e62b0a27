#pragma once

#include "gui/kit/page.h"
#include "tuning/history/measurements.h"
#include "tuning/pages/run/tracker.h"

class QStackedWidget;

namespace ringside {

class Banner;
class CardList;
class LaunchForm;
class SessionMonitor;
struct SessionRequest;

/// Shows the sessions that the window started, beside one of them or the form for a new one.
class RunPage : public Page
{
    Q_OBJECT

public:
    explicit RunPage(QWidget *parent = nullptr);

    QList<QAction *> menuActions() const override { return m_actions; }
    Tracker &tracker() { return m_tracker; }

    const QString &current() const { return m_current; }

    void setRecentConfigs(const QStringList &paths);
    /// Shows the form, with this config.
    void prepare(const QString &configPath);
    /// Shows the form, whose next measurement joins a history.
    void prepareMeasurement(const NextMeasurement &next);

signals:
    /// `prepare` makes the scan's results file, off the GUI thread.
    void scanWanted(const std::function<Result<QString>()> &prepare);
    void resultsWanted(const QString &database);

private:
    void select(const QString &database);
    void refresh();
    QStringList sessionsAt(const QString &host) const;
    void launch(const Config &config, const QString &host, bool queued);
    void launchMeasurement(const Config &config, const QString &host, bool queued);
    void launchScan(const Config &config, const QString &host, const QString &method);
    void ask(const SessionRequest &request);

    Tracker m_tracker;
    /// This is the results file of the shown session. It is empty while the form is shown.
    QString m_current;
    NextMeasurement m_next;
    QList<QAction *> m_actions;
    Banner *m_banner;
    CardList *m_list;
    QWidget *m_side;
    LaunchForm *m_form;
    SessionMonitor *m_monitor = nullptr;
    QStackedWidget *m_panes;
};

} // namespace ringside
