#include "tuning/pages/configure/draft.h"

#include "base/files.h"
#include "gui/kit/kept_edit.h"

namespace ringside {
namespace {

QDir draftFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/drafts"_L1};
}

} // namespace

Draft::Draft()
    : Draft(draftFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"_L1))
{
}

Draft::Draft(const QString &file) : m_file(file), m_lock(file + ".lock"_L1)
{
    m_lock.setStaleLockTime(0); // The lock is stale only when its process is gone.
}

std::unique_ptr<Draft> Draft::orphan()
{
    for (const QFileInfo &file :
         draftFolder().entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time)) {
        std::unique_ptr<Draft> draft(new Draft(file.filePath()));
        if (draft->m_lock.tryLock() && draft->content())
            return draft;
    }
    return nullptr;
}

void Draft::keep(const Content &content)
{
    if (!m_lock.isLocked() && !(makePrivateFolder(draftFolder().path()) && m_lock.tryLock()))
        return;
    const QJsonObject json = {{u"path"_s, content.path},
                              {u"origin"_s, QString::fromLatin1(content.origin.toBase64())},
                              {u"text"_s, content.text}};
    writeAtomically(m_file, QJsonDocument(json).toJson());
}

std::optional<Draft::Content> Draft::content() const
{
    const QJsonDocument json =
        QJsonDocument::fromJson(readText(m_file, 64 << 20).value_or(QString()).toUtf8());
    if (!json.isObject())
        return std::nullopt;
    return Content{json[u"path"].toString(),
                   QByteArray::fromBase64(json[u"origin"].toString().toLatin1()),
                   json[u"text"].toString()};
}

void Draft::discard()
{
    QFile::remove(m_file);
}

} // namespace ringside
