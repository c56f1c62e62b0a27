#include "network/summary.h"

#include "base/format.h"
#include "base/statistics.h"
#include "network/latency.h"
#include "network/profile_reader.h"
#include "network/routing_graph.h"

namespace ringside::network {
namespace {

QString stateOf(const Profile &profile)
{
    const std::optional<bool> finished = profile.isFinished();
    if (!finished)
        return {};
    const QString state = *finished ? Tr::tr("Finished") : Tr::tr("Not finished");
    if (!profile.steps || profile.steps->empty())
        return state;
    return Tr::tr("%1, %n step(s) in %2", nullptr, std::ssize(*profile.steps))
        .arg(state, formatWholeDuration(double(profile.steps->back().cumulative)));
}

QString reportedRoundTrip(const Profile &profile)
{
    std::vector<double> values;
    std::ranges::copy(reportedLatencies(profile) | std::views::values, std::back_inserter(values));
    if (values.empty())
        return {};
    const auto text = [](double value) { return formatValue(value, u"µs"_s); };
    const QString average = Tr::tr("%1 (ranks from %2 to %3)")
                                .arg(text(mean(values)), text(std::ranges::min(values)),
                                     text(std::ranges::max(values)));
    return isAverageClipped(profile) ? Tr::tr("%1, without the slow ones").arg(average) : average;
}

QString timedRoundTripText(const Profile &profile)
{
    const std::optional<double> timed = timedRoundTrip(profile);
    return timed ? Tr::tr("about %1").arg(formatValue(timed, u"µs"_s)) : QString();
}

QString sampledRoundTrip(const Profile &profile)
{
    std::vector<float> values;
    for (const auto &[source, samples] : profile.samples) {
        for (const Sample &sample : samples) {
            if (sample.destination != source)
                values.push_back(sample.microseconds);
        }
    }
    const Spread spread = Spread::of(values);
    const auto text = [](double value) { return formatValue(value, u"µs"_s); };
    return spread.count == 0
               ? QString()
               : Tr::tr("median %1, mean %2, longest %3")
                     .arg(text(spread.median), text(spread.mean()), text(spread.most));
}

QString routingOf(const Profile &profile)
{
    if (!profile.routing)
        return {};
    const GraphFigures figures{.pairsByHops = profile.routing->pairsByHops};
    const std::optional<RoutingGraph> graph = RoutingGraph::matching(*profile.routing);
    const QString name = graph ? graph->title() : profile.routing->type;
    return figures.pairsByHops.empty()
               ? name
               : Tr::tr("%1; %2 hops on average, %3 at most")
                     .arg(name, formatNumber(figures.meanHops()), formatCount(figures.diameter()));
}

std::vector<std::pair<QString, QString>> factsOf(const Profile &profile)
{
    RankTime sum;
    for (const RankTime &time : timeByRank(profile) | std::views::values) {
        sum.busy += time.busy;
        sum.idle += time.idle;
        sum.all.sent += time.all.sent;
    }
    const qint64 messages =
        std::max({sum.all.sent, profile.messages.total, profile.printed.events.sends.total});
    qint64 peak = 0;
    for (const MemorySample &sample :
         profile.printed.memory | std::views::values | std::views::join)
        peak = std::max(peak, sample.kib);
    const auto hosts = std::ssize(profile.hosts());
    const QString ranks = Tr::tr("%n rank(s)", nullptr, profile.ranks);
    const QString sent = profile.stays.empty() || std::ssize(profile.stays) == profile.ranks
                             ? formatCount(messages)
                             : Tr::tr("%1, by %n rank(s)", nullptr, std::ssize(profile.stays))
                                   .arg(formatCount(messages));
    std::vector<std::pair<QString, QString>> facts = {
        {Tr::tr("Program"), profile.printed.isLatencyTest
                                ? Tr::tr("ringside-bench, latency test")
                                : (u"Ray "_s + profile.version).trimmed()},
        {Tr::tr("Arguments"), profile.arguments.value_or(QString())},
        {Tr::tr("Scale"),
         hosts == 0 ? ranks : Tr::tr("%1 on %n host(s)", nullptr, hosts).arg(ranks)},
        {Tr::tr("State"), stateOf(profile)},
        {Tr::tr("Round trip, by the test’s time"), timedRoundTripText(profile)},
        {Tr::tr("Round trip, by Ray"), reportedRoundTrip(profile)},
        {Tr::tr("Round trip, sampled"), sampledRoundTrip(profile)},
        {Tr::tr("Idle time"), sum.busy + sum.idle == 0
                                  ? QString()
                                  : Tr::tr("%1 %").arg(formatNumber(
                                        100 * double(sum.idle) / double(sum.busy + sum.idle)))},
        {Tr::tr("Messages sent"), messages == 0 ? QString() : sent},
        {Tr::tr("Largest memory sample"), peak == 0 ? QString() : formatBytes(1024 * peak)},
        {Tr::tr("Routing"), routingOf(profile)}};
    for (QString &value : facts | std::views::values)
        value = value.isEmpty() ? formatNumber({}) : value;
    return facts;
}

} // namespace

OverviewPtr Overview::of(const ProfilePtr &profile)
{
    Overview overview{profile, HostVerdict::of(*profile), {}, factsOf(*profile)};
    overview.findings = findingsOf(*profile, overview.hosts);
    return std::make_shared<const Overview>(std::move(overview));
}

QString Overview::verdict() const
{
    return findings.empty() ? Tr::tr("No findings")
                            : Tr::tr("%n finding(s)", nullptr, std::ssize(findings));
}

Result<std::vector<OverviewPtr>> openProfiles(const QString &path, const Progress &progress)
{
    return readProfiles(path, progress).map([](const std::vector<ProfilePtr> &profiles) {
        std::vector<OverviewPtr> overviews;
        std::ranges::transform(profiles, std::back_inserter(overviews), Overview::of);
        return overviews;
    });
}

QString absence(const Profile &profile, Part part)
{
    const Printed &printed = profile.printed;
    const auto unless = [&](bool isThere, const QString &text) {
        return isThere ? QString()
                       : (printed.isLatencyTest
                              ? Tr::tr("A latency test does not measure this. A run of Ray does.")
                              : text);
    };
    switch (part) {
    case Part::NetworkTest:
        return unless(
            !reportedLatencies(profile).empty() || !profile.samples.empty(),
            Tr::tr("There is no network test. Ray makes one unless it has -disable-network-test."));
    case Part::RawLatencies:
        return unless(!profile.samples.empty(),
                      Tr::tr("Raw latencies need Ray's -write-network-test-raw-data."));
    case Part::Scheduling:
        return unless(!profile.stays.empty(),
                      Tr::tr("Scheduling data needs Ray's -write-scheduling-data, and a run that "
                             "ends by itself."));
    case Part::Messages:
        return unless(profile.messages.total + printed.events.sends.total > 0,
                      Tr::tr("A message matrix needs Ray's -show-communication-events and its "
                             "stdout, or a Ray up to 2.1.0."));
    case Part::Events:
        return unless(
            printed.events.sends.total + printed.events.receives.total > 0,
            Tr::tr("Communication events need Ray's -show-communication-events and its stdout."));
    case Part::Steps:
        return unless(profile.steps && !profile.steps->empty(),
                      Tr::tr("No step has ended, by ElapsedTime.txt or stdout."));
    case Part::Memory:
        return unless(
            !printed.memory.empty(),
            Tr::tr("Memory samples are in Ray's stdout. Save it beside the output folder."));
    case Part::Epochs:
        return unless(!printed.profiler.epochs.empty(),
                      Tr::tr("Profiler epochs need Ray's stdout, and SIGUSR1 sent to mpirun; up to "
                             "2.2.0, -run-profiler instead."));
    case Part::Granularities:
        return unless(!printed.profiler.granularities.empty(),
                      Tr::tr("Granularities need a Ray up to 2.2.0, with -run-profiler "
                             "-with-profiler-details."));
    case Part::SlowTicks:
        return unless(printed.profiler.slowTicks > 0,
                      Tr::tr("Slow ticks need a Ray up to 2.2.0 with -run-profiler, and their "
                             "checkpoints a build with PROFILER_COLLECT."));
    case Part::Routing:
        return unless(profile.routing && !profile.routing->neighbours.empty(),
                      Tr::tr("A routing graph needs Ray's -route-messages."));
    case Part::LinkLoads:
        return unless(!printed.linkLoads.empty(),
                      Tr::tr("Link loads need Ray's stdout, and -route-messages over a polytope, "
                             "hypercube or torus."));
    }
    return {};
}

QStringList absences(const Profile &profile)
{
    QStringList texts;
    for (int part = 0; part <= int(Part::LinkLoads) && !profile.printed.isLatencyTest; ++part)
        texts << absence(profile, Part(part));
    texts.removeAll(QString());
    return texts;
}

QList<QStringList> comparisonTable(const std::vector<OverviewPtr> &runs)
{
    QList<QStringList> rows = {{QString()}};
    for (const QString &label : runs.front()->facts | std::views::keys)
        rows << QStringList{label};
    rows << QStringList{Tr::tr("Findings")};
    for (const OverviewPtr &run : runs) {
        rows.first() << run->profile->name;
        for (qsizetype row = 1; const QString &value : run->facts | std::views::values)
            rows[row++] << value;
        QStringList titles;
        std::ranges::transform(run->findings, std::back_inserter(titles), &Finding::title);
        rows.last() << (titles.isEmpty() ? run->verdict() : titles.join("; "_L1));
    }
    rows.removeIf(
        [&](const QStringList &row) { return row.count(formatNumber({})) == std::ssize(runs); });
    return rows;
}

QList<QStringList> slowTickTable(const Profile &profile)
{
    QList<QStringList> rows = {{Tr::tr("Tick"), Tr::tr("Rank"), Tr::tr("Mode"),
                                Tr::tr("Checkpoints, each with the time since the one before")}};
    for (const SlowTick &tick : profile.printed.profiler.slowest) {
        QStringList points;
        for (const Checkpoint &point : tick.checkpoints)
            points << u"%1 +%2"_s.arg(point.place.section(u'/', -1),
                                      formatValue(double(point.microseconds), u"µs"_s));
        rows << QStringList{formatValue(double(tick.microseconds), u"µs"_s),
                            tick.rank < 0 ? formatNumber({}) : QString::number(tick.rank),
                            profile.printed.names.shortName(tick.mode), points.join(u" → "_s)};
    }
    return rows;
}

} // namespace ringside::network
