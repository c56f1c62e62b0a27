#include "base/format.h"
#include "base/quantity.h"
#include "cli/command.h"
#include "cli/figure_request.h"
#include "cli/terminal.h"
#include "tuning/analysis/wording.h"
#include "tuning/charts/session_report.h"
#include "tuning/commands/selection.h"

namespace ringside {
namespace {

Result<std::vector<SessionReviews>> sessionsOf(const Arguments &arguments)
{
    QStringList paths = arguments.all("DATABASE");
    if (arguments.has("baseline")) {
        const QString baseline = arguments.text("baseline");
        paths.removeIf([&](const QString &path) { return QFileInfo(path) == QFileInfo(baseline); });
        paths.prepend(baseline);
    }
    std::vector<SessionReviews> sessions;
    for (const QString &path : paths) {
        const auto found = reviewFile(path);
        if (!found)
            return fail(found.error());
        sessions.insert(sessions.end(), found->begin(), found->end());
    }
    if (sessions.size() < 2)
        return fail({}, Tr::tr("There is only one session."),
                    Tr::tr("Name two or more results files."));
    return sessions;
}

void printComparison(const Comparison &comparison)
{
    const RunView &reference = comparison.reference().view;
    printLine(inked(
        printable(u"%1: %2"_s.arg(reference.review->history.workload.title(), reference.title())),
        Ink::Bold));
    printTable(comparison.verdictTable(), 3, u"  "_s);
    if (comparison.differences.empty())
        return;
    printLine(u'\n' + inked(Tr::tr("What differed"), Ink::Bold));
    QList<QStringList> rows = comparison.differenceTable();
    for (QStringList &row : rows) {
        for (QString &cell : row)
            cell = cell.size() > 64 ? cell.left(63) + u'…' : cell;
    }
    printTable(rows, int(rows.first().size()), u"  "_s);
}

int checkForRegressions(const std::vector<Comparison> &comparisons, const std::vector<Gap> &gaps,
                        double allowed)
{
    int status = Done;
    for (const Gap &gap : gaps)
        status = printError({.cause = gap.text()}, WorkFailed);
    for (const Comparison &comparison : comparisons) {
        for (const Comparison::Entry &entry : comparison.entries) {
            // An impossible comparison fails the check, because passing it would hide a broken
            // cluster.
            if (!entry.obstacle.isEmpty())
                status = printError({entry.name, 0, comparison.verdict(entry)}, WorkFailed);
            else if (entry.percent.value_or(0) < -allowed)
                status = printError({entry.name, 0,
                                     Tr::tr("Slower by more than %1 %: %2")
                                         .arg(exactNumber(allowed), comparison.verdict(entry))},
                                    WorkFailed);
        }
    }
    return status;
}

void drawComparisons(FigureRequest &output, const std::vector<Comparison> &comparisons)
{
    for (std::size_t i = 0; i < comparisons.size(); ++i)
        output.charts(comparisonCharts(), comparisons[i],
                      comparisons.size() > 1 ? u"compare-%1-"_s.arg(i + 1) : u"compare-"_s);
    output.reports(comparisonSections(), [&](const QStringList &sections) {
        return comparisonReport(comparisons, sections);
    });
}

int runCompare(const Arguments &arguments, const Context &context)
{
    const std::optional<double> allowed =
        parseNumber(arguments.text("fail-if-slower").remove(u'%').trimmed());
    if (arguments.has("fail-if-slower") && allowed.value_or(-1) < 0)
        return printError({.cause = Tr::tr("--fail-if-slower needs a percentage of 0 or more.")},
                          WrongInput);
    const Result<std::vector<SessionReviews>> sessions = sessionsOf(arguments);
    if (!sessions)
        return printError(sessions.error(), WrongInput);
    const std::vector<Comparison> comparisons = compareByWorkload(*sessions);
    const std::vector<Gap> gaps = gapsBetween(*sessions);

    FigureRequest output(arguments, context);
    if (output.isWanted())
        drawComparisons(output, comparisons);
    if (const int status = output.finish(); status != Done)
        return status;
    const QStringList &files = output.files();
    if (arguments.has("json")) {
        QJsonArray all;
        for (const Comparison &comparison : comparisons)
            all.append(comparison.toJson());
        QJsonArray missing;
        for (const Gap &gap : gaps)
            missing.append(
                QJsonObject{{u"session"_s, gap.session}, {u"workload"_s, gap.workload.toJson()}});
        printJson({{u"comparisons"_s, all},
                   {u"missing"_s, missing},
                   {u"files"_s, QJsonArray::fromStringList(files)}});
    } else {
        for (const Comparison &comparison : comparisons) {
            print(&comparison == comparisons.data() ? QString() : u"\n"_s);
            printComparison(comparison);
        }
        for (const Gap &gap : gaps)
            printLine(u'\n' + inked(printable(gap.text()), Ink::Yellow));
        printWritten(files);
    }
    return allowed ? checkForRegressions(comparisons, gaps, *allowed) : Done;
}

} // namespace

Command compareCommand()
{
    using enum Option::Kind;
    Command command{
        "compare",
        Tr::tr("Put sessions side by side"),
        u"ringside compare last-week.db tonight.db --fail-if-slower 5"_s,
        {{"DATABASE", Tr::tr("Results files; the first is the baseline"), Values, "",
          Option::Type::ResultsFile},
         {"--baseline", Tr::tr("Another file to take as the baseline"), Value, "DB",
          Option::Type::ResultsFile},
         {"--fail-if-slower",
          Tr::tr(
              "Exit with 1 if a workload is slower by more than this, missing or not comparable"),
          Value, "PERCENT"},
         sshConfigOption(),
         jsonOption()},
        runCompare};
    std::ranges::copy(figureOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
