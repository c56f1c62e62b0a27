#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>
#include <optional>

// Bytes that are read once, from start to end.
namespace ringside {

/// Fills a buffer, and returns how much: 0 at the end, and less on an error.
using Read = std::function<qint64(char *buffer, qint64 room)>;

/// Gives `first`, and then what `read` has left.
Read after(QByteArray first, Read read);

/// Takes the first 64 KiB or so out of `read` into `head`, and from there on unpacks gzip, of any
/// number of members. False after an error.
bool openBytes(Read &read, QByteArray &head);
/// Goes on from openBytes(): decodes UTF-16 and drops a byte-order mark.
bool decodeAsText(Read &read, QByteArray &head);
bool openText(Read &read, QByteArray &head);

/// A tar archive, plain or packed with gzip, bzip2, xz or zstd. Anything else has no files.
class TarReader
{
public:
    explicit TarReader(Read read);
    TarReader(const TarReader &) = delete;
    TarReader &operator=(const TarReader &) = delete;
    ~TarReader();

    /// The path of the next plain file.
    std::optional<QString> nextFile();
    Read content();
    /// Not after damage.
    bool isAtEnd() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace ringside
