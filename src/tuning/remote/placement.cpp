#include "tuning/remote/placement.h"

#include "base/files.h"
#include "base/shell.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/session/dry_run.h"
#include "tuning/session/session_setup.h"
#include "tuning/session/trust.h"

#include <QUuid>

namespace ringside {
namespace {

using Stage = Placement::Stage;
constexpr Names<Stage, 4> stageNames{{{{Stage::Planned, "planned"},
                                       {Stage::Running, "running"},
                                       {Stage::Resting, "resting"},
                                       {Stage::FromHere, "from-here"}}}};

QString placementFile(const QString &database)
{
    return QFileInfo(database).dir().filePath(u"remote.json"_s);
}

} // namespace

std::optional<Placement> placementOf(const QString &database)
{
    const QJsonObject json = readJsonObject(placementFile(database));
    const std::optional<Stage> stage = stageNames.value(json[u"stage"].toString());
    if (!stage || json[u"database"].toString() != QFileInfo(database).fileName())
        return std::nullopt;
    return Placement{{json[u"host"].toString(), json[u"ssh_config"].toString()},
                     json[u"path"].toString(),
                     *stage};
}

Result<void> savePlacement(const QString &database, const Placement &placement)
{
    const QString &given = placement.target.configFile;
    const QString file = given.isEmpty() ? given : QFileInfo(given).absoluteFilePath();
    trustHost(placement.target.host, file);
    return writeAtomically(placementFile(database),
                           QJsonDocument({{u"database"_s, QFileInfo(database).fileName()},
                                          {u"host"_s, placement.target.host},
                                          {u"ssh_config"_s, file},
                                          {u"path"_s, placement.path},
                                          {u"stage"_s, stageNames.name(placement.stage)}})
                               .toJson());
}

bool needsConsent(std::span<const Session> parts)
{
    const std::optional<Placement> placement = placementOf(parts.front().path);
    return !std::ranges::all_of(parts, isTrusted)
           || (placement && !isTrustedHost(placement->target.host, placement->target.configFile)
               && !isOwnEarlyFile(parts.front()));
}

Result<QString> previewOf(std::span<const Session> parts, const Overrides &overrides,
                          const SshTarget &given)
{
    const SshTarget target =
        given.host.isEmpty() ? placementOf(parts.front().path).value_or(Placement()).target : given;
    // An ssh config can name commands too, and those run on the local host.
    const QString ssh =
        target.configFile.isEmpty()
            ? QString()
            : shellComment(Tr::tr("ssh is run with the config %1.").arg(target.configFile));
    return resumeScript(parts, overrides, target.host).map([&](const QString &script) -> QString {
        return ssh + script;
    });
}

Result<void> placeOnHost(const QString &database, SshTarget target)
{
    // The host may now be reached by another name or another login node, but the file there stays
    // the same.
    if (std::optional<Placement> known = placementOf(database); known && known->isOnHost()) {
        known->target = std::move(target);
        return savePlacement(database, *known);
    }
    return checkHostName(target.host)
        .and_then([&] { return sessionToResume(database); })
        .and_then([](const Session &session) { return storedConfig(session.info).result(); })
        .and_then([&](const Config &config) {
            // The folder gets a random suffix, because two laptops may start a session in the same
            // second.
            const QFileInfo file(database);
            const QString folder = file.absoluteDir().dirName() + u'_'
                                   + QUuid::createUuid().toString(QUuid::Id128).left(6);
            return savePlacement(
                database, {target, QDir::cleanPath(u"%1/%2/%3"_s.arg(config.output.remoteFolder,
                                                                     folder, file.fileName()))});
        });
}

Result<QString> placeLike(const QString &earlier, const QString &database)
{
    const std::optional<Placement> placement = placementOf(earlier);
    return (placement ? placeOnHost(database, placement->target) : Result<void>()).map([&] {
        return database;
    });
}

} // namespace ringside
