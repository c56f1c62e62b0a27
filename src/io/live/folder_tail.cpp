#include "io/live/folder_tail.h"

#include "trace/feed.h"
#include "trace/trace_reader.h"

namespace ringside::io {
namespace {

constexpr qint64 BytesInATurn = 1 << 20;
constexpr qint64 MostNewBytes = 512 << 20;

} // namespace

QByteArray FolderTail::readMore(const QString &path, Progress &progress)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() <= progress.offset
        || file.size() == progress.triedSize)
        return {};
    const bool isGzipped = file.read(2) == "\x1f\x8b";
    file.seek(progress.offset);
    if (!isGzipped) {
        const QByteArray bytes = file.read(BytesInATurn);
        progress.offset += bytes.size();
        return bytes;
    }
    // The tracer appends whole gzip members. One that is still being written is tried again when
    // the file has grown.
    progress.triedSize = file.size();
    Read read = [&](char *buffer, qint64 room) { return file.read(buffer, room); };
    QByteArray bytes;
    QByteArray piece(1 << 18, Qt::Uninitialized);
    qint64 count = openBytes(read, bytes) ? 1 : -1;
    while (count > 0 && bytes.size() < MostNewBytes
           && (count = read(piece.data(), piece.size())) > 0)
        bytes.append(piece.constData(), count);
    progress.offset = count == 0 ? file.pos() : progress.offset;
    return count == 0 ? bytes : QByteArray();
}

bool FolderTail::poll(const std::function<void(const QByteArray &)> &take)
{
    bool hasGrown = false;
    for (const QString &path : traceFiles(m_paths).value_or(QStringList()).filter(u".pfw"_s)) {
        Progress &progress = m_files[path];
        const QByteArray bytes = readMore(path, progress);
        hasGrown = hasGrown || !bytes.isEmpty();
        const qsizetype end = (progress.rest += bytes).size() > LongestLine + bytes.size()
                                  ? progress.rest.size()
                                  : progress.rest.lastIndexOf('\n') + 1;
        if (end > 0)
            take(progress.rest.first(end));
        progress.rest.remove(0, end);
    }
    return hasGrown;
}

QStringList FolderTail::unfinished() const
{
    QStringList paths;
    for (const auto &[path, progress] : m_files.asKeyValueRange()) {
        if (progress.rest.trimmed().size() > 1 || progress.triedSize > progress.offset)
            paths << path;
    }
    return paths;
}

} // namespace ringside::io
