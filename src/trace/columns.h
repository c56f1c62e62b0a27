#pragma once

#include "base/problem.h"

#include <QTemporaryFile>

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <span>

// This is the column store. It keeps events in small blocks, with each column as narrow as its
// values allow.
namespace ringside::io {

enum Column : unsigned {
    Start,
    Duration,
    Size, ///< This is the number of bytes moved.
    /// This is the offset in the file, or the position after a seek. It is -1 where unknown.
    Offset,
    Step, ///< This is the step number, or -1 for none.
    CallId,
    ThreadId,
    FileId,
    SourceId,
    Place, ///< This is the record's position, in bytes from the start of its source.
    /// The two fractions are billionths of a tick. They are unused once times are nanoseconds.
    StartFraction,
    DurationFraction,
    ColumnCount
};
/// In PyTorch's traces this joins a GPU event to its launch. They have no offsets.
inline constexpr Column Correlation = Offset;

template<typename... Columns>
constexpr unsigned columnSet(Columns... columns)
{
    return ((1U << columns) | ...);
}
inline constexpr unsigned AllColumns = (1U << ColumnCount) - 1;

/// Rows hold a block's events, unpacked.
struct Rows {
    static constexpr int Capacity = 2048;

    int count = 0;
    std::size_t block = 0; ///< During a scan, this is the block's index in the trace.
    /// Each column is a little longer than Capacity, so that the columns do not compete for the
    /// same sets of the CPU's cache.
    std::array<std::array<qint64, Capacity + 8>, ColumnCount> columns;

    qint64 *operator[](Column column) { return columns[column].data(); }
    const qint64 *operator[](Column column) const { return columns[column].data(); }
};

/// A Block holds up to Rows::Capacity events, packed. Before the events are in order, it is called
/// a page.
struct Block {
    int count = 0;
    /// Before the events are put in order, all those of a block come from this source.
    int source = 0;
    qint64 place = 0;
    qint64 firstStart = 0;
    qint64 lastStart = 0;
    qint64 lastEnd = 0;
    qsizetype bytes = 0;
    std::unique_ptr<char[]> packed; ///< It is null if the block is on disk.
    qint64 diskOffset = 0;
};

/// A BlockStore keeps blocks in memory up to a budget, and the rest in a temporary file. Threads
/// may share it.
class BlockStore
{
public:
    explicit BlockStore(qint64 budget) : m_room(budget) {}

    /// Returns half of the memory that the machine, the control group and the limits of this
    /// process leave free.
    static qint64 usualBudget();

    /// Packs the rows into a block. Times are stored as multiples of `tick`, which must divide
    /// them.
    Block put(const Rows &rows, qint64 tick = 1);
    void get(const Block &block, unsigned wanted, Rows &rows) const;
    std::array<qint64, ColumnCount> eventAt(const Block &block, int row) const;
    void release(Block &block);
    QByteArray bytesOf(const Block &block) const;
    /// Unpacks the `wanted` columns, and returns false if the bytes are not a block of `count`
    /// events. With `picked`, it unpacks only those rows.
    static bool unpack(QByteArrayView bytes, int count, unsigned wanted, Rows &rows,
                       std::span<const int> picked = {});

    bool isOnDisk() const { return m_diskBytes > 0; }
    /// Fails if the temporary file could not be written or read.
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
