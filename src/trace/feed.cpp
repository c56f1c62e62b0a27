#include "trace/feed.h"

#include "base/files.h"
#include "base/format.h"
#include "trace/darshan.h"
#include "trace/pytorch_fields.h"
#include "trace/recorder.h"
#include "trace/recorder_raw.h"

namespace ringside::io {
namespace {

/// A piece of this size fits in one core's cache, together with the rows that are made from it.
constexpr std::size_t PieceBytes = 384 << 10;

constexpr qint64 MostRecorderBytes = qint64(16) << 30;

/// A BinaryReader handles a format that is not JSON, and is read as a whole.
struct BinaryReader {
    Format format;
    bool (*recognises)(const QByteArray &head);
    Result<void> (*read)(const Origin &, const Read &, SharedReadState &);
};

const BinaryReader *binaryReaderFor(const QByteArray &head)
{
    static constexpr auto readers = std::to_array<BinaryReader>({
        {Format::Darshan, isDarshanLog, readDarshan},
        {Format::Recorder, isParquet, readRecorder},
    });
    const auto *found = std::ranges::find_if(
        readers, [&](const BinaryReader &own) { return own.recognises(head); });
    return found == readers.end() ? nullptr : found;
}

bool isNamedLikeATrace(const QString &name)
{
    static const QRegularExpression suffix(
        uR"((?:^|/)[^./][^/]*\.(pfw|darshan|parquet|trace\.json)(\.gz)?$)"_s);
    return suffix.match(name).hasMatch();
}

} // namespace

bool SharedReadState::mayUnpack(qint64 bytes, const Origin &origin)
{
    if (const Result<void> sound =
            checkUnpacking(origin.title(), progress.done(), unpackedBytes += bytes);
        !sound)
        progress.stop(sound.error());
    return !progress.isStopped();
}

std::optional<Format> formatOf(const QByteArray &head)
{
    if (const BinaryReader *binary = binaryReaderFor(head))
        return binary->format;
    if (ChromeFramer::recognises(head))
        return Format::Chrome;
    const QByteArray text = head.trimmed();
    const bool startsLikeJson =
        text.startsWith('{') || text.startsWith('[') || text.contains("\n{\"");
    return startsLikeJson && text.contains("\"ph\"") && text.contains("\"name\"")
               ? std::optional(Format::DfTracer)
               : std::nullopt;
}

Read fileReader(const QString &path, SharedProgress *progress)
{
    const auto file = std::make_shared<QFile>(path);
    file->open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    return [file, progress](char *buffer, qint64 room) {
        const qint64 count = file->isOpen() ? file->read(buffer, room) : -1;
        return !progress || progress->advance(std::max<qint64>(count, 0)) ? count : -1;
    };
}

bool isTarArchive(const QString &path)
{
    return QFileInfo(path).isFile() && TarReader(fileReader(path)).nextFile();
}

void Feed::notice(const QString &text)
{
    const auto held = m_intake.collection.lock();
    m_intake.collection.notices << text;
}

std::optional<Piece> Feed::next(std::vector<char> &buffer)
{
    const std::scoped_lock turn(m_mutex);
    while (!m_intake.progress.isStopped() && (m_text || openNext())) {
        if (const std::optional<Piece> piece = m_text ? cut(buffer) : std::nullopt)
            return piece;
    }
    m_text.reset();
    m_archive.reset();
    return std::nullopt;
}

bool Feed::openNext()
{
    if (!std::exchange(m_hasBegun, true)) {
        Read read = fileReader(m_path, &m_intake.progress);
        if (const QFileInfo file(m_path); file.fileName() == RecorderMetadata) {
            readRaw({m_path}, [&](const QString &name) {
                return readBytes(file.dir().filePath(name), MostRecorderBytes)
                    .map([&](const QByteArray &bytes) {
                        m_intake.progress.advance(bytes.size());
                        return bytes;
                    });
            });
            return false;
        }
        if (!isTarArchive(m_path)) {
            open({m_path}, read);
            return true;
        }
        m_archive = std::make_unique<TarReader>(read);
    }
    const std::optional<QString> member = m_archive ? m_archive->nextFile() : std::nullopt;
    if (member && isRecorderFile(*member)) {
        keepMember(*member);
    } else if (member) {
        m_hasParquet = m_hasParquet || member->endsWith(u".parquet");
        open({m_path, *member}, m_archive->content());
    } else if (m_archive) {
        if (!m_archive->isAtEnd())
            notice(Tr::tr("%1: the archive is cut off or damaged.").arg(m_path));
        readKeptMembers();
    }
    return member.has_value();
}

void Feed::keepMember(const QString &name)
{
    const Read read = m_archive->content();
    QByteArray &bytes = m_members[name];
    QByteArray piece(1 << 16, Qt::Uninitialized);
    for (qint64 count = 0; (count = read(piece.data(), piece.size())) > 0
                           && m_intake.mayUnpack(count, {m_path, name});)
        bytes.append(piece.constData(), count);
}

void Feed::readKeptMembers()
{
    const QMap<QString, QByteArray> members = std::exchange(m_members, {});
    // Parquet in the same archive has been read already, and holds the same calls.
    for (const QString &name : m_hasParquet ? QStringList() : members.keys()) {
        if (name.endsWith(RecorderMetadata))
            readRaw({m_path, name}, [&](const QString &own) -> Result<QByteArray> {
                const auto found = members.find(name.chopped(RecorderMetadata.size()) + own);
                return found != members.end()
                           ? Result<QByteArray>(*found)
                           : fail({}, Tr::tr("Recorder's file %1 is missing.").arg(own));
            });
    }
}

void Feed::readRaw(const Origin &origin, const RecorderFolder::Files &files)
{
    if (const Result<void> done = readRecorderFolder(origin, files, m_intake); !done)
        m_intake.progress.stop(done.error());
}

void Feed::open(const Origin &origin, Read read)
{
    QByteArray head;
    bool isWhole = openBytes(read, head);
    read = [this, origin, plain = read](char *buffer, qint64 room) {
        const qint64 count = plain(buffer, room);
        return m_intake.mayUnpack(std::max<qint64>(count, 0), origin) ? count : -1;
    };
    if (const BinaryReader *binary = binaryReaderFor(head)) {
        if (const Result<void> done = binary->read(origin, after(head, read), m_intake); !done)
            notice(done.error().text());
        return;
    }
    isWhole = decodeAsText(read, head) && isWhole;
    const std::optional<Format> format = formatOf(head);
    if (!format) {
        if (isNamedLikeATrace(origin.title()) && (!isWhole || head.trimmed().size() > 3))
            notice((isWhole ? Tr::tr("%1: this is no trace, and is left out.")
                            : Tr::tr("%1: it cannot be read."))
                       .arg(origin.title()));
        return;
    }
    read = after(head, read);
    const bool isChrome = format == Format::Chrome;
    const bool isOneProcess = isChrome && isPyTorchHead(head);
    const int source = m_intake.collection.addSource({origin, *format, isOneProcess});
    m_text = {.read = read,
              .origin = origin,
              .piece = {.source = source, .isChrome = isChrome, .isOneProcess = isOneProcess},
              .framer = isChrome ? std::optional(ChromeFramer()) : std::nullopt,
              .isDamaged = !isWhole};
}

std::optional<Piece> Feed::cut(std::vector<char> &buffer)
{
    Text &text = *m_text;
    std::size_t held = text.rest.size();
    buffer.resize(std::max(buffer.size(), held + PieceBytes + Piece::Padding));
    std::ranges::copy(text.rest, buffer.begin());
    std::size_t end = 0;
    qint64 count = 0;
    while (end == 0) {
        buffer.resize(std::max(buffer.size(), held + PieceBytes + Piece::Padding));
        count = text.read(buffer.data() + held, PieceBytes);
        if (count <= 0)
            break;
        const std::span fresh(buffer.data() + held, std::size_t(count));
        if (text.framer)
            text.framer->frame(fresh);
        // A crash can leave any number of zeros, which must not make one long line.
        if (fresh.back() == 0)
            fresh.back() = '\n';
        const std::size_t last = std::string_view(fresh.data(), fresh.size()).rfind('\n');
        end = last == std::string_view::npos ? 0 : held + last + 1;
        held += fresh.size();
        if (end == 0 && held > LongestLine) {
            m_intake.progress.stop(
                {text.origin.title(), 0,
                 Tr::tr("The record at byte %1 is longer than %2.")
                     .arg(formatCount(text.piece.place), formatBytes(LongestLine)),
                 Tr::tr("Remove that line, or leave this file out.")});
            return std::nullopt;
        }
    }
    Piece piece = text.piece;
    piece.text = {buffer.data(), count <= 0 ? held : end};
    text.rest.assign(buffer.data() + piece.text.size(), held - piece.text.size());
    text.piece.place += qint64(piece.text.size());
    text.isDamaged = text.isDamaged || count < 0;
    if (count <= 0)
        close();
    return piece.text.empty() ? std::nullopt : std::optional(piece);
}

void Feed::close()
{
    const auto held = m_intake.collection.lock();
    Source &source = m_intake.collection.sources[m_text->piece.source];
    source.isCut = m_text->isDamaged;
    if (m_text->framer)
        m_text->framer->describe(source);
    m_text.reset();
}

} // namespace ringside::io
