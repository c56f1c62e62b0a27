#include "cluster/hosts/prepared_host.h"

#include "base/files.h"
#include <QDir>

namespace ringside {
namespace {

// This script takes the usual folder, the config's folder and the set-up lines. Only a login shell
// knows "module", so /etc/profile is read where that command is missing.
constexpr auto SetupScript = uR"sh(
ringside_section() { printf '\0ringside:%s\0' "$1"; }
cd "$1" 2>/dev/null || cd
cd "$2" || exit
shift 2
ringside_limits() { command -p prlimit --pid $$ --raw --noheadings --output RESOURCE,SOFT,HARD 2>/dev/null; }
ringside_section before; env -0; ringside_section "limits before"; ringside_limits; ringside_section end
if [ $# -gt 0 ] && ! command -v module >/dev/null && [ -r /etc/profile ]; then
    ringside_path=$PATH
    . /etc/profile >/dev/null 2>&1
    PATH=$ringside_path:$PATH
fi
ulimit() { command ulimit "$@" && ringside_named="$ringside_named $*;"; }
for ringside_line; do
    ringside_section line; printf %s "$ringside_line"; ringside_section end
    eval "$ringside_line" >&2 || exit
done
ringside_section after; env -0
ringside_section limits; ringside_limits
ringside_section named; printf %s "$ringside_named"
ringside_section name; uname -n
ringside_section folder; pwd
ringside_section user; id -u
ringside_section hydra; command -v mpiexec.hydra
ringside_section end
)sh";

QByteArray lastSection(const QByteArray &output, const char *name)
{
    const QByteArray start = QByteArray(1, '\0') + "ringside:";
    const QByteArray heading = start + name + '\0';
    const qsizetype found = output.lastIndexOf(heading);
    if (found < 0)
        return {};
    const qsizetype from = found + heading.size();
    return output.mid(from, output.indexOf(start, from) - from);
}

Variables differences(const QProcessEnvironment &before, const QProcessEnvironment &after)
{
    Variables changes;
    for (const QString &name : before.keys()) {
        if (!after.contains(name))
            changes.push_back({name, std::nullopt});
    }
    for (const QString &name : after.keys()) {
        if (!before.contains(name) || before.value(name) != after.value(name))
            changes.push_back({name, after.value(name)});
    }
    return changes;
}

/// Returns the flags of prlimit for the limits that differ between two of its listings, or that
/// `calls` of ulimit have set. Other nodes may lack a limit that this one had all along.
QStringList changedLimits(const QString &before, const QString &after, const QString &calls)
{
    static const QMap<QString, QString> letters = {
        {u"MEMLOCK"_s, u"l"_s}, {u"STACK"_s, u"s"_s}, {u"NOFILE"_s, u"n"_s}, {u"CORE"_s, u"c"_s},
        {u"NPROC"_s, u"u"_s},   {u"AS"_s, u"v"_s},    {u"DATA"_s, u"d"_s}};
    const auto isSet = [&](const QString &resource) {
        return letters.contains(resource)
               && calls.contains(
                   QRegularExpression(uR"( -[SH]*%1[SH]* \w)"_s.arg(letters[resource])));
    };
    QStringList flags;
    const QStringList earlier = before.split(u'\n');
    for (qsizetype index = 0; const QString &line : after.split(u'\n')) {
        const QStringList old = earlier.value(index++).split(u' ');
        // A hard limit that the set-up left alone may be another on other nodes.
        if (const QStringList now = line.split(u' ');
            now.size() == 3 && (now != old || isSet(now[0])))
            flags << u"--%1=%2:%3"_s.arg(now[0].toLower(), now[1],
                                         now[2] == old.value(2) ? QString() : now[2]);
    }
    return flags;
}

/// Returns the set-up's secrets. Those that the config does not give come from this process's
/// environment.
Secrets givenSecrets(const HostSetup &setup)
{
    Secrets secrets = setup.secrets;
    for (const QString &name : setup.secretNames) {
        if (const QString value = qEnvironmentVariable(name.toUtf8().constData());
            !secrets.contains(name) && !value.isEmpty())
            secrets.insert(name, value);
    }
    return secrets;
}

/// Adds the secrets in the host's environment, and fails if a needed one is still missing. A run
/// may print any secret that it inherits, and the set-up lines may supply missing ones.
Result<PreparedHost> withAllSecrets(PreparedHost place, const HostSetup &setup)
{
    place.secrets = givenSecrets(setup);
    for (const QString &name : place.environment.keys()) {
        const QString value = place.environment.value(name);
        if (isSecret(name, value) || (setup.secretNames.contains(name) && !value.isEmpty()))
            addSecret(place.secrets, name, value);
    }
    for (const QString &name : setup.secretNames) {
        if (!place.secrets.contains(name))
            return fail({}, Tr::tr("%1 is a secret, so its value is not stored.").arg(name),
                        Tr::tr("Export %1 in this shell, and try again.").arg(name));
    }
    return place;
}

Result<PreparedHost> withFiles(const PreparedHost &place, const HostSetup &setup)
{
    for (const auto &[path, text] : setup.files.asKeyValueRange()) {
        if (const Result<void> written = place.write(path, text); !written)
            return fail(written.error());
    }
    return place;
}

} // namespace

PreparedHost PreparedHost::here(const QString &folder)
{
    PreparedHost place{.name = QSysInfo::machineHostName(),
                       .folder = folder,
                       .site = LaunchSite::here(),
                       .environment = QProcessEnvironment::systemEnvironment()};
    place.site.folder = QDir(folder).absolutePath();
    return place;
}

Result<PreparedHost> PreparedHost::prepare(const Host &host, const HostSetup &setup,
                                           const QString &usualFolder,
                                           const std::function<bool()> &shouldStop)
{
    if (&host == &localHost() && setup.lines.isEmpty() && setup.workDir.isEmpty()) {
        return withAllSecrets(here(QFileInfo(usualFolder).isDir() ? usualFolder : u"."_s), setup)
            .and_then([&](const PreparedHost &place) { return withFiles(place, setup); });
    }
    const QStringList words = {u"sh"_s,
                               u"-c"_s,
                               uR"sh(exec "$(command -v bash || echo sh)" -c "$@")sh"_s,
                               u"sh"_s,
                               QString::fromUtf16(SetupScript),
                               u"setup"_s,
                               usualFolder,
                               setup.workDir.startsWith(u'/') ? setup.workDir
                                                              : "./"_L1 + setup.workDir};
    const Secrets secrets = givenSecrets(setup);
    QStringList lines;
    for (const QString &line : setup.lines) {
        // A placeholder would be read as a redirection, so the host's own variable stands in for
        // it.
        Secrets values = secrets;
        for (const QString &name : secretNamesIn(line))
            values.insert(name, secrets.value(name, u"${%1}"_s.arg(name)));
        lines << withSecrets(line, values);
    }
    ProcessResult result =
        host.run({.words = words + lines}, {.folder = u"/"_s, .shouldStop = shouldStop});
    result.errors = withoutSecrets(decodeText(result.errors), secrets).toUtf8();
    const auto text = [&](const char *section) {
        return QString::fromUtf8(lastSection(result.output, section)).trimmed();
    };
    if (result.ending != ProcessResult::Ending::Exited)
        return fail({}, whyItFailed(result));
    if (text("before").isEmpty())
        return fail(setup.origin,
                    Tr::tr("The working folder cannot be entered: %1").arg(whyItFailed(result)),
                    Tr::tr("Make it, or change work_dir."));
    if (text("user").isEmpty())
        return fail(setup.origin,
                    Tr::tr("The set-up line “%1” failed: %2")
                        .arg(withoutSecrets(text("line"), secrets), whyItFailed(result)),
                    Tr::tr("Try it in bash on that host, and mend setup in the config."));
    const QProcessEnvironment after = parseEnvironment(lastSection(result.output, "after"));
    return withAllSecrets(
               {&host,
                text("name"),
                text("folder"),
                {.isRoot = text("user") == u"0",
                 .hasHydra = !text("hydra").isEmpty(),
                 .folder = text("folder"),
                 .limits =
                     changedLimits(text("limits before"), text("limits"), u' ' + text("named"))},
                after,
                differences(parseEnvironment(lastSection(result.output, "before")), after)},
               setup)
        .and_then([&](const PreparedHost &place) { return withFiles(place, setup); });
}

ProcessResult PreparedHost::run(Invocation invocation, ProcessOptions options) const
{
    Variables inherited = changes;
    for (const QString &withheld : std::as_const(invocation.withheld))
        inherited = overlaid(inherited, {{withheld, std::nullopt}});
    invocation.environment = overlaid(inherited, invocation.environment);
    options.folder = folder;
    invocation.words = withLimits(site.limits, invocation.words);
    for (QString &word : invocation.words)
        word = withSecrets(word, secrets);
    for (Variable &variable : invocation.environment) {
        if (variable.value)
            variable.value = withSecrets(*variable.value, secrets);
    }

    std::array filters = {SecretFilter(secrets), SecretFilter(secrets)};
    const auto forward = [onOutput = options.onOutput](Stream stream, const QByteArray &bytes) {
        if (!bytes.isEmpty())
            onOutput(stream, bytes);
    };
    options.onOutput = [&](Stream stream, const QByteArray &bytes) {
        forward(stream, filters.at(std::size_t(stream)).add(bytes));
    };
    ProcessResult result = host->run(invocation, options);
    for (const Stream stream : {Stream::Output, Stream::Errors}) {
        SecretFilter &filter = filters.at(std::size_t(stream));
        forward(stream, filter.finish());
        QByteArray &all = stream == Stream::Output ? result.output : result.errors;
        all = filter.add(all);
        all += filter.finish();
    }
    result.startError = withoutSecrets(result.startError, secrets);
    return result;
}

Result<void> PreparedHost::write(const QString &path, const QString &text) const
{
    // The file appears in one step, because a run of another session may be reading it.
    const QString script =
        uR"sh(mkdir -p "$(dirname "$0")" && printf %s "$1" > "$0.$$" && chmod +x "$0.$$" && mv "$0.$$" "$0")sh"_s;
    // run() would put the values of secrets in place of their placeholders.
    const ProcessResult result = host->run({.words = {u"sh"_s, u"-c"_s, script, path, text}},
                                           {.folder = folder, .timeoutSeconds = 60});
    if (result.exitCode == 0)
        return {};
    return fail(path, Tr::tr("It cannot be written: %1").arg(whyItFailed(result)),
                Tr::tr("Check the free space and the permissions of its folder."));
}

Result<QString> PreparedHost::outputOf(const QStringList &words) const
{
    const ProcessResult result = run({.words = words}, {.timeoutSeconds = 60});
    if (result.ending == ProcessResult::Ending::Exited && result.exitCode == 0)
        return decodeText(result.output);
    return fail({}, whyItFailed(result));
}

} // namespace ringside
