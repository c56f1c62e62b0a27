#pragma once

#include "gui/kit/page.h"
#include "tuning/history/measurements.h"
#include "tuning/pages/acceptance_maker.h"
#include "tuning/pages/results/log_imports.h"
#include "tuning/pages/results/open_files.h"
#include "tuning/pages/results/run_offers.h"

class QPushButton;
class QStackedWidget;

namespace ringside {

class Banner;
class ComparePane;
class HistoryPane;
class SessionList;
class SessionPane;

/// Shows the list of open sessions, beside one of them or a comparison.
class ResultsPage : public Page
{
    Q_OBJECT

public:
    /// Makes the page. The actions in `firstSteps` are offered while nothing is open.
    ResultsPage(const QList<QAction *> &firstSteps, FigureSettings &figures,
                AcceptanceMaker accept);

    QList<QAction *> menuActions() const override { return m_actions; }

    void openDatabase(const QString &path);
    void openTunerFile(const QString &path);
    /// Imports logs into a results file of their own in the user's data folder, and then opens it.
    void importLogs(const QStringList &paths) { m_imports.start(paths); }
    /// Shows the history of these files. Without any, it is the one that was last shown, or else
    /// that of the open sessions.
    void showHistory(const QStringList &paths = {});
    void showProblem(const Problem &problem);

    void addTo(Workspace &saved) const;
    void restore(const Workspace &saved);
    const QString &current() const { return m_current.path; }

signals:
    void launchFormWanted();
    void measurementWanted(const NextMeasurement &next);
    void nodeVerdictWanted(const QString &database);
    /// Asks to run the session in the file that `prepare` returns. `prepare` is called off the GUI
    /// thread.
    void runWanted(const std::function<Result<QString>()> &prepare);
    void explanationWanted(const QString &database, qint64 runId);
    void configWanted(const ReviewPtr &review);

private:
    void addActions();
    void refresh();
    void setComparing(bool comparing);
    void finishRestoring();
    void stop();
    void showSizeTables();
    void saveCopy(const QString &from);
    HistoryPane &historyPane();
    /// Returns the files of the ticked sessions or, if none is ticked, `otherwise`.
    QStringList tickedFiles(const QStringList &otherwise) const;
    void editLabels();
    void writeAcceptance();

    OpenFiles m_open;
    FigureSettings &m_figures;
    AcceptanceMaker m_accept;
    SessionKey m_current;
    SessionKey m_baseline;
    std::vector<SessionKey> m_compared;
    std::optional<Workspace> m_restoring;
    QStringList m_problems; ///< These are the problems that the banner shows.
    QList<QAction *> m_actions;

    Banner *m_banner;
    SessionList *m_list;
    QPushButton *m_compare;
    SessionPane *m_session;
    ComparePane *m_comparison;
    HistoryPane *m_history = nullptr;
    bool m_showsHistory = false;
    QStackedWidget *m_panes;
    QStackedWidget *m_content;
    LogImports m_imports;
    RunOffers m_offers;
    std::list<Job> m_jobs;
};

} // namespace ringside
