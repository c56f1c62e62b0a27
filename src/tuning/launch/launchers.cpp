#include "tuning/launch/launchers.h"

#include <QStandardPaths>

#include <unistd.h>

namespace ringside {
namespace {

/// Values are put in once, so one that itself looks like "{KNOB}" stays as it is.
QString fillIn(const QString &word, const Variables &variables)
{
    static const QRegularExpression placeholder(uR"((?<!\$)\{(\w+)\})"_s);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(word)) {
        const auto variable = std::ranges::find(variables, match.captured(1), &Variable::name);
        if (variable == variables.end())
            continue;
        result +=
            word.sliced(done, match.capturedStart() - done) + variable->value.value_or(QString());
        done = match.capturedEnd();
    }
    return result + word.sliced(done);
}

/// An option whose value is an unset knob is left out, so that the program's default applies.
QStringList benchmarkWords(const QStringList &command, const Variables &variables)
{
    static const QRegularExpression optionValue(
        uR"(^(--?[A-Za-z][\w.-]*=?|\+*[A-Za-z][\w.-]*=)?\{(\w+)\}$)"_s);
    static const QRegularExpression option(uR"(^--?[A-Za-z][\w.-]*$)"_s);
    QStringList words;
    for (qsizetype i = 0; i < command.size(); ++i) {
        const QRegularExpressionMatch match = optionValue.match(command[i]);
        const bool unset =
            i > 0 && std::ranges::count(variables, Variable{match.captured(2), std::nullopt}) > 0;
        if (unset && match.hasCaptured(1))
            continue;
        if (unset && i > 1 && option.match(command[i - 1]).hasMatch())
            words.removeLast();
        else
            words.append(fillIn(command[i], variables));
    }
    return words;
}

void addOption(QStringList &words, const QStringList &flag, const QString &value)
{
    if (!value.isEmpty())
        words << flag << value;
}

QString processCount(const LauncherConfig &launcher)
{
    return launcher.processes ? QString::number(*launcher.processes) : QString();
}

/// For launchers that take variables as flags. A rank that is reached by ssh gets the user's shell
/// start-up files too, so what is to be unset is removed at the rank itself.
Invocation finishWithFlags(
    QStringList words, const Variables &variables, const QStringList &benchmark,
    const std::function<QStringList(const QString &, const std::optional<QString> &)> &flag)
{
    Invocation invocation;
    Variables removals;
    for (const Variable &variable : variables) {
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
    invocation.words = words + withEnvironment(removals, benchmark);
    return invocation;
}

Invocation openMpi(const LauncherConfig &launcher, const Variables &variables,
                   const QStringList &benchmark, const LaunchSite &site)
{
    QStringList words = {u"mpirun"_s};
    addOption(words, {u"--np"_s}, processCount(launcher));
    if (site.isRoot)
        words << u"--allow-run-as-root"_s;
    addOption(words, {u"-H"_s}, launcher.hosts);
    addOption(words, {u"--hostfile"_s}, launcher.hostFile);
    addOption(words, {u"--bind-to"_s}, launcher.bindTo);
    addOption(words, {u"--mca"_s, u"oob_tcp_if_include"_s}, launcher.oobInterface);
    addOption(words, {u"--mca"_s, u"btl_tcp_if_include"_s}, launcher.btlInterface);
    return finishWithFlags(words + launcher.arguments, variables, benchmark,
                           [](const QString &name, const std::optional<QString> &value) {
                               return QStringList{u"-x"_s,
                                                  value ? QString(name + u'=' + *value) : name};
                           });
}

Invocation mpich(const LauncherConfig &launcher, const Variables &variables,
                 const QStringList &benchmark, const LaunchSite &site)
{
    QStringList words = {site.hasHydra ? u"mpiexec.hydra"_s : u"mpiexec"_s};
    addOption(words, {u"-n"_s}, processCount(launcher));
    addOption(words, {u"-hosts"_s}, launcher.hosts);
    addOption(words, {u"-f"_s}, launcher.hostFile);
    addOption(words, {u"-bind-to"_s}, launcher.bindTo);
    addOption(words, {u"-iface"_s}, launcher.oobInterface);
    return finishWithFlags(words + launcher.arguments, variables, benchmark,
                           [](const QString &name, const std::optional<QString> &value) {
                               // Hydra passes its whole environment on.
                               return value ? QStringList{u"-genv"_s, name, *value} : QStringList();
                           });
}

Invocation srun(const LauncherConfig &launcher, const Variables &variables,
                const QStringList &benchmark)
{
    QStringList words = {u"srun"_s};
    addOption(words, {u"-n"_s}, processCount(launcher));
    QStringList nodes;
    std::set<int> slotCounts;
    for (const QString &host : launcher.hosts.split(u',', Qt::SkipEmptyParts)) {
        nodes << host.section(u':', 0, 0);
        slotCounts.insert(host.section(u':', 1).toInt());
    }
    if (!nodes.isEmpty() && !launcher.hosts.contains(u'['))
        words << u"-N"_s << QString::number(nodes.size());
    if (slotCounts.size() == 1 && *slotCounts.begin() > 0)
        words << u"--ntasks-per-node=%1"_s.arg(*slotCounts.begin());
    addOption(words, {u"-w"_s}, nodes.join(u','));
    addOption(words, {u"--nodefile"_s}, launcher.hostFile);
    static const QMap<QString, QString> bindings = {{u"core"_s, u"cores"_s},
                                                    {u"socket"_s, u"sockets"_s},
                                                    {u"numa"_s, u"ldoms"_s},
                                                    {u"hwthread"_s, u"threads"_s}};
    if (!launcher.bindTo.isEmpty())
        words << "--cpu-bind="_L1 + bindings.value(launcher.bindTo, launcher.bindTo);
    // A list after --export would be split at the commas in its values.
    words << u"--export=ALL"_s << u"--kill-on-bad-exit=1"_s;
    return {.words = words + launcher.arguments + benchmark, .environment = variables};
}

} // namespace

LaunchSite LaunchSite::here()
{
    return {.isRoot = geteuid() == 0,
            .hasHydra = !QStandardPaths::findExecutable(u"mpiexec.hydra"_s).isEmpty()};
}

Invocation buildInvocation(const Config &config, const Setting &setting, const LaunchSite &site)
{
    const Variables variables = config.variables(setting);
    const QStringList benchmark = benchmarkWords(config.benchmark.command, variables);
    Invocation invocation;
    switch (config.launcher.kind) {
    case LauncherKind::OpenMpi:
        invocation = openMpi(config.launcher, variables, benchmark, site);
        break;
    case LauncherKind::Mpich:
        invocation = mpich(config.launcher, variables, benchmark, site);
        break;
    case LauncherKind::Srun:
        invocation = srun(config.launcher, variables, benchmark);
        break;
    case LauncherKind::None:
        return {.words = benchmark, .environment = variables};
    }
    if (!config.launcher.program.isEmpty())
        invocation.words.first() = config.launcher.program;
    return invocation;
}

} // namespace ringside
