#include "tuning/pages/results/compare_pane.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "gui/kit/text_table.h"
#include "gui/viewing/chart_pane.h"
#include "gui/viewing/export_dialogs.h"
#include "render/plot_widget.h"
#include "tuning/charts/session_report.h"

namespace ringside {

ComparePane::ComparePane(FigureSettings &figures, QWidget *parent)
    : QWidget(parent), m_figures(figures), m_title(headingLabel({})),
      m_baseline(narrowCombo(Tr::tr("Baseline"), 22)), m_verdicts(new TextTable),
      m_charts(new ChartPane), m_differences(new TextTable)
{
    auto *label = new QLabel(Tr::tr("&Baseline"));
    label->setBuddy(m_baseline);
    m_verdicts->setAccessibleName(Tr::tr("Differences from the baseline"));
    m_differences->setAccessibleName(Tr::tr("What differed"));
    QWidget *head = card(column({row({Stretched{m_title}, label, m_baseline}), m_verdicts}, 4), 10);
    head->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    setLayout(column({head, Stretched{keptSplitter(u"comparison"_s, Qt::Vertical,
                                                   {m_charts, card(column({m_differences}), 4)},
                                                   {320, 160}, 0)}}));
    connect(m_baseline, &QComboBox::activated, this,
            [this](int index) { emit baselineChosen(index); });
    connect(m_charts, &ChartPane::chosen, this, &ComparePane::setChart);
    connect(m_charts, &ChartPane::exportRequested, this, &ComparePane::exportChart);
}

void ComparePane::setReviews(const std::vector<ReviewPtr> &reviews, std::size_t baseline)
{
    m_job.start(
        Tr::tr("Comparing"),
        [reviews, baseline](const Progress &) { return compare(reviews, baseline); },
        [this](Comparison comparison) {
            m_comparison = std::move(comparison);
            present();
        });
}

void ComparePane::present()
{
    if (!m_comparison)
        return;
    const Comparison &comparison = *m_comparison;
    m_title->setText(comparison.reference().view.review->history.workload.title());
    QStringList names;
    QList<QColor> colours;
    for (const Comparison::Entry &entry : comparison.entries) {
        colours << currentTheme().colour(seriesTone(names.size()));
        names << entry.name;
    }
    if (!m_baseline->view()->isVisible()) {
        m_baseline->clear();
        m_baseline->addItems(names);
        m_baseline->setCurrentIndex(int(comparison.baseline));
    }
    m_verdicts->setSwatches(colours);
    m_verdicts->setRows(comparison.verdictTable());
    m_verdicts->setFixedHeight(std::min(m_verdicts->heightOfRows(), 12 * fontMetrics().height()));
    m_differences->setRows(
        comparison.differences.empty()
            ? QList<QStringList>{{Tr::tr(
                  "Nothing differed in their settings, platforms, environments or configs.")}}
            : comparison.differenceTable());
    setChart(m_chart);
}

void ComparePane::setChart(const QString &name)
{
    m_charts->setChoices(ChartPane::choicesOf(comparisonCharts()), name);
    const bool same = std::exchange(m_chart, m_charts->current()) == m_charts->current();
    if (!m_comparison)
        return;
    const auto make =
        std::ranges::find(comparisonCharts(), m_chart, &Chart<Comparison>::name)->make;
    m_chartJob.start(
        Tr::tr("Drawing"),
        [make, comparison = *m_comparison](const Progress &) {
            return std::make_shared<const Figure>(make(comparison));
        },
        [this, same](const std::shared_ptr<const Figure> &figure) {
            m_charts->showFigure(figure, same);
        });
}

void ComparePane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        present();
}

void ComparePane::exportChart()
{
    if (m_charts->hasFigure())
        openFigureExport(this, *m_charts->plot()->figure(), "compare-"_L1 + m_chart, m_figures);
}

void ComparePane::exportReport()
{
    if (m_comparison)
        openReportExport(
            this, comparisonSections(),
            [comparison = *m_comparison](const QStringList &wanted) {
                return comparisonReport({comparison}, wanted);
            },
            m_figures);
}

} // namespace ringside
