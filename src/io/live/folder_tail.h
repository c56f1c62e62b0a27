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

    /// Gives the whole lines that are new, some of each file in turn. False if there were none.
    bool poll(const std::function<void(const QByteArray &)> &take);
    /// The files that end in half a line or half a gzip member.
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
