#include "tuning/pages/run/run_page.h"

#include "cluster/hosts/remote_files.h"
#include "gui/kit/banner.h"
#include "gui/kit/card_list.h"
#include "gui/kit/controls.h"
#include "tuning/analysis/wording.h"
#include "tuning/history/measurements.h"
#include "tuning/pages/run/launch_form.h"
#include "tuning/pages/run/session_monitor.h"
#include "tuning/session/scan_nodes.h"
#include "tuning/session/session_process.h"
#include "tuning/session/session_setup.h"
#include "tuning/session/warm_start.h"

namespace ringside {
namespace {

Result<QString> placed(const QString &host, const QString &database)
{
    return (host.isEmpty() ? Result<void>() : placeOnHost(database, {host})).map([&] {
        return database;
    });
}

/// Makes a scan or a measurement of a config.
Result<QString> createAs(const Config &config, const Overrides &overrides)
{
    return parseConfig(config.text, config.path, overrides).result().and_then([&](Config own) {
        own.workFolder = config.workFolder;
        return (own.isScan ? scanScript(own, {}) : QString()).and_then([&](const QString &) {
            return createSession(own, overrides);
        });
    });
}

} // namespace

RunPage::RunPage(QWidget *parent)
    : Page(parent), m_banner(new Banner), m_list(new CardList(Tr::tr("Started sessions"))),
      m_side(card(column({Stretched{m_list},
                          pushButton(Tr::tr("New Session"), this, [this] { select({}); })}),
                  5)),
      m_form(new LaunchForm), m_panes(new QStackedWidget)
{
    m_panes->addWidget(m_form);
    setLayout(column({m_banner, Stretched{keptSplitter(u"started"_s, Qt::Horizontal,
                                                       {m_side, m_panes}, {200, 900}, 1)}}));
    layout()->setContentsMargins(8, 8, 8, 8);

    m_actions = {newAction(this, Tr::tr("&Start Session"), Qt::CTRL | Qt::Key_R,
                           [this] { m_current.isEmpty() ? m_form->start(false) : select({}); }),
                 newAction(this, Tr::tr("&Pause After This Run"), Qt::CTRL | Qt::Key_P,
                           [this] { ask({SessionRequest::Kind::Pause}); }),
                 newAction(this, Tr::tr("S&top"), Qt::CTRL | Qt::Key_Period, [this] { ask({}); }),
                 newAction(this, Tr::tr("Remove from This &List"), Qt::CTRL | Qt::Key_W,
                           [this] { m_tracker.forget(m_current); })};
    m_list->addActions(m_actions.last(3));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(&m_tracker, &Tracker::changed, this, &RunPage::refresh);
    connect(&m_tracker, &Tracker::started, this, &RunPage::select);
    connect(&m_tracker, &Tracker::failed, this, [this](const Problem &problem) {
        m_banner->showMessage(Banner::Kind::Error, problem.text());
    });
    // A list makes its first row current when it gets the focus, so only a selection is a choice.
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QList<QListWidgetItem *> chosen = m_list->selectedItems(); !chosen.isEmpty())
            select(m_tracker.sessions()[m_list->row(chosen.first())].database);
    });
    connect(m_form, &LaunchForm::measurementRequested, this, &RunPage::launchMeasurement);
    connect(m_form, &LaunchForm::hostChanged, this, &RunPage::refresh);
    connect(m_form, &LaunchForm::startRequested, this, &RunPage::launch);
    connect(m_form, &LaunchForm::scanRequested, this, &RunPage::launchScan);
    connect(m_form, &LaunchForm::latencyMeasured, this, &RunPage::resultsWanted);
    m_tracker.restore();
    select(m_tracker.sessions().empty() ? QString() : m_tracker.sessions().front().database);
}

void RunPage::setRecentConfigs(const QStringList &paths)
{
    m_form->setConfigs(paths);
}

void RunPage::prepareMeasurement(const NextMeasurement &next)
{
    prepare(next.config);
    m_next = next;
    if (next.history.isEmpty())
        return;
    // The variables come from a results file, so they are shown before anything runs.
    const Setting variables = deployedVariablesOf(next.deployed);
    m_banner->showMessage(
        Banner::Kind::Information,
        variables.isEmpty()
            ? Tr::tr("The next measurement joins %1.").arg(next.history)
            : Tr::tr("The next measurement joins %1, and sets what the last one did: %2")
                  .arg(next.history, describeSetting(variables)));
}

void RunPage::prepare(const QString &configPath)
{
    if (!std::exchange(m_next, {}).history.isEmpty())
        m_banner->hide();
    if (!configPath.isEmpty())
        m_form->choose(configPath);
    select({});
}

