#pragma once

#include "base/streams.h"
#include "base/threads.h"
#include "io/trace/chrome_framer.h"
#include "io/trace/json_records.h"

namespace ringside::io {

inline constexpr qint64 LongestLine = 16 << 20;
/// Beyond the first so many bytes, what is unpacked may be only so many times what was read.
inline constexpr qint64 FreeUnpackedBytes = 256 << 20;
inline constexpr qint64 MostUnpackingRatio = 200;

/// What the feeds of one trace share.
struct Intake {
    Collection &collection;
    SharedProgress progress;
    std::atomic<qint64> unpackedBytes = 0;

    /// False, with the reason in `progress`, if the input is a decompression bomb.
    bool mayUnpack(qint64 bytes, const Origin &origin);
};

std::optional<Format> formatOf(const QByteArray &head);
bool isTarArchive(const QString &path);
/// Empty bytes if it cannot be opened.
Read fileReader(const QString &path, SharedProgress *progress = nullptr);

/// One file on disk, which may be an archive. Threads take turns to cut pieces off it, and parse
/// them at once, so even a single large file uses them all.
class Feed
{
public:
    Feed(QString path, Intake &intake) : m_path(std::move(path)), m_intake(intake) {}

    /// The piece lies in `buffer`. Formats that are not lines are read right here.
    std::optional<Piece> next(std::vector<char> &buffer);

private:
    struct Text {
        Read read;
        Origin origin;
        Piece piece;
        std::string rest;
        std::optional<ChromeFramer> framer;
        bool isDamaged = false;
    };

    bool openNext();
    void open(const Origin &origin, Read read);
    std::optional<Piece> cut(std::vector<char> &buffer);
    void close();
    void notice(const QString &text);

    QString m_path;
    Intake &m_intake;
    std::mutex m_mutex;
    bool m_hasBegun = false;
    std::unique_ptr<TarReader> m_archive;
    std::optional<Text> m_text;
};

} // namespace ringside::io
