#include "tuning/remote/confirm.h"
#include "cli/consent.h"
#include "cli/selection.h"
#include "cli/terminal.h"
#include "cli/tune.h"

namespace ringside {
namespace {

int runConfirm(const Arguments &arguments, const Graphics & /*graphics*/)
{
    const int rounds =
        arguments.has("rounds") ? arguments.text("rounds").toInt() : Confirmation().rounds;
    if (rounds < 2 || rounds > 1000)
        return complain({.cause = Tr::tr("--rounds needs a whole number from 2 to 1000.")},
                        WrongInput);
    const auto plans =
        targetFrom(arguments)
            .and_then([&](const SshTarget &) { return selectedSessions(arguments); })
            .and_then([&](const std::vector<SessionReviews> &sessions) {
                return assumedVariables(arguments).and_then([&](const Setting &assumed) {
                    return sizePlansOf(sessions.back(), nullptr, assumed);
                });
            });
    if (!plans)
        return complain(plans.error(), WrongInput);
    const Result<std::vector<Session>> planned = plannedConfirmation(*plans, rounds);
    if (!planned)
        return complain(planned.error(), WorkFailed);
    std::vector<Session> stored;
    for (const SizePlan &plan : *plans)
        stored.push_back({plan.review->session().path, plan.review->session().info});
    if (const std::optional<int> status = obtainConsent(
            arguments, stored, *planned, {}, targetFrom(arguments).value_or(SshTarget())))
        return *status;
    const Result<QString> database =
        createConfirmation(*plans, rounds, arguments.text("output-dir"));
    return database ? runAndReport(*database, {}, arguments)
                    : complain(database.error(), WorkFailed);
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
        {{"--rounds", Tr::tr("Runs of each of the three (default: 5)"), Value, "N"},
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
