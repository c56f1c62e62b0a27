#include "gui/results/session_process.h"

#include "base/files.h"
#include "tuning/store/session_lock.h"

#include <csignal>

namespace ringside {

Result<void> startSessionProcess(const QString &database)
{
    const QFileInfo file(database);
    const QString log = file.dir().filePath(u"session.log"_s);
    const QString agent = companionPath(u"ringside-agent"_s);
    QProcess process;
    process.setProgram(QFileInfo(agent).isExecutable() ? agent
                                                       : QCoreApplication::applicationFilePath());
    process.setArguments({u"tune"_s, u"--resume"_s, file.absoluteFilePath()});
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(log, QIODevice::Append);
    process.setStandardErrorFile(log, QIODevice::Append);
    qint64 id = 0;
    if (!process.startDetached(&id))
        return fail(database,
                    Tr::tr("The session could not be started: %1").arg(process.errorString()),
                    Tr::tr("Check that its folder can be written."));

    for (int waited = 0; waited < 2000 && kill(pid_t(id), 0) == 0; ++waited) {
        if (SessionLock::state(database) == SessionLock::State::Held)
            return {};
        QThread::msleep(10);
    }
    const QString last =
        readText(log, qint64(1) << 28).value_or(QString()).trimmed().section(u'\n', -1);
    return last.startsWith(Tr::tr("error:")) ? fail({}, last.section(u' ', 1)) : Result<void>();
}

} // namespace ringside
