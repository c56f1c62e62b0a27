#include "explain/job_facts.h"

#include "base/format.h"
#include "base/json.h"
#include "base/secrets.h"
#include "explain/finding.h"

namespace ringside::explain {
namespace {

/// Holds what all hosts said, each thing once.
struct Gathered {
    std::set<QString> versions;
    std::set<int> sizes;
    std::set<QString> networks;
    std::set<QString> nics;
    std::set<QString> interfaces;
    std::set<int> nicsInUse;
};

Gathered gather(const JobLog &log)
{
    Gathered all;
    for (const QString &version : log.versions | std::views::keys)
        all.versions.insert(version);
    for (const Communicator &communicator : log.communicators)
        all.sizes.insert(communicator.size);
    for (const HostLog &host : log.hosts) {
        all.networks.insert(host.networks.begin(), host.networks.end());
        for (const Nic &nic : host.nics)
            all.nics.insert(nic.name + u'/' + nic.kind);
        all.interfaces.insert(host.interface);
        all.nicsInUse.merge(host.nicsInUse());
    }
    all.interfaces.erase(QString());
    return all;
}

template<typename Values>
QJsonArray arrayOf(const Values &values)
{
    QJsonArray array;
    std::ranges::copy(values, std::back_inserter(array));
    return array;
}

template<typename Values>
QString listOf(const Values &values)
{
    return briefList(QJsonValue(arrayOf(values)).toVariant().toStringList(), 9);
}

QString firstErrorOf(const JobLog &log)
{
    const auto error = std::ranges::find(log.errors, false, &Warning::wasSurvived);
    return error == log.errors.end() ? QString() : error->text;
}

} // namespace

Setting shownVariables(const JobLog &log)
{
    Setting variables = log.variables();
    for (auto &&[name, value] : variables.asKeyValueRange())
        value = withoutSecrets(name + u'=' + value).section(u'=', 1);
    return variables;
}

QJsonObject factsJson(const JobLog &log)
{
    const Gathered all = gather(log);
    const QString someGdr = log.netLinesWithGdr == log.netLines ? u"yes"_s : u"partly"_s;
    const QString noGdr = log.netLines == 0 ? u"no network connections"_s : u"no"_s;
    QJsonArray choices;
    for (const AlgorithmChoice &choice : log.choices | std::views::values)
        choices.append(QJsonObject{{u"collective"_s, orNull(choice.collective)},
                                   {u"size"_s, choice.bytes},
                                   {u"algo"_s, choice.algorithm},
                                   {u"proto"_s, choice.protocol},
                                   {u"channels"_s, orNull(choice.channels)}});
    return {{u"library"_s, orNull(log.library)},
            {u"versions"_s, arrayOf(all.versions)},
            {u"hosts_in_log"_s, int(log.hosts.size())},
            {u"ranks"_s, log.ranks() > 0 ? log.ranks() : QJsonValue()},
            {u"gpu"_s, orNull(log.gpu())},
            {u"communicator_sizes"_s, arrayOf(all.sizes)},
            {u"nodes_printed"_s, arrayOf(log.nodesPrinted)},
            {u"networks"_s, arrayOf(all.networks)},
            {u"ofi_provider"_s, arrayOf(log.providers)},
            {u"rdma_nics"_s, arrayOf(all.nics)},
            {u"bootstrap_interfaces"_s, arrayOf(all.interfaces)},
            {u"transports"_s, arrayOf(log.transports)},
            {u"gdr"_s, log.netLinesWithGdr > 0 ? someGdr : noGdr},
            {u"net_devices_used"_s, arrayOf(all.nicsInUse)},
            {u"whole_net_lines"_s, log.netLines},
            {u"whole_net_lines_with_gdr"_s, log.netLinesWithGdr},
            {u"coll_channels"_s, arrayOf(log.collChannels)},
            {u"nvls_channels"_s, arrayOf(log.nvlsChannels)},
            {u"variables"_s, textsToJson(shownVariables(log))},
            {u"algorithms"_s, choices},
            {u"warnings"_s, log.warnings},
            {u"first_error"_s, orNull(firstErrorOf(log))},
            {u"init_complete"_s, log.hasCompletedInit()},
            {u"avg_busbw"_s, arrayOf(log.averages)}};
}

std::vector<std::pair<QString, QString>> factsInWords(const JobLog &log)
{
    const Gathered all = gather(log);
    const auto known = [](qint64 count) { return count > 0 ? formatCount(count) : QString(); };
    const QString someGdr =
        log.netLinesWithGdr == log.netLines
            ? Tr::tr("on")
            : Tr::tr("on %1 of %2 connections").arg(log.netLinesWithGdr).arg(log.netLines);
    const QString noGdr = log.netLines == 0 ? QString() : Tr::tr("off");
    qint64 dumps = 0;
    for (const FlightRecord &record : log.flightRecords)
        dumps += std::ssize(record.dumps);
    std::vector<std::pair<QString, QString>> facts = {
        {Tr::tr("Library"), (log.library + u' ' + listOf(all.versions)).trimmed()},
        {Tr::tr("Ranks"), known(log.ranks())},
        {Tr::tr("Nodes"), known(log.nodes())},
        {Tr::tr("Dumps"), known(dumps)},
        {Tr::tr("GPU"), log.gpu()},
        {Tr::tr("Sizes of communicators"), all.sizes.size() > 1 ? listOf(all.sizes) : QString()},
        {Tr::tr("Network"),
         listOf(all.networks)
             + (log.providers.empty() ? QString() : u" (%1)"_s.arg(listOf(log.providers)))},
        {Tr::tr("RDMA NICs"), listOf(all.nics)},
        {Tr::tr("NICs in use, by index"), listOf(all.nicsInUse)},
        {u"GPUDirect"_s, log.netLinesWithGdr > 0 ? someGdr : noGdr},
        {Tr::tr("Transports"), listOf(log.transports)},
        {Tr::tr("Interface"), listOf(all.interfaces)},
        {Tr::tr("Channels"), listOf(log.collChannels)},
        {Tr::tr("NVLS channels"),
         log.nvlsChannels == std::set{0} ? QString() : listOf(log.nvlsChannels)},
        {Tr::tr("Warnings"), known(log.warnings)}};
    std::erase_if(facts, [](const auto &fact) { return fact.second.isEmpty(); });
    return facts;
}

} // namespace ringside::explain
