#include "cli/command_line.h"

#include "base/language.h"
#include "base/outputs.h"
#include "base/quantity.h"
#include "base/spelling.h"
#include "base/version.h"
#include "cli/terminal.h"
#include "tuning/remote/remote_files.h"

#include <CLI/CLI.hpp>

#include <csignal>

namespace ringside {
namespace {

void declare(CLI::App &app, const Command &command)
{
    CLI::App *own = app.add_subcommand(command.name, command.summary.toStdString());
    own->footer(Tr::tr("Example:\n  %1").arg(command.example).toStdString());
    for (const Option &option : command.options) {
        if (option.kind == Option::Kind::Flag) {
            own->add_flag(option.name)->description(option.help.toStdString());
            continue;
        }
        CLI::Option *added = own->add_option(option.name)
                                 ->description(option.help.toStdString())
                                 ->type_name(option.valueName);
        const bool positional = *option.name != '-';
        added->required(positional && option.kind != Option::Kind::AnyValues);
        if (option.kind != Option::Kind::Value)
            added->expected(1, -1)->allow_extra_args(positional)->take_all();
        else
            added->expected(1);
    }
}

/// Wherever a results file is only read, "host:path" becomes a snapshot of it.
Result<Arguments> givenTo(const CLI::App &command)
{
    QMap<QString, QStringList> given;
    for (const CLI::Option *option : command.get_options()) {
        for (const std::string &value : option->results())
            given[QString::fromStdString(option->get_single_name())]
                << QString::fromStdString(value);
    }
    const QString sshConfig = given.value(u"ssh-config"_s).value(0);
    QHash<QString, QString> fetched;
    for (const QString &name : {u"DATABASE"_s, u"baseline"_s, u"warm-start"_s, u"from"_s}) {
        for (qsizetype i = 0; i < given.value(name).size(); ++i) {
            QString &path = given[name][i];
            const Result<QString> local =
                fetched.contains(path) ? fetched[path] : localDatabase(path, sshConfig);
            if (!local)
                return fail(local.error());
            path = fetched[path] = *local;
        }
    }
    return Arguments(given);
}

/// Before any work, since an output may be opened before an input is read.
void noteInputs(const Arguments &arguments)
{
    static const QStringList outputs = {u"output"_s,    u"report"_s, u"sqlite"_s,
                                        u"plot-file"_s, u"tune"_s,   u"title"_s};
    startNotingInputs();
    for (const auto &[name, values] : arguments.given().asKeyValueRange()) {
        if (!outputs.contains(name))
            std::ranges::for_each(values, noteInput);
    }
}

/// Login nodes cap memory, and any thread may be the one that meets the cap.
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

double Arguments::number(const char *name, double otherwise) const
{
    return parseSize(text(name)).value_or(otherwise);
}

Option jsonOption()
{
    return {"--json", Tr::tr("Print one JSON document, and nothing else")};
}

Option configOption()
{
    return {"--config", Tr::tr("The config (default: config.yaml)"), Option::Kind::Value, "FILE"};
}

QString configPathFrom(const Arguments &arguments)
{
    return arguments.has("config") ? arguments.text("config") : u"config.yaml"_s;
}

Option hostOption()
{
    return {"--host", Tr::tr("Work on this host, as ssh knows it"), Option::Kind::Value, "HOST"};
}

Option sshConfigOption()
{
    return {"--ssh-config", Tr::tr("For --host and host:path, in place of ~/.ssh/config"),
            Option::Kind::Value, "FILE"};
}

Result<SshTarget> targetFrom(const Arguments &arguments)
{
    const SshTarget target{arguments.text("host"), arguments.text("ssh-config")};
    return arguments.has("host") ? checkHostName(target.host).map([&] { return target; }) : target;
}

std::vector<Option> figureOptions()
{
    using enum Option::Kind;
    return {
        {"--report", Tr::tr("Write a report: a .html or a .pdf file"), Values, "FILE"},
        {"--sections", Tr::tr("The report's sections, between commas (default: all)"), Value,
         "LIST"},
        {"--plot", Tr::tr("Draw a chart by its name, or all of them with \"all\""), Values, "NAME"},
        {"--plot-dir", Tr::tr("Where charts go (default: here)"), Value, "DIR"},
        {"--plot-format", Tr::tr("png (default), svg, pdf or csv"), Value, "FORMAT"},
        {"--plot-size", Tr::tr("column, page, report (default) or slide"), Value, "SIZE"},
        {"--title", Tr::tr("The title of the report or chart"), Value, "TEXT"}};
}

bool asksForFigures(const Arguments &arguments)
{
    return std::ranges::any_of(std::array{"report", "plot", "plot-convergence", "plot-importance",
                                          "plot-distribution", "all", "export-report"},
                               [&](const char *name) { return arguments.has(name); });
}

int drawFigures(const Graphics &graphics, const std::function<Graphics::Files()> &draw,
                QStringList &files)
{
    if (!graphics.drawSession)
        return complain({.cause = Tr::tr("ringside-agent draws nothing."),
                         .fix = Tr::tr("Use ringside, which needs no display for this.")},
                        WrongInput);
    const Graphics::Files written = draw();
    // A problem that names no file is one of the flags.
    if (!written)
        return complain(written.error(), written.error().file.isEmpty() ? WrongInput : WorkFailed);
    files = *written;
    return Done;
}

std::vector<Command> allCommands()
{
    return {demoCommand(),     initCommand(),    tuneCommand(),    checkCommand(),
            doctorCommand(),   analyzeCommand(), compareCommand(), tableCommand(),
            confirmCommand(),  exportCommand(),  importCommand(),  parseCommand(),
            workloadCommand(), networkCommand(), routingCommand(), ioCommand(),
            diagnoseCommand(), planCommand(),    traceCommand(),   serveCommand(),
            ioTaskCommand(),   describeCommand()};
}

QStringList commandNames()
{
    QStringList names;
    for (const Command &command : allCommands())
        names << QString::fromLatin1(command.name);
    return names;
}

int runCommandLine(const QStringList &arguments, const Graphics &graphics)
{
    // A closed pipe or a file-size limit must end in an error message, not in a lost run.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    explainLackOfMemory();
    speakPlainly();
    const QString program = QFileInfo(arguments.first()).fileName();
    CLI::App app(Tr::tr("Ringside tunes NCCL, RCCL and MPI by running real benchmarks, and "
                        "analyses network profiles and I/O traces.")
                     .toStdString(),
                 program.toStdString());
    app.footer(Tr::tr("\"ringside [PATH...]\" opens the window. Every command has its own "
                      "--help.\n\nExample:\n  ringside demo")
                   .toStdString());
    app.set_version_flag("--version", ("Ringside "_L1 + programVersion()).toStdString());
    app.require_subcommand(1);
    const std::vector<Command> commands = allCommands();
    for (const Command &command : commands)
        declare(app, command);

    if (const QString first = arguments.value(1);
        !first.isEmpty() && !first.startsWith(u'-') && !commandNames().contains(first))
        return complain({.cause = Tr::tr("There is no command or file named “%1”.").arg(first),
                         .fix = suggestWord(first, commandNames())},
                        WrongInput);
    std::vector<std::string> reversed;
    for (qsizetype i = arguments.size() - 1; i > 0; --i)
        reversed.push_back(arguments[i].toStdString());
    try {
        app.parse(reversed);
    } catch (const CLI::ParseError &error) {
        return app.exit(error) == 0 ? Done : WrongInput;
    }
    const CLI::App *chosen = app.get_subcommands().front();
    const Result<Arguments> given = givenTo(*chosen);
    if (!given)
        return complain(given.error(), given.error().file.isEmpty() ? WrongInput : WorkFailed);
    // The demo may open the window, whose user may save a file that was opened.
    if (chosen->get_name() != "demo")
        noteInputs(*given);
    const int status =
        std::ranges::find(commands, chosen->get_name(), &Command::name)->run(*given, graphics);
    return status == Done ? finishOutput() : status;
}

} // namespace ringside
