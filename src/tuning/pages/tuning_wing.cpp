#include "tuning/pages/tuning_wing.h"

#include "gui/kit/banner.h"
#include "gui/kit/controls.h"
#include "store/results_file.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/editing/starter.h"
#include "tuning/pages/configure/configure_page.h"
#include "tuning/pages/examples.h"
#include "tuning/pages/fix_trial.h"
#include "tuning/pages/path_kinds.h"
#include "tuning/pages/results/results_page.h"
#include "tuning/pages/run/run_page.h"
#include "tuning/session/session_process.h"
#include "tuning/session/session_setup.h"

namespace ringside {
namespace {

/// Wires the three pages together: a config is run, and its results suggest the next config.
class TuningWing : public Wing
{
public:
    explicit TuningWing(AcceptanceMaker accept) : m_accept(std::move(accept)) {}

    void addPages(PageServices &services) override;
    std::function<void()> prepareToOpen(const QStringList &paths) override;

    Claim claimOn(const QString &path) const override
    {
        return databasesAt(path).isEmpty() || holdsScan(databaseAt(path)) ? Claim::LastResort
                                                                          : Claim::Yes;
    }
    void addTo(Workspace &workspace) const override { m_results->addTo(workspace); }
    void restore(const Workspace &workspace) override
    {
        m_results->restore(workspace);
        if (workspace.page.isEmpty())
            m_services->showPage(m_results);
    }
    void begin() override
    {
        if (m_configure->offerRecovery())
            m_services->showPage(m_configure);
    }
    void setRecentFiles(const QStringList &paths) override
    {
        m_run->setRecentConfigs(paths.filter(QRegularExpression(uR"(\.ya?ml$)"_s)));
    }
    void takeConfig(const QString &text) override { configure(text); }
    void measureFix(const Setting &variables, const QString &database) override;
    void runScan(const QString &database) override;
    void watch(const QString &database) override
    {
        runInResults([database] { return database; });
    }

private:
    /// Adds the examples to the Start page, and returns the demo's action.
    QAction *addExamples();
    void connectPages();
    void configure(const Result<QString> &text);
    void runInResults(const std::function<Result<QString>()> &prepare);
    void announceEnd(const TrackedSession &session);
    /// Starts the scan that `prepare` makes or finds, and shows it.
    void startScan(const std::function<Result<QString>()> &prepare);