void RunPage::select(const QString &database)
{
    m_current = database;
    refresh();
}

void RunPage::refresh()
{
    const std::vector<TrackedSession> &sessions = m_tracker.sessions();
    const TrackedSession *current = m_tracker.find(m_current);
    const QSignalBlocker quiet(m_list);
    m_side->setHidden(sessions.empty());
    m_list->setCount(int(sessions.size()));
    for (int index = 0; const TrackedSession &session : sessions) {
        const Review *review = session.review.get();
        const QString place = session.host().isEmpty() ? Tr::tr("This machine") : session.host();
        CardList::setCard(
            *m_list->item(index++),
            {QFileInfo(session.database).dir().dirName(),
             review ? QFileInfo(review->session().info.configPath).fileName() : QString(),
             Tr::tr("%1, %n run(s)", nullptr, review ? review->answer.runs : 0).arg(place),
             session.stateTitle()},
            session.stateTone());
    }
    if (const int index = current ? int(current - sessions.data()) : -1; index < 0)
        m_list->clearSelection();
    else
        m_list->setCurrentRow(index, QItemSelectionModel::ClearAndSelect);
    m_form->setBusy(sessionsAt(m_form->host()).size());
    for (QAction *action : m_actions.sliced(1, 2))
        action->setEnabled(current && current->isHeld);
    m_actions.last()->setEnabled(current && !current->isHeld);
    const auto underWay = std::ranges::count(sessions, true, &TrackedSession::isHeld);
    emit statusChanged(
        underWay == 0
            ? QString()
            : Tr::tr("%n session(s) under way. Closing the window stops none.", nullptr, underWay));
    if (!current) {
        m_current.clear();
        return m_panes->setCurrentWidget(m_form);
    }
    if (!m_monitor) { // The monitor is built at first use, so that the window does not wait for it.
        m_monitor = new SessionMonitor;
        m_panes->addWidget(m_monitor);
        connect(m_monitor, &SessionMonitor::requested, this, &RunPage::ask);
        connect(m_monitor, &SessionMonitor::resultsRequested, this,
                [this] { emit resultsWanted(m_current); });
        connect(m_monitor, &SessionMonitor::resumeRequested, this,
                [this](const QStringList &flags) {
                    m_banner->hide();
                    const TrackedSession &own = *m_tracker.find(m_current);
                    const QStringList into = {
                        u"--into"_s, usualHistoryIn(QFileInfo(QFileInfo(m_current).path()).path())};
                    m_tracker.start([path = m_current] { return path; },
                                    own.review && own.review->session().info.isMeasurement()
                                        ? flags + into
                                        : flags);
                });
    }
    m_monitor->setSession(*current);
    m_panes->setCurrentWidget(m_monitor);
}

QStringList RunPage::sessionsAt(const QString &host) const
{
    QStringList databases;
    for (const TrackedSession &session : m_tracker.sessions()) {
        if ((session.isHeld || session.isAdrift()) && session.host() == host)
            databases << session.database;
    }
    return databases;
}

void RunPage::launch(const Config &config, const QString &host, bool queued)
{
    m_banner->hide();
    m_tracker.start(
        [config, host] {
            QStringList remarks;
            return gatherInheritance(config, remarks,
                                     [](const QString &path) { return localDatabase(path); })
                .and_then([&](const Inheritance &inheritance) {
                    return createSession(config, {}, inheritance);
                })
                .and_then(std::bind_front(placed, host));
        },
        sessionFlags({}, queued ? sessionsAt(host) : QStringList()));
}

void RunPage::launchMeasurement(const Config &config, const QString &host, bool queued)
{
    m_banner->hide();
    NextMeasurement next = std::exchange(m_next, {});
    next.deployed.insert(MeasureKey, u"0"_s);
    const QString history =
        next.history.isEmpty()
            ? usualHistoryIn(QDir(config.workFolder).filePath(config.output.folder))
            : next.history;
    m_tracker.start(
        [config, host, history, overrides = next.deployed] {
            return checkHistoryFile(history)
                .and_then([&] { return createAs(config, overrides); })
                .and_then(std::bind_front(placed, host));
        },
        sessionFlags({}, queued ? sessionsAt(host) : QStringList()) << u"--into"_s << history);
}

void RunPage::launchScan(const Config &config, const QString &host, const QString &method)
{
    emit scanWanted([config, host, overrides = Overrides{{ScanKey, method}}] {
        return createAs(config, overrides).and_then(std::bind_front(placed, host));
    });
}

void RunPage::ask(const SessionRequest &request)
{
    if (const Result<void> sent = SessionLock::send(m_current, request); !sent)
        m_banner->showMessage(Banner::Kind::Error, sent.error().text());
}

} // namespace ringside
