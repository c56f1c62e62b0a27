#include "tuning/pages/results/session_pane.h"

#include "base/csv.h"
#include "base/files.h"
#include "base/format.h"
#include "base/language.h"
#include "base/outputs.h"
#include "gui/kit/controls.h"
#include "gui/kit/text_table.h"
#include "gui/viewing/chart_pane.h"
#include "gui/viewing/export_dialogs.h"
#include "render/plot_widget.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/chart_parts.h"
#include "tuning/charts/session_report.h"
#include "tuning/pages/results/answer_card.h"
#include "tuning/pages/results/filter_bar.h"
#include "tuning/pages/results/inspector.h"
#include "tuning/pages/results/run_table.h"

namespace ringside {
namespace {

constexpr QLatin1StringView FailuresChoice("failures");

std::vector<ChartPane::Choice> choicesFor(const ChartInput &input)
{
    const Review &review = *input.view.review;
    std::vector<Chart<ChartInput>> charts = sessionCharts();
    std::erase_if(charts, [&](const Chart<ChartInput> &chart) { return !chart.suits(input); });
    // Runs of one setting at one scale are best shown by their curve, so its tab comes first.
    if (!review.session().info.wasSearched() && charts.front().make != matrixChart
        && charts.front().make != scalingChart && review.history.workload.sizeCount > 1)
        std::ranges::rotate(charts,
                            std::ranges::find(charts, u"sizes"_s, &Chart<ChartInput>::name));
    std::vector<ChartPane::Choice> choices = ChartPane::choicesOf(charts);
    if (!review.failures.empty())
        choices.push_back({FailuresChoice, Tr::tr("Failures")});
    return choices;
}

} // namespace

struct SessionPane::Computed {
    RunView view;
    std::vector<qint64> sizes;
    QString error;
};

SessionPane::SessionPane(FigureSettings &figures, QWidget *parent)
    : QWidget(parent), m_figures(figures), m_answer(new AnswerCard), m_filters(new FilterBar),
      m_charts(new ChartPane), m_runs(new RunTable), m_inspector(new Inspector),
      m_failures(new TextTable),
      m_pair{narrowCombo(Tr::tr("Knob across"), 8), narrowCombo(Tr::tr("Knob down"), 8)},
      m_pairControls(holding(row({new QLabel(Tr::tr("Across")), Stretched{m_pair[0]},
                                  new QLabel(Tr::tr("Down")), Stretched{m_pair[1]}}),
                             4)),
      m_clearFilters(pushButton(Tr::tr("Clear Filters"), this, [this] {
          ViewState state = m_session.view;
          state.chips.clear();
          state.typedFilter.clear();
          apply(state);
      }))
{
    m_failures->setWordWrap(true);
    m_failures->setAccessibleName(Tr::tr("Failures"));
    m_failures->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_charts->showWidget(m_failures);
    m_charts->addControls(m_pairControls);
    m_charts->addRemedy(m_clearFilters);
    m_charts->plot()->setRunDescriber([this](qint64 run) { return describeRun(m_view, run); });
    QSplitter *chartAndRuns = keptSplitter(u"chart-and-runs"_s, Qt::Vertical,
                                           {m_charts, card(column({m_runs}), 4)}, {320, 160}, 0);
    QSplitter *below = keptSplitter(
        u"inspector"_s, Qt::Horizontal,
        {holding(column({m_filters, Stretched{chartAndRuns}})), m_inspector}, {700, 300}, 0);
    setLayout(column({m_answer, Stretched{below}}));
    m_inspector->hide();
    wire();
}

void SessionPane::wire()
{
    const PlotWidget *plot = m_charts->plot();
    connect(m_filters, &FilterBar::edited, this, [this](const ViewState &state) { apply(state); });
    connect(plot, &PlotWidget::selectionMade, this, &SessionPane::select);
    connect(plot, &PlotWidget::filterClicked, this, &SessionPane::addChip);
    connect(plot, &PlotWidget::brushed, this, &SessionPane::offerBrushActions);
    connect(m_runs, &RunTable::selectionMade, this, &SessionPane::select);
    connect(m_runs, &RunTable::filterClicked, this, &SessionPane::addChip);
    connect(m_charts, &ChartPane::chosen, this, &SessionPane::showChart);
    connect(m_charts, &ChartPane::exportRequested, this, &SessionPane::exportChart);
    connect(m_answer, &AnswerCard::failuresRequested, this, [this] { showChart(FailuresChoice); });
    connect(m_answer, &AnswerCard::explanationRequested, this, &SessionPane::explanationRequested);
    connect(m_inspector, &Inspector::explanationRequested, this,
            &SessionPane::explanationRequested);
    connect(m_inspector, &Inspector::closeRequested, m_inspector, &QWidget::hide);
    connect(m_inspector, &Inspector::curvesRequested, this, [this] { showChart(u"sizes"_s); });
    connect(m_failures->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (index.isValid())
                    select({m_failureGroups[index.row()].runIds.begin(),
                            m_failureGroups[index.row()].runIds.end()});
            });
    for (const QComboBox *combo : m_pair) {
        connect(combo, &QComboBox::activated, this, [this] {
            m_session.view.firstKnob = m_pair[0]->currentData().toString();
            m_session.view.secondKnob = m_pair[1]->currentData().toString();
            showChart(m_charts->current());
        });
    }
    newAction(this, Tr::tr("Clear Selection"), Qt::Key_Escape, [this] {
        select({});
    })->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

void SessionPane::setSession(const OpenSession &session)
{
    const bool same = session.key == m_session.key;
    if (same && session.reviews == m_session.reviews)
        return;
    m_session = session;
    if (!same) {
        m_history = {session.view};
        m_place = 0;
    }
    compute(same);
}

void SessionPane::apply(const ViewState &state, bool remembers)
{
    // Only some members are copied, because neither the filter bar nor the history may change the
    // chart or the selection.
    ViewState &own = m_session.view;
    if (state.workload != own.workload)
        own.selection.clear();
    own.workload = state.workload;
    own.typedFilter = state.typedFilter;
    own.chips = state.chips;
    own.measure = state.measure;
    if (remembers) {
        m_history.resize(++m_place);
        m_history.push_back(own);
    }
    emit stateChanged(own);
    compute(false);
}

void SessionPane::travel(int steps)
{
    if (steps < 0 && m_charts->plot()->isZoomed()) {
        m_charts->plot()->fitAll();
    } else if (const int place = m_place + steps; place >= 0 && place < std::ssize(m_history)) {
        m_place = place;
        apply(m_history[place], false);
    }
}

void SessionPane::addChip(const QString &condition)
{
    ViewState state = m_session.view;
    if (!state.chips.contains(condition))
        state.chips << condition;
    apply(state);
}

void SessionPane::offerBrushActions(const QString &condition)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Zoom"), m_charts->plot(), &PlotWidget::zoomToBrush);
    menu->addAction(Tr::tr("Filter"), this, [this, condition] { addChip(condition); })
        ->setEnabled(!condition.isEmpty());
    menu->popup(QCursor::pos());
}

