#include "tuning/remote/placement.h"

#include "base/files.h"
#include "tuning/analysis/study.h"
#include "tuning/session/session_setup.h"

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
    const QString &file = placement.target.configFile;
    return writeAtomically(
        placementFile(database),
        QJsonDocument(
            {{u"database"_s, QFileInfo(database).fileName()},
             {u"host"_s, placement.target.host},
             {u"ssh_config"_s, file.isEmpty() ? file : QFileInfo(file).absoluteFilePath()},
             {u"path"_s, placement.path},
             {u"stage"_s, stageNames.name(placement.stage)}})
            .toJson());
}

Result<void> placeOnHost(const QString &database, SshTarget target)
{
    // Perhaps by another name, or another login node: its file stays the same.
    if (std::optional<Placement> known = placementOf(database); known && known->isOnHost()) {
        known->target = std::move(target);
        return savePlacement(database, *known);
    }
    return checkHostName(target.host)
        .and_then([&] { return sessionToResume(database); })
        .and_then([](const Session &session) { return storedConfig(session.info).result(); })
        .and_then([&](const Config &config) {
            // Two laptops may start a session in the same second.
            const QFileInfo file(database);
            const QString folder = file.absoluteDir().dirName() + u'_'
                                   + QUuid::createUuid().toString(QUuid::Id128).left(6);
            return savePlacement(
                database, {target, QDir::cleanPath(u"%1/%2/%3"_s.arg(config.output.remoteFolder,
                                                                     folder, file.fileName()))});
        });
}

} // namespace ringside
