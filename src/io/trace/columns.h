#pragma once

#include "base/problem.h"

#include <QTemporaryFile>

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <span>

// The column store: events in small blocks, each column as narrow as its values allow.
namespace ringside::io {

enum Column : unsigned {
    Start,
    Duration,
    Size,   ///< Bytes moved.
    Offset, ///< In the file, or after a seek. -1 where it is not known.
    Step,   ///< -1 for none.
    CallId,
    ThreadId,
    FileId,
    SourceId,
    Place,         ///< Of the record, in bytes from the start of its source.
    StartFraction, ///< Billionths of a tick. These two are empty once times are nanoseconds.
    DurationFraction,
    ColumnCount
};

template<typename... Columns>
constexpr unsigned columnSet(Columns... columns)
{
    return ((1U << columns) | ...);
}
inline constexpr unsigned AllColumns = (1U << ColumnCount) - 1;

/// A block's events, unpacked.
struct Rows {
    static constexpr int Capacity = 2048;

    int count = 0;
    std::size_t block = 0; ///< Its place in the trace, during a scan.
    /// A little longer, so that the columns do not share the sets of the cache.
    std::array<std::array<qint64, Capacity + 8>, ColumnCount> columns;

    qint64 *operator[](Column column) { return columns[column].data(); }
    const qint64 *operator[](Column column) const { return columns[column].data(); }
};

struct Block {
    int count = 0;
    int source = 0; ///< Before the events are in order, all of a block have one.
    qint64 place = 0;
    qint64 firstStart = 0;
    qint64 lastStart = 0;
    qint64 lastEnd = 0;
    qsizetype bytes = 0;
    std::unique_ptr<char[]> packed; ///< Empty if it is on disk.
    qint64 diskOffset = 0;
};

/// Keeps blocks in memory up to a budget, and the rest in a temporary file. Threads may share it.
class Shelf
{
public:
    explicit Shelf(qint64 budget) : m_room(budget) {}

    /// Half of what the machine, the control group and the limits of this process leave.
    static qint64 usualBudget();

    /// Times are stored as multiples of `tick`, which must divide them.
    Block put(const Rows &rows, qint64 tick = 1);
    void get(const Block &block, unsigned wanted, Rows &rows) const;
    std::array<qint64, ColumnCount> eventAt(const Block &block, int row) const;
    void release(Block &block);
    QByteArray bytesOf(const Block &block) const;
    /// False if they are no block of so many events. With `picked`, it gives only those rows.
    static bool unpack(QByteArrayView bytes, int count, unsigned wanted, Rows &rows,
                       std::span<const int> picked = {});

    bool isOnDisk() const { return m_diskBytes > 0; }
    /// Whether the disk has failed.
    Result<void> state() const;

private:
    std::atomic<qint64> m_room;
    std::atomic<qint64> m_diskBytes = 0;
    mutable std::atomic<int> m_error = 0;
    std::once_flag m_opened;
    QTemporaryFile m_file;
    int m_descriptor = -1;
};

} // namespace ringside::io
