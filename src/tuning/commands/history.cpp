#include "base/outputs.h"
#include "cli/figure_request.h"
#include "cli/terminal.h"
#include "tuning/charts/history_charts.h"
#include "tuning/history/history_text.h"

namespace ringside {
namespace {

void printHistory(const History &history)
{
    printLine(inked(historyHeadline(history), history.hasProblem() ? Ink::Red : Ink::Bold) + u'\n');
    printTable(trendTable(history), 2, u"  "_s);
    for (const Trend &trend : history.trends) {
        if (history.trends.size() > 1 && trend.changes.empty() && !trend.hasProblem())
            continue;
        printLine(u'\n' + inked(printable(trend.name), Ink::Bold));
        printLine("  "_L1 + printable(trendStatement(trend)));
        for (const TrendChange &change :
             trend.changes | std::views::reverse | std::views::take(12)) {
            if (&change != (trend.standingDrop() ? trend.standingDrop() : &trend.changes.back()))
                printLine("  "_L1 + printable(describeChange(trend, change)));
        }
    }
    if (history.hasProblem())
        printLine(u'\n'
                  + Tr::tr("To see whether a node is at fault: %1")
                        .arg("ringside scan --config config.yaml"_L1));
}

int runHistory(const Arguments &arguments, const Context &context)
{
    const QDateTime since = QDateTime::fromString(arguments.text("since"), Qt::ISODate);
    if (arguments.has("since") && !since.isValid())
        return printError(
            {.cause = Tr::tr("--%1 cannot be “%2”.").arg(u"since"_s, arguments.text("since")),
             .fix = Tr::tr("Give a date such as 2026-03-14, or 2026-03-14T18:00.")},
            WrongInput);
    const Result<HistoryPtr> read = readHistory(arguments.all("DATABASE"), since);
    if (!read)
        return printError(read.error(), WrongInput);
    const History &history = **read;
    FigureRequest output(arguments, context);
    for (int number = 1; const Trend &trend : history.trends)
        output.charts(trendCharts(), trend,
                      history.trends.size() > 1 ? u"workload-%1-"_s.arg(number++) : QString());
    output.reports(historySections(),
                   [&](const QStringList &sections) { return historyReport(history, sections); });
    if (const QString path = arguments.text("junit"); !path.isEmpty())
        output.write(path, [&] { return writeOutput(path, historyJunit(history)); });
    if (const int status = output.finish(); status != Done)
        return status;
    if (arguments.has("json")) {
        printJson(historyJson(history));
    } else {
        printHistory(history);
        printWritten(output.files());
    }
    return arguments.has("fail-on-problem") && history.hasProblem() ? WorkFailed : Done;
}

} // namespace

Command historyCommand()
{
    using enum Option::Kind;
    Command command{
        "history",
        Tr::tr("Show measurements over time, and say what changed"),
        u"ringside history history.db --fail-on-problem --junit history.xml"_s,
        {{"DATABASE", Tr::tr("Results files with measurements, imported logs or sessions"), Values,
          "", Option::Type::ResultsFile},
         {"--since", Tr::tr("Leave out what is older, as after a drop that you accept"), Value,
          "DATE"},
         {"--fail-on-problem",
          Tr::tr("Exit with 1 after a lasting drop, or if the last run failed")},
         {"--junit", Tr::tr("Write JUnit XML, with a test for each workload"), Value, "FILE",
          Option::Type::OutputFile},
         sshConfigOption(),
         jsonOption()},
        runHistory};
    std::ranges::copy(figureOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
