#include "cli/command.h"
#include "cli/terminal.h"
#include "tuning/commands/selection.h"
#include "tuning/commands/summary.h"
#include "tuning/import/importer.h"

namespace ringside {
namespace {

int runImport(const Arguments &arguments, const Context & /*context*/)
{
    const QString database = arguments.text("into");
    if (database.isEmpty())
        return printError({.cause = Tr::tr("--into is missing."),
                           .fix = Tr::tr("Name the results file to make or add to.")},
                          WrongInput);
    const Result<ImportSummary> summary =
        importRuns(arguments.all("PATH"), database, arguments.text("objective"));
    if (!summary)
        return printError(summary.error(), WrongInput);

    const bool json = arguments.has("json");
    const bool foundNothing = summary->added + summary->known == 0;
    QJsonArray skipped;
    for (const Problem &problem : summary->skipped) {
        printLine(Tr::tr("Skipped %1").arg(printable(problem.text())),
                  json || foundNothing ? stderr : stdout);
        skipped.append(QJsonObject{{u"file"_s, problem.file},
                                   {u"line"_s, problem.line},
                                   {u"reason"_s, problem.message()}});
    }
    if (foundNothing)
        return printError(
            {.cause = Tr::tr("No run was found."),
             .fix = Tr::tr(
                 "Give logs of nccl-tests, rccl-tests, OSU or IMB, or a CSV of the legacy tool.")},
            WrongInput);
    auto sessions = reviewFile(database);
    if (!sessions)
        return printError(sessions.error(), WorkFailed);
    std::erase_if(*sessions, [](const SessionReviews &reviews) {
        return reviews.front()->session().info.origin != Origin::Imported;
    });
    if (json) {
        printSessionsJson(
            *sessions,
            {{u"added"_s, summary->added}, {u"known"_s, summary->known}, {u"skipped"_s, skipped}});
        return Done;
    }
    printLine(Tr::tr("Added %n run(s); %1 were there already.", nullptr, summary->added)
                  .arg(summary->known)
              + u'\n');
    std::ranges::for_each(*sessions, printSummary);
    return Done;
}

} // namespace

Command importCommand()
{
    using enum Option::Kind;
    return {"import",
            Tr::tr("Make a session of existing logs and CSVs"),
            u"ringside import logs/ --into study.db"_s,
            {{"PATH", Tr::tr("Files, and folders to search"), Values},
             {"--into", Tr::tr("The results file to make or add to"), Value, "DB"},
             {"--objective",
              Tr::tr("The metric to rank by (default: avg_busbw, or busbw_oop at one size)"), Value,
              "NAME"},
             jsonOption()},
            runImport};
}

} // namespace ringside
