#include "io/pages/trace_viewer.h"

#include "base/format.h"
#include "gui/kit/banner.h"
#include "gui/kit/controls.h"
#include "gui/viewing/overview_panel.h"
#include "io/charts/trace_report.h"
#include "io/diagnosis/bundle.h"
#include "io/pages/event_pane.h"
#include "io/pages/rule_editor.h"
#include "io/pages/trace_bar.h"
#include "render/plot_widget.h"
#include "render/timeline_widget.h"
#include "trace/trace_reader.h"

namespace ringside {

TraceViewer::TraceViewer(TraceState first, FigureSettings &figures,
                         const io::ConfigProposer &propose,
                         const std::function<void(const QString &)> &configure)
    : Viewer(figures, u"io-"_s), m_state(std::move(first)),
      m_trace(m_state.analysis->layering->trace), m_banner(new Banner), m_notice(new Banner),
      m_bar(new TraceBar(m_wishes, [this] { recompute(); })),
      m_overview(new OverviewPanel([this](std::size_t index) { showEvidence(index); })),
      m_events(new EventPane), m_rules(new RuleEditor([this](const QString &text) {
          m_wishes.rules = text;
          recompute();
      })),
      m_view(narrowCombo(Tr::tr("View"), 12)), m_granularity(new QDoubleSpinBox)
{
    setLayout(column({m_banner, m_notice, m_bar, Stretched{charts()}}, 6));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_events, m_rules, m_overview})
        charts()->showWidget(widget);
    addViewControls();
    connectBrushes();
    connect(m_bar->tune(), &QPushButton::clicked, this, [this, propose, configure] {
        const Result<QString> text = propose(io::factEnvelope(m_state.matches, *analysis(), {}),
                                             io::rawStatistics(*analysis())[u"job"].toObject());
        text ? configure(*text)
             : m_banner->showMessage(Banner::Kind::Information, text.error().text());
    });
    connect(&m_poll, &QTimer::timeout, this, &TraceViewer::lookForGrowth);
    connect(m_bar->follow(), &QCheckBox::toggled, this,
            [this](bool follows) { follows ? m_poll.start(700) : m_poll.stop(); });
    newAction(this, Tr::tr("Clear Selection"), Qt::Key_Escape, [this] {
        std::tie(m_wishes.times, m_wishes.processes, m_wishes.files) =
            std::tuple(std::nullopt, std::set<TraceChoices::ProcessKey>(), QStringList());
        recompute();
    });
    newAction(this, Tr::tr("Select Ranks"), QKeySequence::Find,
              [this] { m_bar->rankField()->setFocus(); });
}

void TraceViewer::addViewControls()
{
    for (int view = 0; view <= int(io::ViewType::Window); ++view)
        m_view->addItem(io::viewTitle(io::ViewType(view)));
    m_granularity->setAccessibleName(Tr::tr("Granularity"));
    m_granularity->setDecimals(3);
    m_granularity->setRange(1e-3, 1e5);
    m_granularity->setSuffix(u" s"_s);
    m_granularity->setKeyboardTracking(false);
    charts()->addBesideVariants(m_view);
    charts()->addBesideVariants(m_granularity);
    connect(m_view, &QComboBox::activated, this, [this](int index) {
        m_wishes.view = io::ViewType(index);
        recompute();
    });
    connect(m_granularity, &QDoubleSpinBox::valueChanged, this, [this](double seconds) {
        if (std::exchange(m_wishes.granularity, seconds) != seconds)
            recompute();
    });
}

