#include "gui/shell/main_window.h"

#include "gui/configure/configure_page.h"
#include "gui/io/io_page.h"
#include "gui/kit/banner.h"
#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "gui/network/network_page.h"
#include "gui/results/results_page.h"
#include "gui/run/prompt_server.h"
#include "gui/run/remote_picker.h"
#include "gui/run/run_page.h"
#include "gui/shell/examples.h"
#include "gui/shell/help.h"
#include "gui/shell/job_indicator.h"
#include "gui/shell/path_kinds.h"
#include "gui/start/start_page.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/wording.h"
#include "tuning/editing/starter.h"

namespace ringside {
namespace {

constexpr QSize UsualWindowSize(1280, 800);

const Theme &savedTheme()
{
    const QString saved = QSettings().value("theme"_L1).toString();
    if (saved.isEmpty())
        return currentTheme(); // that of the desktop
    return saved == u"dark" ? Theme::dark() : Theme::light();
}

QAction *describedAction(QWidget *owner, const QString &text, const QString &icon,
                         const QString &tip, const std::function<void()> &triggered)
{
    QAction *action = newAction(owner, text, {}, triggered);
    action->setIcon(themedIcon(icon, &Theme::accent));
    action->setStatusTip(tip);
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

MainWindow::MainWindow()
    : m_pages(new QStackedWidget), m_rail(column({Stretched{}}, 4)),
      m_pageActions(new QActionGroup(this)), m_fileMenu(menuBar()->addMenu(Tr::tr("&File"))),
      m_status(plainLabel({}, "secondary")), m_notice(new Banner), m_start(new StartPage)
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

    QAction *create = addEntry(
        Tr::tr("&New Configuration…"), u"configure"_s, QKeySequence::New,
        Tr::tr("Answer a few questions, or paste the launch line that you use today."), [this] {
            showPage(m_configure);
            m_configure->create();
        });
    QAction *openFiles = addEntry(
        Tr::tr("&Open…"), u"open"_s, QKeySequence::Open,
        Tr::tr("A config, a results file, a workspace, a log, a profile or a trace."), [this] {
            askToOpen(this, Tr::tr("Open"),
                      {Tr::tr("All files (*)"), Tr::tr("Configs (*.yaml *.yml)"),
                       Tr::tr("Results (*.db)"), Tr::tr("Workspaces (*.ringside)")},
                      [this](const QStringList &paths) { open(paths); });
        });
    addEntry(Tr::tr("Open a &Folder…"), u"import"_s, Qt::CTRL | Qt::ALT | Qt::Key_O,
             Tr::tr("Sessions, benchmark logs to import, Ray's output, or the traces of a job."),
             [this] {
                 askToOpen(this, Tr::tr("Open a Folder"), {},
                           [this](const QStringList &paths) { open(paths); });
             });
    addEntry(Tr::tr("Open on a &Host…"), u"server"_s, Qt::CTRL | Qt::SHIFT | Qt::Key_O,
             Tr::tr("A results file on a cluster, over ssh, even while its session runs."),
             [this] { askToOpenRemote(this, [this](const QString &path) { open({path}); }); });
    m_fileMenu->addAction(Tr::tr("&Import Logs…"), this, [this] {
        askToOpen(this, Tr::tr("Import Logs"), {}, [this](const QStringList &paths) {
            showPage(m_results);
            m_results->importLogs(paths);
        });
    });
    QAction *demo = addExamples();
    m_fileMenu->addSeparator();
    m_fileMenu->addAction(
        newAction(this, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); }));

    m_results = new ResultsPage({openFiles, demo});
    addPage(m_start, Tr::tr("Start"), u"start"_s, Qt::Key_1);
    m_configure = new ConfigurePage({create, openFiles});
    addPage(m_configure, Tr::tr("Configure"), u"configure"_s, Qt::Key_2);
    m_run = new RunPage;
    addPage(m_run, Tr::tr("Run"), u"play"_s, Qt::Key_3);
    addPage(m_results, Tr::tr("Results"), u"results"_s, Qt::Key_4);
    m_network = new ViewerPage(networkPageKind(), m_results->figureSettings(), openFiles);
    addPage(m_network, Tr::tr("Network"), u"network"_s, Qt::Key_5);
    m_io = new IoPage(m_results->figureSettings(), openFiles);
    addPage(m_io, Tr::tr("I/O"), u"io"_s, Qt::Key_6);
    addViewMenu();
    addHelpMenu();

    connectPages();
    showRecent(QSettings().value("recent"_L1).toStringList());
    if (!restoreGeometry(QSettings().value("layout/window"_L1).toByteArray()))
        resize(UsualWindowSize.boundedTo(screen()->availableSize()));
    showPage(m_configure->offerRecovery() ? static_cast<Page *>(m_configure) : m_start);
}

