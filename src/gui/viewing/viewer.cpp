#include "gui/viewing/viewer.h"

#include "gui/viewing/export_dialogs.h"

namespace ringside {

Viewer::Viewer(FigureSettings &figures, QString prefix)
    : m_figures(figures), m_prefix(std::move(prefix)),
      m_charts(new ChartPane(ChartPane::Style::Roomy))
{
    connect(m_charts, &ChartPane::chosen, this, &Viewer::showChart);
    connect(m_charts, &ChartPane::exportRequested, this, &Viewer::exportChart);
}

QJsonObject Viewer::state() const
{
    return {{u"chart"_s, m_charts->current()}};
}

void Viewer::restore(const QJsonObject &json)
{
    showChart(json[u"chart"].toString());
}

void Viewer::showChart(const QString &name)
{
    m_charts->setChoices(choices(), name);
    const QString current = m_charts->current();
    const std::function<Figure()> make = figureMaker(current);
    if (QWidget *widget = prepare(current)) {
        m_drawing.cancel();
        return m_charts->showWidget(widget, bool(make));
    }
    m_drawing.start(
        Tr::tr("Drawing"),
        [make](const Progress &) { return std::make_shared<const Figure>(make()); },
        [this, current](const std::shared_ptr<const Figure> &figure) {
            m_charts->showFigure(figure, std::exchange(m_drawn, current) == current);
        });
}

void Viewer::exportChart()
{
    const std::function<Figure()> make = figureMaker(m_charts->current());
    if (!make)
        return exportReport();
    m_exporting.start(
        Tr::tr("Drawing"), [make](const Progress &) { return make(); },
        [this, name = m_prefix + m_charts->current()](const Figure &figure) {
            if (!figure.panels.empty())
                openFigureExport(this, figure, name, m_figures);
        });
}

void Viewer::exportReport()
{
    openReportExport(this, sections(), reportMaker(), m_figures);
}

} // namespace ringside
