#include "cli/figure_request.h"
#include "cli/terminal.h"
#include "store/results_file.h"
#include "tuning/charts/table_charts.h"
#include "tuning/commands/selection.h"
#include "tuning/commands/summary.h"
#include "tuning/tables/tuner_file.h"

namespace ringside {
namespace {

int showTunerFile(const Arguments &arguments, const Context &context)
{
    const Result<TunerFile> file = readTunerFile(arguments.text("DATABASE"));
    if (!file)
        return printError(file.error(), WrongInput);
    FigureRequest output(arguments, context);
    if (output.isWanted())
        output.figure(tunerFileFigure(*file), arguments.text("plot-file"));
    if (const int status = output.finish(); status != Done)
        return status;
    const QStringList &files = output.files();
    if (arguments.has("json")) {
        QJsonArray rules;
        for (const TunerRule &rule : file->rules) {
            const auto bytes = [](quint64 size) {
                return qint64(std::min<quint64>(size, std::numeric_limits<qint64>::max()));
            };
            rules.append(QJsonObject{{u"line"_s, rule.line},
                                     {u"collective"_s, rule.collective},
                                     {u"from"_s, bytes(rule.from)},
                                     {u"to"_s, bytes(rule.to)},
                                     {u"algorithm"_s, rule.algorithm},
                                     {u"protocol"_s, rule.protocol},
                                     {u"channels"_s, rule.channels},
                                     {u"nodes"_s, rule.conditions[0]},
                                     {u"ranks"_s, rule.conditions[1]}});
        }
        printJson({{u"rules"_s, rules},
                   {u"problems"_s, issuesJson(file->issues)},
                   {u"files"_s, QJsonArray::fromStringList(files)}});
    } else {
        printTable(file->table(), 2);
        printIssues(file->issues, stdout);
        printWritten(files);
    }
    return file->issues.hasErrors() ? WrongInput : Done;
}

int runTableCommand(const Arguments &arguments, const Context &context)
{
    if (const QString path = arguments.text("DATABASE");
        QFileInfo(path).isFile() && !isSqliteFile(path))
        return showTunerFile(arguments, context);
    if (arguments.has("plot-file"))
        return printError({.cause = Tr::tr("--plot-file draws a tuner file."),
                           .fix = Tr::tr("For a session, use analyze --plot size-table.")},
                          WrongInput);
    const auto sessions = selectedSessions(arguments);
    if (!sessions)
        return printError(sessions.error(), WrongInput);
    const Result<std::vector<SizePlan>> plans = sizePlansOf(sessions->back());
    if (!plans)
        return printError(plans.error(), WorkFailed);
    QJsonArray tables;
    std::ranges::transform(*plans, std::back_inserter(tables), &SizePlan::toJson);
    if (arguments.has("json"))
        printJson({{u"tables"_s, tables}});
    else
        std::ranges::for_each(*plans, printSizePlan);
    return Done;
}

} // namespace

Command tableCommand()
{
    Command command{"table",
                    Tr::tr("Show the best setting at each message size, or check a tuner file"),
                    u"ringside table results.db"_s, selectionOptions(), runTableCommand};
    command.options.front().help =
        Tr::tr("A results file or its folder, or a tuner file of NCCL or RCCL");
    std::erase_if(command.options,
                  [](const Option &option) { return option.name == QByteArrayView("--filter"); });
    command.options.push_back({"--plot-file",
                               Tr::tr("Draw a tuner file into this .png, .svg or .pdf"),
                               Option::Kind::Value, "FILE", Option::Type::Drawing});
    command.options.push_back(jsonOption());
    return command;
}

} // namespace ringside
