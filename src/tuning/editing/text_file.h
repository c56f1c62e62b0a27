#pragma once

#include "base/problem.h"

namespace ringside {

/// Holds a text file as it is on disk, so that it can be saved in its own encoding and line ends.
class TextFile
{
public:
    TextFile() = default;
    explicit TextFile(QByteArray bytes);
    static Result<TextFile> read(const QString &path, qint64 maxBytes);

    const QByteArray &bytes() const { return m_bytes; }
    /// Returns the text with "\n" for every line end.
    const QString &text() const { return m_text; }
    /// Returns the same file with other text. Lines that did not change keep every byte.
    TextFile edited(const QString &text) const;

private:
    QByteArray m_bytes;
    QString m_text;
};

} // namespace ringside
