#include "explain/start_check.h"

namespace ringside::explain {

void StartCheck::setLog(const QString &text)
{
    packedLog = qCompress(text.toUtf8());
    if (packedLog.size() > 512 << 10)
        packedLog.clear();
}

QString StartCheck::encoded() const
{
    QJsonArray all;
    for (const Finding &finding : findings)
        all.append(finding.toJson());
    return QString::fromUtf8(QJsonDocument({{u"findings"_s, all},
                                            {u"hardware"_s, hardware.toJson()},
                                            {u"log"_s, QString::fromLatin1(packedLog.toBase64())}})
                                 .toJson(QJsonDocument::Compact));
}

StartCheck StartCheck::decode(const QString &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    StartCheck check{.hardware = Hardware::fromJson(json[u"hardware"].toObject()),
                     .packedLog = QByteArray::fromBase64(json[u"log"].toString().toLatin1())};
    for (const QJsonValue finding : json[u"findings"].toArray())
        check.findings.push_back(Finding::fromJson(finding.toObject()));
    return check;
}

QString startCheckLogOf(const QString &database)
{
    return QFileInfo(database).dir().filePath(u"start_check.log"_s);
}

} // namespace ringside::explain
