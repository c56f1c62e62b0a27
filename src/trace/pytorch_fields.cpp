#include "trace/pytorch_fields.h"

namespace ringside::io {
namespace {

qint64 bytesOfType(const QString &type)
{
    static const QRegularExpression width(uR"((?i)(?:int|float)(\d+))"_s);
    if (const QRegularExpressionMatch match = width.match(type); match.hasMatch())
        return match.captured(1).toInt() / 8;
    for (const auto &[word, bytes] : {std::pair(u"complexdouble", 16),
                                      {u"complex", 8},
                                      {u"double", 8},
                                      {u"long", 8},
                                      {u"half", 2},
                                      {u"short", 2},
                                      {u"float", 4},
                                      {u"int", 4}}) {
        if (type.contains(QStringView(word), Qt::CaseInsensitive))
            return bytes;
    }
    return 1;
}

qint64 wholeBytes(double elements, const QJsonValue &type)
{
    const double bytes = elements * double(bytesOfType(type.toString()));
    return bytes >= 1 && bytes < 1e15 ? qint64(bytes) : 0;
}

qint64 tensorBytes(const QJsonValue &arguments, int index)
{
    const QJsonValue shape = arguments[u"Input Dims"][index];
    const QJsonValue type = arguments[u"Input type"][index];
    double elements =
        shape.isArray() && !type.toString().isEmpty() && !type.toString().contains(u"List") ? 1 : 0;
    for (const QJsonValue length : shape.toArray())
        elements *= length.toDouble();
    return wholeBytes(elements, type);
}

} // namespace

bool isPyTorchHead(const QByteArray &head)
{
    return std::ranges::any_of(std::array{"\"deviceProperties\"", "\"distributedInfo\"",
                                          "\"cpu_op\"", "\"ProfilerStep#", "\"External id\"",
                                          "\"PyTorch Profiler"},
                               [&](const char *sign) { return head.contains(sign); });
}

void readHeader(const QString &outside, Source &source)
{
    const auto valueOf = [&](const QString &pattern) {
        return QRegularExpression(pattern).match(outside).captured(1);
    };
    // The list of process groups may come before the plain members.
    const QString job = valueOf(uR"("distributedInfo":(\{(?:[^{}]++|(?1))*+\}))"_s);
    const QJsonDocument members = QJsonDocument::fromJson(job.toUtf8());
    static const QRegularExpression named(uR"((?i)rank[-_]?(\d{1,7})(?!\d))"_s);
    const QString byName = named.match(source.origin.title().section(u'/', -1)).captured(1);
    source.rank = members[u"rank"].toInt(byName.isEmpty() ? -1 : byName.toInt());
    source.host = valueOf(uR"x("host_name":"([^"]*)")x"_s);
    source.timeOffset =
        std::min(valueOf(uR"("baseTimeNanoseconds":(\d{1,19}))"_s).toLongLong(), qint64(1) << 61);
    const QString devices = valueOf(uR"("deviceProperties":(\[(?:"[^"]*+"|[^\]"])*+\]))"_s);
    source.header = {members[u"world_size"].toInt(),
                     members[u"backend"].toString(),
                     QJsonDocument::fromJson(devices.toUtf8())[0][u"name"].toString(),
                     int(devices.count(u"\"name\":")),
                     outside.contains(u"\"roctracer_version\"")
                         || outside.contains(u"\"hip_runtime_version\""),
                     source.timeOffset};
}

bool hasCollectiveShapes(const QString &name)
{
    return name.startsWith(u"gloo:") || name.startsWith(u"nccl:")
           || name == u"c10d::_allgather_base_" || name == u"c10d::_reduce_scatter_base_";
}

CollectiveNote noteOf(const QJsonValue &arguments, qint64 place)
{
    const QString name = arguments[u"Collective name"].toString();
    if (name.isEmpty())
        return {0, place, {}, tensorBytes(arguments, 0), tensorBytes(arguments, 1)};
    return {0,
            place,
            name,
            wholeBytes(arguments[u"In msg nelems"].toDouble(), arguments[u"dtype"]),
            wholeBytes(arguments[u"Out msg nelems"].toDouble(), arguments[u"dtype"]),
            std::max(0, arguments[u"Group size"].toInt()),
            arguments[u"Process Group Name"].toVariant().toString(),
            arguments[u"Process Group Ranks"].toString()};
}

QString workerOf(const Source &source)
{
    static const QRegularExpression cycle(uR"((\.\d{9,}\.pt\.trace)?\.json(\.gz)?$)"_s);
    return source.rank >= 0 ? QString::number(source.rank) : source.origin.title().remove(cycle);
}

} // namespace ringside::io
