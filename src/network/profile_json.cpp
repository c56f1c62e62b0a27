#include "network/profile_json.h"

#include "base/json.h"
#include "network/latency.h"

namespace ringside::network {
namespace {

using Counts = std::vector<std::pair<QString, qint64>>;

/// Returns the five largest counts. Equal ones are sorted by name.
QJsonArray topOf(Counts counts)
{
    std::ranges::sort(counts, {},
                      [](const auto &entry) { return std::pair(-entry.second, entry.first); });
    QJsonArray top;
    for (const auto &[name, count] : counts | std::views::take(5))
        top.append(QJsonArray{name, count});
    return top;
}

QJsonArray topOf(const std::map<int, qint64> &counts, const Dictionary &names)
{
    Counts named;
    for (const auto &[id, count] : counts)
        named.emplace_back(names.name(id), count);
    return topOf(named);
}

/// Adds one array for each of `columns`, with an entry for each rank that has a value.
template<typename Value>
void addColumns(
    QJsonObject &json, const std::map<int, Value> &byRank, int ranks,
    const std::vector<
        std::pair<QString, std::function<QJsonValue(const std::type_identity_t<Value> &)>>>
        &columns)
{
    for (const auto &[name, value] : columns) {
        QJsonArray column;
        std::ranges::transform(byRank | std::views::values, std::back_inserter(column), value);
        json.insert(name, column);
    }
    QJsonArray numbers;
    std::ranges::copy(byRank | std::views::keys, std::back_inserter(numbers));
    if (numbers.size() != ranks)
        json.insert(u"rank_numbers", numbers);
}

class Matrix
{
public:
    explicit Matrix(int ranks)
        : m_counts(ranks <= MostRanksInMatrix ? ranks : 0, std::vector<qint64>(ranks))
    {
    }
    Matrix(int ranks, const Traffic &traffic) : Matrix(ranks)
    {
        traffic.visit([&](const Traffic::Key &key, qint64 count) {
            add(key.source, key.destination, count);
        });
    }

    void add(int source, int destination, qint64 count)
    {
        if (!m_counts.empty())
            m_counts[source][destination] += count;
    }