void MainWindow::connectPages()
{
    connect(m_start, &StartPage::recentChosen, this, [this](const QString &path) { open({path}); });
    connect(m_results, &ResultsPage::fileUsed, this, &MainWindow::noteRecent);
    connect(m_results, &ResultsPage::saveRequested, this, &MainWindow::saveWorkspaceAs);
    for (const ViewerPage *page : findChildren<ViewerPage *>()) {
        connect(page, &ViewerPage::fileUsed, this, &MainWindow::noteRecent);
        connect(page, &ViewerPage::saveRequested, this, &MainWindow::saveWorkspaceAs);
    }
    connect(m_configure, &ConfigurePage::fileUsed, this, &MainWindow::noteRecent);
    connect(m_results, &ResultsPage::configWanted, this, [this](const ReviewPtr &review) {
        showPage(m_configure);
        m_configure->startWith(configFromSession(*review));
    });
    connect(m_io, &IoPage::configWanted, this, [this](const QString &text) {
        showPage(m_configure);
        m_configure->startWith(text);
    });
    connect(m_configure, &ConfigurePage::runRequested, this, [this](const QString &path) {
        m_run->prepare(path);
        showPage(m_run);
    });
    connect(m_results, &ResultsPage::runWanted, this, &MainWindow::runInResults);
    connect(m_run, &RunPage::resultsWanted, this, [this](const QString &path) { open({path}); });
    connect(&m_run->tracker(), &Tracker::started, m_notice, &QWidget::hide);
    connect(&m_run->tracker(), &Tracker::ended, this, &MainWindow::announceEnd);
}

