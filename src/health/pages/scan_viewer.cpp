#include "health/pages/scan_viewer.h"

#include "gui/kit/controls.h"
#include "gui/viewing/overview_panel.h"
#include "health/pages/finding_card.h"

namespace ringside {

ScanViewer::ScanViewer(QString path, health::ScanAnswerPtr answer, FigureSettings &figures)
    : Viewer(figures, u"scan-"_s), m_answer(std::move(answer)),
      m_overview(new OverviewPanel([this](std::size_t) { showChart(choices().at(1).name); }))
{
    const Digest digest = m_answer->digest();
    const QString name = QFileInfo(path).fileName();
    m_card = {std::move(path),
              name,
              Tr::tr("%n node(s)", nullptr, m_answer->tests.nodes.size()),
              {},
              digest.headline,
              m_answer->hasProblem() ? Tone::Error : Tone::Text};
    m_overview->display(digest);
    m_overview->illustrate([own = m_answer] { return health::scanCharts().front().make(*own); });
    charts()->showWidget(m_overview);
    QBoxLayout *parts = column({Stretched{charts()}});
    if (!m_answer->excludeFlag().isEmpty())
        parts->addLayout(row({Stretched{scriptBox(m_answer->excludeFlag())},
                              Stretched{scriptBox(m_answer->drainCommand()), 2}}));
    setLayout(parts);
}

std::vector<ChartPane::Choice> ScanViewer::choices() const
{
    std::vector<ChartPane::Choice> all = ChartPane::choicesOf(health::scanCharts(), *m_answer);
    all.insert(all.begin(), {u"overview"_s, Tr::tr("Answer"), Tr::tr("Answer")});
    return all;
}

QWidget *ScanViewer::prepare(const QString &name)
{
    return name == u"overview" ? m_overview : nullptr;
}

std::function<Figure()> ScanViewer::figureMaker(const QString &name) const
{
    const auto chart =
        std::ranges::find(health::scanCharts(), name, &Chart<health::ScanAnswer>::name);
    if (chart == health::scanCharts().end())
        return {};
    return [make = chart->make, own = m_answer] { return make(*own); };
}

Viewer::ReportMaker ScanViewer::reportMaker() const
{
    return [own = m_answer](const QStringList &sections) {
        return health::scanReport(*own, sections);
    };
}

} // namespace ringside
