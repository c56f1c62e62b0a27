#pragma once

#include "base/problem.h"

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>
#include <optional>

// These functions handle streams of bytes that are read once, from start to end.
namespace ringside {

/// A Read fills a buffer and returns the number of bytes. That is 0 at the end, and negative on an
/// error.
using Read = std::function<qint64(char *buffer, qint64 room)>;

/// Fails if so few bytes have unpacked to far more than any real file does.
Result<void> checkUnpacking(const QString &path, qint64 packedBytes, qint64 unpackedBytes);

/// Returns a stream that gives `first`, and then what `read` has left.
Read after(QByteArray first, Read read);

/// Takes the first 64 KiB of content out of `read` into `head`. If the stream is gzip, of any
/// number of members, both `head` and `read` give the unpacked bytes. Returns false after an error.
bool openBytes(Read &read, QByteArray &head);
/// Continues from openBytes(). It converts UTF-16 to UTF-8 and drops a byte-order mark.
bool decodeAsText(Read &read, QByteArray &head);
bool openText(Read &read, QByteArray &head);

/// Reads the files of a tar archive, plain or packed with gzip, bzip2, xz or zstd. In any other
/// stream it finds no files.
class TarReader
{
public:
    explicit TarReader(Read read);
    TarReader(const TarReader &) = delete;
    TarReader &operator=(const TarReader &) = delete;
    ~TarReader();

    /// Moves to the next regular file and returns its path, or nothing if there is none.
    std::optional<QString> nextFile();
    Read content();
    /// Says whether the archive was read to its proper end. It is false if damage stopped the
    /// reading.
    bool isAtEnd() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace ringside
