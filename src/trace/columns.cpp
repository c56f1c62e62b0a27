#include "trace/columns.h"

#include "base/files.h"
#include "trace/wide_vectors.h"

#include <sys/resource.h>
#include <unistd.h>

#include <cstring>

namespace ringside::io {
namespace {

struct Header {
    std::array<qint64, ColumnCount> bases;
    std::array<quint8, ColumnCount> widths;
    quint32 tick;
};

/// Returns a column's size in bytes, rounded up so that each column starts at a multiple of eight.
qsizetype paddedBytes(int count, int width)
{
    return (qsizetype(count) * width + 7) / 8 * 8;
}

template<typename Visit>
void withNarrowType(int width, Visit visit)
{
    if (width == 1)
        visit(quint8()); // NOLINT(bugprone-branch-clone): the types differ
    else if (width == 2)
        visit(quint16());
    else if (width == 4)
        visit(quint32());
    else if (width == 8)
        visit(quint64());
}

qint64 numberAfter(const QString &path, const QString &label)
{
    const QString text = readText(path, 1 << 16).value_or(QString());
    const qint64 number =
        text.mid(text.indexOf(label) + label.size()).simplified().section(u' ', 0, 0).toLongLong();
    return number > 0 ? number : qint64(1) << 50;
}

} // namespace

qint64 BlockStore::usualBudget()
{
    qint64 bytes = 1024 * numberAfter(u"/proc/meminfo"_s, u"MemAvailable:"_s);
    const QString groups = readText(u"/proc/self/cgroup"_s, 1 << 16).value_or(QString());
    for (QString group = groups.section(u"0::"_s, 1).trimmed(); !group.isEmpty();
         group = group.section(u'/', 0, -2))
        bytes = std::min(bytes, numberAfter("/sys/fs/cgroup"_L1 + group + "/memory.max"_L1, {}));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        // Libraries, stacks and the allocator's arenas count against these too.
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur < rlim_t(1) << 50)
            bytes = std::min(
                bytes, (qint64(limit.rlim_cur)
                        - 1024
                              * numberAfter(u"/proc/self/status"_s,
                                            resource == RLIMIT_AS ? u"VmSize:"_s : u"VmData:"_s))
                           / 2);
    }
    return bytes / 2;
}

RINGSIDE_WIDE_VECTORS Block BlockStore::put(const Rows &rows, qint64 tick)
{
    const int count = rows.count;
    Block block{.count = count, .bytes = sizeof(Header)};
    Header header{.tick = quint32(tick)};
    const auto isInTicks = [&](unsigned column) { return tick == 1000 && column <= Duration; };
    for (unsigned column = 0; column < ColumnCount; ++column) {
        const qint64 *values = rows[Column(column)];
        qint64 least = values[0];
        qint64 most = values[0];
        const bool varies = std::memcmp(values, values + 1, sizeof(qint64) * (count - 1)) != 0;
        for (int row = 1; varies && row < count; ++row) {
            least = std::min(least, values[row]);
            most = std::max(most, values[row]);
        }
        const quint64 range = (quint64(most) - quint64(least)) / (isInTicks(column) ? 1000 : 1);
        header.bases[column] = least;
        header.widths[column] =
            quint8(range == 0 ? 0 : std::bit_ceil((unsigned(std::bit_width(range)) + 7) / 8));
        block.bytes += paddedBytes(count, header.widths[column]);
        if (column == Start)
            std::tie(block.firstStart, block.lastStart) = std::pair(least, most);
    }
    block.lastEnd = block.lastStart;
    for (int row = 0; row < count; ++row)
        block.lastEnd = std::max(block.lastEnd, rows[Start][row] + rows[Duration][row]);
    block.packed = std::make_unique<char[]>(block.bytes);
    std::memcpy(block.packed.get(), &header, sizeof header);
    char *next = block.packed.get() + sizeof header;
    for (unsigned column = 0; column < ColumnCount;
         next += paddedBytes(count, header.widths[column++])) {
        withNarrowType(header.widths[column], [&]<typename Narrow>(Narrow) {
            auto *__restrict narrow = reinterpret_cast<Narrow *>(next);
            const qint64 *values = rows[Column(column)];
            const auto base = quint64(header.bases[column]);
            if (isInTicks(column))
                std::transform(values, values + count, narrow,
                               [base](qint64 value) { return Narrow((value - base) / 1000); });
            else
                std::transform(values, values + count, narrow,
                               [base](qint64 value) { return Narrow(value - base); });
        });
    }
    if (m_room.fetch_sub(block.bytes) >= block.bytes)
        return block;
    m_room += block.bytes;
    std::call_once(m_opened, [&] {
        m_descriptor =
            m_file.open() && unlink(QFile::encodeName(m_file.fileName()).constData()) == 0
                ? m_file.handle()
                : -1;
    });
    block.diskOffset = m_diskBytes.fetch_add(block.bytes);
    errno = ENOSPC; // A short write sets no errno, and means that the disk is full.
    if (pwrite(m_descriptor, block.packed.get(), block.bytes, block.diskOffset) != block.bytes)
        m_error = m_descriptor < 0 ? EACCES : errno;
    block.packed.reset();
    return block;
}

