#pragma once

#include "base/progress.h"
#include "base/streams.h"

#include <string_view>

// This file presents the files of a folder or an archive as streams of lines.
namespace ringside {

/// A LineStream reads one file line by line, without holding all of it in memory.
class LineStream
{
public:
    /// A line that is longer than this comes in pieces.
    static constexpr std::size_t LongestLine = 1 << 20;

    /// The stream unpacks gzip and decodes UTF-16 where the file needs it. `guard` wraps the
    /// result.
    explicit LineStream(Read read, const std::function<Read(Read)> &guard = {});

    /// Returns about the first 64 KiB, as long as visit() has not been called.
    std::string_view beginning() const
    {
        return {m_buffer.constData(), std::size_t(m_buffer.size())};
    }
    /// Calls `visitor` with each line, without its line ending.
    void visit(const std::function<void(std::string_view)> &visitor);

    /// Returns all content in place of visit(), or nothing if there is more than `most` bytes.
    std::optional<QByteArray> readAll(qsizetype most);
    /// Makes visit() return after the present piece.
    void stop() { m_isStopped = true; }

    bool endsInMidLine() const { return m_endsInMidLine; }
    bool isDamaged() const { return m_isDamaged; }

private:
    bool fill();

    Read m_read;
    QByteArray m_buffer;
    bool m_endsInMidLine = false;
    bool m_isDamaged = false;
    bool m_isStopped = false;
};

struct FoundFile {
    QString path; ///< The path is relative to the folder or archive.
    std::function<LineStream()> open;
};

inline constexpr int MostFolderDepth = 5;
inline constexpr qsizetype MostFiles = 600'000;

/// Calls `visit` for each file in a folder or an archive, or for a single file. `depth` is how many
/// folders deep to look. It returns what was wrong with an archive that could be read only in part.
Result<QString> visitFiles(const QString &path, int depth,
                           const std::function<void(const FoundFile &)> &visit,
                           const Progress &progress);

} // namespace ringside
