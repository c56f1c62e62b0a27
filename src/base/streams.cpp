#include "base/streams.h"

#include "base/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <isa-l/igzip_lib.h>

namespace ringside {
namespace {

constexpr qint64 HeadBytes = 1 << 16;

class Inflater
{
public:
    explicit Inflater(Read read) : m_read(std::move(read))
    {
        isal_inflate_init(&m_state);
        m_state.crc_flag = ISAL_GZIP;
    }

    qint64 read(char *buffer, qint64 room)
    {
        const auto wanted = quint32(std::min<qint64>(room, 1 << 30));
        m_state.next_out = reinterpret_cast<uint8_t *>(buffer);
        m_state.avail_out = wanted;
        while (m_state.avail_out == wanted && !m_isBroken) {
            const bool hasInput = m_state.avail_in > 0 || refill();
            if (m_state.block_state == ISAL_BLOCK_FINISH) {
                if (!hasInput)
                    break;
                startMember();
                continue;
            }
            m_isBroken = isal_inflate(&m_state) < 0 || m_isBroken
                         || (!hasInput && m_state.avail_out == wanted
                             && m_state.block_state != ISAL_BLOCK_FINISH);
        }
        return m_state.avail_out == wanted && m_isBroken ? -1 : qint64(wanted - m_state.avail_out);
    }

private:
    bool refill()
    {
        const qint64 count = m_read(m_input.data(), std::ssize(m_input));
        m_isBroken = m_isBroken || count < 0;
        m_state.next_in = reinterpret_cast<uint8_t *>(m_input.data());
        m_state.avail_in = quint32(std::max<qint64>(count, 0));
        return count > 0;
    }

    void startMember()
    {
        for (; m_state.avail_in > 0 && *m_state.next_in == 0; --m_state.avail_in)
            // Zeros after a member are padding.
            ++m_state.next_in;
        if (m_state.avail_in == 0)
            return;
        const inflate_state &own = m_state;
        const auto input = std::tuple(own.next_in, own.avail_in, own.next_out, own.avail_out);
        isal_inflate_reset(&m_state);
        std::tie(m_state.next_in, m_state.avail_in, m_state.next_out, m_state.avail_out) = input;
        m_state.crc_flag = ISAL_GZIP;
    }

    Read m_read;
    inflate_state m_state{};
    std::array<char, HeadBytes> m_input{};
    bool m_isBroken = false;
};

Read decoded(Read read, QStringConverter::Encoding encoding)
{
    return [read = std::move(read), decoder = std::make_shared<QStringDecoder>(encoding),
            rest = QByteArray()](char *buffer, qint64 room) mutable {
        while (rest.isEmpty()) {
            const qint64 count = read(buffer, room);
            if (count <= 0)
                return count;
            rest = QString(decoder->decode({buffer, count})).toUtf8();
        }
        const qint64 count = std::min<qint64>(room, rest.size());
        std::copy_n(rest.constData(), count, buffer);
        rest.remove(0, count);
        return count;
    };
}

bool fillHead(const Read &read, QByteArray &head)
{
    head.resize(HeadBytes);
    qint64 held = 0;
    qint64 count = 1;
    for (; held < HeadBytes && count > 0; held += std::max<qint64>(count, 0))
        count = read(head.data() + held, HeadBytes - held);
    head.resize(held);
    return count >= 0;
}

} // namespace

Read after(QByteArray first, Read read)
{
    return [rest = std::move(first), given = qint64(0),
            read = std::move(read)](char *buffer, qint64 room) mutable {
        const qint64 count = std::min(room, rest.size() - given);
        std::copy_n(rest.constData() + given, count, buffer);
        given += count;
        return count > 0 ? count : read(buffer, room);
    };
}

bool openBytes(Read &read, QByteArray &head)
{
    const bool isWhole = fillHead(read, head);
    if (!head.startsWith("\x1f\x8b"))
        return isWhole;
    read = [inflater = std::make_shared<Inflater>(after(head, read))](char *buffer, qint64 room) {
        return inflater->read(buffer, room);
    };
    return fillHead(read, head);
}

bool decodeAsText(Read &read, QByteArray &head)
{
    bool isWhole = true;
    if (const QStringConverter::Encoding encoding = encodingOf(head);
        encoding != QStringConverter::Utf8) {
        read = decoded(after(head, read), encoding);
        isWhole = fillHead(read, head);
    }
    if (head.startsWith("\xEF\xBB\xBF"))
        head.remove(0, 3);
    if (!head.contains('\n') && head.contains('\r')) {
        head.replace('\r', '\n');
        read = [plain = read](char *buffer, qint64 room) {
            const qint64 count = plain(buffer, room);
            std::replace(buffer, buffer + std::max<qint64>(count, 0), '\r', '\n');
            return count;
        };
    }
    return isWhole;
}

bool openText(Read &read, QByteArray &head)
{
    const bool isWhole = openBytes(read, head);
    return decodeAsText(read, head) && isWhole;
}

struct TarReader::State {
    Read read;
    std::unique_ptr<archive, decltype(&archive_read_free)> reader{archive_read_new(),
                                                                  archive_read_free};
    QByteArray buffer;
    int status = ARCHIVE_OK;
};

TarReader::TarReader(Read read) : m_state(std::make_unique<State>(std::move(read)))
{
    openBytes(m_state->read, m_state->buffer);
    m_state->read = after(std::exchange(m_state->buffer, QByteArray(HeadBytes, Qt::Uninitialized)),
                          m_state->read);
    // The filters are named one by one, because libarchive's "all" would start other programs.
    for (const auto add : {archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                           archive_read_support_filter_zstd, archive_read_support_format_tar})
        add(m_state->reader.get());
    m_state->status = archive_read_open(
        m_state->reader.get(), m_state.get(), nullptr,
        [](archive *, void *own, const void **buffer) {
            auto *state = static_cast<State *>(own);
            *buffer = state->buffer.data();
            return la_ssize_t(state->read(state->buffer.data(), state->buffer.size()));
        },
        nullptr);
}

TarReader::~TarReader() = default;

std::optional<QString> TarReader::nextFile()
{
    const auto isWell = [&] {
        return m_state->status == ARCHIVE_OK || m_state->status == ARCHIVE_WARN;
    };
    for (archive_entry *entry = nullptr; isWell();) {
        m_state->status = archive_read_next_header(m_state->reader.get(), &entry);
        if (isWell() && archive_entry_filetype(entry) == AE_IFREG)
            return QDir::cleanPath(QFile::decodeName(archive_entry_pathname(entry)));
    }
    return std::nullopt;
}

Read TarReader::content()
{
    return [this](char *buffer, qint64 room) {
        return qint64(archive_read_data(m_state->reader.get(), buffer, std::size_t(room)));
    };
}

bool TarReader::isAtEnd() const
{
    return m_state->status == ARCHIVE_EOF;
}

Result<void> checkUnpacking(const QString &path, qint64 packedBytes, qint64 unpackedBytes)
{
    constexpr qint64 freeBytes = 256 << 20;
    constexpr qint64 mostRatio = 200;
    if (unpackedBytes <= freeBytes + mostRatio * packedBytes)
        return {};
    return fail(
        path,
        Tr::tr("It unpacks to more than %1 times its size, which no real trace or log does.")
            .arg(mostRatio),
        Tr::tr("If you trust it, unpack it yourself first."));
}

} // namespace ringside
