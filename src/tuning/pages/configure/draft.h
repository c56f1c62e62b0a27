#pragma once

#include <QLockFile>
#include <QString>

#include <memory>
#include <optional>

namespace ringside {

/// Keeps the unsaved text of a config in the user's data folder, so that it survives a crash.
class Draft
{
public:
    struct Content {
        QString path;      ///< It is empty for a new config.
        QByteArray origin; ///< These are the file's bytes from when the editing began.
        QString text;
    };

    Draft();
    /// Returns a draft that a window left behind without closing, or null. It is locked, so no
    /// other window is offered it meanwhile.
    static std::unique_ptr<Draft> orphan();

    void keep(const Content &content);
    std::optional<Content> content() const;
    void discard();

private:
    explicit Draft(const QString &file);

    QString m_file;
    QLockFile m_lock;
};

} // namespace ringside
