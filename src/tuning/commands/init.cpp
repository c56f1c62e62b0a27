#include "base/files.h"
#include "base/host_list.h"
#include "base/spelling.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "tuning/commands/selection.h"
#include "tuning/editing/starter.h"

namespace ringside {
namespace {

/// Takes each answer from its flag, from the person at the terminal, or from its default.
class Interview
{
public:
    explicit Interview(const Arguments &arguments)
        : m_arguments(arguments), m_asks(isTerminal(stdin) && !arguments.has("defaults"))
    {
    }

    const Result<void> &status() const { return m_status; }

    QString text(const char *flag, const QString &question, const QString &usual,
                 const std::function<QString(const QString &)> &objection = {})
    {
        for (;;) {
            QString answer = m_arguments.has(flag) ? m_arguments.text(flag) : usual;
            const bool asks = m_asks && m_status && !m_arguments.has(flag);
            if (asks) {
                print(u"%1 [%2]: "_s.arg(question, usual), stderr);
                const QString typed = m_input.readLine().trimmed();
                answer = typed.isEmpty() ? usual : typed;
            }
            const QString fix = objection ? objection(answer) : QString();
            if (fix.isEmpty())
                return answer;
            if (!asks) {
                m_status = fail(
                    {}, Tr::tr("--%1 cannot be “%2”.").arg(QLatin1StringView(flag), answer), fix);
                return usual;
            }
            printLine(fix, stderr);
        }
    }

    QString oneOf(const char *flag, const QString &question, const QStringList &choices)
    {
        return text(flag, u"%1 (%2)"_s.arg(question, choices.join(", "_L1)), choices.first(),
                    [&](const QString &answer) {
                        return choices.contains(answer) ? QString() : suggestWord(answer, choices);
                    });
    }

    template<typename Enum, std::size_t Count>
    Enum oneOf(const char *flag, const QString &question, const Names<Enum, Count> &names)
    {
        return names.value(oneOf(flag, question, names.all())).value_or(Enum());
    }

    int count(const char *flag, const QString &question, int usual)
    {
        return text(flag, question, QString::number(usual),
                    [](const QString &answer) {
                        return answer.toShort() > 0
                                   ? QString()
                                   : Tr::tr("Give a whole number from 1 to 32767.");
                    })
            .toInt();
    }

private:
    const Arguments &m_arguments;
    bool m_asks;
    QTextStream m_input{stdin};
    Result<void> m_status;
};

Result<QString> configByInterview(const Arguments &arguments)
{
    Interview ask(arguments);
    StarterAnswers answers;
    answers.library = ask.oneOf("library", Tr::tr("Library"), libraryNames);
    answers.scans = arguments.has("scan");
    if (!answers.scans) {
        const auto named = expandHosts(arguments.text("hosts")).value_or(QStringList()).size();
        answers.collective = ask.oneOf("collective", Tr::tr("Collective"), starterCollectives());
        answers.nodes = ask.count("nodes", Tr::tr("Nodes"), std::max(1, int(named)));
    }
    answers.ranksPerNode = ask.count("ranks-per-node", Tr::tr("GPUs or ranks on each"),
                                     answers.library == Library::OpenMpi ? 2 : 8);
    if (answers.nodes > 1 || answers.scans || arguments.has("hosts") || arguments.has("fabric")) {
        answers.hosts = ask.text("hosts", Tr::tr("Their names, or nothing inside a batch job"), {});
        answers.fabric = ask.oneOf("fabric", Tr::tr("Fabric"), fabricNames);
    }
    answers.launcher = launcherNamed(ask.oneOf("launcher", Tr::tr("Launcher"), launcherNames()));
    if (!answers.scans)
        answers.budget =
            ask.text("budget", Tr::tr("Budget, in runs or as a time such as 2h"), answers.budget);
    answers.perSize = arguments.has("per-size");
    answers.testDir =
        ask.text("test-dir", Tr::tr("The benchmark's folder, if it is not on PATH"), {});
    return ask.status().and_then([&] { return starterConfig(answers); });
}

int runInit(const Arguments &arguments, const Context & /*context*/)
{
    const QString path = arguments.has("output") ? arguments.text("output") : u"config.yaml"_s;
    if (path != u"-" && QFileInfo::exists(path))
        return printError(
            {path, 0, Tr::tr("The file is there already."), Tr::tr("Name another with --output.")},
            WrongInput);
    Result<QString> text;
    if (arguments.has("from"))
        text = reviewFile(arguments.text("from")).and_then([](const auto &sessions) {
            return configFromSession(*sessions.back().back());
        });
    else
        text = arguments.has("from-command") ? configFromLaunchLine(arguments.text("from-command"))
                                             : configByInterview(arguments);
    if (!text)
        return printError(text.error(), WrongInput);
    if (const Result<void> written =
            path == u"-" ? Result<void>() : writeAtomically(path, text->toUtf8());
        !written)
        return printError(written.error(), WorkFailed);

    printIssues(parseConfig(*text, path).issues, stderr);
    if (arguments.has("json"))
        printJson({{u"file"_s, path}, {u"text"_s, *text}});
    else if (path == u"-")
        print(*text);
    else
        printWritten({path});
    return Done;
}

} // namespace

Command initCommand()
{
    using enum Option::Kind;
    return {
        "init",
        Tr::tr("Write a first config. At a terminal, it asks for what the flags leave open"),
        u"ringside init --library rccl --hosts a,b --fabric roce --budget 2h"_s,
        {{"--output", Tr::tr("The file to write (default: config.yaml), or - to print it"), Value,
          "FILE", Option::Type::OutputFile},
         {"--library", Tr::tr("nccl (default), rccl or openmpi"), Value, "NAME"},
         {"--collective",
          Tr::tr("all_reduce (default), all_gather, reduce_scatter, broadcast, reduce or alltoall"),
          Value, "NAME"},
         {"--nodes", Tr::tr("How many nodes"), Value, "N"},
         {"--ranks-per-node", Tr::tr("GPUs or ranks on each"), Value, "N"},
         {"--hosts", Tr::tr("Their names, between commas, or ranges such as 'gpu[01-16]'"), Value,
          "LIST"},
         {"--fabric", Tr::tr("infiniband (default), roce, tcp, slingshot, efa, ucx or other"),
          Value, "NAME"},
         {"--launcher",
          Tr::tr("One of %1; the first is the default").arg(launcherNames().join(", "_L1)), Value,
          "NAME"},
         {"--budget", Tr::tr("A number of runs (default: 60), or a time such as 2h"), Value,
          "BUDGET"},
         {"--test-dir", Tr::tr("The benchmark's folder"), Value, "DIR"},
         {"--per-size", Tr::tr("Search for a table with the best setting at every message size")},
         {"--scan", Tr::tr("Write a config that finds bad nodes, and tunes nothing")},
         {"--defaults", Tr::tr("Ask nothing")},
         {"--from", Tr::tr("Start from a session instead"), Value, "DB", Option::Type::ResultsFile},
         {"--from-command",
          Tr::tr("Start from a line of mpirun, srun, torchrun or another launcher instead"), Value,
          "LINE"},
         sshConfigOption(),
         jsonOption()},
        runInit};
}

} // namespace ringside
