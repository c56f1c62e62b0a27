#include "cluster/hosts/agent_link.h"

#include "base/files.h"
#include "base/version.h"
#include "cluster/hosts/frames.h"

#include <sys/utsname.h>

namespace ringside {
namespace {

// Each build has a folder of its own, so a session that is running keeps its version.
constexpr auto FolderScript = uR"sh(
base=${RINGSIDE_AGENT_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/ringside}
folder=$base/agent-%1-%2
)sh";

constexpr auto ServeScript = uR"sh(
uname -sm
if [ -x "$folder/ringside-agent" ]; then "$folder/ringside-agent" serve; fi
)sh";

// This script takes the archive's hash. Without sha256sum, gzip's own checksum has to do.
constexpr auto InstallScript = uR"sh(
refuse() { echo "$1"; exit; }
mkdir -p "$base" && draft=$(mktemp -d "$base/draft.XXXXXX") || refuse unwritable
trap 'rm -rf "$draft"' EXIT
trap exit HUP TERM PIPE
cd "$draft" && echo '#!/bin/sh' > probe && chmod +x probe || refuse unwritable
./probe 2>/dev/null || refuse noexec
echo ready
cat > archive || { cat > /dev/null; refuse unwritable; }
if command -v sha256sum > /dev/null; then
    [ "$(sha256sum < archive | cut -c 1-64)" = %1 ] || refuse damaged
fi
mkdir agent && (cd agent && tar xzof ../archive) || refuse unwritable
agent/ringside-agent --version > /dev/null || refuse unfit
if [ -e "$folder" ]; then mv "$folder" damaged; fi
mv agent "$folder" || refuse unwritable
echo installed
)sh";

tl::unexpected<SshFailure> noAgent(const QString &host, const QString &why, const QString &fix = {})
{
    return tl::unexpected(
        SshFailure{SshFailure::Kind::NoAgent,
                   {host, 0, Tr::tr("ringside-agent cannot run there: %1").arg(why), fix}});
}

QString archiveHash()
{
    return readText(companionPath(u"ringside-agent.tar.gz.sha256"_s), 1000)
        .value_or(QString())
        .left(64);
}

QString folderScript()
{
    return QString::fromUtf16(FolderScript).arg(programVersion(), archiveHash().left(12));
}

QString ownPlatform()
{
    utsname own = {};
    uname(&own);
    return QString::fromLatin1(static_cast<char *>(own.sysname)) + u' '
           + QString::fromLatin1(static_cast<char *>(own.machine));
}

SshResult<void> install(SshConnection &connection, const QString &script, QFile &archive,
                        const ShouldCancel &shouldCancel)
{
    const auto channel = connection.open(script, shouldCancel);
    SshResult<QString> word = channel.and_then([](const auto &own) { return own->readLine(); });
    if (word == u"ready"_s) {
        (*channel)->write(archive.readAll());
        (*channel)->closeInput();
        word = (*channel)->readLine();
    }
    if (!word)
        return tl::unexpected(word.error());
    if (*word == u"installed")
        return {};
    if (*word == u"damaged")
        return tl::unexpected(SshFailure{.problem = {connection.host(), 0,
                                                     Tr::tr("The agent was damaged on its way."),
                                                     Tr::tr("Try again.")}});
    (*channel)->pump();
    const QString said = decodeText((*channel)->errors.right(300)).simplified();
    const QString fix =
        Tr::tr("On that host, set RINGSIDE_AGENT_DIR to a folder that can hold and run programs.");
    if (*word == u"noexec")
        return noAgent(connection.host(),
                       Tr::tr("its folder is on a file system that runs no programs."), fix);
    if (*word == u"unwritable")
        return noAgent(connection.host(), Tr::tr("its folder cannot be written (%1).").arg(said),
                       fix);
    return noAgent(connection.host(), Tr::tr("it does not start (%1).").arg(said));
}

} // namespace

SshResult<AgentLink> AgentLink::open(SshConnection &connection, const ShouldCancel &shouldCancel,
                                     const std::function<void(const QString &)> &remark)
{
    QFile archive(companionPath(u"ringside-agent.tar.gz"_s));
    const QString hash = archiveHash();
    if (!archive.open(QIODevice::ReadOnly)
        || !hash.contains(QRegularExpression(u"^[0-9a-f]{64}$"_s)))
        return noAgent(connection.host(), Tr::tr("%1 is missing here.").arg(archive.fileName()),
                       Tr::tr("Run ./quickstart to build it."));
    const QString folder = folderScript();

    for (bool isFresh = false;; isFresh = true) {
        auto channel = connection.open(folder + QString::fromUtf16(ServeScript), shouldCancel);
        const SshResult<QString> platform =
            channel.and_then([](const auto &own) { return own->readLine(); });
        const SshResult<QString> greeting =
            platform.and_then([&](const QString &) { return (*channel)->readLine(); });
        if (!greeting && (!platform || !(*channel)->endedOnHost()))
            return tl::unexpected(greeting.error());
        if (greeting == QString(AgentGreeting))
            return AgentLink(connection.host(), std::move(*channel));
        if (*platform != ownPlatform())
            return noAgent(
                connection.host(),
                Tr::tr("it is built for %1, and the host is %2.").arg(ownPlatform(), *platform));
        if (isFresh)
            return noAgent(connection.host(),
                           Tr::tr("it does not start (%1).")
                               .arg(decodeText((*channel)->errors.right(300)).simplified()));
        remark(Tr::tr("Copying ringside-agent to %1.").arg(connection.host()));
        if (const SshResult<void> installed =
                install(connection, folder + QString::fromUtf16(InstallScript).arg(hash), archive,
                        shouldCancel);
            !installed)
            return tl::unexpected(installed.error());
    }
}

SshResult<QString> AgentLink::installedProgram(SshConnection &connection,
                                               const ShouldCancel &shouldCancel,
                                               const std::function<void(const QString &)> &remark)
{
    return open(connection, shouldCancel, remark)
        .and_then([&](const AgentLink &) {
            return connection.outputOf(folderScript() + uR"(printf %s "$folder/ringside-agent")"_s,
                                       shouldCancel);
        })
        .map([](const QByteArray &path) { return QString::fromUtf8(path); });
}

SshResult<QCborMap> AgentLink::call(const char *operation, QCborMap arguments)
{
    arguments.insert("operation"_L1, QLatin1StringView(operation));
    m_channel->write(frameOf(arguments));
    std::optional<QCborMap> reply;
    const SshResult<void> answered =
        m_channel->waitUntil([&] { return reply || (reply = takeFrame(m_channel->output)); });
    // Whatever the agent printed as it died, this is not a refused login, so the kind is dropped.
    if (!answered || !reply || reply->isEmpty())
        return tl::unexpected(SshFailure{.problem = m_channel->failure().problem});
    return resultOf(*reply).map_error([&](Problem problem) {
        problem.file = problem.file.isEmpty() ? m_host : m_host + u':' + problem.file;
        return SshFailure{SshFailure::Kind::Refused, problem};
    });
}

} // namespace ringside
