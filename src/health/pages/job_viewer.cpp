#include "health/pages/job_viewer.h"

#include "explain/job_facts.h"
#include "gui/kit/controls.h"
#include "gui/kit/text_table.h"
#include "health/charts/job_charts.h"
#include "health/pages/finding_card.h"
#include "health/pages/log_view.h"
#include "render/plot_widget.h"

namespace ringside {
namespace {

QWidget *factColumn(const explain::JobLog &log, int width)
{
    QBoxLayout *list = column({}, 9);
    for (const auto &[title, value] : explain::factsInWords(log)) {
        QLabel *text = plainLabel(value);
        text->setMinimumWidth(1); // Otherwise one long word would widen the page.
        list->addLayout(column({plainLabel(title, "secondary"), text}, 0));
    }
    list->addStretch();
    QWidget *facts = holding(list);
    facts->setFixedWidth(width);
    return facts;
}

} // namespace

JobViewer::JobViewer(QString path, health::JobInput input, health::OpenJob job, Measure measure,
                     FigureSettings &figures)
    : Viewer(figures, u"health-"_s), m_path(std::move(path)), m_input(std::move(input)),
      m_job(std::move(job)), m_measure(std::move(measure)), m_answer(new QScrollArea(this)),
      m_table(new TextTable(this)), m_log(new LogView(explanation()->log)),
      m_gpu(narrowCombo(Tr::tr("GPU"), 14)), m_network(new QSpinBox)
{
    const explain::JobLog &log = *explanation()->log;
    m_tables = {{u"hosts"_s, health::hostTable(log)},
                {u"variables"_s, health::variableTable(log)},
                {u"algorithms"_s, health::algorithmTable(log)}};
    m_answer->setFrameShape(QFrame::NoFrame);
    m_answer->setWidgetResizable(true);
    m_answer->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_answer->setAccessibleName(Tr::tr("Answer"));
    m_answer->setObjectName(u"answer"_s);
    m_answer->setStyleSheet(u"#answer, #answerContent { background: transparent }"_s);
    m_table->setAccessibleName(Tr::tr("Facts"));
    for (QWidget *widget : std::initializer_list<QWidget *>{m_table, m_log, m_answer})
        charts()->showWidget(widget);
    setLayout(column({Stretched{charts()}, hardwareRow()}));
    showAnswer();
}

health::JobInput JobViewer::inputOf(const QString &path, const QJsonObject &state)
{
    return {QStringList{path} + state[u"more_paths"].toVariant().toStringList(),
            state[u"run"].toInteger(),
            {state[u"gpu"].toString(), state[u"network_gbps"].toDouble()}};
}

QJsonObject JobViewer::state() const
{
    QJsonObject json = Viewer::state();
    json.insert(u"more_paths"_s, QJsonArray::fromStringList(m_input.paths.mid(1)));
    json.insert(u"run"_s, m_input.run);
    json.insert(u"gpu"_s, m_input.given.gpu);
    json.insert(u"network_gbps"_s, m_input.given.networkGbps);
    return json;
}

Viewer::Card JobViewer::summary() const
{
    const explain::Explanation &job = *explanation();
    const explain::JobLog &log = *job.log;
    QStringList scale;
    if (log.ranks() > 0)
        scale << Tr::tr("%n rank(s)", nullptr, log.ranks());
    if (log.nodes() > 0)
        scale << Tr::tr("%n node(s)", nullptr, log.nodes());
    return {m_path,
            job.name,
            scale.join(", "_L1),
            (log.library + u' ' + (log.versions.empty() ? QString() : log.versions.begin()->first))
                .trimmed(),
            job.hasProblem() ? job.findings.front().rule : Tr::tr("No problem found"),
            job.hasProblem() ? Tone::Error : Tone::Text};
}

QWidget *JobViewer::hardwareRow()
{
    const explain::Hardware found = explain::Hardware::of(*explanation()->log);
    m_gpu->addItem(found.gpu.isEmpty() ? Tr::tr("Unknown") : Tr::tr("From the log"), QString());
    for (const QString &name : explain::gpuModelNames())
        m_gpu->addItem(name, name);
    m_gpu->setCurrentIndex(std::max(0, m_gpu->findData(m_input.given.gpu)));
    m_network->setRange(0, 1'000'000);
    m_network->setSingleStep(100);
    m_network->setSuffix(u" Gb/s"_s);
    m_network->setSpecialValueText(found.networkGbps > 0 ? Tr::tr("From the log")
                                                         : Tr::tr("Unknown"));
    m_network->setKeyboardTracking(false);
    m_network->setValue(int(m_input.given.networkGbps));
    m_network->setAccessibleName(Tr::tr("Network of one node"));
    m_network->setToolTip(
        Tr::tr("The summed line rate of the NICs that the job uses on a node, in Gb/s"));
    connect(m_gpu, &QComboBox::activated, this, &JobViewer::judgeAgain);
    connect(m_network, &QSpinBox::valueChanged, this, &JobViewer::judgeAgain);
    QWidget *bar =
        holding(row({new QLabel(Tr::tr("For the ceiling, the GPU:")), m_gpu,
                     new QLabel(Tr::tr("Network of one node:")), m_network, Stretched{}}),
                2);
    bar->setHidden(explanation()->log->debugLines == 0 && explanation()->curves.empty());
    return bar;
}

void JobViewer::judgeAgain()
{
    m_input.given = {m_gpu->currentData().toString(), double(m_network->value())};
    m_judging.start(
        {}, [job = m_job, given = m_input.given](const Progress &) { return job.with(given); },
        [this](const health::OpenJob &job) {
            m_job = job;
            showAnswer();
            redraw();
            emit statusChanged();
        });
}

void JobViewer::showAnswer()
{
    const explain::Explanation &job = *explanation();
    QLabel *headline = headingLabel(job.headline(), 1.45);
    headline->setObjectName(u"headline"_s);
    QBoxLayout *left = column({headline}, 10);
    const FindingActions actions{
        [this](const explain::Evidence &evidence) {
            m_log->showLine(evidence.source, evidence.line);
            showChart(u"log"_s);
        },
        [this](const Setting &variables) { m_measure(variables, m_job.database); }};
    for (const explain::Finding &finding : job.findings)
        left->addWidget(findingCard(*job.log, finding, finding.cause == job.headline(), actions));
    const auto addSection = [&](const QString &title, QStringList sentences) {
        sentences.removeAll(QString());
        sentences.removeAll(job.headline());
        if (!sentences.isEmpty())
            left->addLayout(column(
                {headingLabel(title, 1.05), plainLabel(sentences.join(u'\n'), "secondary")}, 4));
    };
    addSection(Tr::tr("Is the number good?"),
               QStringList{job.verdict()} + health::ceilingNotes(job));
    if (!job.curves.empty()) {
        Figure figure = health::jobCharts().front().make(explanation());
        figure.title.clear();
        figure.caption.clear();
        auto *plot = new PlotWidget;
        plot->setFigure(std::make_shared<const Figure>(std::move(figure)));
        plot->setFocusPolicy(Qt::NoFocus);
        plot->setFixedHeight(19 * fontMetrics().height());
        left->addWidget(plot, 10);
    }
    addSection(Tr::tr("What this cannot show"),
               job.log->notices + job.limits()
                   + QStringList{job.wantsBetterLog()
                                     ? Tr::tr("For a log that shows more, run the job with:")
                                     : QString()});
    if (job.wantsBetterLog())
        left->addWidget(scriptBox(explain::collectingScript()));
    left->addStretch();

    const int scrolled = m_answer->verticalScrollBar()->value();
    m_answer->setWidget(
        holding(row({Stretched{left}, factColumn(*job.log, 12 * fontMetrics().height())}, 24), 12));
    m_answer->widget()->setObjectName(u"answerContent"_s);
    m_answer->widget()->setAutoFillBackground(false);
    m_answer->verticalScrollBar()->setValue(scrolled);
}

std::vector<ChartPane::Choice> JobViewer::choices() const
{
    std::vector<ChartPane::Choice> all = ChartPane::choicesOf(health::jobCharts(), explanation());
    all.insert(all.begin(), {u"overview"_s, Tr::tr("Answer"), Tr::tr("Answer")});
    for (const auto &[name, title] : {std::pair(u"hosts"_s, Tr::tr("Hosts")),
                                      {u"variables"_s, Tr::tr("Variables")},
                                      {u"algorithms"_s, Tr::tr("Algorithms")}}) {
        if (!m_tables[name].isEmpty())
            all.push_back({name, title, title});
    }
    if (explanation()->log->flightRecords.empty() || explanation()->log->debugLines > 0
        || !explanation()->log->watchdog.empty())
        all.push_back({u"log"_s, Tr::tr("Log"), Tr::tr("Log")});
    return all;
}

QWidget *JobViewer::prepare(const QString &name)
{
    if (m_tables.contains(name)) {
        m_table->setRows(m_tables[name]);
        return m_table;
    }
    if (name != u"log")
        return name == u"overview" ? m_answer : nullptr;
    m_log->showAnything();
    return m_log;
}

std::function<Figure()> JobViewer::figureMaker(const QString &name) const
{
    return makerIn(health::jobCharts(), name, explanation());
}

Viewer::ReportMaker JobViewer::reportMaker() const
{
    return [job = explanation()](const QStringList &sections) {
        return health::jobReport(job, sections);
    };
}

Sections JobViewer::sections() const
{
    return health::jobSections();
}

} // namespace ringside
