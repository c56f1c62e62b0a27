#include "base/names.h"
#include "base/shell.h"
#include "base/spelling.h"
#include "base/version.h"
#include "cli/command_line.h"
#include "cli/terminal.h"

namespace ringside {
namespace {

bool isFlag(const Option &option)
{
    return !option.isPositional();
}

QString nameOf(const auto &named)
{
    return QString::fromLatin1(named.name);
}

QString roff(QString text)
{
    text.replace(u'\\', "\\e"_L1).replace(u'-', "\\-"_L1).replace(u'\'', "\\(aq"_L1);
    return text.startsWith(u'.') ? "\\&"_L1 + text : text;
}

QString manPage(std::span<const Command> all)
{
    QString page = uR"(.TH RINGSIDE 1 "" "Ringside %1"
.SH NAME
ringside \- tune NCCL, RCCL and MPI, and analyse network profiles and I/O traces
.SH SYNOPSIS
.B ringside
.RI [ PATH ...]
.br
.B ringside
.I COMMAND
.RI [ FLAGS ]
.SH DESCRIPTION
Without a command, Ringside opens its window on configs, results files, workspaces, logs, profiles or traces.
F1 shows the manual there.
A command works in the terminal, and needs no display.
.B ringside\-agent
has the same commands, but draws no charts.
.SH EXIT STATUS
0 when done, 1 when the work failed or was stopped, and 2 for wrong flags or input.
.SH COMMANDS
)"_s.arg(programVersion());
    for (const Command &command : all) {
        page += u".SS %1\n%2.\n.PP\n.B %3\n"_s.arg(roff(nameOf(command)), roff(command.summary),
                                                   roff(command.example).replace(u'"', "\\(dq"_L1));
        for (const Option &option : command.options)
            page += u".TP\n\\fB%1\\fR \\fI%2\\fR\n%3\n"_s.arg(
                roff(nameOf(option)), QString::fromLatin1(option.valueName), roff(option.help));
    }
    return page;
}

QString bashCompletions(std::span<const Command> all)
{
    QString cases;
    for (const Command &command : all) {
        QStringList flags = {u"--help"_s};
        for (const Option &option : command.options | std::views::filter(isFlag))
            flags << nameOf(option);
        cases += u"    %1) words='%2' ;;\n"_s.arg(nameOf(command), flags.join(u' '));
    }
    return uR"sh(_ringside() {
    local words='--help --version' typed=${COMP_WORDS[COMP_CWORD]}
    case ${COMP_WORDS[1]} in
%1    esac
    if [[ $typed != -* ]]; then
        words=
        ((COMP_CWORD > 1)) || words='%2'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _ringside ringside ringside-agent
)sh"_s.arg(cases, namesOf(all).join(u' '));
}

QString zshCompletions(std::span<const Command> all)
{
    static const QRegularExpression special(uR"(([\[\]:\\]))"_s);
    QStringList commands;
    QString cases;
    for (const Command &command : all) {
        commands << nameOf(command) + u':' + command.summary;
        QStringList flags = {u"*:file:_files"_s};
        for (const Option &option : command.options | std::views::filter(isFlag))
            flags << u"*%1[%2]%3"_s.arg(
                nameOf(option), QString(option.help).replace(special, u"\\\\1"_s),
                option.kind == Option::Kind::Flag ? u""_s : u":value:_files"_s);
        cases += u"%1) _arguments %2 ;;\n"_s.arg(nameOf(command), shellJoin(flags));
    }
    return uR"sh(#compdef ringside ringside-agent
local -a commands=(%1)
if ((CURRENT == 2)); then
    _describe command commands || _files
    return
fi
shift words
((CURRENT--))
case $words[1] in
%2*) _files ;;
esac
)sh"_s.arg(shellJoin(commands), cases);
}

QString fishCompletions(std::span<const Command> all)
{
    QString lines;
    for (const Command &command : all) {
        lines += u"complete -c ringside -n __fish_use_subcommand -a %1 -d %2\n"_s.arg(
            nameOf(command), shellQuote(command.summary));
        for (const Option &option : command.options | std::views::filter(isFlag))
            lines +=
                u"complete -c ringside -n '__fish_seen_subcommand_from %1' -l %2%3 -d %4\n"_s.arg(
                    nameOf(command), nameOf(option).sliced(2),
                    option.kind == Option::Kind::Flag ? u""_s : u" -r"_s, shellQuote(option.help));
    }
    return lines;
}

int runDescribe(const Arguments &arguments, const Context &context)
{
    const QMap<QString, QString (*)(std::span<const Command>)> writers = {
        {u"man"_s, manPage},
        {u"bash"_s, bashCompletions},
        {u"zsh"_s, zshCompletions},
        {u"fish"_s, fishCompletions}};
    const QString reader = arguments.text("READER");
    if (!writers.contains(reader))
        return printError({.cause = Tr::tr("%1 cannot be “%2”.").arg(u"READER"_s, reader),
                           .fix = suggestWord(reader, writers.keys())},
                          WrongInput);
    printLine(writers[reader](context.commands).trimmed());
    return Done;
}

} // namespace

Command describeCommand()
{
    return {"describe",
            Tr::tr("Print the man page, or a shell's completions"),
            u"ringside describe bash > ~/.local/share/bash-completion/completions/ringside"_s,
            {{"READER", Tr::tr("man, bash, zsh or fish"), Option::Kind::Value}},
            runDescribe};
}

} // namespace ringside
