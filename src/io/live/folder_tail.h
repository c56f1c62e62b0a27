#pragma once

#include <QHash>
#include <QStringList>

#include <functional>

namespace ringside::io {

/// Follows DFTracer's files as they appear and grow.
class FolderTail
{
public:
    explicit FolderTail(QStringList paths) : m_paths(std::move(paths)) {}

    /// Passes the new whole lines to `take`, some from each file in turn. It returns false if no
    /// file had new text.
    bool poll(const std::function<void(const QByteArray &)> &take);
    /// Returns the files that end in the middle of a line or of a gzip member.
    QStringList unfinished() const;

private:
    struct Progress {
        qint64 offset = 0;
        qint64 triedSize = 0;
        QByteArray rest;
    };

    static QByteArray readMore(const QString &path, Progress &progress);

    QStringList m_paths;
    QHash<QString, Progress> m_files;
};

} // namespace ringside::io
