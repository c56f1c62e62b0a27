#include "tuning/session/trust.h"

#include "base/files.h"
#include "store/config_secrets.h"

#include <QCryptographicHash>
#include <QStandardPaths>

#include <unistd.h>

namespace ringside {
namespace {

/// Returns the path of an entry. Each entry is an empty file of its own, so that sessions that
/// start together need no lock.
QString entryFor(const QStringList &facts)
{
    const QByteArray digest = QCryptographicHash::hash(
        QJsonDocument(QJsonArray::fromStringList(facts)).toJson(), QCryptographicHash::Sha256);
    return u"%1/ringside/trusted/%2"_s.arg(
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation),
        QString::fromLatin1(digest.toHex()));
}

/// Adds an entry to the list. If that fails, the user is merely asked again.
void addEntry(const QStringList &facts)
{
    const QString path = entryFor(facts);
    if (makeFolder(QFileInfo(path).path()))
        writeQuickly(path, {});
}

/// Returns everything that decides which commands run. The budget is left out, because it does not
/// decide that and changes with every extension.
QStringList commandFactsOf(SessionInfo info)
{
    takeConfigSecrets(info.configText, info.overrides);
    QStringList facts = {QString::number(info.started.toSecsSinceEpoch()), info.configText};
    for (const auto &[key, value] : info.overrides.asKeyValueRange()) {
        if (!key.startsWith(u"optimization.")
            && (!key.startsWith(SessionKeyPrefix) || key == ConfirmationKey))
            facts << key << value;
    }
    return facts;
}

} // namespace

bool isOwnEarlyFile(const Session &session)
{
    const SessionInfo &info = session.info;
    const QFileInfo file(session.path);
    const QDateTime born = file.birthTime();
    const bool isWhereItWasMade =
        file.absoluteDir().dirName().startsWith("run_"_L1 + info.started.toString(u"yyyyMMdd"))
        && (born.isValid() ? std::abs(born.secsTo(info.started)) < 5
                           : info.host == QSysInfo::machineHostName());
    return info.origin == Origin::Tuned && info.version == u"0.1.0" && file.ownerId() == getuid()
           && isWhereItWasMade;
}

bool isTrusted(const Session &session)
{
    return QFileInfo::exists(entryFor(commandFactsOf(session.info))) || isOwnEarlyFile(session);
}

void trust(const SessionInfo &info)
{
    addEntry(commandFactsOf(info));
}

bool isTrustedHost(const QString &host, const QString &sshConfig)
{
    return QFileInfo::exists(entryFor({host, sshConfig}));
}

void trustHost(const QString &host, const QString &sshConfig)
{
    addEntry({host, sshConfig});
}

} // namespace ringside
