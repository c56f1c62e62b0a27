#include "network/pages/profile_viewer.h"

#include "figures/node_matrix.h"
#include "gui/kit/controls.h"
#include "gui/viewing/overview_panel.h"
#include "network/charts/network_report.h"
#include "network/rank_list.h"
#include "network/routing_graph.h"
#include "render/plot_widget.h"
#include "render/timeline_widget.h"

namespace ringside {
namespace {

QSpinBox *rankBox(const QString &name, const QString &prefix, int least, int most)
{
    auto *box = new QSpinBox;
    box->setAccessibleName(name);
    box->setPrefix(prefix + u' ');
    box->setRange(least, most);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

ProfileViewer::ProfileViewer(const network::OverviewPtr &overview, TimelinePtr timeline,
                             const std::function<void()> &scanNodes, FigureSettings &figures)
    : Viewer(figures, u"network-"_s), m_view{overview}, m_lanes(std::move(timeline)),
      m_overview(new OverviewPanel([this](std::size_t index) {
          const network::Finding &finding = m_view.overview->findings[index];
          select(finding.ranks);
          showChart(finding.chart);
      })),
      m_timeline(new TimelineWidget), m_selection(new QLineEdit),
      m_tag(narrowCombo(Tr::tr("Tag"), 30)), m_measure(narrowCombo(Tr::tr("Measure"), 24)),
      m_from(rankBox(Tr::tr("Source rank"), Tr::tr("From"), 0, overview->profile->ranks - 1)),
      m_to(rankBox(Tr::tr("Destination rank"), Tr::tr("To"), 0, overview->profile->ranks - 1)),
      m_ranks(rankBox(Tr::tr("Number of ranks"), Tr::tr("Ranks:"), 2, network::MostRanksRouted))
{
    setLayout(column({charts()}));
    m_overview->display(profileDigest(*overview));
    m_overview->illustrate(makerIn(
        network::profileCharts(),
        overview->findings.empty() ? u"latency"_s : overview->findings.front().chart, m_view));
    m_timeline->setTimeline(m_lanes);
    charts()->showWidget(m_timeline);
    charts()->showWidget(m_overview);
    addControls();
    QPushButton *scan = pushButton(Tr::tr("Scan Nodes"), this, scanNodes);
    scan->setToolTip(Tr::tr("Test a cluster in pairs, and find its bad nodes in a few rounds."));
    charts()->addBesideTabs(scan);
    connect(charts()->plot(), &PlotWidget::selectionMade, this, &ProfileViewer::selectIds);
    connect(m_timeline, &TimelineWidget::selectionMade, this, &ProfileViewer::selectIds);
    connect(charts()->plot(), &PlotWidget::filterClicked, this, [this](const QString &tag) {
        m_tag->setCurrentText(tag);
        readControls();
        showChart(u"matrix"_s);
    });
    newAction(this, Tr::tr("Clear Selection"), Qt::Key_Escape, [this] { select({}); });
    newAction(this, Tr::tr("Select Ranks"), QKeySequence::Find,
              [this] { m_selection->setFocus(); });
}

void ProfileViewer::addControls()
{
    m_tag->addItems(QStringList{Tr::tr("All tags")} + network::tagNames(m_view.profile()));
    for (const network::ModeMeasure measure : network::modeMeasureNames.entries | std::views::keys)
        m_measure->addItem(network::modeMeasureTitle(measure));
    const auto changed = [this] {
        readControls();
        redraw();
    };
    for (QComboBox *box : {m_tag, m_measure}) {
        connect(box, &QComboBox::activated, this, changed);
        charts()->addBesideVariants(box);
    }
    for (QSpinBox *box : {m_from, m_to, m_ranks}) {
        connect(box, &QSpinBox::valueChanged, this, changed);
        charts()->addBesideVariants(box);
    }
    m_selection->setAccessibleName(Tr::tr("Selected ranks"));
    m_selection->setPlaceholderText(Tr::tr("Ranks or hosts"));
    m_selection->setToolTip(Tr::tr("Ranks, ranges and hosts, such as 3, 8-15, node7"));
    m_selection->setClearButtonEnabled(true);
    m_selection->setMaximumWidth(12 * fontMetrics().height());
    charts()->addBesideTabs(m_selection);
    const auto typed = [this] {
        const Result<network::Ranks> ranks =
            network::parseRanks(m_view.profile(), m_selection->text());
        if (ranks)
            return select(*ranks);
        setRole(m_selection, "error");
        QToolTip::showText(m_selection->mapToGlobal(m_selection->rect().bottomLeft()),
                           plainTip(ranks.error().message()), m_selection);
    };
    connect(m_selection, &QLineEdit::returnPressed, this, typed);
    connect(m_selection, &QLineEdit::textEdited, this, [this](const QString &text) {
        if (text.isEmpty())
            select({});
    });
}

void ProfileViewer::readControls()
{
    m_view.tag = m_tag->currentIndex() > 0 ? m_tag->currentText() : QString();
    m_view.measure = network::ModeMeasure(m_measure->currentIndex());
    m_view.route = {m_from->value(), m_to->value()};
    m_view.whatIfRanks = m_ranks->value();
}

void ProfileViewer::select(const network::Ranks &ranks)
{
    m_view.selection = ranks;
    m_ids.clear();
    for (const int rank : ranks)
        m_ids.insert(network::rankId(rank));
    const auto hosts = m_view.profile().hosts();
    for (std::size_t host = 0; host < hosts.size(); ++host) {
        if (std::ranges::includes(ranks, hosts[host].second))
            m_ids.insert(network::hostId(host));
    }
    std::vector<int> selectedHosts;
    for (int host = 0; host < std::ssize(hosts); ++host) {
        if (m_ids.contains(network::hostId(host)))
            selectedHosts.push_back(host);
    }
    m_selection->setText(network::rankList(m_view.profile(), ranks));
    setRole(m_selection, "");
    // The matrix outlines the cell of two selected hosts.
    m_outline.clear();
    if (selectedHosts.size() == 2)
        m_outline << NodeMatrix::idOf(selectedHosts[0], selectedHosts[1]);
    charts()->plot()->setSelection(m_ids + m_outline);
    m_timeline->setSelection(m_ids);
    redraw();
    emit statusChanged();
}

void ProfileViewer::selectIds(const QSet<qint64> &clicked)
{
    // The outline follows from the hosts, so it must not keep one that was taken away.
    const QSet<qint64> ids = clicked.size() > 1 ? clicked - m_outline : clicked;
    network::Ranks ranks;
    const auto hosts = m_view.profile().hosts();
    for (const qint64 id : ids) {
        if (const auto pair = NodeMatrix::pairOf(id)) {
            for (const int host : {pair->first, pair->second})
                ranks.insert(hosts[host].second.begin(), hosts[host].second.end());
        } else if (id > 0) {
            ranks.insert(int(id - network::rankId(0)));
        }
    }
    // Toggling a host toggles all its ranks.
    const bool togglesOne = (ids - m_ids).size() + (m_ids - ids).size() == 1;
    for (std::size_t host = 0; host < hosts.size(); ++host) {
        const bool has = ids.contains(network::hostId(host));
        const bool had = m_ids.contains(network::hostId(host));
        for (const int rank : hosts[host].second) {
            if (has && (!had || ids.size() == 1))
                ranks.insert(rank);
            else if (had && !has && togglesOne && ids.size() > 1)
                ranks.erase(rank);
        }
    }
    select(ranks);
}

Viewer::Card ProfileViewer::summary() const
{
    const network::Overview &own = *m_view.overview;
    return {own.profile->path,   own.profile->name,
            own.facts[0].second, own.facts[2].second,
            own.verdict(),       own.findings.empty() ? Tone::Third : Tone::Error};
}

QString ProfileViewer::status() const
{
    const QString all = Tr::tr("%n rank(s)", nullptr, m_view.profile().ranks);
    return m_view.selection.empty()
               ? all
               : Tr::tr("%1, %2 selected").arg(all).arg(m_view.selection.size());
}

QJsonObject ProfileViewer::state() const
{
    QJsonObject json = Viewer::state();
    json.insert(u"selection", network::rankList(m_view.profile(), m_view.selection));
    json.insert(u"tag", m_view.tag);
    json.insert(u"measure", network::modeMeasureNames.name(m_view.measure));
    json.insert(u"route", QJsonArray{m_view.route.first, m_view.route.second});
    json.insert(u"what_if", m_view.whatIfRanks);
    return json;
}

void ProfileViewer::restore(const QJsonObject &json)
{
    const std::array quiet = {QSignalBlocker(m_from), QSignalBlocker(m_to),
                              QSignalBlocker(m_ranks)};
    m_tag->setCurrentText(json[u"tag"].toString());
    m_measure->setCurrentIndex(int(network::modeMeasureNames.value(json[u"measure"].toString())
                                       .value_or(network::ModeMeasure::Time)));
    m_from->setValue(json[u"route"][0].toInt());
    m_to->setValue(json[u"route"][1].toInt(m_to->maximum()));
    m_ranks->setValue(json[u"what_if"].toInt(m_view.profile().ranks));
    readControls();
    select(network::parseRanks(m_view.profile(), json[u"selection"].toString())
               .value_or(network::Ranks()));
    Viewer::restore(json);
}

std::vector<ChartPane::Choice> ProfileViewer::choices() const
{
    std::vector<ChartPane::Choice> all = ChartPane::choicesOf(network::profileCharts(), m_view);
    all.insert(all.begin(), {u"overview"_s, Tr::tr("Overview"), Tr::tr("Overview")});
    return all;
}

QWidget *ProfileViewer::prepare(const QString &name)
{
    m_tag->setVisible(name == u"matrix" && m_tag->count() > 1);
    m_measure->setVisible((name == u"modes" || name == u"mode-map") && !m_lanes->lanes.empty());
    for (QSpinBox *box : {m_from, m_to})
        box->setVisible(name == u"graph" && m_view.profile().routing);
    m_ranks->setVisible(name == u"what-if");
    if (name == u"timeline" && !m_lanes->lanes.empty())
        return m_timeline;
    return name == u"overview" ? m_overview : nullptr;
}

std::function<Figure()> ProfileViewer::figureMaker(const QString &name) const
{
    network::View view = m_view;
    view.times = m_timeline->times();
    return makerIn(network::profileCharts(), name, view);
}

Viewer::ReportMaker ProfileViewer::reportMaker() const
{
    return [view = m_view](const QStringList &wanted) { return profileReport(view, wanted); };
}

Sections ProfileViewer::sections() const
{
    return profileSections();
}

} // namespace ringside
