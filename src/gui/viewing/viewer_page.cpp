#include "gui/viewing/viewer_page.h"

#include "gui/kit/banner.h"
#include "gui/kit/card_list.h"
#include "gui/kit/controls.h"

namespace ringside {

ViewerPage::ViewerPage(Kind kind, FigureSettings &figures, QAction *openFiles) : ViewerPage(figures)
{
    setUp(std::move(kind), openFiles);
}

ViewerPage::ViewerPage(FigureSettings &figures)
    : m_figures(figures), m_banner(new Banner), m_list(new CardList(Tr::tr("Open files"))),
      m_compare(new QPushButton(Tr::tr("Compare"))), m_panes(new QStackedWidget),
      m_content(new QStackedWidget)
{
}

void ViewerPage::setUp(Kind kind, QAction *openFiles)
{
    m_kind = std::move(kind);
    QAction *openFolder = newAction(this, Tr::tr("Open a &Folder…"), {}, [this] {
        askToOpen(this, Tr::tr("Open a Folder"), {},
                  [this](const QStringList &paths) { open(paths.value(0)); });
    });
    QAction *example = newAction(this, Tr::tr("Try an &Example"), {}, [this] { openExample(); });
    m_actions = {openFolder,
                 example,
                 newAction(this, Tr::tr("Export &Chart…"), Qt::CTRL | Qt::Key_E,
                           [this] { shown()->exportChart(); }),
                 newAction(this, Tr::tr("Export &Report…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E,
                           [this] { shown()->exportReport(); }),
                 newAction(this, Tr::tr("Save &Workspace…"), QKeySequence::Save,
                           [this] { emit saveRequested(); }),
                 newAction(this, Tr::tr("Read &Again"), Qt::Key_F5, [this] { reload(); }),
                 newAction(this, Tr::tr("C&lose"), Qt::CTRL | Qt::Key_W, [this] {
                     remove(m_list->currentRow());
                     setComparing(false);
                 })};
    m_list->addActions(m_actions.last(2));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_compare->setCheckable(true);
    m_compare->setToolTip(Tr::tr("Put the ticked ones side by side"));

    m_content->addWidget(emptyState(m_kind.purpose, QList{openFiles, openFolder}
                                                        + m_kind.moreWaysToOpen + QList{example}));
    addActions(m_kind.moreWaysToOpen);
    QPushButton *report = pushButton(Tr::tr("Report…"), this, [this] { shown()->exportReport(); });
    m_content->addWidget(
        keptSplitter(m_kind.name, Qt::Horizontal,
                     {card(column({Stretched{m_list}, row({m_compare, report}, 4)}), 5), m_panes},
                     {190, 900}, 1));
    setLayout(column({m_banner, Stretched{m_content}}));
    layout()->setContentsMargins(8, 8, 8, 8);

    connect(m_list, &QListWidget::currentRowChanged, this, &ViewerPage::refresh);
    connect(m_list, &QListWidget::itemDoubleClicked, this, [this] { setComparing(false); });
    connect(m_list, &QListWidget::itemChanged, this, [this] {
        if (m_comparison)
            setComparing(true);
    });
    connect(m_compare, &QPushButton::clicked, this, &ViewerPage::setComparing);
    refresh();
}

Viewer *ViewerPage::current() const
{
    const int index = m_list->currentRow();
    return index >= 0 && index < std::ssize(m_viewers) ? m_viewers[index] : nullptr;
}

Viewer *ViewerPage::shown() const
{
    return m_comparison ? m_comparison : current();
}

void ViewerPage::showProblem(const Problem &problem)
{
    m_banner->showMessage(Banner::Kind::Error, problem.text());
}

void ViewerPage::load(const QString &path, const QJsonObject &state,
                      const std::function<void(Viewer *)> &adopt)
{
    m_banner->hide();
    m_jobs.remove_if([](const Job &job) { return !job.isRunning(); });
    m_jobs.emplace_back().start(
        Tr::tr("Reading %1").arg(QFileInfo(path).fileName()),
        [read = m_kind.load, path, state](const Progress &progress) {
            return read(path, state, progress);
        },
        [this, adopt](const Result<std::vector<Maker>> &makers) {
            if (!makers)
                return showProblem(makers.error());
            for (const Maker &make : *makers)
                adopt(make(m_figures));
        });
}

void ViewerPage::open(const QString &path, const QJsonObject &state)
{
    load(path.startsWith(u':') ? path : QFileInfo(path).absoluteFilePath(), state,
         [this, state](Viewer *viewer) {
             viewer->restore(state);
             m_list->setCurrentRow(insert(viewer));
             setComparing(false);
             if (viewer->summary().path != m_kind.example)
                 emit fileUsed(viewer->summary().path);
         });
}

void ViewerPage::reload()
{
    const Viewer::Card wanted = current()->summary();
    load(wanted.path, current()->state(),
         [this, wanted, state = current()->state()](Viewer *viewer) {
             if (viewer->summary().name != wanted.name) {
                 delete viewer;
                 return;
             }
             viewer->restore(state);
             insert(viewer);
             setComparing(m_comparison);
         });
}

int ViewerPage::insert(Viewer *viewer)
{
    const Viewer::Card own = viewer->summary();
    const auto same = std::ranges::find_if(m_viewers, [&](const Viewer *other) {
        return other->summary().path == own.path && other->summary().name == own.name;
    });
    const auto index = int(same - m_viewers.begin());
    const QSignalBlocker quiet(m_list);
    if (same == m_viewers.end()) {
        m_viewers.push_back(viewer);
        m_list->setCount(index + 1);
        m_list->item(index)->setCheckState(Qt::Unchecked);
    } else {
        std::exchange(*same, viewer)->deleteLater();
    }
    m_list->item(index)->setToolTip(plainTip(own.path));
    m_panes->addWidget(viewer);
    connect(viewer, &Viewer::statusChanged, this, &ViewerPage::refresh);
    return index;
}

void ViewerPage::remove(int index)
{
    m_viewers[index]->deleteLater();
    m_viewers.erase(m_viewers.begin() + index);
    const QSignalBlocker quiet(m_list);
    delete m_list->item(index);
}

void ViewerPage::setComparing(bool comparing)
{
    const QSignalBlocker quiet(m_list);
    const auto ticked = [&] {
        std::vector<Viewer *> viewers;
        for (int index = 0; index < m_list->count(); ++index) {
            if (m_list->item(index)->checkState() == Qt::Checked)
                viewers.push_back(m_viewers[index]);
        }
        return viewers;
    };
    const bool ticksAll = comparing && !m_comparison && ticked().size() < 2;
    for (int index = 0; ticksAll && index < m_list->count(); ++index)
        m_list->item(index)->setCheckState(Qt::Checked);
    if (m_comparison) {
        m_comparisonState = m_comparison->state();
        std::exchange(m_comparison, nullptr)->deleteLater();
    }
    if (comparing && ticked().size() >= 2) {
        m_comparison = m_kind.compare(ticked(), m_figures);
        m_comparison->restore(m_comparisonState);
        m_panes->addWidget(m_comparison);
    }
    refresh();
}

void ViewerPage::refresh()
{
    const QSignalBlocker quiet(m_list);
    for (int index = 0; const Viewer *viewer : m_viewers) {
        const Viewer::Card own = viewer->summary();
        CardList::setCard(*m_list->item(index++),
                          {own.name, own.firstDetail, own.secondDetail, own.verdict}, own.tone);
    }
    if (!current())
        m_list->setCurrentRow(int(m_viewers.size()) - 1);
    m_content->setCurrentIndex(current() ? 1 : 0);
    for (QAction *action : m_actions.sliced(2))
        action->setEnabled(current());
    m_compare->setEnabled(m_viewers.size() > 1);
    m_compare->setChecked(m_comparison);
    if (shown())
        m_panes->setCurrentWidget(shown());
    emit statusChanged(shown() ? shown()->status() : QString());
}

void ViewerPage::addTo(Workspace &workspace) const
{
    for (int index = 0; const Viewer *viewer : m_viewers) {
        const bool isTicked = m_list->item(index++)->checkState() == Qt::Checked;
        workspace.documents.push_back({m_kind.name, viewer->summary().path, viewer->summary().name,
                                       viewer->state(), viewer == current(), isTicked});
    }
    if (m_comparison)
        workspace.comparisons.insert(m_kind.name, m_comparison->state());
}

void ViewerPage::restore(const Workspace &workspace)
{
    m_jobs.clear();
    while (!m_viewers.empty())
        remove(0);
    setComparing(false);
    m_comparisonState = workspace.comparisons[m_kind.name].toObject();
    const bool compares = workspace.comparisons.contains(m_kind.name);
    std::vector<Workspace::Document> wanted = workspace.documents;
    std::erase_if(
        wanted, [&](const Workspace::Document &document) { return document.page != m_kind.name; });
    for (QSet<QString> asked; const Workspace::Document &first : wanted) {
        if (asked.contains(first.path))
            continue;
        asked.insert(first.path);
        load(first.path, first.state, [this, wanted, compares, path = first.path](Viewer *viewer) {
            const auto document = std::ranges::find_if(wanted, [&](const Workspace::Document &own) {
                return own.path == path && own.name == viewer->summary().name;
            });
            if (document == wanted.end()) {
                delete viewer;
                return;
            }
            viewer->restore(document->state);
            const int index = insert(viewer);
            m_list->item(index)->setCheckState(document->isCompared ? Qt::Checked : Qt::Unchecked);
            if (document->isCurrent)
                m_list->setCurrentRow(index);
            setComparing(compares && m_viewers.size() == wanted.size());
        });
    }
}

} // namespace ringside
