#include "cli/terminal.h"
#include "store/session_labels.h"
#include "tuning/commands/selection.h"

namespace ringside {
namespace {

int runLabel(const Arguments &given, const Context & /*context*/)
{
    const Arguments arguments = given.allowing({u"workload"_s});
    const Overrides labels = labelsFrom(arguments);
    if (labels.isEmpty())
        return printError({.cause = Tr::tr("Give --name or --note. An empty text removes one.")},
                          WrongInput);
    const auto sessions = selectedSessions(arguments);
    if (!sessions)
        return printError(sessions.error(), WrongInput);
    const SessionReviews &reviews = sessions->back();
    const Result<void> stored =
        storeLabels(reviews.back()->session().path, sessionsOf(reviews), labels);
    return stored ? Done : printError(stored.error(), WorkFailed);
}

} // namespace

Command labelCommand()
{
    using enum Option::Kind;
    Command command{
        "label",
        Tr::tr("Give a session a name or a note"),
        uR"(ringside label results.db --name "After the firmware update")"_s,
        {{"DATABASE", Tr::tr("A results file, or its folder"), Value},
         {"--session", Tr::tr("Which session, where the file has several"), Value, "ID"}},
        runLabel};
    std::ranges::copy(labelOptions(), std::back_inserter(command.options));
    return command;
}

} // namespace ringside
