#include "cli/command_line.h"

#include "base/outputs.h"
#include "base/spelling.h"
#include "base/version.h"
#include "cli/terminal.h"
#include "cluster/hosts/remote_files.h"

#include <CLI/CLI.hpp>

#include <csignal>

namespace ringside {
namespace {

/// CLI11 ends each heading with a colon, which a question does not need.
class QuestionFormatter : public CLI::Formatter
{
public:
    std::string make_subcommands(const CLI::App *app, CLI::AppFormatMode mode) const override
    {
        return QString::fromStdString(CLI::Formatter::make_subcommands(app, mode))
            .replace("?:\n"_L1, "?\n"_L1)
            .toStdString();
    }
};

void declare(CLI::App &app, const Command &command)
{
    CLI::App *own = app.add_subcommand(command.name, command.summary.toStdString());
    own->group(command.group.toStdString());
    own->footer(Tr::tr("Example:\n  %1").arg(command.example).toStdString());
    for (const Option &option : command.options) {
        if (option.kind == Option::Kind::Flag) {
            own->add_flag(option.name)->description(option.help.toStdString());
            continue;
        }
        CLI::Option *added = own->add_option(option.name)
                                 ->description(option.help.toStdString())
                                 ->type_name(option.valueName);
        const bool positional = option.isPositional();
        added->required(positional && option.kind != Option::Kind::AnyValues);
        if (option.kind != Option::Kind::Value)
            added->expected(1, -1)->allow_extra_args(positional)->take_all();
        else
            added->expected(1);
    }
}

Result<Arguments> givenTo(const Command &command, const CLI::App &parsed)
{
    Arguments::Given given;
    for (const CLI::Option *option : parsed.get_options()) {
        for (const std::string &value : option->results())
            given[QString::fromStdString(option->get_single_name())]
                << QString::fromStdString(value);
    }
    if (const Result<void> fits = Arguments(command.options, given).check(); !fits)
        return fail(fits.error());
    const QString sshConfig = given.value(u"ssh-config"_s).value(0);
    QHash<QString, QString> fetched;
    for (const Option &option : command.options) {
        if (option.type != Option::Type::ResultsFile || !given.contains(option.key()))
            continue;
        for (QString &path : given[option.key()]) {
            const Result<QString> local =
                fetched.contains(path) ? fetched[path] : localDatabase(path, sshConfig);
            if (!local)
                return fail(local.error());
            path = fetched[path] = *local;
        }
    }
    return Arguments(command.options, given);
}

/// Notes the files that the arguments name as inputs. This comes before any work, since an output
/// may be opened before an input is read.
void noteInputs(const Command &command, const Arguments &arguments)
{
    startNotingInputs();
    for (const Option &option : command.options) {
        if (option.type != Option::Type::OutputFile && option.type != Option::Type::Drawing)
            std::ranges::for_each(arguments.given().value(option.key()), noteInput);
    }
}

std::vector<Option> optionsOfType(std::span<const Command> commands, const QString &name,
                                  Option::Type type)
{
    std::vector<Option> found;
    for (const Command &command : commands) {
        if (name == QLatin1StringView(command.name))
            std::ranges::copy_if(command.options, std::back_inserter(found),
                                 [&](const Option &option) { return option.type == type; });
    }
    return found;
}

/// Makes a lack of memory end in an error message. Login nodes cap memory, and any thread may be
/// the one that meets the cap.
void explainLackOfMemory()
{
    static const QByteArray message =
        Tr::tr("error: Memory ran out. Raise the limit, or give io a lower --memory.\n").toUtf8();
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (const std::exception_ptr thrown = std::current_exception())
                std::rethrow_exception(thrown);
        } catch (const std::bad_alloc &) {
            std::fputs(message.constData(), stderr);
            std::_Exit(WorkFailed);
        } catch (...) {
            usual();
        }
        usual();
    });
}

} // namespace

QStringList namesOf(std::span<const Command> commands)
{
    QStringList names;
    for (const Command &command : commands)
        names << QString::fromLatin1(command.name);
    return names;
}

bool namesOption(std::span<const Command> commands, const QStringList &words, Option::Type type)
{
    return std::ranges::any_of(
        optionsOfType(commands, words.value(1), type), [&](const Option &option) {
            return std::ranges::any_of(words, [&](const QString &word) {
                return word.section(u'=', 0, 0) == QLatin1StringView(option.name);
            });
        });
}

bool mayOpenWindow(std::span<const Command> commands, const QStringList &words)
{
    return !optionsOfType(commands, words.value(1), Option::Type::NoWindow).empty()
           && !namesOption(commands, words, Option::Type::NoWindow);
}

int runCommandLine(const QStringList &words, const Context &context)
{
    // A closed pipe or a file-size limit must end in an error message, not in a lost run.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    explainLackOfMemory();
    const QString program = QFileInfo(words.first()).fileName();
    CLI::App app(Tr::tr("See why a cluster is slow, tune it, and prove the gain.").toStdString(),
                 program.toStdString());
    app.footer(Tr::tr("\"ringside [PATH...]\" opens the window. Every command has its own "
                      "--help.\n\nExample:\n  ringside demo")
                   .toStdString());
    app.formatter(std::make_shared<QuestionFormatter>());
    app.set_version_flag("--version", ("Ringside "_L1 + programVersion()).toStdString());
    app.require_subcommand(1);
    const std::span<const Command> commands = context.commands;
    for (const Command &command : commands)
        declare(app, command);

    if (const QString first = words.value(1);
        !first.isEmpty() && !first.startsWith(u'-') && !namesOf(commands).contains(first))
        return printError({.cause = Tr::tr("There is no command or file named “%1”.").arg(first),
                           .fix = suggestWord(first, namesOf(commands))},
                          WrongInput);
    std::vector<std::string> reversed;
    for (qsizetype i = words.size() - 1; i > 0; --i)
        reversed.push_back(words[i].toStdString());
    try {
        app.parse(reversed);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? Done : WrongInput;
    }
    const CLI::App *chosen = app.get_subcommands().front();
    const Command &command = *std::ranges::find(commands, chosen->get_name(), &Command::name);
    const Result<Arguments> given = givenTo(command, *chosen);
    if (!given)
        return printError(given.error(), given.error().file.isEmpty() ? WrongInput : WorkFailed);
    // No inputs are noted if the window may open, since its user may save a file that was opened.
    if (!context.watch)
        noteInputs(command, *given);
    const int status = command.run(*given, context);
    return status == Done ? finishOutput() : status;
}

} // namespace ringside
