#pragma once

#include "cli/arguments.h"
#include "cluster/hosts/ssh.h"

#include <functional>
#include <span>

namespace ringside {

class Renderer;
struct Command;

/// Every command ends with one of these exit statuses.
inline constexpr int Done = 0;
inline constexpr int WorkFailed = 1;
inline constexpr int WrongInput = 2;

/// Holds what the program that runs a command can do for it.
struct Context {
    std::span<const Command> commands;
    const Renderer *renderer = nullptr; ///< It is null in ringside-agent.
    /// This runs a new session with the window following it. It is empty where there is no display.
    std::function<int(const QString &database)> watch;
};

/// A command is a word after "ringside". Its help, man page and completions are made from this
/// description.
struct Command {
    const char *name;
    QString summary;
    QString example;
    std::vector<Option> options;
    std::function<int(const Arguments &, const Context &)> run;
    QString group; ///< The help lists the command under this heading.
};

Option jsonOption();
Option hostOption();
Option sshConfigOption();
Option networkOption();
/// Returns the target that --host and --ssh-config name. Its host is empty for this machine.
Result<SshTarget> targetFrom(const Arguments &arguments);

} // namespace ringside
