#include "explain/flight_dumps.h"

#include "explain/pickle.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ringside::explain {
namespace {

constexpr std::size_t MostPending = 256;

Result<QJsonValue> parseDump(const QByteArray &bytes)
{
    if (bytes.startsWith('\x80'))
        return readPickle(bytes, "frames");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (document.isNull())
        return fail({}, Tr::tr("The JSON is damaged: %1.").arg(error.errorString()),
                    Tr::tr("Copy it again."));
    return document.object();
}

/// Returns a number that some releases write as text.
qint64 wholeOf(const QJsonValue &json)
{
    return json.toVariant().toLongLong();
}

void readGroups(const QJsonObject &configs, FlightRecord &record)
{
    for (auto config = configs.begin(); config != configs.end(); ++config) {
        const QJsonValue own = *config;
        const QString name = own[u"name"].toString(config.key());
        if (record.groups.contains(name) && !record.groups[name].ranks.empty())
            continue;
        FlightRecord::Group &group = record.groups[name] = {own[u"desc"].toString()};
        const QJsonValue ranks = own[u"ranks"];
        for (const QJsonValue rank :
             ranks.isString() ? QJsonDocument::fromJson(ranks.toString().toUtf8()).array()
                              : ranks.toArray())
            group.ranks.push_back(rank.toInt());
    }
}

void readEntries(const QJsonArray &entries, FlightDump &dump)
{
    QSet<QString> waiting;
    for (const QJsonValue json : entries) {
        const QString operation = json[u"profiling_name"].toString();
        const QJsonValue sequence = json[u"collective_seq_id"];
        const QJsonValue group = json[u"process_group"];
        FlightDump::Entry entry{
            (group.isArray() ? group[0] : json[u"pg_id"]).toVariant().toString(),
            wholeOf(sequence.isUndefined() ? json[u"seq_id"] : sequence),
            operation,
            {},
            json[u"is_p2p"].toBool() || operation.contains(u"->") || operation.contains(u"<-")};
        // Batched sends and receives add one entry for the whole batch, which has no partner.
        if (operation.endsWith(u"coalesced") && json[u"p2p_seq_id"].toInteger() > 0
            && !operation.contains(u'_'))
            continue;
        if (!entry.isPointToPoint)
            dump.lastEnqueued[entry.group] =
                std::max(dump.lastEnqueued[entry.group], entry.sequence);
        const QString key = entry.group + (entry.isPointToPoint ? operation : QString());
        if (json[u"state"] == "completed"_L1 || json[u"retired"].toBool() || waiting.contains(key)
            || dump.pending.size() >= MostPending)
            continue;
        waiting << key;
        entry.sizes =
            QString::fromUtf8(
                QJsonDocument(json[u"input_sizes"].toArray()).toJson(QJsonDocument::Compact))
                .left(200);
        dump.pending.push_back(std::move(entry));
    }
}

} // namespace

bool looksLikeFlightDump(std::string_view beginning)
{
    const std::size_t start = beginning.find_first_not_of(" \t\r\n");
    const bool isData = beginning.starts_with('\x80')
                        || (start != std::string_view::npos && beginning[start] == '{');
    return isData && (hasText(beginning, "pg_config") || hasText(beginning, "profiling_name"))
           && !hasText(beginning, "traceEvents") && !hasText(beginning, "distributedInfo");
}

Result<void> addFlightDump(JobLog &log, int source, const QByteArray &bytes)
{
    static const QRegularExpression lastNumber(uR"((\d{1,6})\D*$)"_s);
    const auto folderOf = [&](int index) { return log.sources[index].name().section(u'/', 0, -2); };
    const Result<QJsonValue> json = parseDump(bytes);
    if (!json)
        return fail(json.error());
    const QRegularExpressionMatch rank =
        lastNumber.match(log.sources[source].name().section(u'/', -1));
    if (!rank.hasMatch())
        return fail({}, Tr::tr("The dump's name does not say whose it is."),
                    Tr::tr("End the name with the rank, as PyTorch does."));
    FlightDump dump{.rank = rank.capturedView(1).toInt(), .source = source};
    readEntries((*json)[u"entries"].toArray(), dump);

    // Each host may have its own folder, so only a second dump of one rank shows another job.
    const auto fits = [&](const FlightRecord &record) {
        const auto same = record.dumps.find(dump.rank);
        return same == record.dumps.end() || folderOf(same->second.source) == folderOf(source);
    };
    if (log.flightRecords.empty() || !fits(log.flightRecords.back()))
        log.flightRecords.emplace_back();
    FlightRecord &record = log.flightRecords.back();
    readGroups((*json)[u"pg_config"].toObject(), record);
    record.dumps.try_emplace(dump.rank, std::move(dump));
    return {};
}

} // namespace ringside::explain
