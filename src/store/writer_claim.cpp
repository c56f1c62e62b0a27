#include "store/writer_claim.h"

#include "base/files.h"

#include <QCryptographicHash>

#include <fcntl.h>
#include <sys/stat.h>

#include <condition_variable>
#include <cstdio>

namespace ringside {
namespace {

/// A process on another host counts as alive if it renewed its claim within this time.
constexpr int LeaseSeconds = 60;
constexpr std::chrono::seconds RenewalInterval(5);

QString claimPath(const QString &database)
{
    return hiddenCompanion(database, u"claim"_s);
}

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
}

/// Names this host, its boot and its container, since a process number means something only within
/// those.
QByteArray machineName()
{
    return QSysInfo::machineHostName().toUtf8() + ' ' + QSysInfo::bootUniqueId() + ' '
           + QFileInfo(u"/proc/self/ns/pid"_s).symLinkTarget().section(u'/', -1).toUtf8();
}

/// Returns the start time, which tells a process from a later one with its number. It is empty for
/// a dead process.
QByteArray startTimeOf(const QByteArray &process)
{
    const QByteArray status = contentOf(u"/proc/%1/stat"_s.arg(process.toLongLong()));
    const QByteArrayList fields = status.mid(status.lastIndexOf(')') + 2).split(' ');
    return fields.value(0) == "Z" ? QByteArray() : fields.value(19);
}

bool isFresh(const QString &path)
{
    const QFileInfo file(path);
    return file.exists() && file.lastModified().secsTo(QDateTime::currentDateTime()) < LeaseSeconds;
}

bool isAlive(const QString &path, const QByteArray &content, bool ownHostIsFree)
{
    const QByteArrayList lines = content.split('\n');
    if (lines.value(0) != machineName())
        return isFresh(path);
    if (ownHostIsFree)
        return false;
    return lines.value(2).isEmpty() ? isFresh(path) : startTimeOf(lines.value(1)) == lines.value(2);
}

bool createNew(const QString &path, const QByteArray &content)
{
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return false;
    // On a full disk the claim stays empty, and then lasts as long as it is renewed.
    file.write(content);
    return true;
}

} // namespace

bool WriterClaim::isHeld(const QString &database, bool ownHostIsFree)
{
    const QString path = claimPath(database);
    return isAlive(path, contentOf(path), ownHostIsFree);
}

std::unique_ptr<WriterClaim> WriterClaim::take(const QString &database, bool ownHostIsFree)
{
    const QString path = claimPath(database);
    const QByteArray process = QByteArray::number(QCoreApplication::applicationPid());
    const QByteArray own = machineName() + '\n' + process + '\n' + startTimeOf(process) + '\n';
    const auto claim = [&] {
        return std::unique_ptr<WriterClaim>(new WriterClaim(path, contentOf(path)));
    };
    if (createNew(path, own))
        return claim();
    const QByteArray earlier = contentOf(path);
    if (isAlive(path, earlier, ownHostIsFree))
        return nullptr;

    // Of all the processes that find the same dead claim, only one can create the file that is
    // named after it.
    const QString successor =
        path + u'.'
        + QString::fromLatin1(
            QCryptographicHash::hash(earlier, QCryptographicHash::Sha256).first(8).toHex());
    if (QFileInfo::exists(successor) && !isFresh(successor))
        QFile::remove(successor);
    if (!createNew(successor, own))
        return nullptr;
    if (contentOf(path) == earlier
        && std::rename(QFile::encodeName(successor).constData(),
                       QFile::encodeName(path).constData())
               == 0)
        return claim();
    QFile::remove(successor);
    return nullptr;
}

WriterClaim::WriterClaim(QString path, QByteArray content)
    : m_path(std::move(path)), m_content(std::move(content)),
      m_renewer([this](const std::stop_token &stop) { renew(stop); })
{
}

WriterClaim::~WriterClaim()
{
    m_renewer = {};
    if (contentOf(m_path) == m_content)
        QFile::remove(m_path);
}

void WriterClaim::renew(const std::stop_token &stop)
{
    std::mutex mutex;
    std::condition_variable_any stopped;
    std::unique_lock guard(mutex);
    while (!m_isLost && !stopped.wait_for(guard, stop, RenewalInterval, [&] {
        return stop.stop_requested();
    })) {
        const QByteArray now = contentOf(m_path);
        m_isLost = !now.isEmpty() && now != m_content;
        if (!m_isLost)
            utimensat(AT_FDCWD, QFile::encodeName(m_path).constData(), nullptr, 0);
    }
}

} // namespace ringside
