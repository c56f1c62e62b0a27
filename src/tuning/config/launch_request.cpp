#include "cluster/hosts/prepared_host.h"
#include "tuning/config/config.h"

namespace ringside {
namespace {

/// Replaces each "{KNOB}" with its value. It makes one pass, so a value that itself looks like
/// "{KNOB}" stays as it is.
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

/// Returns the command with the values filled in. An option whose value is an unset knob is left
/// out, so that the program's default applies.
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

} // namespace

LaunchRequest Config::launchRequest(const Setting &setting) const
{
    const Variables own = variables(setting);
    return {launcher, launchOptions, benchmarkWords(benchmark.command, own), own};
}

HostSetup Config::hostSetup() const
{
    return {place.setup, place.workDir, secrets, secretNames, path};
}

NodePolicy Config::nodePolicy() const
{
    NodePolicy policy = nodes;
    policy.request.ranks = launchOptions.processes;
    if (policy.mode == AllocationMode::PerRun && !policy.request.limitSeconds)
        policy.request.limitSeconds = benchmark.timeoutSeconds + 60;
    return policy;
}

} // namespace ringside
