#pragma once

#include <QLockFile>
#include <QString>

#include <memory>
#include <optional>

namespace ringside {

/// Unsaved text, kept among the user's data for as long as it is unsaved.
class Draft
{
public:
    struct Content {
        QString path;      ///< Empty for a new config.
        QByteArray origin; ///< The file's bytes when the editing began.
        QString text;
    };

    Draft();
    /// One that a window left behind without closing. No other window is offered it meanwhile.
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
