#include "tuning/session/session_process.h"

#include "base/files.h"
#include "cluster/process/process.h"
#include "store/session_lock.h"
#include "store/session_secrets.h"

#include <QProcess>
#include <QThread>

namespace ringside {

Result<void> startSessionProcess(const QString &database, const QStringList &flags)
{
    const QFileInfo file(database);
    const QString log = file.dir().filePath(u"session.log"_s);
    QProcess process;
    process.setProgram(agentProgram());
    process.setArguments(
        QStringList{u"tune"_s, u"--resume"_s, file.absoluteFilePath(), u"--trust"_s} + flags);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const Secrets secrets = rememberedSecrets(database);
    for (const auto &[name, value] : secrets.asKeyValueRange())
        environment.insert(name, value);
    process.setProcessEnvironment(environment);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(log, QIODevice::Append);
    process.setStandardErrorFile(log, QIODevice::Append);
    const qint64 earlier = QFileInfo(log).size();
    qint64 id = 0;
    if (!process.startDetached(&id))
        return fail(database,
                    Tr::tr("The session could not be started: %1").arg(process.errorString()),
                    Tr::tr("Check that its folder can be written."));

    for (int waited = 0; waited < 2000 && isAlive(id); ++waited) {
        if (SessionLock::state(database) == SessionLock::State::Held)
            return {};
        QThread::msleep(10);
    }
    QFile printed(log);
    const QString last = printed.open(QIODevice::ReadOnly) && printed.seek(earlier)
                             ? decodeText(printed.readAll()).trimmed().section(u'\n', -1)
                             : QString();
    // The process writes English, unless $RINGSIDE_LANGUAGE is set.
    return last.startsWith(u"error:") || last.startsWith(Tr::tr("error:"))
               ? fail({}, last.section(u' ', 1))
               : Result<void>();
}

QStringList sessionFlags(const Overrides &overrides, const QStringList &after)
{
    QStringList flags;
    for (const auto &[key, value] : overrides.asKeyValueRange())
        flags << u"--set"_s << key + u'=' + value;
    for (const QString &other : after)
        flags << u"--after"_s << other;
    return flags;
}

} // namespace ringside
