#include "base/statistics.h"
#include "tuning/charts/chart_parts.h"

namespace ringside {

Figure runTimeChart(const ChartInput &input)
{
    using enum Series::Kind;
    const RunView &view = input.view;
    Figure figure = startFigure(view, Tr::tr("Run time"), Tr::tr("From launch to exit."));
    Series good{Dots, Tr::tr("Succeeded"), Tone::First};
    Series failed{Dots, Tr::tr("Failed"), Tone::Error};
    std::vector<double> seconds;
    for (const int row : view.rows) {
        if (const Run &run = view.run(row); run.seconds > 0 && run.isFinished()) {
            (run.state == RunState::Ok ? good : failed)
                .marks.push_back({double(run.id), run.seconds, run.id});
            seconds.push_back(run.seconds);
        }
    }
    if (seconds.empty()) {
        if (!view.rows.empty())
            figure.missing = Tr::tr("These logs do not say how long their runs took.");
        return figure;
    }
    figure.missing.clear();
    figure.panels.push_back(
        {.x = runAxis(),
         .y = {.title = Tr::tr("Run time (s)"), .fromZero = true, .filterName = u"seconds"_s},
         .series = {{Rule, Tr::tr("Median"), Tone::Muted, {{0, median(seconds)}}}, good, failed}});
    return figure;
}

} // namespace ringside
