#include "base/shell.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "tuning/commands/selection.h"
#include "tuning/commands/summary.h"
#include "tuning/import/importer.h"

namespace ringside {
namespace {

Result<ImportOptions> importOptionsOf(const Arguments &arguments)
{
    ImportOptions options{arguments.text("objective"), {}, arguments.count("network-gbps", 0)};
    for (const QString &text : arguments.all("factor")) {
        const Result<Factor> factor = Factor::parse(text);
        if (!factor)
            return fail(factor.error());
        options.factors.push_back(*factor);
    }
    return options;
}

QJsonArray proposalsJson(const std::vector<FactorProposal> &proposals)
{
    QJsonArray json;
    for (const FactorProposal &proposal : proposals)
        json.append(QJsonObject{{u"name"_s, proposal.factor.name()},
                                {u"pattern"_s, proposal.factor.pattern()},
                                {u"values"_s, QJsonArray::fromStringList(proposal.values)}});
    return json;
}

void printProposals(const std::vector<FactorProposal> &proposals)
{
    if (proposals.empty())
        return;
    printLine(
        u'\n'
        + inked(Tr::tr("Runs that count as repeats have paths that differ. If that marks another "
                       "set-up, import again with:"),
                Ink::Yellow));
    for (const FactorProposal &proposal : proposals)
        printLine(
            "  --factor "_L1
            + printable(shellQuote(proposal.factor.name() + u'=' + proposal.factor.pattern())));
}

int runImport(const Arguments &arguments, const Context & /*context*/)
{
    const QString database = arguments.text("into");
    if (database.isEmpty())
        return printError({.cause = Tr::tr("--into is missing."),
                           .fix = Tr::tr("Name the results file to make or add to.")},
                          WrongInput);
    const Result<ImportSummary> summary =
        importOptionsOf(arguments).and_then([&](const ImportOptions &options) {
            return importRuns(arguments.all("PATH"), database, options);
        });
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
    for (const QString &note : summary->notes)
        printLine(printable(note), json ? stderr : stdout);
    if (foundNothing)
        return printError({.cause = Tr::tr("No run was found."),
                           .fix = Tr::tr("Give logs of nccl-tests, rccl-tests, OSU, IMB or oneCCL, "
                                         "or a CSV of the legacy tool.")},
                          WrongInput);
    auto sessions = reviewFile(database);
    if (!sessions)
        return printError(sessions.error(), WorkFailed);
    std::erase_if(*sessions, [](const SessionReviews &reviews) {
        return reviews.front()->session().info.origin != Origin::Imported;
    });
    if (json) {
        printSessionsJson(*sessions,
                          {{u"added"_s, summary->added},
                           {u"known"_s, summary->known},
                           {u"skipped"_s, skipped},
                           {u"proposed_factors"_s, proposalsJson(summary->advisedFactors)}});
        return Done;
    }
    printLine(Tr::tr("Added %n run(s); %1 were there already.", nullptr, summary->added)
                  .arg(summary->known)
              + u'\n');
    std::ranges::for_each(*sessions, printSummary);
    printProposals(summary->advisedFactors);
    return Done;
}

} // namespace

Command importCommand()
{
    using enum Option::Kind;
    return {
        "import",
        Tr::tr("Make a session of existing logs and CSVs"),
        u"ringside import logs/ --into study.db"_s,
        {{"PATH", Tr::tr("Files, and folders to search"), Values},
         {"--into", Tr::tr("The results file to make or add to"), Value, "DB"},
         {"--objective",
          Tr::tr("The metric to rank by (default: busbw_oop_geomean, or busbw_oop at one size)"),
          Value, "NAME"},
         {"--factor", Tr::tr("Rank by a part of the files’ paths, such as 'nccl=nccl-([0-9.]+)'"),
          Values, "NAME=PATTERN"},
         networkOption(),
         jsonOption()},
        runImport};
}

} // namespace ringside
