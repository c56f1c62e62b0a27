#include "steps/job_steps.h"

#include "base/threads.h"
#include "steps/stages.h"

namespace ringside::steps {
namespace {

constexpr int UsualGpusPerNode = 8;

void identify(JobSteps &job, const io::ProfileHeader &header)
{
    const io::Trace &trace = *job.trace;
    bool isAmd = header.isRocm || header.gpu.contains(u"AMD");
    QString onHost;
    bool hasNccl = false;
    for (const io::Call &call : trace.calls) {
        const EventKind kind = job.kinds.emplace_back(kindOf(call));
        job.shortNames.push_back(kind == EventKind::Python ? call.name : shortName(call.name));
        job.hasGpu = job.hasGpu || kind == EventKind::Compute || kind == EventKind::Collective;
        hasNccl = hasNccl || kind == EventKind::Collective;
        isAmd = isAmd || (kind == EventKind::Launch && call.name.startsWith(u"hip"));
        onHost = kind == EventKind::Gloo ? call.name.section(u':', 0, 0) : onHost;
    }
    job.library = !hasNccl ? onHost : (isAmd ? u"rccl"_s : u"nccl"_s);
    QHash<QString, int> byHost;
    for (const io::Process &process : trace.processes)
        ++byHost[process.host];
    const auto present = int(trace.processes.size());
    job.worldSize = std::max(header.worldSize, present);
    const bool knowsHosts = present == job.worldSize && !byHost.contains(u"unknown"_s);
    job.knowsNodes = knowsHosts || job.worldSize <= header.visibleGpus;
    job.ranksPerNode = knowsHosts
                           ? std::ranges::max(byHost)
                           : std::min(job.worldSize, header.visibleGpus > 1 ? header.visibleGpus
                                                                            : UsualGpusPerNode);
}

} // namespace

Result<JobStepsPtr> JobSteps::of(const io::TracePtr &trace, const Progress &progress)
{
    if (!trace->pytorch)
        return fail(trace->paths.value(0), Tr::tr("This is no trace of PyTorch's profiler."),
                    Tr::tr("ringside io and the I/O page read it."));
    const auto job = std::make_shared<JobSteps>(JobSteps{trace});
    identify(*job, *trace->pytorch);
    std::vector<RankEvents> events = gatherEvents(*trace, job->kinds, partOf(progress, 0, 0.6));
    for (int process = 0; process < std::ssize(events); ++process) {
        RankEvents &own = events[process];
        if (own.source < 0)
            continue;
        Rank &rank = job->ranks.emplace_back(Rank{
            trace->processes[process].rank, process,
            trace->sources[own.source].title().section(u'/', -1), own.life, findSteps(*job, own)});
        rank.calls = findCalls(*job, own, rank.steps);
    }
    if (!progress(0.7))
        return cancelled();
    if (job->ranks.empty())
        return fail(trace->paths.value(0), Tr::tr("The trace has neither operators nor kernels."),
                    Tr::tr("Profile with the activities CPU and CUDA, over at least one step."));
    std::ranges::stable_sort(job->ranks, {}, &Rank::number);
    matchCalls(*job);
    for (Rank &rank : job->ranks) {
        breakDown(*job, events[rank.process], rank);
        for (std::size_t part = 0; part < PartCount; ++part)
            job->mean.at(part) += rank.mean.at(part) / double(job->ranks.size());
    }
    job->late = findLateRanks(*job, events);
    return job;
}

std::optional<double> JobSteps::waitShare() const
{
    double wait = 0;
    double all = 0;
    for (const Match &match : matches) {
        wait += double(match.wait);
        for (const Match::Member &member : match.members)
            all += double(ranks[member.rank].calls[member.call].length());
    }
    return all > 0 ? std::optional(wait / all) : std::nullopt;
}

TimesByName JobSteps::meanOf(TimesByName Rank::*times) const
{
    TimesByName means;
    for (const Rank &rank : ranks) {
        for (const auto &[name, time] : rank.*times)
            means[name] += time / double(ranks.size());
    }
    return means;
}

int JobSteps::nodesOf(const CollectiveCall &call) const
{
    const int size = call.groupSize > 0 ? call.groupSize : worldSize;
    // PyTorch shortens a long list of ranks, which is then no JSON.
    const QJsonArray members = QJsonDocument::fromJson(call.groupRanks.toLatin1()).array();
    std::set<int> nodes;
    for (const QJsonValue member : members)
        nodes.insert(member.toInt() / ranksPerNode);
    return members.size() == size ? int(nodes.size()) : 1 + (size - 1) / ranksPerNode;
}

QString JobSteps::partTitle(Part part) const
{
    return std::array{Tr::tr("Compute"),
                      matches.empty() ? Tr::tr("Exposed communication")
                                      : Tr::tr("Exposed transfer"),
                      Tr::tr("Waiting for ranks"),
                      Tr::tr("Copies"),
                      Tr::tr("Input"),
                      Tr::tr("Idle")}
        .at(part);
}

std::vector<std::pair<QString, double>> longestFirst(const TimesByName &times)
{
    std::vector<std::pair<QString, double>> sorted(times.begin(), times.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<QString, double>::second);
    return sorted;
}

} // namespace ringside::steps
