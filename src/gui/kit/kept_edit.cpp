#include "gui/kit/kept_edit.h"

#include "base/files.h"

namespace ringside {

KeptEdit::KeptEdit(const QStringList &subject)
    : m_file(u"%1/edits/%2.txt"_s.arg(
          QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
          QString::fromLatin1(QCryptographicHash::hash(subject.join(QChar::Null).toUtf8(),
                                                       QCryptographicHash::Sha256)
                                  .first(16)
                                  .toHex())))
{
}

std::optional<QString> KeptEdit::text() const
{
    const Result<QString> text = readText(m_file, 64 << 20);
    return text ? std::optional(*text) : std::nullopt;
}

void KeptEdit::keep(const QString &text) const
{
    if (makePrivateFolder(QFileInfo(m_file).path()))
        writeAtomically(m_file, text.toUtf8());
}

void KeptEdit::discard() const
{
    QFile::remove(m_file);
}

bool makePrivateFolder(const QString &path)
{
    return makeFolder(path)
           && QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

} // namespace ringside
