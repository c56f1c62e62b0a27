#pragma once

#include "gui/kit/job.h"
#include "gui/viewing/wing.h"

#include <QMainWindow>

class QActionGroup;
class QBoxLayout;
class QLabel;
class QStackedWidget;

namespace ringside {

class StartPage;

/// This is the frame around the wings' pages. It provides the rail, the menus, recent files and
/// workspaces.
class MainWindow : public QMainWindow, private PageServices
{
    Q_OBJECT

public:
    explicit MainWindow(Wings wings);
    ~MainWindow() override;

    void open(const QStringList &paths) override;
    /// Runs the session of a results file, and follows it.
    void watch(const QString &database);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void addPage(Page *page, const QString &title, const QString &icon,
                 const QString &manualPage) override;
    void showPage(Page *page) override;
    bool isShown(const Page *page) const override;
    QAction *addEntry(const StartEntry &entry) override;
    void addAnswer(Question question, const StartEntry &entry) override;
    QAction *addExample(const StartEntry &entry) override;
    void addFileAction(QAction *action) override { m_fileActions << action; }
    QAction *openAction() const override { return m_open; }
    void offerConfig(const QString &text) override;
    void measureFix(const Setting &variables, const QString &database) override;
    void explainRun(const QString &database, qint64 runId) override;
    void runScan(const QString &database) override;
    void showScan(const QString &database) override;
    Banner &notice() override { return *m_notice; }
    FigureSettings &figureSettings() override { return m_figures; }

    void completeFileMenu();
    void addViewMenu();
    void addHelpMenu();
    void showProblem(const Problem &problem);
    void openWorkspace(const QString &path);
    void saveWorkspaceAs();
    void showRecent(const QStringList &paths);
    void noteRecent(const QString &path);
    void resetLayout();

    Wings m_wings;
    FigureSettings m_figures;
    QStackedWidget *m_pages;
    QBoxLayout *m_rail;
    QActionGroup *m_pageActions;
    QMenu *m_fileMenu;
    QMenu *m_examples;
    QList<QAction *> m_fileActions;
    QAction *m_open = nullptr;
    QLabel *m_status;
    Banner *m_notice;
    StartPage *m_start;
    /// This maps the path of each snapshot to its "host:path".
    QHash<QString, QString> m_remoteNames;
    std::list<Job> m_jobs;
};

} // namespace ringside
