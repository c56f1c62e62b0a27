#pragma once

#include "figures/report.h"
#include "gui/kit/job.h"
#include "gui/viewing/chart_pane.h"
#include "gui/viewing/workspace.h"

namespace ringside {

/// A profile, a trace or a comparison of them, with its charts behind tabs.
class Viewer : public QWidget
{
    Q_OBJECT

public:
    /// For the page's list.
    struct Card {
        QString path;
        QString name;
        QString firstDetail;
        QString secondDetail;
        QString verdict;
        Tone tone = Tone::Text;
    };
    virtual Card summary() const { return {}; }

    /// How the user is looking at it, for a workspace.
    virtual QJsonObject state() const;
    virtual void restore(const QJsonObject &json);

    void showChart(const QString &name);
    void exportChart();
    void exportReport();
    virtual QString status() const { return {}; }

signals:
    void statusChanged();

protected:
    using ReportMaker = std::function<Report(const QStringList &)>;

    /// `prefix` goes before the names of its charts, in file names and settings.
    Viewer(FigureSettings &figures, QString prefix);

    ChartPane *charts() const { return m_charts; }
    void redraw() { showChart(m_charts->current()); }

    virtual std::vector<ChartPane::Choice> choices() const = 0;
    /// Shows the controls of a choice. Returns the widget that stands in for its chart, if any.
    virtual QWidget *prepare(const QString & /*name*/) { return nullptr; }
    /// These two run off the GUI thread. The first is empty for a choice that is no chart.
    virtual std::function<Figure()> figureMaker(const QString &name) const = 0;
    virtual ReportMaker reportMaker() const = 0;
    virtual Sections sections() const = 0;

    template<typename Input>
    static std::function<Figure()> makerIn(const std::vector<Chart<Input>> &all,
                                           const QString &name, const Input &input)
    {
        const auto chart = std::ranges::find(all, name, &Chart<Input>::name);
        return chart == all.end() ? std::function<Figure()>()
                                  : [make = chart->make, input] { return make(input); };
    }

private:
    FigureSettings &m_figures;
    QString m_prefix;
    ChartPane *m_charts;
    QString m_drawn;
    Job m_drawing;
    Job m_exporting;
};

} // namespace ringside
