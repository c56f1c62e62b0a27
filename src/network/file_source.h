#pragma once

#include "base/progress.h"
#include "base/streams.h"

#include <string_view>

// The files of a folder or an archive, as streams of lines.
namespace ringside::network {

class LineStream
{
public:
    /// A longer line comes in pieces.
    static constexpr std::size_t LongestLine = 1 << 20;

    /// Unpacks gzip, and decodes UTF-16.
    explicit LineStream(Read read);

    /// Its first 64 KiB or so.
    std::string_view beginning() const
    {
        return {m_buffer.constData(), std::size_t(m_buffer.size())};
    }
    /// Lines come without their ends.
    void visit(const std::function<void(std::string_view)> &visitor);

    bool endsInMidLine() const { return m_endsInMidLine; }
    bool isDamaged() const { return m_isDamaged; }

private:
    bool fill();

    Read m_read;
    QByteArray m_buffer;
    bool m_endsInMidLine = false;
    bool m_isDamaged = false;
};

struct FoundFile {
    QString path; ///< Inside the folder or archive.
    std::function<LineStream()> open;
};

inline constexpr int MostFolderDepth = 5;
inline constexpr qsizetype MostFiles = 600'000;

/// A folder, an archive, or one file. `depth` is how many folders deep to look. Returns what was
/// wrong with an archive that could be read only in part.
Result<QString> visitFiles(const QString &path, int depth,
                           const std::function<void(const FoundFile &)> &visit,
                           const Progress &progress);

} // namespace ringside::network
