#include "gui/shell/main_window.h"

#include "gui/hosts/prompt_server.h"
#include "gui/hosts/remote_picker.h"
#include "gui/kit/banner.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "gui/shell/help.h"
#include "gui/shell/job_indicator.h"
#include "gui/shell/opening.h"
#include "gui/start/start_page.h"

namespace ringside {
namespace {

constexpr QSize UsualWindowSize(1280, 800);

const Theme &savedTheme()
{
    const QString saved = QSettings().value("theme"_L1).toString();
    if (saved.isEmpty())
        return currentTheme(); // This is light or dark as the desktop is.
    return saved == u"dark" ? Theme::dark() : Theme::light();
}

QAction *actionFor(QWidget *owner, const StartEntry &entry)
{
    QAction *action = newAction(owner, entry.text, {}, entry.triggered);
    action->setIcon(themedIcon(entry.icon, &Theme::accent));
    action->setStatusTip(entry.tip);
    return action;
}

QStringList localFiles(const QMimeData &dropped)
{
    QStringList paths;
    for (const QUrl &url : dropped.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Wings wings)
    : m_wings(std::move(wings)), m_pages(new QStackedWidget), m_rail(column({Stretched{}}, 4)),
      m_pageActions(new QActionGroup(this)), m_fileMenu(menuBar()->addMenu(Tr::tr("&File"))),
      m_examples(new QMenu(Tr::tr("&Examples"), this)), m_status(plainLabel({}, "secondary")),
      m_notice(new Banner), m_start(new StartPage)
{
    applyTheme(savedTheme());
    setWindowTitle(Tr::tr("Ringside"));
    setWindowIcon(themedIcon(u"logo"_s));
    setAcceptDrops(true);
    QWidget *rail = holding(m_rail, 6);
    setRole(rail, "rail");
    setCentralWidget(holding(row({rail, Stretched{column({m_notice, Stretched{m_pages}}, 0)}}, 0)));
    m_notice->setObjectName(u"notice"_s);
    m_notice->setStyleSheet(u"#notice { border-radius: 0; border-width: 0 0 1px }"_s);
    answerSshPrompts(this);
    m_status->setWordWrap(false);
    m_status->setIndent(8);
    statusBar()->addWidget(m_status, 1);
    statusBar()->addPermanentWidget(newJobIndicator());
    statusBar()->setSizeGripEnabled(false);

    m_open = actionFor(
        this,
        {Tr::tr("&Open…"), u"open"_s,
         Tr::tr("A config, a results file, a workspace, a log, a profile or a trace."), [this] {
             askToOpen(this, Tr::tr("Open"),
                       {Tr::tr("All files (*)"), Tr::tr("Configs (*.yaml *.yml)"),
                        Tr::tr("Results (*.db)"), Tr::tr("Workspaces (*.ringside)")},
                       [this](const QStringList &paths) { open(paths); });
         }});
    m_open->setShortcut(QKeySequence::Open);
    MainWindow::addPage(m_start, Tr::tr("Start"), u"start"_s, u"first-steps.md"_s);
    for (const std::unique_ptr<Wing> &wing : m_wings)
        wing->addPages(*this);
    int width = 60;
    for (const QAction *action : m_pageActions->actions())
        width = std::max(width, fontMetrics().horizontalAdvance(action->text()) + 10);
    for (QToolButton *button : rail->findChildren<QToolButton *>())
        button->setFixedWidth(width);
    completeFileMenu();
    addViewMenu();
    addHelpMenu();

    connect(m_start, &StartPage::recentChosen, this, [this](const QString &path) { open({path}); });
    showRecent(QSettings().value("recent"_L1).toStringList());
    if (!restoreGeometry(QSettings().value("layout/window"_L1).toByteArray()))
        resize(UsualWindowSize.boundedTo(screen()->availableSize()));
    MainWindow::showPage(m_start);
    std::ranges::for_each(m_wings, &Wing::begin);
}

MainWindow::~MainWindow()
{
    Job::cancelAllAndWait();
    // The pages refer to the wings and to the settings of figures, so they must go first.
    delete takeCentralWidget();
}

void MainWindow::completeFileMenu()
{
    m_fileMenu->addAction(m_open);
    QAction *folder = addEntry(
        {Tr::tr("Open a &Folder…"), u"import"_s,
         Tr::tr("Sessions, benchmark logs to import, Ray's output, or the traces of a job."),
         [this] {
             askToOpen(this, Tr::tr("Open a Folder"), {},
                       [this](const QStringList &paths) { open(paths); });
         }});
    folder->setShortcut(Qt::CTRL | Qt::ALT | Qt::Key_O);
    QAction *remote = addEntry(
        {Tr::tr("Open on a &Host…"), u"server"_s,
         Tr::tr("A results file on a cluster, over ssh, even while its session runs."),
         [this] { askToOpenRemote(this, [this](const QString &path) { open({path}); }); }});
    remote->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    for (QAction *action : {m_open, folder, remote})
        m_start->addWayToOpen(action);
    m_fileMenu->addActions(m_fileActions);
    m_fileMenu->addMenu(m_examples);
    m_fileMenu->addSeparator();
    m_fileMenu->addAction(
        newAction(this, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); }));
}

QAction *MainWindow::addEntry(const StartEntry &entry)
{
    QAction *action = actionFor(this, entry);
    m_fileMenu->addAction(action);
    return action;
}

void MainWindow::addAnswer(Question question, const StartEntry &entry)
{
    m_start->addQuestion(int(question), actionFor(this, {questionText(question), entry.icon,
                                                         entry.tip, entry.triggered}));
}

QAction *MainWindow::addExample(const StartEntry &entry)
{
    QAction *action = actionFor(this, entry);
    m_examples->addAction(action);
    m_start->addExample(action);
    return action;
}

void MainWindow::addHelpMenu()
{
    QMenu *help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(newAction(this, Tr::tr("&Manual"), Qt::Key_F1, [this] {
        showManual(this, m_pages->currentWidget()->property("manualPage").toString());
    }));
    help->addAction(newAction(this, Tr::tr("&Keyboard Shortcuts"), Qt::SHIFT | Qt::Key_F1,
                              [this] { showShortcuts(this); }));
    help->addAction(Tr::tr("&About Ringside"), this, [this] { showAbout(this); });
}

void MainWindow::addPage(Page *page, const QString &title, const QString &icon,
                         const QString &manualPage)
{
    const auto key = Qt::Key(Qt::Key_1 + m_pages->addWidget(page));
    page->setProperty("manualPage", manualPage);
    QAction *action = newAction(this, title, Qt::CTRL | key, [this, page] { showPage(page); });
    action->setIcon(themedIcon(icon));
    action->setCheckable(true);
    m_pageActions->addAction(action);
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize({22, 22});
    button->setFont(scaledFont(0.9, QFont::Normal));
    m_rail->insertWidget(m_rail->count() - 1, button);
    if (!page->menuActions().isEmpty()) {
        QMenu *menu = menuBar()->addMenu(title);
        menu->addActions(page->menuActions());
        page->setProperty("menu", QVariant::fromValue(menu->menuAction()));
    }
    connect(page, &Page::fileUsed, this, &MainWindow::noteRecent);
    connect(page, &Page::saveRequested, this, &MainWindow::saveWorkspaceAs);
    connect(page, &Page::statusChanged, this, [this, page](const QString &text) {
        page->setProperty("status", text);
        if (m_pages->currentWidget() == page)
            m_status->setText(text);
    });
}

void MainWindow::showPage(Page *page)
{
    m_pages->setCurrentWidget(page);
    // The page may remember a button that was hidden while it was away.
    if (!page->isAncestorOf(focusWidget()) || !focusWidget()->isVisibleTo(page))
        page->setFocus();
    m_pageActions->actions().at(m_pages->currentIndex())->setChecked(true);
    m_status->setText(page->property("status").toString());
    for (int i = 0; i < m_pages->count(); ++i) {
        if (auto *menu = m_pages->widget(i)->property("menu").value<QAction *>())
            menu->setVisible(m_pages->widget(i) == page);
    }
}

bool MainWindow::isShown(const Page *page) const
{
    return m_pages->currentWidget() == page;
}

void MainWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&View"));
    menu->addActions(m_pageActions->actions());
    menu->addSeparator();
    auto *themes = new QActionGroup(this);
    for (const Theme *theme : {&Theme::light(), &Theme::dark()}) {
        const bool isDark = theme == &Theme::dark();
        QAction *action =
            menu->addAction(isDark ? Tr::tr("&Dark") : Tr::tr("&Light"), this, [theme, isDark] {
                QSettings().setValue("theme"_L1, isDark ? u"dark"_s : u"light"_s);
                applyTheme(*theme);
            });
        action->setCheckable(true);
        action->setChecked(theme == &currentTheme());
        themes->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("&Reset Layout"), this, &MainWindow::resetLayout);
}

