#pragma once

#include "gui/kit/job.h"

#include <QMainWindow>

class QActionGroup;
class QBoxLayout;
class QLabel;
class QStackedWidget;

namespace ringside {

class ConfigurePage;
class Page;
class ResultsPage;
class StartPage;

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
    void addViewMenu();
    void runDemo();
    void noteRecent(const QString &path);
    void resetLayout();

    QStackedWidget *m_pages;
    QBoxLayout *m_rail;
    QActionGroup *m_pageActions;
    QMenu *m_fileMenu;
    QLabel *m_status;
    StartPage *m_start;
    ConfigurePage *m_configure = nullptr;
    ResultsPage *m_results = nullptr;
    std::list<Job> m_jobs;
};

} // namespace ringside