void SessionPane::compute(bool keepZoom)
{
    const ReviewPtr review = m_session.review();
    const bool known = m_view.review == review;
    m_viewJob.start(
        Tr::tr("Filtering"),
        [review, state = m_session.view, earlier = known ? m_view : RunView(),
         sizes = m_sizes](const Progress &progress) {
            Computed computed{earlier.review ? earlier : RunView::of(review),
                              earlier.review ? sizes : sizesOf(*review)};
            const auto adopt = [&](const Result<RunView> &view) {
                if (view)
                    computed.view = *view;
                else
                    computed.error = view.error().message();
            };
            if (computed.view.measure != state.measure)
                adopt(computed.view.measured(state.measure, progress));
            adopt(computed.view.filtered(state.filter()));
            return computed;
        },
        [this, keepZoom](const Computed &computed) { present(computed, keepZoom); });
}

void SessionPane::present(const Computed &computed, bool keepZoom)
{
    if (m_view.review != computed.view.review)
        m_answer->setReview(computed.view.review);
    m_view = computed.view;
    m_sizes = computed.sizes;
    m_filters->setState(m_session.view, m_view.review, m_session.reviews, m_sizes);
    m_filters->setError(computed.error);
    m_clearFilters->setHidden(m_view.filter.isEmpty());
    draw(keepZoom);
    m_runs->setView(m_view);
    showSelection();
}

ChartInput SessionPane::chartInput() const
{
    const ViewState &state = m_session.view;
    ChartInput input{m_view, m_session.reviews, {}, state.firstKnob, state.secondKnob};
    for (const int row :
         m_view.rows | std::views::take(state.selection.isEmpty() ? 0 : m_view.rows.size())) {
        if (state.selection.contains(m_view.run(row).id))
            input.selection.push_back(m_view.run(row).id);
    }
    return input;
}

void SessionPane::showChart(const QString &name)
{
    m_session.view.chart = name;
    emit stateChanged(m_session.view);
    draw(false);
}

void SessionPane::draw(bool keepZoom)
{
    if (!m_view.review)
        return;
    m_charts->setChoices(choicesFor({m_view, m_session.reviews}), m_session.view.chart);
    const QString name = m_charts->current();
    if (name == FailuresChoice) {
        m_chartJob.start(
            Tr::tr("Grouping failures"),
            [view = m_view](const Progress &) { return groupFailures(view.session(), view.rows); },
            [this](const std::vector<FailureGroup> &groups) { showFailures(groups); });
        return;
    }
    const auto make = std::ranges::find(sessionCharts(), name, &Chart<ChartInput>::name)->make;
    m_chartJob.start(
        Tr::tr("Drawing"),
        [make, input = chartInput()](const Progress &) {
            return std::make_shared<const Figure>(make(input));
        },
        [this, keepZoom,
         isPair = make == heatMapChart](const std::shared_ptr<const Figure> &figure) {
            m_pairControls->setVisible(isPair && !figure->panels.empty());
            const QStringList &knobs = m_view.session().info.knobs;
            for (std::size_t i = 0; isPair && !figure->panels.empty() && i < m_pair.size()
                                    && !m_pair.at(i)->view()->isVisible();
                 ++i) {
                m_pair.at(i)->clear();
                for (const QString &title : shortKnobNames(knobs))
                    m_pair.at(i)->addItem(title, knobs[m_pair.at(i)->count()]);
                m_pair.at(i)->setCurrentText(
                    (i == 0 ? figure->panels.front().x : figure->panels.front().y).title);
            }
            m_charts->showFigure(figure, keepZoom);
        });
}

