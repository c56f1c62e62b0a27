#include "cluster/launchers/launch_flags.h"

#include "base/secrets.h"

namespace ringside {

void addOption(QStringList &words, const QStringList &flag, const QString &value)
{
    if (!value.isEmpty())
        words << flag << value;
}

QString processCount(const LauncherOptions &options)
{
    return options.processes ? QString::number(*options.processes) : QString();
}

QStringList hydraVariableFlags(const QString &name, const std::optional<QString> &value)
{
    return value ? QStringList{u"-genv"_s, name, *value} : QStringList();
}

QStringList withoutFlags(QStringList flags, const QRegularExpression &placing)
{
    for (qsizetype index = 0; index < flags.size();) {
        if (const auto match = placing.match(flags[index]); match.hasMatch())
            flags.remove(index, std::min<qsizetype>(match.lastCapturedIndex() > 0 ? 1 : 2,
                                                    flags.size() - index));
        else
            ++index;
    }
    return flags;
}

Invocation finishWithFlags(QStringList words, const LaunchRequest &request,
                           const VariableFlags &flag)
{
    words << request.options.arguments;
    Invocation invocation;
    Variables removals;
    for (const Variable &variable : request.variables) {
        // Every user of a host can read a command line, so a secret goes through the environment.
        const bool isHidden = variable.value && !secretNamesIn(*variable.value).isEmpty();
        if (isHidden)
            invocation.environment.push_back(variable);
        if (variable.value)
            words << flag(variable.name, isHidden ? std::nullopt : variable.value);
        else
            removals.push_back(variable);
        // mpirun lets its own OMPI_ variables win over those of its flags.
        if (!variable.value || variable.name.startsWith(u"OMPI_MCA_"))
            invocation.withheld << variable.name;
    }
    invocation.words = words + withEnvironment(removals, request.command);
    return invocation;
}

} // namespace ringside
