#include "base/json.h"
#include "steps/step_answer.h"

namespace ringside::steps {
namespace {

constexpr std::array<const char *, PartCount> PartKeys = {"compute", "transfer", "wait",
                                                          "copies",  "input",    "idle"};

template<typename Nanos>
double micros(Nanos nanos)
{
    return double(nanos) / 1000;
}

QJsonObject partsJson(const PartTimes &parts)
{
    QJsonObject json{{u"time"_s, micros(std::reduce(parts.begin(), parts.end()))}};
    for (std::size_t part = 0; part < PartCount; ++part)
        json.insert(QLatin1StringView(PartKeys.at(part)), micros(parts.at(part)));
    return json;
}

QJsonArray timesJson(const TimesByName &times, std::size_t most = 10)
{
    QJsonArray array;
    const auto sorted = longestFirst(times);
    for (const auto &[name, time] : sorted | std::views::take(most))
        array.append(QJsonArray{name, micros(time)});
    return array;
}

void addCallsJson(QJsonObject &json, const Rank &rank, const JobSteps &job)
{
    struct Sums {
        qint64 count = 0;
        double bytes = 0;
        qint64 withoutSize = 0;
        qint64 time = 0;
    };
    std::map<QString, Sums> sums;
    QJsonArray calls;
    for (const CollectiveCall &call : rank.calls) {
        Sums &own = sums[call.collective];
        own = {own.count + 1, own.bytes + double(call.bytes),
               own.withoutSize + (call.bytes > 0 ? 0 : 1), own.time + call.length()};
        calls.append(QJsonObject{
            {u"op"_s, call.collective},
            {u"bytes"_s, call.bytes > 0 ? call.bytes : QJsonValue()},
            {u"start"_s,
             micros(call.from - job.trace->pytorch.value_or(io::ProfileHeader()).baseTime)},
            {u"dur"_s, micros(call.length())},
            {u"exposed"_s, micros(call.exposed)},
            {u"wait"_s, call.match >= 0 ? micros(call.wait) : QJsonValue()}});
    }
    QJsonObject collectives;
    for (const auto &[name, own] : sums)
        collectives.insert(name, QJsonObject{{u"count"_s, own.count},
                                             {u"bytes"_s, own.bytes},
                                             {u"without_size"_s, own.withoutSize},
                                             {u"time"_s, micros(own.time)}});
    json.insert(u"collectives"_s, collectives);
    json.insert(u"calls"_s, calls);
}

QJsonObject rankJson(const Rank &rank, const JobSteps &job)
{
    QJsonArray steps;
    for (const Step &step : rank.steps) {
        if (!step.name.isEmpty())
            steps.append(QJsonObject{{u"name"_s, step.name},
                                     {u"cpu_time"_s, micros(step.onHost.length())},
                                     {u"compute_kernels"_s, step.computeKernels},
                                     {u"nccl_kernels"_s, step.collectiveKernels},
                                     {u"nccl_time"_s, micros(step.collectiveTime)},
                                     {u"parts"_s, partsJson(step.parts)}});
    }
    const Totals &totals = rank.totals;
    std::vector kernels = totals.computeByCall;
    std::ranges::stable_sort(kernels, std::greater(), &std::pair<int, qint64>::second);
    QJsonArray top;
    for (const auto &[call, time] : kernels | std::views::take(10))
        top.append(QJsonArray{job.trace->calls[call].name.left(80), micros(time)});
    const int worldSize = job.trace->pytorch.value_or(io::ProfileHeader()).worldSize;
    QJsonObject json{
        {u"file"_s, rank.file},
        {u"world_size"_s, worldSize > 0 ? worldSize : QJsonValue()},
        {u"steps"_s, steps},
        {u"mean_step"_s, partsJson(rank.mean)},
        {u"idle_causes"_s, QJsonObject{{u"host_wait"_s, micros(rank.idleCauses[HostWait])},
                                       {u"kernel_wait"_s, micros(rank.idleCauses[KernelWait])},
                                       {u"other"_s, micros(rank.idleCauses[OtherIdle])}}},
        {u"kernels"_s, totals.kernels},
        {u"nccl_kernels"_s, totals.collectiveKernels},
        {u"gpu_span"_s, micros(totals.span)},
        {u"idle"_s, micros(totals.span - totals.busy)},
        {u"compute"_s, micros(totals.compute)},
        {u"non_compute"_s, micros(totals.busy - totals.compute)},
        {u"comm_union"_s, micros(totals.communication)},
        {u"comm_exposed"_s, micros(totals.exposed)},
        {u"overlap_pct"_s,
         totals.communication > 0
             ? std::round(1e4 * (1 - double(totals.exposed) / double(totals.communication))) / 100
             : QJsonValue()},
        {u"summed"_s, QJsonObject{{u"compute"_s, micros(totals.summed[0])},
                                  {u"comm"_s, micros(totals.summed[1])},
                                  {u"memory"_s, micros(totals.summed[2])}}},
        {u"loader"_s, micros(totals.loader)},
        {u"loader_without_compute"_s, micros(totals.loaderWithoutCompute)},
        {u"top_compute_kernels"_s, top}};
    addCallsJson(json, rank, job);
    return json;
}

QJsonArray matchesJson(const JobSteps &job)
{
    std::multimap<qint64, QJsonObject> byTime;
    for (const Match &match : job.matches) {
        const CollectiveCall &first = job.ranks[match.members[0].rank].calls[match.members[0].call];
        qint64 longest = 0;
        for (const Match::Member &member : match.members)
            longest = std::max(longest, job.ranks[member.rank].calls[member.call].length());
        byTime.emplace(
            first.from,
            QJsonObject{{u"op"_s, first.collective},
                        {u"last_rank"_s, job.ranks[match.last].number},
                        {u"min_dur"_s, micros(first.transferring().length())},
                        {u"max_dur"_s, micros(longest)},
                        {u"mean_wait"_s, micros(match.wait) / double(match.members.size())}});
    }
    QJsonArray array;
    std::ranges::copy(byTime | std::views::values, std::back_inserter(array));
    return array;
}

} // namespace

QJsonObject StepAnswer::toJson() const
{
    QJsonObject ranks;
    for (const Rank &rank : job->ranks)
        ranks.insert(QString::number(rank.number), rankJson(rank, *job));
    QJsonArray lateRanks;
    QJsonArray lateness;
    for (const LateRank &late : job->late) {
        lateRanks.append(job->ranks[late.rank].number);
        lateness.append(QJsonObject{
            {u"rank"_s, lateRanks.last()},
            {u"share"_s, late.share},
            {u"cause"_s, late.cause ? QLatin1StringView(PartKeys.at(*late.cause)) : QJsonValue()},
            {u"meanwhile"_s, timesJson(late.meanwhile)}});
    }
    QJsonArray listed;
    for (const StepFinding &finding : findings)
        listed.append(QJsonObject{{u"type"_s, finding.type},
                                  {u"title"_s, finding.title},
                                  {u"evidence"_s, finding.evidence},
                                  {u"advice"_s, finding.advice},
                                  {u"saving"_s, micros(finding.saving)}});
    QJsonArray table;
    for (const CollectiveRow &row : collectives)
        table.append(QJsonObject{{u"op"_s, row.collective},
                                 {u"bytes"_s, row.bytes > 0 ? row.bytes : QJsonValue()},
                                 {u"group_size"_s, row.shape.ranks},
                                 {u"count"_s, row.count},
                                 {u"time"_s, micros(row.time)},
                                 {u"wait"_s, row.isSplit ? micros(row.wait) : QJsonValue()},
                                 {u"exposed_transfer"_s, micros(row.exposedTransfer)},
                                 {u"busbw"_s, orNull(row.busbw)},
                                 {u"ceiling"_s, orNull(row.ceiling)},
                                 {u"measured"_s, orNull(row.measured)}});
    return {{u"headline"_s, headline()},
            {u"world_size"_s, job->worldSize},
            {u"library"_s, orNull(job->library)},
            {u"mean_step"_s, partsJson(job->mean)},
            {u"findings"_s, listed},
            {u"late_ranks"_s, lateRanks},
            {u"lateness"_s, lateness},
            {u"wait_share"_s, orNull(job->waitShare())},
            {u"collectives"_s, table},
            {u"matched"_s, matchesJson(*job)},
            {u"top_kernels"_s, timesJson(job->meanOf(&Rank::kernels))},
            {u"host_while_idle"_s, timesJson(job->meanOf(&Rank::hostWhileIdle))},
            {u"ranks"_s, ranks},
            {u"limits"_s, QJsonArray::fromStringList(limits())},
            {u"notices"_s, QJsonArray::fromStringList(job->trace->notices)}};
}

} // namespace ringside::steps