void TraceViewer::connectBrushes()
{
    const auto narrow = [this](const QString &condition) {
        static const QRegularExpression range(
            uR"(^%1 >= (\S+) and %1 <= (\S+)$)"_s.arg(io::SecondsName));
        if (const QRegularExpressionMatch ends = range.match(condition); ends.hasMatch())
            m_wishes.times = {qint64(1e9 * std::max(0.0, ends.captured(1).toDouble())),
                              qint64(1e9 * std::min(4e9, ends.captured(2).toDouble()))};
        else if (condition.startsWith(io::FileFilterMark))
            m_wishes.files =
                condition.mid(io::FileFilterMark.size()).split(" or "_L1 + io::FileFilterMark);
        recompute();
    };
    connect(charts()->plot(), &PlotWidget::brushed, this, narrow);
    connect(charts()->plot(), &PlotWidget::filterClicked, this, narrow);
    connect(charts()->plot(), &PlotWidget::selectionMade, this, [this](const QSet<qint64> &ids) {
        std::set<int> processes;
        for (const qint64 id : ids)
            processes.insert(int(id - io::processId(0)));
        if (!processes.empty() && std::ssize(processes) < analysis()->exact.rankCount) {
            m_wishes.chooseProcesses(analysis()->trace(), processes);
            recompute();
        }
    });
    connect(m_events->widget(), &TimelineWidget::brushed, this, [this](double from, double to) {
        m_wishes.times = {qint64(1000 * from), qint64(1000 * to)};
        recompute();
    });
}

void TraceViewer::recompute()
{
    m_analysing.start(
        Tr::tr("Analysing"),
        [trace = m_trace, wishes = m_wishes, before = m_state](const Progress &progress) {
            return TraceState::of(trace, wishes, before, progress);
        },
        [this](const Result<TraceState> &next) { adopt(next); });
}

void TraceViewer::adopt(const Result<TraceState> &next)
{
    if (!next) {
        m_wishes.layers = m_state.layers;
        return m_banner->showMessage(Banner::Kind::Error, next.error().text());
    }
    m_banner->hide();
    m_state = *next;
    present();
    redraw();
}

void TraceViewer::present()
{
    m_bar->display(m_state);
    m_rules->display(m_state);
    m_overview->display(traceDigest(*analysis(), m_state.findings));
    m_overview->illustrate([own = analysis()] { return io::summaryBars({own}); }, true);
    m_view->setCurrentIndex(int(analysis()->views.front()->type));
    emit statusChanged();
}

void TraceViewer::showSelectionOnTimeline()
{
    const io::Selection &selection = analysis()->question.selection;
    QSet<qint64> ids;
    for (const int process : selection.processes)
        ids.insert(io::processId(process));
    m_events->widget()->setSelection(ids);
    m_events->widget()->setBrush(
        selection.times ? std::optional(std::pair(double(selection.times->first) / 1000,
                                                  double(selection.times->second) / 1000))
                        : std::nullopt);
}

void TraceViewer::showEvidence(std::size_t index)
{
    if (const QString type = m_state.findings.at(index).match.rule.factType;
        m_trace->format == io::Format::Darshan) {
        static const QHash<QString, QString> charts = {{u"slow_target"_s, u"targets"_s},
                                                       {u"one_stripe"_s, u"shared"_s},
                                                       {u"overloaded_aggregator"_s, u"shared"_s},
                                                       {u"time_inside_mpiio"_s, u"modules"_s},
                                                       {u"data_sieving"_s, u"modules"_s},
                                                       {u"stdio"_s, u"modules"_s},
                                                       {u"small_reads"_s, u"sizes"_s},
                                                       {u"small_writes"_s, u"sizes"_s},
                                                       {u"rank_imbalance"_s, u"ranks"_s},
                                                       {u"straggler"_s, u"ranks"_s}};
        return showChart(charts.value(type, u"files"_s));
    }
    if (m_trace->events == 0)
        return showChart(u"files"_s);
    showChart(u"timeline"_s);
    m_seeking.start(
        Tr::tr("Looking for the evidence"),
        [finding = m_state.findings.at(index), own = analysis()](const Progress &progress) {
            return io::sceneOf(finding, *own, progress);
        },
        [this](const io::TimelineSpot &scene) {
            m_events->display(analysis(), [this, scene] {
                const double from = double(scene.times.first) / 1000;
                const double to = double(scene.times.second) / 1000;
                TimelineWidget *timeline = m_events->widget();
                timeline->showTimes(from - 2 * (to - from) - 20, to + 2 * (to - from) + 20);
                timeline->setBrush(std::pair(from, to));
                timeline->setSelection(scene.process ? QSet{io::processId(*scene.process)}
                                                     : QSet<qint64>());
                timeline->setFocus();
            });
        });
}

