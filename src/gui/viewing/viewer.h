#pragma once

#include "figures/report.h"
#include "gui/kit/job.h"
#include "gui/viewing/chart_pane.h"
#include "gui/viewing/workspace.h"

namespace ringside {

/// Shows a profile, a trace or a comparison of them, with its charts behind tabs. It is used on the
/// GUI thread.
class Viewer : public QWidget
{
    Q_OBJECT

public:
    /// A card describes the viewer in the page's list.
    struct Card {
        QString path;
        QString name;
        QString firstDetail;
        QString secondDetail;
        QString verdict;
        Tone tone = Tone::Text;
    };
    virtual Card summary() const { return {}; }

    /// Returns how the user is looking at it, so that a workspace can keep that.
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
    /// The functions that these two return run off the GUI thread. The first is empty for a choice
    /// that is not a chart.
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
