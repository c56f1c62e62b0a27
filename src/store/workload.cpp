#include "store/workload.h"

#include "base/format.h"
#include "base/quantity.h"
#include <QRegularExpression>
#include <set>

namespace ringside {

namespace {

QString joinedValues(const std::vector<Row> &rows, QString Row::*member)
{
    QStringList values;
    for (const Row &row : rows) {
        if (values.size() < 16 && !values.contains(row.*member))
            values << row.*member;
    }
    values.removeAll(u"none"_s);
    return values.join(u'+');
}

} // namespace

Workload Workload::of(const LogRun &run)
{
    Workload workload{.collective = run.likelyCollective(),
                      .nodes = run.nodes,
                      .ranks = run.ranks ? *run.ranks : run.impliedRanks(),
                      .dataType = joinedValues(run.rows, &Row::type),
                      .reduction = joinedValues(run.rows, &Row::redop),
                      .device = deviceModel(run.device),
                      .groupRanks = run.groupRanks,
                      .groupNodes = run.groupNodes,
                      .mode = run.mode};
    // Some versions print a reduction for collectives that have none.
    if (!workload.collective.isEmpty() && !workload.collective.contains(u"reduce"))
        workload.reduction.clear();
    workload.sizeCount = int(measuredSizes(run.rows).size());
    if (!run.rows.empty()) {
        const auto [least, most] = std::ranges::minmax_element(run.rows, {}, &Row::size);
        workload.minBytes = least->size.value_or(0);
        workload.maxBytes = most->size.value_or(0);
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
            json[u"max_bytes"].toInteger(), json[u"type"].toString(),
            json[u"redop"].toString(),      json[u"device"].toString(),
            json[u"group_ranks"].toInt(),   json[u"group_nodes"].toInt(),
            json[u"mode"].toString(),       json[u"size_count"].toInt()};
}

QJsonObject Workload::toJson() const
{
    return {
        {u"collective"_s, collective},  {u"nodes"_s, nodes},        {u"ranks"_s, ranks},
        {u"min_bytes"_s, minBytes},     {u"max_bytes"_s, maxBytes}, {u"type"_s, dataType},
        {u"redop"_s, reduction},        {u"device"_s, device},      {u"group_ranks"_s, groupRanks},
        {u"group_nodes"_s, groupNodes}, {u"mode"_s, mode},          {u"size_count"_s, sizeCount}};
}

QString Workload::key() const
{
    // Workspaces of the first release hold the first six parts.
    return QStringList{collective,
                       QString::number(nodes),
                       QString::number(ranks),
                       QString::number(minBytes),
                       QString::number(maxBytes),
                       dataType,
                       reduction,
                       device,
                       QString::number(groupRanks),
                       QString::number(groupNodes),
                       mode,
                       QString::number(sizeCount)}
        .join(u'/');
}

QString Workload::scaleTitle() const
{
    const QString rankCount = ranks > 0 ? Tr::tr("%n rank(s)", nullptr, ranks) : QString();
    const QString nodeCount = nodes > 0 ? Tr::tr("%n node(s)", nullptr, nodes) : QString();
    QString whole = ranks > 0 && nodes > 0 ? Tr::tr("%1 on %2").arg(rankCount, nodeCount)
                                           : rankCount + nodeCount;
    if (groupRanks == 0)
        return whole;
    return Tr::tr("%1 in groups of %2")
        .arg(whole, Workload{.nodes = groupNodes, .ranks = groupRanks}.scaleTitle());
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
    QStringList parts = {collective,
                         scaleTitle(),
                         sizesTitle(),
                         dataType == u"float" ? QString() : dataType,
                         reduction == u"sum" ? QString() : reduction,
                         mode};
    parts.removeAll(QString());
    return parts.join(", "_L1);
}

QString Workload::fullTitle() const
{
    return device.isEmpty() || title().isEmpty() ? title() + device : title() + ", "_L1 + device;
}

void Workload::setSizes(const QList<qint64> &sizes)
{
    minBytes = sizes.value(0);
    maxBytes = sizes.value(sizes.size() - 1);
    sizeCount = int(sizes.size());
}

Workload Workload::withoutSizes() const
{
    Workload copy = *this;
    copy.setSizes({});
    return copy;
}

Workload Workload::kind() const
{
    return {.collective = collective,
            .dataType = dataType,
            .reduction = reduction,
            .device = device,
            .groupRanks = groupRanks,
            .groupNodes = groupNodes,
            .mode = mode};
}

QString Workload::obstacleTo(const Workload &other) const
{
    const auto differs = [&](auto member) {
        const std::remove_cvref_t<decltype(this->*member)> unknown{};
        return this->*member != other.*member && this->*member != unknown
               && other.*member != unknown;
    };
    const bool areDescribed = sizeCount > 0 && other.sizeCount > 0;
    const bool isOtherSplit =
        areDescribed && (groupRanks != other.groupRanks || differs(&Workload::groupNodes));
    const auto options = [](const QString &own) { return own.isEmpty() ? Tr::tr("none") : own; };
    if (differs(&Workload::collective))
        return Tr::tr("it ran another benchmark (%1, not %2)").arg(collective, other.collective);
    if (differs(&Workload::ranks) || differs(&Workload::nodes) || isOtherSplit)
        return Tr::tr("it ran another number of ranks or nodes (%1, not %2)")
            .arg(scaleTitle(), other.scaleTitle());
    if (differs(&Workload::device))
        return Tr::tr("it ran on another GPU (%1, not %2)").arg(device, other.device);
    if (differs(&Workload::dataType))
        return Tr::tr("it ran another data type (%1, not %2)").arg(dataType, other.dataType);
    if (differs(&Workload::reduction))
        return Tr::tr("it ran another reduction (%1, not %2)").arg(reduction, other.reduction);
    if (areDescribed && mode != other.mode)
        return Tr::tr("it ran with other options (%1, not %2)")
            .arg(options(mode), options(other.mode));
    return {};
}

QList<qint64> measuredSizes(std::span<const Row> rows)
{
    std::set<qint64> sizes;
    for (const Row &row : rows) {
        const bool lacksTime =
            row.hasCpuTime() && !row.metric(u"time_oop"_s) && !row.metric(u"time_ip"_s);
        if (row.size.value_or(0) > 0 && !lacksTime)
            sizes.insert(row.size.value_or(0));
    }
    return {sizes.begin(), sizes.end()};
}

QString deviceModel(const QString &printedName)
{
    // Drivers differ in whether they print the maker.
    static const QRegularExpression maker(uR"(\b(?:NVIDIA|AMD|Tesla|Instinct) )"_s);
    return QString(printedName).remove(maker);
}

} // namespace ringside