void MainWindow::resetLayout()
{
    QSettings().remove("layout"_L1);
    for (QSplitter *splitter : findChildren<QSplitter *>())
        splitter->restoreState(splitter->property("usualState").toByteArray());
    showNormal();
    resize(UsualWindowSize.boundedTo(screen()->availableSize()));
}

void MainWindow::open(const QStringList &paths)
{
    if (paths.isEmpty())
        return;
    m_jobs.remove_if([](const Job &job) { return !job.isRunning(); });
    m_jobs.emplace_back().start(
        Tr::tr("Looking at the files"),
        [this, paths](const Progress &progress) { return planOpening(m_wings, paths, progress); },
        [this](const Opening &opening) {
            m_remoteNames.insert(opening.remoteNames);
            for (const Problem &problem : opening.problems)
                showProblem(problem);
            for (const QString &path : opening.workspaces)
                openWorkspace(path);
            for (const std::function<void()> &step : opening.steps)
                step();
        });
}

void MainWindow::showProblem(const Problem &problem)
{
    m_notice->showMessage(Banner::Kind::Error, problem.text());
}

void MainWindow::openWorkspace(const QString &path)
{
    const Result<Workspace> workspace = loadWorkspace(path);
    if (!workspace)
        return showProblem(workspace.error());
    m_figures = workspace->figures;
    for (const std::unique_ptr<Wing> &wing : m_wings)
        wing->restore(*workspace);
    noteRecent(path);
}

