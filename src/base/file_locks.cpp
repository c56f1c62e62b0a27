#include "base/file_locks.h"

#include "base/descriptor.h"
#include "base/tr.h"

#include <QUrl>

#include <fcntl.h>

#include <cerrno>

namespace ringside {

bool hasFileLocks(const QString &path)
{
    const Descriptor file(open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC));
    // The test uses a byte that neither SQLite nor a session locks. It tries both kinds of lock,
    // because SQLite uses the first and a session the second.
    return file.isOpen() && std::ranges::all_of(std::array{F_SETLK, F_OFD_SETLK}, [&](int kind) {
               struct flock range = {
                   .l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = 7, .l_len = 1};
               return fcntl(file.get(), kind, &range) == 0 || errno == EAGAIN || errno == EACCES;
           });
}

QString sqliteAddress(const QString &path)
{
    return "file:"_L1
           + QString::fromLatin1(QUrl::toPercentEncoding(QFileInfo(path).absoluteFilePath(), "/"))
           + (hasFileLocks(path) ? QString() : u"?nolock=1"_s);
}

} // namespace ringside