    QJsonValue toJson() const
    {
        QJsonArray rows;
        for (const std::vector<qint64> &counts : m_counts) {
            QJsonArray row;
            std::ranges::copy(counts, std::back_inserter(row));
            rows.append(row);
        }
        return rows.isEmpty() ? QJsonValue() : rows;
    }

private:
    std::vector<std::vector<qint64>> m_counts;
};

void addMerged(QJsonObject &json, const QString &key, const Profile &profile, Printed::Record kind)
{
    if (const auto &tallies = profile.mergedTallies)
        json.insert(key, tallies->at(kind).whole);
    json.insert(u"torn_and_mended", profile.printed.tallies.at(kind).recovered);
    json.insert(u"torn_and_lost", profile.printed.tallies.at(kind).lost);
}

QJsonObject elapsedJson(const Profile &profile)
{
    QJsonArray steps;
    for (const Step &step : profile.steps.value_or(std::vector<Step>()))
        steps.append(QJsonArray{step.name, step.seconds, step.cumulative});
    return {{u"steps_name_seconds_cumulative"_s, steps},
            {u"total_line_seconds"_s, orNull(profile.totalSeconds)}};
}

QJsonObject testJson(const Profile &profile)
{
    QJsonObject json{{u"hosts"_s, qint64(profile.hosts().size())},
                     {u"exchanges"_s, orNull(profile.exchanges)},
                     {u"header_average_us"_s, orNull(profile.headerAverage)},
                     {u"header_stddev_us"_s, orNull(profile.headerDeviation)}};
    addColumns(json, profile.tests, profile.ranks,
               {{u"mode_rtt_us"_s, [](const RankTest &test) { return orNull(test.mode); }},
                {u"average_rtt_us"_s, [](const RankTest &test) { return orNull(test.average); }},
                {u"host_names"_s, [](const RankTest &test) { return orNull(test.host); }}});
    return json;
}

QJsonObject rawJson(const Profile &profile)
{
    Matrix counts(profile.ranks);
    qint64 total = 0;
    for (const auto &[source, samples] : profile.samples) {
        total += std::ssize(samples);
        for (const Sample &sample : samples)
            counts.add(source, sample.destination, 1);
    }
    QJsonObject json{{u"samples"_s, total}, {u"count_matrix"_s, counts.toJson()}};
    addColumns(json, spreadBySource(profile), profile.ranks,
               {{u"min_us"_s, &Spread::least},
                {u"median_us"_s, &Spread::median},
                {u"max_us"_s, &Spread::most},
                {u"sum_us"_s, &Spread::sum}});
    addColumns(json, profile.samples, profile.ranks,
               {{u"samples_over_4096_us"_s, [](const std::vector<Sample> &samples) {
                     return qint64(std::ranges::count_if(samples, [](const Sample &sample) {
                         return sample.microseconds > AverageCutoff;
                     }));
                 }}});
    return json;
}

QJsonObject schedulingJson(const Profile &profile)
{
    Totals all;
    qint64 rows = 0;
    std::map<int, qint64> slaveModes;
    std::map<int, qint64> masterModes;
    for (const ModeSpan &stay : profile.stays | std::views::values | std::views::join) {
        all.add(stay);
        slaveModes[stay.mode] += stay.duration;
        ++rows;
    }
    for (const ModeSpan &stay : profile.masterStays)
        masterModes[stay.mode] += stay.duration;
    QJsonObject json{{u"ranks_present"_s, qint64(profile.stays.size())},
                     {u"slave_rows"_s, rows},
                     {u"sent_total"_s, all.sent},
                     {u"received_total"_s, all.received},
                     {u"ticks_total"_s, all.ticks},
                     {u"top_slave_modes_ms_all_ranks"_s, topOf(slaveModes, profile.modes)},
                     {u"top_master_modes_ms_rank0"_s, topOf(masterModes, profile.modes)}};
    addColumns(json, timeByRank(profile), profile.ranks,
               {{u"duration_ms"_s, [](const RankTime &time) { return time.all.milliseconds; }},
                {u"sent"_s, [](const RankTime &time) { return time.all.sent; }},
                {u"received"_s, [](const RankTime &time) { return time.all.received; }},
                {u"do_nothing_ms"_s, &RankTime::doingNothing}});
    return json;
}

QJsonObject messagesJson(const Profile &profile)
{
    return {{u"rows"_s, profile.messageRows},
            {u"total"_s, profile.messages.total},
            {u"matrix"_s, Matrix(profile.ranks, profile.messages).toJson()},
            {u"top_tags"_s, topOf(profile.messages.byTag, profile.tags)}};
}

QJsonObject memoryJson(const Profile &profile)
{
    const Printed::Tally &tally = profile.printed.tallies[Printed::Memory];
    QJsonObject json{{u"samples"_s, tally.whole + tally.recovered}};
    addColumns(json, profile.printed.memory, profile.ranks,
               {{u"peak_kib"_s, [](const std::vector<MemorySample> &samples) {
                     return std::ranges::max(samples, {}, &MemorySample::kib).kib;
                 }}});
    addMerged(json, u"samples_intact_in_merged_stdout"_s, profile, Printed::Memory);
    return json;
}

QJsonObject eventsJson(const Profile &profile)
{
    const Events &events = profile.printed.events;
    QJsonObject json{{u"sends"_s, events.sends.total},
                     {u"receives"_s, events.receives.total},
                     {u"sends_with_routing_tag"_s, events.relayedSends},
                     {u"send_bytes"_s, events.sentBytes},
                     {u"receive_bytes"_s, events.receivedBytes},
                     {u"send_matrix"_s, Matrix(profile.ranks, events.sends).toJson()},
                     {u"receive_matrix"_s, Matrix(profile.ranks, events.receives).toJson()},
                     {u"top_send_tags"_s, topOf(events.sends.byTag, profile.printed.names)},
                     {u"intact_in_merged_stdout"_s, profile.printed.tallies[Printed::Event].whole},
                     {u"at_line_start_in_merged_stdout"_s,
                      profile.mergedTallies ? profile.mergedEventsAtLineStart
                                            : profile.printed.eventsAtLineStart}};
    addMerged(json, u"intact_in_merged_stdout"_s, profile, Printed::Event);
    return json;
}

QJsonObject profilerJson(const Profile &profile)
{
    const Profiler &profiler = profile.printed.profiler;
    std::map<int, qint64> modes;
    for (const Epoch &epoch : profiler.epochs | std::views::values | std::views::join)
        ++modes[epoch.mode];
    const auto sumOf = [](qint64 Epoch::*member) {
        return [member](const std::vector<Epoch> &epochs) {
            return std::transform_reduce(epochs.begin(), epochs.end(), qint64(0), std::plus(),
                                         std::mem_fn(member));
        };
    };
    QJsonObject json{{u"top_modes_by_epochs"_s, topOf(modes, profile.printed.names)}};
    addColumns(
        json, profiler.epochs, profile.ranks,
        {{u"epochs"_s, [](const std::vector<Epoch> &epochs) { return qint64(epochs.size()); }},
         {u"ticks"_s, sumOf(&Epoch::ticks)},
         {u"sent"_s, sumOf(&Epoch::sent)},
         {u"received"_s, sumOf(&Epoch::received)}});
    addMerged(json, u"epochs_intact_in_merged_stdout"_s, profile, Printed::EpochLine);
    if (profiler.slowTicks == 0)
        return json;
    json.insert(u"slow_tick_warnings", profiler.slowTicks);
    json.insert(u"top_modes_by_warning_us",
                topOf(profiler.slowMicroseconds, profile.printed.names));
    json.insert(u"stacks", profiler.stacks);
    json.insert(u"collector_points", profiler.checkpoints);
    json.insert(u"top_collector_lines_us",
                topOf(Counts(profiler.checkpointMicroseconds.keyValueBegin(),
                             profiler.checkpointMicroseconds.keyValueEnd())));
    return json;
}

QJsonObject routingJson(const Profile &profile)
{
    static const Routing none;
    const Routing &routing = profile.routing ? *profile.routing : none;
    qint64 arcs = 0;
    qint64 loops = 0;
    std::set<qint64> degrees;
    for (const auto &[rank, neighbours] : routing.neighbours) {
        arcs += std::ssize(neighbours);
        loops += std::ranges::count(neighbours, rank);
        degrees.insert(std::ssize(neighbours));
    }
    qint64 relays = 0;
    qint64 mostRelays = 0;
    for (const qint64 count : routing.relays | std::views::values) {
        relays += count;
        mostRelays = std::max(mostRelays, count);
    }
    QJsonArray pairs;
    std::ranges::copy(routing.pairsByHops, std::back_inserter(pairs));
    return {{u"type"_s, orNull(routing.type)},
            {u"vertices"_s, std::max(routing.vertices, int(routing.neighbours.size()))},
            {u"arcs"_s, arcs},
            {u"self_loops"_s, loops},
            {u"out_degree_min_max"_s,
             degrees.empty() ? QJsonValue() : QJsonArray{*degrees.begin(), *degrees.rbegin()}},
            {u"diameter"_s, pairs.isEmpty() ? QJsonValue() : pairs.size() - 1},
            {u"pairs_by_hops"_s, pairs},
            {u"relay_total"_s, relays},
            {u"relay_max"_s, mostRelays},
            {u"routes_listed"_s, routing.routesListed}};
}

QJsonObject loadsJson(const Profile &profile)
{
    const auto loads = profile.printed.linkLoads | std::views::values;
    return {{u"links"_s, qint64(loads.size())},
            {u"total"_s, std::accumulate(loads.begin(), loads.end(), qint64(0))},
            {u"max"_s, std::ranges::max(loads)}};
}

} // namespace

QJsonObject profileJson(const Overview &overview)
{
    const Profile &profile = *overview.profile;
    const Printed &printed = profile.printed;
    QJsonArray findings;
    for (const Finding &finding : overview.findings) {
        QJsonArray ranks;
        std::ranges::copy(finding.ranks, std::back_inserter(ranks));
        findings.append(QJsonObject{{u"kind"_s, finding.kind},
                                    {u"title"_s, finding.title},
                                    {u"evidence"_s, finding.evidence},
                                    {u"chart"_s, finding.chart},
                                    {u"ranks"_s, ranks}});
    }
    QJsonObject json{{u"name"_s, profile.name},
                     {u"ray_version"_s, orNull(profile.version)},
                     {u"ranks"_s, profile.ranks},
                     {u"arguments"_s, orNull(profile.arguments)},
                     {u"finished"_s, orNull(profile.isFinished())},
                     {u"findings"_s, findings},
                     {u"notices"_s, QJsonArray::fromStringList(profile.notices)}};
    const auto add = [&](bool isThere, QStringView key, QJsonObject (*section)(const Profile &)) {
        if (isThere)
            json.insert(key, section(profile));
    };
    add(profile.steps.has_value(), u"elapsed", elapsedJson);
    add(!profile.tests.empty(), u"network_test", testJson);
    add(!profile.samples.empty(), u"raw_network", rawJson);
    add(!profile.stays.empty(), u"scheduling", schedulingJson);
    add(profile.messageRows > 0, u"message_passing_interface", messagesJson);
    add(!printed.memory.empty(), u"memory", memoryJson);
    add(absence(profile, Part::Events).isEmpty(), u"events", eventsJson);
    add(!printed.profiler.epochs.empty() || printed.profiler.slowTicks > 0, u"profiler",
        profilerJson);
    add(profile.routing.has_value(), u"routing", routingJson);
    add(!printed.linkLoads.empty(), u"link_load", loadsJson);
    if (!profile.printedSource.isEmpty())
        json.insert(u"stdout_values_from", profile.printedSource);
    return json;
}

} // namespace ringside::network
