#include "trace/feed.h"

#include "base/format.h"
#include "trace/darshan.h"
#include "trace/pytorch_fields.h"
#include "trace/recorder.h"

namespace ringside::io {
namespace {

/// A piece of this size fits in one core's cache, together with the rows that are made from it.
constexpr std::size_t PieceBytes = 384 << 10;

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
    if ((unpackedBytes += bytes) > FreeUnpackedBytes + MostUnpackingRatio * progress.done())
        progress.stop(
            {origin.title(), 0,
             Tr::tr("It unpacks to more than %1 times its size, which no real trace does.")
                 .arg(MostUnpackingRatio),
             Tr::tr("If you trust it, unpack it yourself first.")});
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
        if (!isTarArchive(m_path)) {
            open({m_path}, read);
            return true;
        }
        m_archive = std::make_unique<TarReader>(read);
    }
    const std::optional<QString> member = m_archive ? m_archive->nextFile() : std::nullopt;
    if (member)
        open({m_path, *member}, m_archive->content());
    else if (m_archive && !m_archive->isAtEnd())
        notice(Tr::tr("%1: the archive is cut off or damaged.").arg(m_path));
    return member.has_value();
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