void SessionPane::showFailures(const std::vector<FailureGroup> &groups)
{
    m_failureGroups = groups;
    QList<QStringList> rows = {{Tr::tr("What happened"), Tr::tr("Why")}};
    for (const FailureGroup &group : groups | std::views::take(200))
        rows << QStringList{describeFailureTitle(group),
                            (translatedData(group.reason) + u'\n'
                             + (group.explanation + u'\n' + describeSuspects(group)).trimmed())
                                .trimmed()};
    m_failures->setRows(rows);
    m_pairControls->hide();
    if (groups.empty())
        m_charts->showFigure(
            std::make_shared<Figure>(Figure{.missing = Tr::tr("None of these runs failed.")}),
            false);
    else
        m_charts->showWidget(m_failures);
}

void SessionPane::select(const QSet<qint64> &runs)
{
    // A cell of the table of workloads may belong to another workload than the one shown.
    const auto owner = std::ranges::find_if(m_session.reviews, [&](const ReviewPtr &review) {
        return runs.size() == 1 && review->session().find(*runs.begin());
    });
    if (owner != m_session.reviews.end() && *owner != m_session.review()) {
        ViewState state = m_session.view;
        state.workload = (*owner)->history.workload.key();
        state.measure = {};
        apply(state);
    }
    m_session.view.selection = runs;
    emit stateChanged(m_session.view);
    m_inspector->setHidden(runs.isEmpty());
    showSelection();
    if (m_charts->current() == u"sizes")
        draw(false);
}

void SessionPane::showSelection()
{
    if (!m_view.review)
        return;
    const QSet<qint64> &runs = m_session.view.selection;
    m_charts->plot()->setSelection(runs);
    m_runs->setSelectedRuns(runs);
    if (!m_inspector->isHidden())
        m_inspector->inspect(m_view, runs);
    const auto all = std::ssize(m_view.session().runs);
    const QString shown =
        std::ssize(m_view.rows) == all
            ? Tr::tr("%n run(s)", nullptr, all)
            : Tr::tr("%1 of %n run(s)", nullptr, all).arg(formatCount(std::ssize(m_view.rows)));
    emit statusChanged(
        runs.isEmpty() ? shown : Tr::tr("%1, %2 selected").arg(shown, formatCount(runs.size())));
}

void SessionPane::toggleInspector()
{
    m_inspector->setHidden(!m_inspector->isHidden());
    showSelection();
}

void SessionPane::changeEvent(QEvent *event)
{
    // The inspector's text holds the theme's colours, so it is made again.
    if (event->type() == QEvent::StyleChange)
        showSelection();
}

void SessionPane::focusFilter()
{
    m_filters->focusFilter();
}

void SessionPane::exportChart()
{
    if (m_charts->hasFigure())
        openFigureExport(this, *m_charts->plot()->figure(), m_charts->current(), m_figures);
}

void SessionPane::exportReport()
{
    if (!m_view.review)
        return;
    Sections sections = sessionSections();
    std::erase_if(sections, [&](const auto &section) {
        const auto chart =
            std::ranges::find(sessionCharts(), section.first, &Chart<ChartInput>::name);
        return chart != sessionCharts().end() && !chart->suits({m_view, m_session.reviews});
    });
    openReportExport(
        this, sections,
        [input = chartInput()](const QStringList &wanted) { return sessionReport(input, wanted); },
        m_figures);
}

void SessionPane::exportRuns()
{
    if (!m_view.review)
        return;
    RunView view = m_view;
    if (const QSet<qint64> &runs = m_session.view.selection; !runs.isEmpty())
        std::erase_if(view.rows, [&](int row) { return !runs.contains(view.run(row).id); });
    askToSave(this, Tr::tr("Export %n Run(s)", nullptr, std::ssize(view.rows)), u"runs"_s, u"csv"_s,
              [this, view](const QString &path) {
                  m_exportJob.start(
                      Tr::tr("Exporting"),
                      [view, path](const Progress &) {
                          return writeCsvOutput(path, csvText(runTable(view)).toUtf8());
                      },
                      [this](const Result<void> &written) {
                          if (!written)
                              emit failed(written.error());
                      });
              });
}

} // namespace ringside