void MainWindow::saveWorkspaceAs()
{
    askToSave(this, Tr::tr("Save Workspace"), u"workspace"_s, WorkspaceSuffix,
              [this](const QString &path) {
                  Workspace workspace{.figures = m_figures};
                  for (const std::unique_ptr<Wing> &wing : m_wings)
                      wing->addTo(workspace);
                  const Result<void> saved = saveWorkspace(workspace, path);
                  saved ? noteRecent(path) : showProblem(saved.error());
              });
}

void MainWindow::watch(const QString &database)
{
    for (const std::unique_ptr<Wing> &wing : m_wings)
        wing->watch(database);
}

void MainWindow::offerConfig(const QString &text)
{
    for (const std::unique_ptr<Wing> &wing : m_wings)
        wing->takeConfig(text);
}

void MainWindow::measureFix(const Setting &variables, const QString &database)
{
    for (const std::unique_ptr<Wing> &wing : m_wings)
        wing->measureFix(variables, database);
}

void MainWindow::explainRun(const QString &database, qint64 runId)
{
    for (const std::unique_ptr<Wing> &wing : m_wings)
        wing->explainRun(database, runId);
}

void MainWindow::runScan(const QString &database)
{
    for (const std::unique_ptr<Wing> &wing : m_wings)
        wing->runScan(database);
}

void MainWindow::showScan(const QString &database)
{
    for (const std::unique_ptr<Wing> &wing : m_wings)
        wing->showScan(database);
}

void MainWindow::noteRecent(const QString &path)
{
    QStringList recent = QSettings().value("recent"_L1).toStringList();
    recent.prepend(m_remoteNames.value(path, QFileInfo(path).absoluteFilePath()));
    recent.removeDuplicates();
    recent = recent.mid(0, 12);
    QSettings().setValue("recent"_L1, recent);
    showRecent(recent);
}

void MainWindow::showRecent(const QStringList &paths)
{
    m_start->setRecentFiles(paths);
    for (const std::unique_ptr<Wing> &wing : m_wings)
        wing->setRecentFiles(paths);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    open(localFiles(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(std::ranges::all_of(findChildren<Page *>(), &Page::mayClose));
    QSettings().setValue("layout/window"_L1, saveGeometry());
}

} // namespace ringside
