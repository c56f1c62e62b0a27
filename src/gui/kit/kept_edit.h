#pragma once

#include <QStringList>

#include <optional>

namespace ringside {

/// Stores an edit that has no file of its own, such as the rules for a trace or a table by size. It
/// is kept among the user's data, so it is there again when the same thing is next opened.
class KeptEdit
{
public:
    /// `subject` is whatever tells the edited thing from all others.
    explicit KeptEdit(const QStringList &subject);

    std::optional<QString> text() const;
    void keep(const QString &text) const;
    void discard() const;

private:
    QString m_file;
};

/// Makes a folder in the user's data that nobody else can read, since an edit may hold a secret.
bool makePrivateFolder(const QString &path);

} // namespace ringside