void MainWindow::announceEnd(const TrackedSession &session)
{
    const bool hasFailed = session.stateTone() == Tone::Error;
    const QString text = u"%1: %2. %3"_s.arg(
        session.review->name(), session.stateTitle(),
        session.live.note.isEmpty()
            ? describeAnswer(session.review->study, session.review->answer).paragraph()
            : session.live.note.section(u'\n', -1));
    QApplication::alert(this);
    if (!isActiveWindow() && QSystemTrayIcon::isSystemTrayAvailable()) {
        auto *tray = new QSystemTrayIcon(windowIcon(), this);
        tray->show();
        tray->showMessage(windowTitle(), text);
        QTimer::singleShot(15'000, tray, &QObject::deleteLater);
    }
    const bool isInView = m_pages->currentWidget() == m_run
                              ? m_run->current() == session.database
                              : m_pages->currentWidget() == m_results
                                    && m_results->current() == session.database && !hasFailed;
    if (isInView)
        return;
    m_notice->showMessage(hasFailed ? Banner::Kind::Error : Banner::Kind::Information, text);
    m_notice->addChoice(Tr::tr("Show Results"), [this, path = session.database] {
        m_notice->hide();
        open({path});
    });
}

MainWindow::~MainWindow()
{
    for (const std::shared_ptr<Job::State> &state : Job::running())
        state->over = true;
    QThreadPool::globalInstance()->waitForDone();
}

QAction *MainWindow::addEntry(const QString &text, const QString &icon, const QKeySequence &keys,
                              const QString &tip, const std::function<void()> &triggered)
{
    QAction *action = describedAction(this, text, icon, tip, triggered);
    action->setShortcut(keys);
    m_fileMenu->addAction(action);
    m_start->addEntry(action);
    return action;
}

QAction *MainWindow::addExamples()
{
    QMenu *menu = m_fileMenu->addMenu(Tr::tr("&Examples"));
    const auto add = [&](const QString &text, const QString &icon, const QString &tip,
                         const std::function<void()> &triggered) {
        QAction *action = describedAction(this, text, icon, tip, triggered);
        menu->addAction(action);
        m_start->addExample(action);
        return action;
    };
    add(Tr::tr("An NCCL &Config"), u"configure"_s, Tr::tr("For two nodes of eight GPUs."), [this] {
        showPage(m_configure);
        m_configure->startWith(exampleConfig());
    });
    QAction *demo =
        add(Tr::tr("Run the &Demo"), u"play"_s, Tr::tr("Tunes Open MPI here, in a minute."),
            [this] { runInResults(newDemoSession); });
    add(Tr::tr("A Tuned &Session"), u"results"_s, Tr::tr("Sixty real runs of Open MPI on CPUs."),
        [this] {
            showPage(m_results);
            const Result<QString> path = exampleResults();
            path ? m_results->openDatabase(*path) : m_results->showProblem(path.error());
        });
    add(Tr::tr("A &Network Profile"), u"network"_s, Tr::tr("Ray on nine ranks, with routing."),
        [this] {
            showPage(m_network);
            m_network->openExample();
        });
    add(Tr::tr("An I/O &Trace"), u"io"_s, Tr::tr("A loop that waits for its data."), [this] {
        showPage(m_io);
        m_io->openExample();
    });
    return demo;
}

void MainWindow::addHelpMenu()
{
    QMenu *help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(newAction(this, Tr::tr("&Manual"), Qt::Key_F1, [this] {
        const QHash<QWidget *, QString> topics = {{m_configure, u"configure.md"_s},
                                                  {m_run, u"cluster.md"_s},
                                                  {m_results, u"results.md"_s},
                                                  {m_network, u"network.md"_s},
                                                  {m_io, u"io.md"_s}};
        showManual(this, topics.value(m_pages->currentWidget(), u"first-steps.md"_s));
    }));
    help->addAction(newAction(this, Tr::tr("&Keyboard Shortcuts"), Qt::SHIFT | Qt::Key_F1,
                              [this] { showShortcuts(this); }));
    help->addAction(Tr::tr("&About Ringside"), this, [this] { showAbout(this); });
}

void MainWindow::addPage(Page *page, const QString &name, const QString &icon, Qt::Key key)
{
    m_pages->addWidget(page);
    QAction *action = newAction(this, name, Qt::CTRL | key, [this, page] { showPage(page); });
    action->setIcon(themedIcon(icon));
    action->setCheckable(true);
    m_pageActions->addAction(action);
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setIconSize({22, 22});
    button->setFont(scaledFont(0.9, QFont::Normal));
    button->setFixedWidth(std::max({60, fontMetrics().horizontalAdvance(Tr::tr("Configure")) + 10,
                                    fontMetrics().horizontalAdvance(Tr::tr("Results")) + 10}));
    m_rail->insertWidget(m_rail->count() - 1, button);
    if (!page->menuActions().isEmpty()) {
        QMenu *menu = menuBar()->addMenu(name);
        menu->addActions(page->menuActions());
        page->setProperty("menu", QVariant::fromValue(menu->menuAction()));
    }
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
    m_jobs.emplace_back().start(
        Tr::tr("Looking at the files"),
        [paths](const Progress &progress) { return sortPaths(paths, progress); },
        [this](const PathKinds &kinds) { openSorted(kinds); });
}

void MainWindow::openSorted(const PathKinds &kinds)
{
    showPage(m_results);
    m_remoteNames.insert(kinds.remoteNames);
    for (const Problem &problem : kinds.problems)
        m_results->showProblem(problem);
    for (const QString &path : kinds.workspaces)
        openWorkspace(path);
    for (const QString &path : kinds.databases)
        m_results->openDatabase(path);
    for (const QString &path : kinds.tunerFiles)
        m_results->openTunerFile(path);
    if (!kinds.logs.isEmpty())
        m_results->importLogs(kinds.logs);
    for (const QString &path : kinds.profiles) {
        showPage(m_network);
        m_network->open(path);
    }
    for (const QString &path : kinds.traces) {
        showPage(m_io);
        m_io->open(path);
    }
    if (!kinds.configs.isEmpty()) {
        showPage(m_configure);
        m_configure->open(kinds.configs.first());
    }
}

void MainWindow::openWorkspace(const QString &path)
{
    const Result<Workspace> workspace = loadWorkspace(path);
    if (!workspace)
        return m_results->showProblem(workspace.error());
    m_results->restore(*workspace);
    for (ViewerPage *page : findChildren<ViewerPage *>()) {
        page->restore(*workspace);
        if (page->name() == workspace->page)
            showPage(page);
    }
    noteRecent(path);
}

void MainWindow::saveWorkspaceAs()
{
    askToSave(this, Tr::tr("Save Workspace"), u"workspace"_s, WorkspaceSuffix,
              [this](const QString &path) {
                  Workspace workspace = m_results->workspace();
                  for (const ViewerPage *page : findChildren<ViewerPage *>()) {
                      page->addTo(workspace);
                      workspace.page =
                          page == m_pages->currentWidget() ? page->name() : workspace.page;
                  }
                  if (const Result<void> saved = saveWorkspace(workspace, path))
                      noteRecent(path);
                  else
                      m_notice->showMessage(Banner::Kind::Error, saved.error().text());
              });
}

void MainWindow::watch(const QString &database)
{
    runInResults([database] { return database; });
}

void MainWindow::runInResults(const std::function<Result<QString>()> &prepare)
{
    showPage(m_results);
    m_run->tracker().start(prepare, {}, [this](const Result<QString> &database) {
        database ? m_results->openDatabase(*database) : m_results->showProblem(database.error());
    });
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
    m_run->setRecentConfigs(paths.filter(QRegularExpression(uR"(\.ya?ml$)"_s)));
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
