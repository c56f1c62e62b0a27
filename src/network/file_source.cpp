#include "network/file_source.h"

#include "base/files.h"
#include "base/format.h"

#include <QDirIterator>

#include <archive.h>
#include <archive_entry.h>

namespace ringside::network {
namespace {

constexpr qint64 PieceBytes = 1 << 16;

using Read = LineStream::Read;

/// libarchive on top of any source.
class Unpacker
{
public:
    Unpacker(Read read, int (*addFormat)(archive *))
        : m_read(std::move(read)), m_archive(archive_read_new())
    {
        // Not "all", which would start other programs.
        for (const auto add :
             {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
              archive_read_support_filter_xz, archive_read_support_filter_zstd, addFormat})
            add(m_archive);
        archive_read_open(
            m_archive, this, nullptr,
            [](archive *, void *own, const void **buffer) {
                auto *self = static_cast<Unpacker *>(own);
                *buffer = self->m_buffer.constData();
                return la_ssize_t(self->m_read(self->m_buffer.data(), self->m_buffer.size()));
            },
            nullptr);
    }
    Unpacker(const Unpacker &) = delete;
    Unpacker &operator=(const Unpacker &) = delete;
    ~Unpacker() { archive_read_free(m_archive); }

    archive_entry *next()
    {
        archive_entry *entry = nullptr;
        m_status = archive_read_next_header(m_archive, &entry);
        return m_status == ARCHIVE_OK || m_status == ARCHIVE_WARN ? entry : nullptr;
    }
    bool isAtEnd() const { return m_status == ARCHIVE_EOF; }
    qint64 read(char *buffer, qint64 room)
    {
        return archive_read_data(m_archive, buffer, std::size_t(room));
    }

private:
    Read m_read;
    archive *m_archive;
    QByteArray m_buffer{PieceBytes, Qt::Uninitialized};
    int m_status = ARCHIVE_OK;
};

/// Gives `first`, and then what `read` has left.
Read after(QByteArray first, Read read)
{
    return [rest = std::move(first), read = std::move(read)](char *buffer, qint64 room) mutable {
        const qint64 count = std::min<qint64>(room, rest.size());
        std::copy_n(rest.constData(), count, buffer);
        rest.remove(0, count);
        return count > 0 ? count : read(buffer, room);
    };
}

Read unpacked(Read read)
{
    const auto unpacker =
        std::make_shared<Unpacker>(std::move(read), archive_read_support_format_raw);
    return [unpacker, isOpen = unpacker->next() != nullptr](char *buffer, qint64 room) {
        return isOpen ? unpacker->read(buffer, room) : -1;
    };
}

Read decoded(Read read, QStringConverter::Encoding encoding)
{
    return [read = std::move(read), decoder = std::make_shared<QStringDecoder>(encoding)](
               char *buffer, qint64 room) -> qint64 {
        const qint64 count = read(buffer, room / 2);
        if (count <= 0)
            return count;
        const QByteArray text = QString(decoder->decode({buffer, count})).toUtf8();
        std::ranges::copy(text, buffer);
        return text.size();
    };
}

class Walk
{
public:
    explicit Walk(const Progress &progress) : m_progress(progress) {}

    bool isCancelled() const { return m_isCancelled; }
    void expect(qint64 bytes) { m_total += bytes; }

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
    const Progress &m_progress;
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

LineStream::LineStream(Read read) : m_read(std::move(read))
{
    fill();
    if (m_buffer.startsWith("\x1f\x8b")) {
        m_read = unpacked(after(std::exchange(m_buffer, {}), m_read));
        fill();
    }
    if (const QStringConverter::Encoding encoding = guessEncoding(m_buffer);
        encoding != QStringConverter::Utf8) {
        m_read = decoded(after(std::exchange(m_buffer, {}), m_read), encoding);
        fill();
    }
    if (m_buffer.startsWith("\xEF\xBB\xBF"))
        m_buffer.remove(0, 3);
    if (!m_buffer.contains('\n') && m_buffer.contains('\r') && m_buffer.size() < PieceBytes)
        m_buffer.replace('\r', '\n');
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

void LineStream::visit(const std::function<void(std::string_view)> &visitor)
{
    const auto pass = [&](std::string_view line) {
        while (line.ends_with('\r'))
            line.remove_suffix(1);
        visitor(line);
    };
    for (bool hasMore = true; hasMore; hasMore = fill()) {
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
    Walk walk(progress);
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
                   [&] { return LineStream(walk.reader(files[i].filePath())); }});
    } else {
        walk.expect(info.size());
        // A pipe can be read only once.
        Unpacker archive(
            info.isFile() ? walk.reader(path) : [](char *, qint64) { return qint64(0); },
            archive_read_support_format_tar);
        qsizetype entries = 0;
        for (archive_entry *entry = nullptr; entries < MostFiles && (entry = archive.next());
             ++entries) {
            if (archive_entry_filetype(entry) == AE_IFREG)
                visit({QDir::cleanPath(QFile::decodeName(archive_entry_pathname(entry))), [&] {
                           return LineStream([&](char *buffer, qint64 room) {
                               return archive.read(buffer, room);
                           });
                       }});
        }
        if (entries == 0)
            visit({info.fileName(), [&] { return LineStream(walk.reader(path)); }});
        else if (!archive.isAtEnd())
            damage =
                Tr::tr("The archive is cut off or damaged after %n file(s).", nullptr, entries);
    }
    return walk.isCancelled() ? Result<QString>(cancelled()) : damage;
}

} // namespace ringside::network
