#include "explain/start_check.h"

namespace ringside::explain {

void StartCheck::setLog(const QString &text)
{
    static const QRegularExpression built(uR"( (\d+) coll channels)"_s);
    static const QRegularExpression ring(uR"(INFO Channel \d+/(\d+) :\s+\d+\s)"_s);
    static const QRegularExpression plugin(
        uR"(TUNER/Plugin: Using (?!internal)(?:tuner plugin )?(\S+))"_s);
    channels = std::max(built.match(text).capturedView(1).toInt(),
                        ring.match(text).capturedView(1).toInt());
    tuner = plugin.match(text).captured(1);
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
                                            {u"channels"_s, channels},
                                            {u"tuner"_s, tuner},
                                            {u"log"_s, QString::fromLatin1(packedLog.toBase64())}})
                                 .toJson(QJsonDocument::Compact));
}

StartCheck StartCheck::decode(const QString &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    StartCheck check{.hardware = Hardware::fromJson(json[u"hardware"].toObject()),
                     .packedLog = QByteArray::fromBase64(json[u"log"].toString().toLatin1()),
                     .channels = json[u"channels"].toInt(),
                     .tuner = json[u"tuner"].toString()};
    for (const QJsonValue finding : json[u"findings"].toArray())
        check.findings.push_back(Finding::fromJson(finding.toObject()));
    return check;
}

QString startCheckLogOf(const QString &database)
{
    return QFileInfo(database).dir().filePath(u"start_check.log"_s);
}

} // namespace ringside::explain
