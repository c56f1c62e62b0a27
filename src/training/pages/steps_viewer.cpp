#include "training/pages/steps_viewer.h"

#include "base/format.h"
#include "gui/kit/banner.h"
#include "gui/kit/controls.h"
#include "gui/viewing/overview_panel.h"
#include "training/charts/step_charts.h"
#include "training/pages/timeline_pane.h"

namespace ringside {

StepsViewer::StepsViewer(steps::StepAnswerPtr answer, const Tune &tune, FigureSettings &figures)
    : Viewer(figures, u"training-"_s), m_answer(std::move(answer)), m_banner(new Banner),
      m_overview(new OverviewPanel([this](std::size_t index) {
          const steps::StepFinding &finding = m_answer->findings.at(index);
          showChart(u"timeline"_s);
          m_timeline->showScene(finding.rank, finding.times, finding.item);
      })),
      m_timeline(new TimelinePane(m_answer->job)), m_network(new QSpinBox)
{
    setLayout(column({m_banner, Stretched{charts()}}, 6));
    charts()->showWidget(m_timeline);
    charts()->showWidget(m_overview);
    const bool isAdvised =
        std::ranges::count(m_answer->findings, u"exposed_transfer"_s, &steps::StepFinding::type)
        > 0;
    charts()->addBesideTabs(pushButton(
        Tr::tr("Tune…"), this,
        [this, tune] {
            if (const Result<void> done =
                    tune(steps::tuningRequest(*m_answer->job, m_answer->collectives));
                !done)
                m_banner->showMessage(Banner::Kind::Information, done.error().text());
        },
        isAdvised ? "primary" : ""));

    m_network->setRange(0, 1'000'000);
    m_network->setSingleStep(100);
    m_network->setSuffix(u" Gb/s"_s);
    m_network->setSpecialValueText(Tr::tr("Unknown"));
    m_network->setKeyboardTracking(false);
    m_network->setAccessibleName(Tr::tr("Network of one node"));
    connect(m_network, &QSpinBox::valueChanged, this,
            [this](int gbps) { holdAgainst({{{}, double(gbps)}, m_cluster.results}); });
    QPushButton *results = pushButton(Tr::tr("Hold Against Results…"), this, [this] {
        askToOpen(this, Tr::tr("Open a Results File"), {u"*.db"_s},
                  [this](const QStringList &paths) {
                      holdAgainst({m_cluster.hardware, paths.value(0)});
                  });
    });
    m_yardsticks = holding(row({new QLabel(Tr::tr("Network of one node:")), m_network, results}));
    charts()->addBesideVariants(m_yardsticks);
    present();
}

void StepsViewer::holdAgainst(const training::Cluster &cluster)
{
    m_judging.start(
        Tr::tr("Analysing"),
        [job = m_answer->job, cluster](const Progress &) {
            return training::answerFor(job, cluster);
        },
        [this, cluster](const Result<steps::StepAnswerPtr> &answer) {
            if (!answer)
                return m_banner->showMessage(Banner::Kind::Error, answer.error().text());
            m_banner->hide();
            std::tie(m_answer, m_cluster) = std::tie(*answer, cluster);
            present();
            redraw();
        });
}

void StepsViewer::present()
{
    m_overview->display(training::stepDigest(*m_answer));
    m_overview->illustrate([job = m_answer->job] { return training::meanStepStrip(*job); }, true);
    emit statusChanged();
}

Viewer::Card StepsViewer::summary() const
{
    const steps::JobSteps &job = *m_answer->job;
    return {
        job.trace->paths.first(),
        job.trace->name,
        m_answer->scale(),
        Tr::tr("%1 a step").arg(steps::formatNanos(job.stepTime())),
        Tr::tr("%1 compute").arg(steps::formatPercent(job.mean[steps::Compute] / job.stepTime())),
        m_answer->findings.empty() ? Tone::Third : Tone::Error};
}

QString StepsViewer::status() const
{
    return Tr::tr("%1 events").arg(formatCount(m_answer->job->trace->events));
}

QJsonObject StepsViewer::state() const
{
    QJsonObject json = Viewer::state();
    json.insert(u"network_gbps"_s, m_cluster.hardware.networkGbps);
    json.insert(u"results"_s, m_cluster.results);
    return json;
}

void StepsViewer::restore(const QJsonObject &json)
{
    const training::Cluster cluster{{{}, json[u"network_gbps"].toDouble()},
                                    json[u"results"].toString()};
    const QSignalBlocker quiet(m_network);
    m_network->setValue(json[u"network_gbps"].toInt());
    if (cluster.hardware.networkGbps > 0 || !cluster.results.isEmpty())
        holdAgainst(cluster);
    Viewer::restore(json);
}

std::vector<ChartPane::Choice> StepsViewer::choices() const
{
    std::vector<ChartPane::Choice> all =
        ChartPane::choicesOf(training::stepCharts(), training::ChartInput{m_answer});
    all.insert(all.begin(), {u"overview"_s, Tr::tr("Answer"), Tr::tr("Answer")});
    return all;
}

QWidget *StepsViewer::prepare(const QString &name)
{
    m_yardsticks->setVisible(name == u"collectives" && m_answer->job->library.endsWith(u"ccl"));
    if (name != u"timeline")
        return name == u"overview" ? m_overview : nullptr;
    m_timeline->display();
    return m_timeline;
}

std::function<Figure()> StepsViewer::figureMaker(const QString &name) const
{
    return makerIn(training::stepCharts(), name,
                   training::ChartInput{m_answer, m_timeline->times()});
}

Viewer::ReportMaker StepsViewer::reportMaker() const
{
    return [answer = m_answer](const QStringList &wanted) {
        return training::stepReport(answer, wanted);
    };
}

Sections StepsViewer::sections() const
{
    return training::stepSections();
}

} // namespace ringside
