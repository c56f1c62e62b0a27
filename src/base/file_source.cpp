#include "base/file_source.h"

#include "base/files.h"
#include "base/format.h"

#include <QDirIterator>

namespace ringside {
namespace {

constexpr qint64 PieceBytes = 1 << 16;

class Walk
{
public:
    Walk(QString path, const Progress &progress) : m_path(std::move(path)), m_progress(progress) {}

    bool isCancelled() const { return m_isCancelled; }
    void expect(qint64 bytes) { m_total += bytes; }

    Result<void> result() const
    {
        return checkUnpacking(m_path, m_done, m_unpacked).and_then([this] {
            return m_isCancelled ? cancelled() : Result<void>();
        });
    }

    /// Counts what a stream gives, and ends the walk if that is out of all proportion.
    Read counted(Read read)
    {
        return [this, own = std::move(read)](char *buffer, qint64 room) {
            const qint64 count = m_isCancelled ? -1 : own(buffer, room);
            m_unpacked += std::max<qint64>(count, 0);
            m_isCancelled = m_isCancelled || !checkUnpacking(m_path, m_done, m_unpacked);
            return count;
        };
    }
    LineStream lines(Read read)
    {
        return LineStream(std::move(read), [this](Read text) { return counted(std::move(text)); });
    }

    /// An archive unpacks even the files that nobody reads.
    void skip(Read read)
    {
        QByteArray piece(PieceBytes, Qt::Uninitialized);
        for (const Read own = counted(std::move(read)); own(piece.data(), piece.size()) > 0;) {
        }
    }

    Read reader(const QString &path)
    {
        const auto file = std::make_shared<QFile>(path);
        file->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
        return [this, file](char *buffer, qint64 room) {
            m_isCancelled = m_isCancelled || !m_progress(double(m_done) / double(m_total + 1));
            const qint64 count = m_isCancelled || !file->isOpen() ? -1 : file->read(buffer, room);
            m_done += std::max<qint64>(count, 0);
            return count;
        };
    }

private:
    QString m_path;
    const Progress &m_progress;
    qint64 m_unpacked = 0;
    qint64 m_total = 0;
    qint64 m_done = 0;
    bool m_isCancelled = false;
};

void listFiles(const QString &folder, int depth, QFileInfoList &files)
{
    for (QDirIterator entries(folder, QDir::AllEntries | QDir::NoDotAndDotDot);
         entries.hasNext() && files.size() <= MostFiles;) {
        const QFileInfo entry = entries.nextFileInfo();
        if (entry.isFile())
            files << entry;
        else if (entry.isDir() && depth > 0)
            listFiles(entry.filePath(), depth - 1, files);
    }
}

} // namespace

LineStream::LineStream(Read read, const std::function<Read(Read)> &guard) : m_read(std::move(read))
{
    m_isDamaged = !openText(m_read, m_buffer);
    if (guard)
        m_read = guard(m_read);
}

bool LineStream::fill()
{
    const qsizetype held = m_buffer.size();
    m_buffer.resize(held + PieceBytes);
    const qint64 count = m_isDamaged ? 0 : m_read(m_buffer.data() + held, PieceBytes);
    m_buffer.resize(held + std::max<qint64>(count, 0));
    m_isDamaged = m_isDamaged || count < 0;
    return count > 0;
}

std::optional<QByteArray> LineStream::readAll(qsizetype most)
{
    while (m_buffer.size() <= most) {
        if (!fill())
            return m_buffer;
    }
    return std::nullopt;
}

void LineStream::visit(const std::function<void(std::string_view)> &visitor)
{
    const auto pass = [&](std::string_view line) {
        while (line.ends_with('\r'))
            line.remove_suffix(1);
        visitor(line);
    };
    for (bool hasMore = true; hasMore; hasMore = !m_isStopped && fill()) {
        std::string_view unread = beginning();
        for (std::size_t end = 0; (end = unread.find('\n')) != std::string_view::npos;
             unread.remove_prefix(end + 1))
            pass(unread.substr(0, end));
        if (unread.size() > LongestLine)
            pass(std::exchange(unread, {}));
        m_buffer = QByteArray(unread.data(), qsizetype(unread.size()));
    }
    m_endsInMidLine = !m_buffer.trimmed().isEmpty() && !m_buffer.endsWith('\r');
    if (!m_buffer.isEmpty())
        pass(beginning());
}

Result<QString> visitFiles(const QString &path, int depth,
                           const std::function<void(const FoundFile &)> &visit,
                           const Progress &progress)
{
    const QFileInfo info(path);
    if (!info.isReadable())
        return fail(path,
                    info.exists() ? Tr::tr("It cannot be read.")
                                  : Tr::tr("There is no such file or folder."),
                    Tr::tr("Check the path and the permissions."));
    Walk walk(path, progress);
    QString damage;
    if (info.isDir()) {
        QFileInfoList files;
        listFiles(path, depth, files);
        if (files.size() > MostFiles)
            return fail(path,
                        Tr::tr("The folder has more than %1 files.").arg(formatCount(MostFiles)),
                        Tr::tr("Open the output folder of one run."));
        std::ranges::sort(files, {}, &QFileInfo::filePath);
        for (const QFileInfo &file : std::as_const(files))
            walk.expect(file.size());
        const qsizetype prefix = path.size() + (path.endsWith(u'/') ? 0 : 1);
        for (qsizetype i = 0; i < files.size() && !walk.isCancelled(); ++i)
            visit({files[i].filePath().mid(prefix),
                   [&] { return walk.lines(walk.reader(files[i].filePath())); }});
    } else {
        walk.expect(info.size());
        // A pipe can be read only once, so it is not tried as an archive.
        TarReader archive(info.isFile() ? walk.reader(path)
                                        : [](char *, qint64) { return qint64(0); });
        qsizetype entries = 0;
        for (std::optional<QString> name;
             entries < MostFiles && !walk.isCancelled() && (name = archive.nextFile()); ++entries) {
            visit({*name, [&] { return walk.lines(archive.content()); }});
            walk.skip(archive.content());
        }
        if (entries == 0)
            visit({info.fileName(), [&] { return walk.lines(walk.reader(path)); }});
        else if (!archive.isAtEnd())
            damage =
                Tr::tr("The archive is cut off or damaged after %n file(s).", nullptr, entries);
    }
    return walk.result().map([&] { return damage; });
}

} // namespace ringside
