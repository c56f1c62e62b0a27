#include "tuning/commands/consent.h"

#include "base/shell.h"
#include "cli/terminal.h"
#include "tuning/remote/placement.h"
#include "tuning/session/trust.h"

namespace ringside {
namespace {

/// Prints a script without control characters, which could hide a line from the user who is about
/// to agree to it.
void printVisibly(const QString &script, FILE *stream)
{
    for (const QString &line : script.trimmed().split(u'\n'))
        printLine(printable(line), stream);
}

bool userAgrees()
{
    print(Tr::tr("Run these commands? [y/N] "), stderr);
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == u"y" || answer == u"yes";
}

} // namespace

Option trustOption()
{
    return {"--trust", Tr::tr("Run the commands of a file that you did not make, without asking")};
}

void printScript(const Arguments &arguments, const QString &script)
{
    if (arguments.has("json"))
        printJson({{u"script"_s, script}});
    else
        isTerminal(stdout) ? printVisibly(script, stdout) : print(script);
}

std::optional<int> obtainConsent(const Arguments &arguments, std::span<const Session> stored,
                                 std::span<const Session> planned, const Overrides &overrides,
                                 const SshTarget &target)
{
    const bool isDry = arguments.has("dry-run");
    if (!isDry && (arguments.has("trust") || !needsConsent(stored)))
        return std::nullopt;
    const Result<QString> script = previewOf(planned, overrides, target);
    if (!script)
        return printError(script.error(), WrongInput);
    if (isDry) {
        printScript(arguments, *script + shellComment(Tr::tr("Nothing was run.")));
        return Done;
    }
    printLine(Tr::tr("This session was not made by you on this machine. It would run:"), stderr);
    printVisibly(*script, stderr);
    if (!isTerminal(stdin))
        return printError({stored.front().path, 0,
                           Tr::tr("Nothing was run, because there is no terminal to ask at."),
                           Tr::tr("If you trust these commands, add --trust.")},
                          WrongInput);
    if (!userAgrees())
        return printError({.cause = Tr::tr("Nothing was run.")}, WorkFailed);
    for (const Session &part : stored)
        trust(part.info);
    return std::nullopt;
}

} // namespace ringside
