#pragma once

#include "gui/kit/job.h"

#include <QMainWindow>

class QActionGroup;
class QBoxLayout;
class QLabel;
class QStackedWidget;

namespace ringside {

class Banner;
class ConfigurePage;
class IoPage;
class Page;
class ResultsPage;
class RunPage;
class StartPage;
class ViewerPage;
struct PathKinds;
struct TrackedSession;

/// Wires the pages together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Each on the page that can show it.
    void open(const QStringList &paths);
    /// Runs the session of a results file, and follows it.
    void watch(const QString &database);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    QAction *addEntry(const QString &text, const QString &icon, const QKeySequence &keys,
                      const QString &tip, const std::function<void()> &triggered);
    void addPage(Page *page, const QString &name, const QString &icon, Qt::Key key);
    void showPage(Page *page);
    void connectPages();
    /// Returns the demo's.
    QAction *addExamples();
    void addViewMenu();
    void addHelpMenu();
    void openSorted(const PathKinds &kinds);
    void openWorkspace(const QString &path);
    void saveWorkspaceAs();
    void runInResults(const std::function<Result<QString>()> &prepare);
    void announceEnd(const TrackedSession &session);
    void showRecent(const QStringList &paths);
    void noteRecent(const QString &path);
    void resetLayout();

    QStackedWidget *m_pages;
    QBoxLayout *m_rail;
    QActionGroup *m_pageActions;
    QMenu *m_fileMenu;
    QLabel *m_status;
    Banner *m_notice;
    StartPage *m_start;
    ConfigurePage *m_configure = nullptr;
    RunPage *m_run = nullptr;
    ResultsPage *m_results = nullptr;
    ViewerPage *m_network = nullptr;
    IoPage *m_io = nullptr;
    QHash<QString, QString> m_remoteNames; ///< "host:path", by the path of its snapshot.
    std::list<Job> m_jobs;
};

} // namespace ringside
