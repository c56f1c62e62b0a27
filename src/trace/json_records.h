#pragma once

#include "trace/collection.h"

namespace ringside::io {

/// A Piece holds whole lines of one source, with a record on each.
struct Piece {
    /// This many bytes must be readable after the text.
    static constexpr std::size_t Padding = 64;

    std::string_view text;
    int source = 0;
    qint64 place = 0;
    bool isChrome = false;
    bool isOneProcess = false;
};

/// Reads DFTracer's and Chrome's records. Each thread has its own.
class RecordReader
{
public:
    explicit RecordReader(Collection &collection);
    RecordReader(const RecordReader &) = delete;
    RecordReader &operator=(const RecordReader &) = delete;
    ~RecordReader();

    void read(const Piece &piece);

private:
    class Worker;
    std::unique_ptr<Worker> m_worker;
};

} // namespace ringside::io
