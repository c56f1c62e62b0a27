#include "cluster/hosts/frames.h"

#include <QCborArray>
#include <QtEndian>

namespace ringside {

QByteArray frameOf(const QCborMap &message)
{
    QByteArray frame = QByteArray(4, 0) + message.toCborValue().toCbor();
    qToBigEndian(quint32(frame.size() - 4), frame.data());
    return frame;
}

std::optional<QCborMap> takeFrame(QByteArray &bytes)
{
    const qsizetype length = bytes.size() < 4 ? 0 : qFromBigEndian<quint32>(bytes.constData());
    if (length > MostFrameBytes)
        return QCborMap();
    if (bytes.size() < 4 + length)
        return std::nullopt;
    QCborParserError outcome;
    const QCborValue message = QCborValue::fromCbor(bytes.sliced(4, length), &outcome);
    bytes.remove(0, 4 + length);
    // Qt hands over what it had read before an error, and that is not safe to look into.
    return outcome.error == QCborError::NoError ? message.toMap() : QCborMap();
}

QCborMap replyOf(const Result<QCborMap> &result)
{
    if (result)
        return {{u"value"_s, *result}};
    const Problem &problem = result.error();
    return {{u"problem"_s, QCborArray{problem.file, problem.cause, problem.fix}}};
}

Result<QCborMap> resultOf(const QCborMap &reply)
{
    if (reply.contains("value"_L1))
        return reply["value"_L1].toMap();
    const QCborValue problem = reply["problem"_L1];
    return fail(problem[0].toString(),
                problem[1].toString(Tr::tr("The agent's answer is garbled.")),
                problem[2].toString());
}

} // namespace ringside
