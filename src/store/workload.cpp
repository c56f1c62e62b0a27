#include "store/workload.h"

#include "base/format.h"
#include "base/quantity.h"

namespace ringside {

Workload Workload::of(const LogRun &run)
{
    Workload workload{.collective = run.likelyCollective(),
                      .nodes = int(run.hosts.size()),
                      .ranks = run.ranks.value_or(0)};
    if (!run.rows.empty()) {
        const auto [least, most] = std::ranges::minmax_element(run.rows, {}, &Row::size);
        workload.minBytes = least->size.value_or(0);
        workload.maxBytes = most->size.value_or(0);
        workload.dataType = run.rows.back().type;
    }
    return workload;
}

Workload Workload::configured(const QString &testName, int ranks, const QString &hosts,
                              const QString &minBytes, const QString &maxBytes)
{
    const auto bytes = [](const QString &text) {
        return qint64(std::clamp(parseSize(text).value_or(0), 0.0, 1e18));
    };
    return {testName.section(u'/', -1).remove("_perf"_L1),
            int(hosts.split(u',', Qt::SkipEmptyParts).size()),
            ranks,
            bytes(minBytes),
            bytes(maxBytes),
            u"float"_s};
}

Workload Workload::fromJson(const QJsonObject &json)
{
    return {json[u"collective"].toString(), json[u"nodes"].toInt(),
            json[u"ranks"].toInt(),         json[u"min_bytes"].toInteger(),
            json[u"max_bytes"].toInteger(), json[u"type"].toString()};
}

QJsonObject Workload::toJson() const
{
    return {{u"collective"_s, collective}, {u"nodes"_s, nodes},        {u"ranks"_s, ranks},
            {u"min_bytes"_s, minBytes},    {u"max_bytes"_s, maxBytes}, {u"type"_s, dataType}};
}

QString Workload::key() const
{
    return u"%1/%2/%3/%4/%5/%6"_s.arg(collective, QString::number(nodes), QString::number(ranks),
                                      QString::number(minBytes), QString::number(maxBytes),
                                      dataType);
}

QString Workload::scaleTitle() const
{
    const QString rankCount = ranks > 0 ? Tr::tr("%n rank(s)", nullptr, ranks) : QString();
    const QString nodeCount = nodes > 0 ? Tr::tr("%n node(s)", nullptr, nodes) : QString();
    return ranks > 0 && nodes > 0 ? Tr::tr("%1 on %2").arg(rankCount, nodeCount)
                                  : rankCount + nodeCount;
}

QString Workload::sizesTitle() const
{
    if (maxBytes == 0)
        return {};
    return minBytes == maxBytes
               ? formatBytes(maxBytes)
               : Tr::tr("%1 to %2").arg(formatBytes(minBytes), formatBytes(maxBytes));
}

QString Workload::title() const
{
    QStringList parts = {collective, scaleTitle(), sizesTitle(),
                         dataType == u"float" ? QString() : dataType};
    parts.removeAll(QString());
    return parts.join(", "_L1);
}

} // namespace ringside