RINGSIDE_WIDE_VECTORS bool BlockStore::unpack(QByteArrayView bytes, int count, unsigned wanted,
                                              Rows &rows, std::span<const int> picked)
{
    const int given = picked.empty() ? count : int(picked.size());
    Header header{};
    rows.count = 0;
    if (std::size_t(bytes.size()) < sizeof header || count < 1 || count > Rows::Capacity)
        return false;
    std::memcpy(&header, bytes.data(), sizeof header);
    const char *next = bytes.data() + sizeof header;
    for (unsigned column = 0; column < ColumnCount;
         next += paddedBytes(count, header.widths[column++])) {
        const unsigned width = header.widths[column];
        if (width > 8 || std::popcount(width) > 1
            || paddedBytes(count, int(width)) > bytes.end() - next)
            return false;
        if ((wanted & (1U << column)) == 0)
            continue;
        qint64 *__restrict values = rows[Column(column)];
        const auto base = quint64(header.bases[column]);
        if (width == 0)
            std::fill_n(values, given, header.bases[column]);
        withNarrowType(int(width), [&]<typename Narrow>(Narrow) {
            const auto *narrow = reinterpret_cast<const Narrow *>(next);
            const quint64 tick = column <= Duration ? header.tick : 1;
            if (!picked.empty())
                std::ranges::transform(picked, values,
                                       [=](int row) { return qint64(base + narrow[row] * tick); });
            else if (tick == 1000)
                std::transform(narrow, narrow + count, values, [base](Narrow value) {
                    return qint64(base + quint64(value) * 1000);
                });
            else
                std::transform(narrow, narrow + count, values,
                               [base](Narrow value) { return qint64(base + value); });
        });
    }
    rows.count = given;
    return true;
}

QByteArray BlockStore::bytesOf(const Block &block) const
{
    if (block.packed)
        return QByteArray::fromRawData(block.packed.get(), block.bytes);
    QByteArray bytes(block.bytes, Qt::Uninitialized);
    if (m_error == 0
        && pread(m_descriptor, bytes.data(), block.bytes, block.diskOffset) != block.bytes)
        m_error = EIO;
    return m_error == 0 ? bytes : QByteArray();
}

void BlockStore::get(const Block &block, unsigned wanted, Rows &rows) const
{
    unpack(bytesOf(block), block.count, wanted, rows);
}

std::array<qint64, ColumnCount> BlockStore::eventAt(const Block &block, int row) const
{
    const QByteArray bytes = bytesOf(block);
    Header header{};
    std::memcpy(&header, bytes.constData(), std::min<std::size_t>(sizeof header, bytes.size()));
    for (qsizetype column = 0, at = sizeof header; column < ColumnCount;
         at += paddedBytes(block.count, header.widths[column++])) {
        withNarrowType(header.widths[column], [&]<typename Narrow>(Narrow) {
            header.bases[column] +=
                qint64(reinterpret_cast<const Narrow *>(bytes.constData() + at)[row])
                * (column <= Duration ? header.tick : 1);
        });
    }
    return header.bases;
}

void BlockStore::release(Block &block)
{
    m_room += block.packed ? block.bytes : 0;
    block.packed.reset();
}

Result<void> BlockStore::state() const
{
    if (m_error == 0)
        return {};
    return fail(QDir::tempPath(),
                Tr::tr("The trace does not fit in memory, and the rest could not be kept here: %1.")
                    .arg(qt_error_string(m_error)),
                Tr::tr("Point TMPDIR at a disk with a quarter of the trace's size free."));
}

} // namespace ringside::io
