#pragma once

#include "cli/command.h"

namespace ringside {

QStringList namesOf(std::span<const Command> commands);
Command describeCommand();

/// Says whether the words name a command and a flag of this type. main() asks before they are
/// parsed, because the kind of application must be chosen first.
bool namesOption(std::span<const Command> commands, const QStringList &words, Option::Type type);
/// Says whether the words name a command that may open the window, and no flag that forbids it.
bool mayOpenWindow(std::span<const Command> commands, const QStringList &words);

/// Runs the command that `words` name, and returns the exit status. The first word is the program's
/// name.
int runCommandLine(const QStringList &words, const Context &context);

} // namespace ringside
