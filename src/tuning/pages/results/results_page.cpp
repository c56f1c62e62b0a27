#include "tuning/pages/results/results_page.h"

#include "gui/kit/banner.h"
#include "gui/kit/controls.h"
#include "gui/viewing/export_dialogs.h"
#include "store/results_file.h"
#include "store/session_labels.h"
#include "store/session_lock.h"
#include "tuning/history/measurements.h"
#include "tuning/pages/results/answer_card.h"
#include "tuning/pages/results/compare_pane.h"
#include "tuning/pages/results/history_pane.h"
#include "tuning/pages/results/session_dialogs.h"
#include "tuning/pages/results/session_list.h"
#include "tuning/pages/results/session_pane.h"
#include "tuning/pages/results/table_dialog.h"

namespace ringside {
namespace {

/// A workspace lists the files of the history as documents of this page.
constexpr QLatin1StringView HistoryDocument("history");

} // namespace

ResultsPage::ResultsPage(const QList<QAction *> &firstSteps, FigureSettings &figures,
                         AcceptanceMaker accept)
    : m_figures(figures), m_accept(std::move(accept)), m_banner(new Banner),
      m_list(new SessionList), m_compare(new QPushButton(Tr::tr("Compare"))),
      m_session(new SessionPane(m_figures)), m_comparison(new ComparePane(m_figures)),
      m_panes(new QStackedWidget), m_content(new QStackedWidget), m_imports(m_banner),
      m_offers(m_banner)
{
    m_compare->setCheckable(true);
    m_compare->setToolTip(Tr::tr("Put the ticked sessions side by side"));
    m_panes->addWidget(m_session);
    m_panes->addWidget(m_comparison);

    m_content->addWidget(
        emptyState(Tr::tr("Browse, compare and plot tuning sessions here, or benchmark "
                          "logs that you already have."),
                   firstSteps));
    QPushButton *report = pushButton(Tr::tr("Report…"), this, [this] {
        m_compare->isChecked() ? m_comparison->exportReport() : m_session->exportReport();
    });
    QPushButton *history =
        pushButton(Tr::tr("History"), this, [this] { showHistory(tickedFiles({})); });
    history->setToolTip(Tr::tr("Show the open sessions by date"));
    QPushButton *acceptance = pushButton(Tr::tr("Accept…"), this, [this] { writeAcceptance(); });
    acceptance->setToolTip(
        Tr::tr("Hold a cluster against pass marks, and write the report to sign"));
    m_content->addWidget(keptSplitter(u"sessions"_s, Qt::Horizontal,
                                      {card(column({Stretched{m_list}, row({m_compare, report}, 4),
                                                    row({history, acceptance}, 4)},
                                                   4),
                                            5),
                                       m_panes},
                                      {190, 900}, 1));
    setLayout(column({m_banner, Stretched{m_content}}));
    layout()->setContentsMargins(8, 8, 8, 8);

    connect(&m_open, &OpenFiles::changed, this, &ResultsPage::refresh);
    connect(&m_open, &OpenFiles::failed, this, [this](const Problem &problem) {
        showProblem(problem);
        finishRestoring();
    });
    connect(&m_open, &OpenFiles::opened, this, [this](const SessionKey &key) {
        m_current = key;
        if (m_restoring)
            return finishRestoring();
        emit fileUsed(key.path);
        m_showsHistory =
            m_showsHistory && !m_history->paths().isEmpty() && !m_history->hasHistory();
        setComparing(false);
    });
    connect(m_list, &SessionList::chosen, this, [this](const SessionKey &key) {
        m_current = key;
        refresh();
    });
    connect(m_list, &SessionList::itemDoubleClicked, this, [this] { setComparing(false); });
    connect(m_list, &SessionList::ticked, this, [this](const SessionKey &key, bool compared) {
        m_open.find(key)->compared = compared;
        refresh();
    });
    connect(m_compare, &QPushButton::clicked, this, &ResultsPage::setComparing);
    connect(m_comparison, &ComparePane::baselineChosen, this, [this](std::size_t index) {
        m_baseline = index < m_compared.size() ? m_compared[index] : SessionKey();
        refresh();
    });
    connect(m_session, &SessionPane::stateChanged, this, [this](const ViewState &state) {
        if (OpenSession *session = m_open.find(m_current))
            session->view = state;
        m_list->setSessions(m_open.sessions(), m_current);
    });
    connect(m_session, &SessionPane::statusChanged, this, &Page::statusChanged);
    connect(m_session, &SessionPane::failed, this, &ResultsPage::showProblem);
    connect(m_session, &SessionPane::explanationRequested, this,
            [this](qint64 runId) { emit explanationWanted(m_current.path, runId); });
    connect(m_session->answerCard(), &AnswerCard::nodeVerdictRequested, this,
            [this] { emit nodeVerdictWanted(m_current.path); });
    connect(m_session->answerCard(), &AnswerCard::tuningRequested, this,
            [this] { emit configWanted(m_open.find(m_current)->review()); });
    connect(m_session->answerCard(), &AnswerCard::historyRequested, this, [this] {
        const QString usual = usualHistoryIn(QFileInfo(QFileInfo(m_current.path).path()).path());
        showHistory(QFileInfo::exists(usual) ? QStringList{usual, m_current.path}
                                             : QStringList{m_current.path});
    });
    connect(m_session->answerCard(), &AnswerCard::stopRequested, this, &ResultsPage::stop);
    connect(m_session->answerCard(), &AnswerCard::resumeRequested, this,
            [this] { m_offers.offerResume(m_open.find(m_current)->review()); });
    connect(m_session->answerCard(), &AnswerCard::tableRequested, this,
            &ResultsPage::showSizeTables);
    connect(&m_imports, &LogImports::imported, this, [this](const QString &database) {
        m_showsHistory = false;
        openDatabase(database);
    });
    connect(&m_imports, &LogImports::historyWanted, this,
            [this](const QString &database) { showHistory({database}); });
    connect(&m_imports, &LogImports::copyWanted, this, &ResultsPage::saveCopy);
    connect(&m_imports, &LogImports::failed, this, &ResultsPage::showProblem);
    connect(&m_offers, &RunOffers::accepted, this, &ResultsPage::runWanted);
    connect(&m_offers, &RunOffers::failed, this, &ResultsPage::showProblem);
    addActions();
    refresh();
}

void ResultsPage::addActions()
{
    const auto add = [&](const QString &text, const QKeySequence &keys,
                         const std::function<void()> &triggered) {
        m_actions << newAction(this, text, keys, triggered);
    };
    const auto separate = [&] {
        m_actions << new QAction(this);
        m_actions.last()->setSeparator(true);
    };
    add(Tr::tr("Export &Chart…"), Qt::CTRL | Qt::Key_E, [this] {
        if (m_showsHistory)
            return m_history->exportChart();
        m_compare->isChecked() ? m_comparison->exportChart() : m_session->exportChart();
    });
    add(Tr::tr("Export &Report…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, [this] {
        if (m_showsHistory)
            return m_history->exportReport();
        m_compare->isChecked() ? m_comparison->exportReport() : m_session->exportReport();
    });
    add(Tr::tr("Acceptanc&e Report…"), {}, [this] { writeAcceptance(); });
    add(Tr::tr("Export R&uns as CSV…"), {}, [this] { m_session->exportRuns(); });
    add(Tr::tr("F&actors in File Names…"), {}, [this] { m_imports.offerFactors(m_current.path); });
    add(Tr::tr("&Table by Size…"), Qt::CTRL | Qt::Key_T, [this] { showSizeTables(); });
    separate();
    add(Tr::tr("&Filter"), QKeySequence::Find, [this] { m_session->focusFilter(); });
    add(Tr::tr("&Back"), Qt::ALT | Qt::Key_Left, [this] { m_session->travel(-1); });
    add(Tr::tr("F&orward"), Qt::ALT | Qt::Key_Right, [this] { m_session->travel(1); });
    add(Tr::tr("&Inspector"), Qt::CTRL | Qt::Key_I, [this] { m_session->toggleInspector(); });
    separate();
    add(Tr::tr("Save &Workspace…"), QKeySequence::Save, [this] { emit saveRequested(); });
    add(Tr::tr("Na&me and Note…"), Qt::Key_F2, [this] { editLabels(); });
    add(Tr::tr("Save a Co&py of the Results…"), {}, [this] { saveCopy(m_current.path); });
    add(Tr::tr("&New Configuration from This Session"), {},
        [this] { emit configWanted(m_open.find(m_current)->review()); });
    add(Tr::tr("&Stop Session"), Qt::CTRL | Qt::Key_Period, [this] { stop(); });
    add(Tr::tr("C&lose Session"), Qt::CTRL | Qt::Key_W, [this] { m_open.close(m_current); });
    m_list->addActions(m_actions.last(5));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ResultsPage::refresh()
{
    const std::vector<OpenSession> &sessions = m_open.sessions();
    m_content->setCurrentIndex(m_showsHistory ? 2 : (sessions.empty() ? 0 : 1));
    for (QAction *action : std::as_const(m_actions)) {
        const bool servesHistory =
            m_actions.indexOf(action) < 2 || action->shortcut() == QKeySequence::Save;
        action->setEnabled(m_showsHistory ? servesHistory && m_history->hasHistory()
                                          : !sessions.empty());
    }
    if (m_history)
        m_history->setOffersSessions(!sessions.empty());
    if (!m_open.find(m_current))
        m_current = sessions.empty() ? SessionKey() : sessions.back().key;
    m_list->setSessions(sessions, m_current);

    std::vector<ReviewPtr> reviews;
    m_compared.clear();
    for (const OpenSession &session : sessions) {
        if (session.compared) {
            m_compared.push_back(session.key);
            reviews.push_back(session.review());
        }
    }
    m_compare->setEnabled(sessions.size() > 1);
    m_compare->setChecked(m_compare->isChecked() && reviews.size() > 1);
    m_panes->setCurrentIndex(m_compare->isChecked() ? 1 : 0);
    if (m_compare->isChecked())
        m_comparison->setReviews(
            reviews, std::size_t(std::ranges::find(m_compared, m_baseline) - m_compared.begin())
                         % reviews.size());
    if (const OpenSession *current = m_open.find(m_current))
        m_session->setSession(*current);
    else
        emit statusChanged({});
}

void ResultsPage::setComparing(bool comparing)
{
    if (comparing && std::ranges::count(m_open.sessions(), true, &OpenSession::compared) < 2) {
        for (const OpenSession &session : m_open.sessions())
            m_open.find(session.key)->compared = true;
    }
    m_compare->setChecked(comparing);
    refresh();
}

void ResultsPage::openDatabase(const QString &path)
{
    m_open.open(path);
    // The pane is polished while the file is read, so that its first paint does not wait for that.
    m_session->ensurePolished();
}

// The pane is built at first use, so that the window does not wait for it.
HistoryPane &ResultsPage::historyPane()
{
    if (m_history)
        return *m_history;
    m_history = new HistoryPane(m_figures);
    m_content->addWidget(m_history);
    connect(m_history, &HistoryPane::failed, this, &ResultsPage::showProblem);
    connect(m_history, &HistoryPane::measurementWanted, this, &ResultsPage::measurementWanted);
    connect(m_history, &HistoryPane::scanWanted, this, &ResultsPage::launchFormWanted);
    connect(m_history, &HistoryPane::opened, this, [this] {
        emit fileUsed(m_history->paths().first());
        refresh();
    });
    connect(m_history, &HistoryPane::sessionsWanted, this, [this] {
        m_showsHistory = false;
        refresh();
    });
    return *m_history;
}

void ResultsPage::showHistory(const QStringList &paths)
{
    QStringList files = paths;
    if (files.isEmpty()) {
        files = historyPane().paths();
        for (const OpenSession &session : m_open.sessions())
            files << session.key.path;
    }
    for (QString &path : files)
        path = QFileInfo(path).absoluteFilePath();
    files.removeDuplicates();
    historyPane().open(files);
    m_showsHistory = true;
    refresh();
}

QStringList ResultsPage::tickedFiles(const QStringList &otherwise) const
{
    QStringList files;
    for (const OpenSession &session :
         m_open.sessions() | std::views::filter(&OpenSession::compared))
        files << session.key.path;
    files.removeDuplicates();
    return files.isEmpty() ? otherwise : files;
}

void ResultsPage::editLabels()
{
    const SessionReviews reviews = m_open.find(m_current)->reviews;
    askForLabels(this, reviews.back()->session().info, [this, reviews](const Overrides &labels) {
        m_jobs.emplace_back().start(
            Tr::tr("Saving"),
            [reviews, labels](const Progress &) {
                return storeLabels(reviews.back()->session().path, sessionsOf(reviews), labels);
            },
            [this](const Result<void> &stored) {
                stored.map_error([this](const Problem &problem) { showProblem(problem); });
            });
    });
}

void ResultsPage::writeAcceptance()
{
    const QStringList files = tickedFiles({m_current.path});
    askForAcceptance(
        this, files,
        [this, files](const QString &scan, const QString &marks, const QString &setting) {
            m_jobs.emplace_back().start(
                Tr::tr("Reading the runs"), std::bind_front(m_accept, files, scan, marks, setting),
                [this](const Result<ReportSource> &source) {
                    if (!source)
                        return showProblem(source.error());
                    openReportExport(this, source->sections, source->make, m_figures);
                });
        });
}

void ResultsPage::showProblem(const Problem &problem)
{
    if (m_banner->text() != m_problems.join(u'\n') || m_problems.size() > 4)
        m_problems.clear();
    m_problems << problem.text();
    m_problems.removeDuplicates();
    m_banner->showMessage(Banner::Kind::Error, m_problems.join(u'\n'));
}

void ResultsPage::stop()
{
    if (const Result<void> asked = SessionLock::send(m_current.path, {}); !asked)
        showProblem(asked.error());
}

void ResultsPage::showSizeTables()
{
    const OpenSession &session = *m_open.find(m_current);
    m_jobs.emplace_back().start(
        Tr::tr("Making the table"),
        [reviews = session.reviews](const Progress &) { return sizePlansOf(reviews); },
        [this, shown = session.review()](const Result<std::vector<SizePlan>> &plans) {
            if (!plans)
                return showProblem(plans.error());
            openSizeTables(this, *plans, shown, m_figures,
                           std::bind_front(&RunOffers::offerConfirmation, &m_offers));
        });
}

void ResultsPage::openTunerFile(const QString &path)
{
    m_jobs.emplace_back().start(
        Tr::tr("Opening %1").arg(QFileInfo(path).fileName()),
        [path](const Progress &) { return readTunerFile(path); },
        [this](const Result<TunerFile> &file) {
            if (!file)
                return showProblem(file.error());
            emit fileUsed(file->path);
            ringside::openTunerFile(this, *file, m_figures);
        });
}

void ResultsPage::saveCopy(const QString &from)
{
    askToSave(
        this, Tr::tr("Save a Copy of the Results"), QFileInfo(from).completeBaseName(), u"db"_s,
        [this, from](const QString &to) {
            m_jobs.emplace_back().start(
                Tr::tr("Copying"), [from, to](const Progress &) { return copyResults(from, to); },
                [this, from, to](const Result<void> &copied) {
                    if (!copied)
                        return showProblem(copied.error());
                    m_banner->showMessage(Banner::Kind::Information, Tr::tr("Saved %1.").arg(to));
                    emit fileUsed(to);
                });
        });
}

void ResultsPage::addTo(Workspace &saved) const
{
    saved.showsComparison = m_compare->isChecked();
    saved.comparisonChart = m_comparison->chart();
    for (const QString &path : m_history ? m_history->paths() : QStringList())
        saved.documents.push_back({HistoryDocument, path, {}, m_history->state(), m_showsHistory});
    for (const OpenSession &session : m_open.sessions()) {
        if (session.key == m_current)
            saved.current = int(saved.entries.size());
        if (session.key == m_baseline)
            saved.baseline = int(saved.entries.size());
        saved.entries.push_back({session.key, session.view.toJson(), session.compared});
    }
}

void ResultsPage::restore(const Workspace &saved)
{
    m_open.closeAll();
    m_restoring = saved;
    QStringList histories;
    const Workspace::Document *history = nullptr;
    for (const Workspace::Document &document : saved.documents) {
        if (document.page == HistoryDocument) {
            histories << document.path;
            history = &document;
        }
    }
    m_showsHistory = history && history->isCurrent;
    if (history || m_history)
        historyPane().open(histories, history ? history->state : QJsonObject());
    m_comparison->setChart(saved.comparisonChart);
    for (const Workspace::Entry &entry : saved.entries) {
        std::vector<Workspace::Entry> wishes = saved.entries;
        std::erase_if(wishes, [&](const Workspace::Entry &other) {
            return other.key.path != entry.key.path;
        });
        m_open.open(entry.key.path, wishes);
    }
    finishRestoring();
}

void ResultsPage::finishRestoring()
{
    if (!m_restoring || m_open.isOpening())
        return;
    const Workspace restored = *std::exchange(m_restoring, std::nullopt);
    const auto keyAt = [&](int index) {
        const SessionKey key = index >= 0 && index < std::ssize(restored.entries)
                                   ? restored.entries[index].key
                                   : SessionKey();
        return SessionKey{QFileInfo(key.path).canonicalFilePath(), key.id};
    };
    m_current = keyAt(restored.current);
    m_baseline = keyAt(restored.baseline);
    m_compare->setChecked(restored.showsComparison);
    refresh();
}

} // namespace ringside
