#include "base/quantity.h"
#include "cli/selection.h"
#include "cli/summary.h"
#include "cli/terminal.h"

namespace ringside {
namespace {

Result<RunView> viewToDraw(const Arguments &arguments, const ReviewPtr &review)
{
    Measure measure{arguments.text("metric")};
    if (arguments.has("size")) {
        measure.size =
            qint64(std::clamp(parseSize(arguments.text("size")).value_or(-1), -1.0, 1e18));
        if (std::ranges::count(sizesOf(*review), *measure.size) == 0)
            return fail({}, Tr::tr("No table has the size “%1”.").arg(arguments.text("size")),
                        Tr::tr("Give one that was measured, such as 64K."));
    }
    return selectedRuns(arguments, review).and_then([&](const RunView &view) {
        return view.measured(measure);
    });
}

int runAnalyze(const Arguments &arguments, const Graphics &graphics)
{
    const auto sessions = selectedSessions(arguments);
    const Result<RunView> view = sessions.and_then(
        [&](const auto &all) { return viewToDraw(arguments, all.back().back()); });
    if (!view)
        return complain(view.error(), WrongInput);

    const bool draws = asksForFigures(arguments);
    if (!draws && (arguments.has("filter") || arguments.has("metric") || arguments.has("size")))
        printLine(Tr::tr("--filter, --metric and --size apply to charts and reports. The summary "
                         "is of the whole session."),
                  stderr);
    QStringList files;
    if (draws) {
        if (const int status = drawFigures(
                graphics, [&] { return graphics.drawSession(arguments, sessions->back(), *view); },
                files);
            status != Done)
            return status;
    }
    if (arguments.has("json")) {
        printSessionsJson(*sessions, {{u"files"_s, QJsonArray::fromStringList(files)}});
        return Done;
    }
    if (!draws || arguments.has("summary") || arguments.has("all")) {
        for (const SessionReviews &reviews : *sessions) {
            print(&reviews == sessions->data() ? QString() : u"\n"_s);
            printSummary(reviews);
        }
    }
    printWritten(files);
    return Done;
}

} // namespace

Command analyzeCommand()
{
    using enum Option::Kind;
    Command command{"analyze",
                    Tr::tr("Summarise a results file, draw its charts, or write a report"),
                    u"ringside analyze results.db --summary --report report.html"_s,
                    selectionOptions(), runAnalyze};
    command.options.insert(
        command.options.end(),
        {{"--summary", Tr::tr("Print the answer (the default)")},
         {"--plot-convergence", Tr::tr("Draw convergence_plot.png")},
         {"--plot-importance", Tr::tr("Draw parameter_importance.png")},
         {"--plot-distribution", Tr::tr("Draw parameter_distribution.png")},
         {"--all", Tr::tr("The summary and those three charts")},
         {"--export-report", Tr::tr("Write those charts, a CSV and a text report into a folder"),
          Value, "DIR"},
         {"--pair", Tr::tr("The two knobs of the heat map, with a comma between"), Value, "KNOBS"},
         {"--metric", Tr::tr("The metric to draw (default: the objective)"), Value, "NAME"},
         {"--size", Tr::tr("The message size to draw (default: the scored one)"), Value, "BYTES"},
         jsonOption()});
    std::ranges::copy(figureOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