void TraceViewer::lookForGrowth()
{
    if (m_following.isRunning() || m_analysing.isRunning())
        return;
    m_following.start(
        {},
        [paths = m_trace->paths, known = m_readBytes](const Progress &progress) {
            qint64 bytes = 0;
            for (const QString &file : io::traceFiles(paths).value_or(QStringList()))
                bytes += QFileInfo(file).size();
            return std::pair(bytes, bytes == known
                                        ? nullptr
                                        : io::readTrace(paths, {}, progress).value_or(nullptr));
        },
        [this](const std::pair<qint64, io::TracePtr> &found) {
            m_readBytes = found.first;
            if (found.second) {
                m_trace = found.second;
                recompute();
            }
        });
}

Viewer::Card TraceViewer::summary() const
{
    const io::RankTime &mean = analysis()->exact.mean;
    const QString share =
        formatNumber(mean.life > 0 ? 100 * std::min(1.0, mean.stalled() / mean.life) : 0);
    return {m_trace->paths.first(),
            m_trace->name,
            io::formatNames.name(m_trace->format),
            Tr::tr("%1, %n rank(s)", nullptr, analysis()->exact.rankCount)
                .arg(formatDuration(m_trace->seconds())),
            (analysis()->hasCompute() ? Tr::tr("%1 % stalled") : Tr::tr("%1 % in I/O")).arg(share),
            m_state.findings.empty() ? Tone::Third : Tone::Error};
}

QString TraceViewer::status() const
{
    const qint64 all = analysis()->trace().events + analysis()->trace().aggregatedEvents();
    return analysis()->question.selection.isEverything()
               ? Tr::tr("%1 events").arg(formatCount(all))
               : Tr::tr("%1 of %2 events")
                     .arg(formatCount(analysis()->usage.events), formatCount(all));
}

QJsonObject TraceViewer::state() const
{
    QJsonObject json = m_wishes.toJson();
    json.insert(u"chart", Viewer::state().value(u"chart"));
    json.insert(u"follow", m_bar->follow()->isChecked());
    return json;
}

void TraceViewer::restore(const QJsonObject &json)
{
    m_wishes = TraceChoices::fromJson(json);
    if (m_rules->begin(summary().path, m_wishes.rules)) {
        m_notice->showMessage(Banner::Kind::Information,
                              Tr::tr("The findings use your unsaved rules from the last time."));
        m_notice->addChoice(Tr::tr("Discard My Changes"), [this] {
            m_rules->discardChanges();
            m_notice->hide();
        });
    }
    m_granularity->setValue(m_wishes.granularity);
    m_bar->follow()->setChecked(
        json[u"follow"].toBool(m_trace->damage.contains(u"unfinished_processes"_s)));
    present();
    Viewer::restore(json);
}

std::vector<ChartPane::Choice> TraceViewer::choices() const
{
    std::vector<ChartPane::Choice> all =
        ChartPane::choicesOf(io::traceCharts(), io::ChartInput{analysis()});
    all.insert(all.begin(), {u"overview"_s, Tr::tr("Summary"), Tr::tr("Summary")});
    all.push_back({u"rules"_s, Tr::tr("Rules"), Tr::tr("Rules")});
    return all;
}

QWidget *TraceViewer::prepare(const QString &name)
{
    m_view->setVisible(name == u"tables");
    m_granularity->setVisible(name == u"tables"
                              && analysis()->views.front()->type == io::ViewType::TimeRange);
    if (name == u"timeline") {
        m_events->display(analysis(), [this] { showSelectionOnTimeline(); });
        return m_events;
    }
    return name == u"overview" ? m_overview
                               : (name == u"rules" ? static_cast<QWidget *>(m_rules) : nullptr);
}

std::function<Figure()> TraceViewer::figureMaker(const QString &name) const
{
    return makerIn(io::traceCharts(), name,
                   io::ChartInput{analysis(), m_events->timeline(), m_events->widget()->times()});
}

Viewer::ReportMaker TraceViewer::reportMaker() const
{
    return [own = m_state](const QStringList &wanted) {
        return traceReport({own.analysis}, own.findings, wanted);
    };
}

Sections TraceViewer::sections() const
{
    return traceSections();
}

} // namespace ringside
