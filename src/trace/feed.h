#pragma once

#include "base/streams.h"
#include "base/threads.h"
#include "trace/chrome_framer.h"
#include "trace/json_records.h"
#include "trace/recorder_folder.h"

namespace ringside::io {

inline constexpr qint64 LongestLine = 16 << 20;

/// A SharedReadState holds what the feeds of one trace share. All reading threads use it at once.
struct SharedReadState {
    Collection &collection;
    SharedProgress progress;
    std::atomic<qint64> unpackedBytes = 0;

    /// Counts unpacked bytes. It returns false, with the reason in `progress`, if the input is a
    /// decompression bomb or the reading has been stopped.
    bool mayUnpack(qint64 bytes, const Origin &origin);
};

std::optional<Format> formatOf(const QByteArray &head);
bool isTarArchive(const QString &path);
/// Returns a function that reads the file. That function returns -1 if the file cannot be opened.
Read fileReader(const QString &path, SharedProgress *progress = nullptr);

/// A Feed hands out the pieces of one file on disk, which may be an archive. Threads take turns to
/// cut pieces off it and then parse them in parallel, so even a single large file uses all threads.
class Feed
{
public:
    Feed(QString path, SharedReadState &intake) : m_path(std::move(path)), m_intake(intake) {}

    /// Returns the next piece, whose text lies in `buffer`, or nothing at the end. Formats that are
    /// not made of lines are read completely inside this call.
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
    /// The files of a raw Recorder folder are read together, once the archive has given all of
    /// them.
    void keepMember(const QString &name);
    void readKeptMembers();
    void readRaw(const Origin &origin, const RecorderFolder::Files &files);
    void open(const Origin &origin, Read read);
    std::optional<Piece> cut(std::vector<char> &buffer);
    void close();
    void notice(const QString &text);

    QString m_path;
    SharedReadState &m_intake;
    std::mutex m_mutex;
    bool m_hasBegun = false;
    std::unique_ptr<TarReader> m_archive;
    std::optional<Text> m_text;
    QMap<QString, QByteArray> m_members;
    bool m_hasParquet = false;
};

} // namespace ringside::io
