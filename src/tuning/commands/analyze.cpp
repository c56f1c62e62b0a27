#include "base/csv.h"
#include "base/outputs.h"
#include "cli/figure_request.h"
#include "cli/terminal.h"
#include "tuning/analysis/exports.h"
#include "tuning/charts/session_report.h"
#include "tuning/commands/selection.h"
#include "tuning/commands/summary.h"

namespace ringside {
namespace {

Result<RunView> viewToDraw(const Arguments &arguments, const ReviewPtr &review)
{
    Measure measure{arguments.text("metric")};
    if (arguments.has("size")) {
        measure.size = arguments.bytes("size", 0);
        if (std::ranges::count(sizesOf(*review), *measure.size) == 0)
            return fail({}, Tr::tr("No table has the size “%1”.").arg(arguments.text("size")),
                        Tr::tr("Give one that was measured, such as 64K."));
    }
    return selectedRuns(arguments, review).and_then([&](const RunView &view) {
        return view.measured(measure);
    });
}

/// Returns the charts that can follow the flags, and refuses a flag that would not act on a chart
/// which is asked for by name.
std::vector<Chart<ChartInput>> chartsThatFollow(FigureRequest &output, const Arguments &arguments,
                                                const RunView &view)
{
    const QStringList named =
        (arguments.all("plot") + arguments.all("sections")).join(u',').split(u',');
    std::vector<Chart<ChartInput>> charts;
    for (const Chart<ChartInput> &chart : sessionCharts()) {
        if (const QString flag = optionIgnoredBy(chart.name, view); flag.isEmpty())
            charts.push_back(chart);
        else if (named.contains(chart.name))
            output.reject(
                {.cause = Tr::tr("The chart %1 cannot follow --%2.").arg(chart.name, flag),
                 .fix = Tr::tr("Leave out one of the two.")});
    }
    if (arguments.has("pair") && !named.contains(u"heat-map") && !named.contains(u"all")
        && (!arguments.has("report") || arguments.has("sections")))
        output.reject({.cause = Tr::tr("--%1 needs --%2.").arg(u"pair"_s, u"plot heat-map"_s)});
    return charts;
}

void drawSession(FigureRequest &output, const Arguments &arguments, const SessionReviews &reviews,
                 const RunView &view)
{
    struct LegacyChart {
        const char *flag;
        QString file;
        Figure (*make)(const ChartInput &);
    };
    const std::array<LegacyChart, 3> legacyCharts = {
        {{"plot-convergence", u"convergence_plot."_s, convergenceChart},
         {"plot-importance", u"parameter_importance."_s, importanceChart},
         {"plot-distribution", u"parameter_distribution."_s, knobChart}}};
    const QStringList pair = output.listed("pair", view.session().info.knobs);
    const ChartInput input{view, reviews, {}, pair.value(0), pair.value(1)};
    const QDir folder(arguments.text("export-report"));
    for (const LegacyChart &chart : legacyCharts) {
        if (arguments.has(chart.flag) || arguments.has("all"))
            output.figure(chart.make(input), output.inFolder(chart.file + output.format()));
        if (arguments.has("export-report"))
            output.figure(chart.make(input), folder.filePath(chart.file + "png"_L1));
    }
    if (arguments.has("export-report")) {
        const QString table = folder.filePath(u"optimization_results.csv"_s);
        output.write(table,
                     [&] { return writeCsvOutput(table, csvText(legacyRunTable(view)).toUtf8()); });
        const QString text = folder.filePath(u"analysis_report.txt"_s);
        output.write(text, [&] {
            return writeOutput(
                text,
                plainText(sessionReport(input, {u"answer"_s, u"failures"_s, u"runs"_s})).toUtf8(),
                {.ownPattern = u"Ringside|OPTIMIZATION"_s});
        });
    }
    output.charts(chartsThatFollow(output, arguments, view), input, {});
    output.reports(sessionSections(),
                   [&](const QStringList &sections) { return sessionReport(input, sections); });
}

int runAnalyze(const Arguments &arguments, const Context &context)
{
    const auto sessions = selectedSessions(arguments);
    const Result<RunView> view = sessions.and_then(
        [&](const auto &all) { return viewToDraw(arguments, all.back().back()); });
    if (!view)
        return printError(view.error(), WrongInput);

    const bool draws = arguments.hasAny(Option::Type::Drawing);
    if (!draws && (arguments.has("filter") || arguments.has("metric") || arguments.has("size")))
        printLine(Tr::tr("--filter, --metric and --size apply to charts and reports. The summary "
                         "is of the whole session."),
                  stderr);
    FigureRequest output(arguments, context);
    if (draws)
        drawSession(output, arguments, sessions->back(), *view);
    if (const int status = output.finish(); status != Done)
        return status;
    const QStringList &files = output.files();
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
         {"--plot-convergence", Tr::tr("Draw convergence_plot.png"), Flag, "",
          Option::Type::Drawing},
         {"--plot-importance", Tr::tr("Draw parameter_importance.png"), Flag, "",
          Option::Type::Drawing},
         {"--plot-distribution", Tr::tr("Draw parameter_distribution.png"), Flag, "",
          Option::Type::Drawing},
         {"--all", Tr::tr("The summary and those three charts"), Flag, "", Option::Type::Drawing},
         {"--export-report", Tr::tr("Write those charts, a CSV and a text report into a folder"),
          Value, "DIR", Option::Type::Drawing},
         {"--pair", Tr::tr("The two knobs of the heat map, with a comma between"), Value, "KNOBS"},
         {"--metric", Tr::tr("The metric to draw (default: the objective)"), Value, "NAME"},
         bytesOption("--size", Tr::tr("The message size to draw (default: the scored one)")),
         jsonOption()});
    std::ranges::copy(figureOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
