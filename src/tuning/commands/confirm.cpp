#include "tuning/remote/confirm.h"
#include "cli/terminal.h"
#include "tuning/commands/consent.h"
#include "tuning/commands/selection.h"
#include "tuning/commands/tune.h"

namespace ringside {
namespace {

int runConfirm(const Arguments &arguments, const Context & /*context*/)
{
    const int rounds = arguments.count("rounds", Confirmation().rounds);
    const auto plans =
        targetFrom(arguments)
            .and_then([&](const SshTarget &) { return selectedSessions(arguments); })
            .and_then([&](const std::vector<SessionReviews> &sessions) {
                return assumedVariables(arguments).and_then([&](const Setting &assumed) {
                    return sizePlansOf(sessions.back(), nullptr, assumed);
                });
            });
    if (!plans)
        return printError(plans.error(), WrongInput);
    const Result<std::vector<Session>> planned = plannedConfirmation(*plans, rounds);
    if (!planned)
        return printError(planned.error(), WorkFailed);
    std::vector<Session> stored;
    for (const SizePlan &plan : *plans)
        stored.push_back({plan.review->session().path, plan.review->session().info});
    if (const std::optional<int> status = obtainConsent(
            arguments, stored, *planned, {}, targetFrom(arguments).value_or(SshTarget())))
        return *status;
    const Result<QString> database =
        createConfirmation(*plans, rounds, arguments.text("output-dir"));
    return database ? runAndReport(*database, {}, arguments)
                    : printError(database.error(), WorkFailed);
}

} // namespace

Command confirmCommand()
{
    using enum Option::Kind;
    Command command{"confirm",
                    Tr::tr("Load a session's table by size, and measure it against the defaults "
                           "and the best single setting"),
                    u"ringside confirm results.db --rounds 7"_s, selectionOptions(), runConfirm};
    std::erase_if(command.options,
                  [](const Option &option) { return option.name == QByteArrayView("--filter"); });
    command.options.insert(
        command.options.end(),
        {countOption("--rounds", Tr::tr("Runs of each of the three (default: 5)"), 2, 1000),
         {"--output-dir",
          Tr::tr("Where the new session's folder is made (default: beside the old one)"), Value,
          "DIR"},
         {"--dry-run", Tr::tr("Print the commands, and run nothing")},
         trustOption(),
         assumeOption(),
         hostOption(),
         jsonOption()});
    return command;
}

} // namespace ringside