    AcceptanceMaker m_accept;
    PageServices *m_services = nullptr;
    ConfigurePage *m_configure = nullptr;
    RunPage *m_run = nullptr;
    ResultsPage *m_results = nullptr;
    Job m_preparingTrial;
    Job m_startingScan;
};

void TuningWing::addPages(PageServices &services)
{
    m_services = &services;
    QAction *create = services.addEntry(
        {Tr::tr("&New Configuration…"), u"configure"_s,
         Tr::tr("Answer a few questions, or paste the launch line that you use today."), [this] {
             m_services->showPage(m_configure);
             m_configure->create();
         }});
    create->setShortcut(QKeySequence::New);
    services.addAnswer(Question::Faster,
                       {{},
                        u"configure"_s,
                        Tr::tr("Search NCCL, RCCL or MPI variables, and prove the gain."),
                        [create] { create->trigger(); }});
    services.addAnswer(
        Question::Worse,
        {{}, u"history"_s, Tr::tr("Measure every night, and see what changed and when."), [this] {
             m_services->showPage(m_results);
             m_results->showHistory();
         }});
    QAction *demo = addExamples();
    m_configure = new ConfigurePage({create, services.openAction()});
    m_run = new RunPage;
    m_results = new ResultsPage({services.openAction(), demo}, services.figureSettings(), m_accept);
    services.addPage(m_configure, Tr::tr("Configure"), u"configure"_s, u"configure.md"_s);
    services.addPage(m_run, Tr::tr("Run"), u"play"_s, u"cluster.md"_s);
    services.addPage(m_results, Tr::tr("Results"), u"results"_s, u"results.md"_s);
    QWidget *window = m_results->window();
    services.addFileAction(newAction(window, Tr::tr("&Import Logs…"), {}, [this, window] {
        askToOpen(window, Tr::tr("Import Logs"), {}, [this](const QStringList &paths) {
            m_services->showPage(m_results);
            m_results->importLogs(paths);
        });
    }));
    connectPages();
}

QAction *TuningWing::addExamples()
{
    m_services->addExample({Tr::tr("An NCCL &Config"), u"configure"_s,
                            Tr::tr("For two nodes of eight GPUs."),
                            [this] { configure(exampleConfig()); }});
    QAction *demo = m_services->addExample({Tr::tr("Run the &Demo"), u"play"_s,
                                            Tr::tr("Tunes Open MPI here, in a minute."),
                                            [this] { runInResults(newDemoSession); }});
    m_services->addExample({Tr::tr("A Tuned &Session"), u"results"_s,
                            Tr::tr("Sixty real runs of Open MPI on CPUs."), [this] {
                                m_services->showPage(m_results);
                                const Result<QString> path = exampleResults();
                                path ? m_results->openDatabase(*path)
                                     : m_results->showProblem(path.error());
                            }});
    return demo;
}

void TuningWing::connectPages()
{
    QObject::connect(m_results, &ResultsPage::configWanted, m_configure,
                     [this](const ReviewPtr &review) { configure(configFromSession(*review)); });
    QObject::connect(
        m_results, &ResultsPage::explanationWanted, m_results,
        [this](const QString &database, qint64 runId) { m_services->explainRun(database, runId); });
    QObject::connect(m_configure, &ConfigurePage::runRequested, m_run, [this](const QString &path) {
        m_run->prepare(path);
        m_services->showPage(m_run);
    });
    QObject::connect(
        m_results, &ResultsPage::runWanted, m_run,
        [this](const std::function<Result<QString>()> &prepare) { runInResults(prepare); });
    QObject::connect(m_results, &ResultsPage::launchFormWanted, m_run, [this] { runScan({}); });
    QObject::connect(m_results, &ResultsPage::measurementWanted, m_run,
                     [this](const NextMeasurement &next) {
                         m_run->prepareMeasurement(next);
                         m_services->showPage(m_run);
                     });
    QObject::connect(m_results, &ResultsPage::nodeVerdictWanted, m_results,
                     [this](const QString &database) { m_services->showScan(database); });
    QObject::connect(
        m_run, &RunPage::scanWanted, m_run,
        [this](const std::function<Result<QString>()> &prepare) { startScan(prepare); });
    QObject::connect(m_run, &RunPage::resultsWanted, m_results,
                     [this](const QString &path) { m_services->open({path}); });
    QObject::connect(&m_run->tracker(), &Tracker::started, &m_services->notice(), &QWidget::hide);
    QObject::connect(&m_run->tracker(), &Tracker::ended, m_run,
                     [this](const TrackedSession &session) { announceEnd(session); });
}

std::function<void()> TuningWing::prepareToOpen(const QStringList &paths)
{
    return [this, kinds = sortPaths(paths)] {
        m_services->showPage(m_results);
        for (const QString &path : kinds.databases)
            m_results->openDatabase(path);
        if (!kinds.histories.isEmpty())
            m_results->showHistory(kinds.histories);
        for (const QString &path : kinds.tunerFiles)
            m_results->openTunerFile(path);
        if (!kinds.logs.isEmpty())
            m_results->importLogs(kinds.logs);
        if (!kinds.configs.isEmpty()) {
            m_services->showPage(m_configure);
            m_configure->open(kinds.configs.first());
        }
    };
}

void TuningWing::measureFix(const Setting &variables, const QString &database)
{
    const auto prepare = [this, variables](const QString &path) {
        m_preparingTrial.start(
            Tr::tr("Reading %1").arg(QFileInfo(path).fileName()),
            [path, variables](const Progress &) { return FixTrial::of(path, variables); },
            [this](const Result<FixTrial> &trial) {
                if (trial && trial->source)
                    runInResults([own = *trial] { return own.create(); });
                else
                    configure(trial.map([](const FixTrial &own) { return own.configText; }));
            });
    };
    if (!database.isEmpty())
        return prepare(database);
    askToOpen(m_results->window(), Tr::tr("Choose the Config to Measure With"),
              {u"YAML (*.yaml *.yml)"_s},
              [prepare](const QStringList &paths) { prepare(paths.value(0)); });
}

void TuningWing::runScan(const QString &database)
{
    if (database.isEmpty()) {
        m_run->prepare({});
        return m_services->showPage(m_run);
    }
    // A results file can come from anyone, so what it would run is shown first.
    m_startingScan.start(
        Tr::tr("Reading the session’s commands"),
        [database](const Progress &) {
            return partsToResume(database).and_then(
                [](const std::vector<Session> &parts) { return previewOf(parts); });
        },
        [this, database](const Result<QString> &script) {
            Banner &notice = m_services->notice();
            if (!script)
                return notice.showMessage(Banner::Kind::Error, script.error().text());
            notice.showMessage(Banner::Kind::Information,
                               Tr::tr("The scan will go on, with commands like this:") + u'\n'
                                   + script->section(u'\n', 0, 7),
                               *script);
            notice.addChoice(Tr::tr("Resume"),
                             [this, database] { startScan([database] { return database; }); });
        });
}

void TuningWing::startScan(const std::function<Result<QString>()> &prepare)
{
    m_services->notice().hide();
    m_startingScan.start(
        Tr::tr("Starting the session"),
        [prepare](const Progress &) {
            return prepare().and_then([](const QString &database) {
                return startSessionProcess(database).map([&] { return database; });
            });
        },
        [this](const Result<QString> &database) {
            database
                ? m_services->showScan(*database)
                : m_services->notice().showMessage(Banner::Kind::Error, database.error().text());
        });
}

void TuningWing::configure(const Result<QString> &text)
{
    m_services->showPage(m_configure);
    m_configure->startWith(text);
}

void TuningWing::runInResults(const std::function<Result<QString>()> &prepare)
{
    m_services->showPage(m_results);
    m_run->tracker().start(prepare, {}, [this](const Result<QString> &database) {
        database ? m_results->openDatabase(*database) : m_results->showProblem(database.error());
    });
}

void TuningWing::announceEnd(const TrackedSession &session)
{
    const bool hasFailed = session.stateTone() == Tone::Error;
    const QString text = u"%1: %2. %3"_s.arg(
        session.review->name(), session.stateTitle(),
        session.live.note.isEmpty()
            ? describeAnswer(session.review->history, session.review->answer).paragraph()
            : session.live.note.section(u'\n', -1));
    QWidget *window = m_run->window();
    QApplication::alert(window);
    if (!window->isActiveWindow() && QSystemTrayIcon::isSystemTrayAvailable()) {
        auto *tray = new QSystemTrayIcon(window->windowIcon(), window);
        tray->show();
        tray->showMessage(window->windowTitle(), text);
        QTimer::singleShot(15'000, tray, &QObject::deleteLater);
    }
    const bool isInView = m_services->isShown(m_run)
                              ? m_run->current() == session.database
                              : m_services->isShown(m_results)
                                    && m_results->current() == session.database && !hasFailed;
    if (isInView)
        return;
    m_services->notice().showMessage(hasFailed ? Banner::Kind::Error : Banner::Kind::Information,
                                     text);
    m_services->notice().addChoice(Tr::tr("Show Results"), [this, path = session.database] {
        m_services->notice().hide();
        m_services->open({path});
    });
}

} // namespace

std::unique_ptr<Wing> newTuningWing(AcceptanceMaker accept)
{
    return std::make_unique<TuningWing>(std::move(accept));
}

} // namespace ringside
