#include "tuning/config/node_config.h"

#include "base/quantity.h"
#include "cluster/schedulers/scheduler.h"

namespace ringside {
namespace {

constexpr qint64 MostParallelJobs = 64;

std::optional<double> readTimeLimit(Section &section, const Scheduler &scheduler,
                                    ConfigIssues &issues)
{
    const QString key = u"time_limit"_s;
    const QString text = section.text(key);
    if (text.isEmpty())
        return std::nullopt;
    const double seconds = scheduler.parseTime(text).value_or(parseDuration(text).value_or(0));
    if (seconds > 0 && seconds < 1e9)
        return seconds;
    issues.error(section.line(key), Tr::tr("%1 cannot be “%2”.").arg(key, text),
                 Tr::tr("Give a time such as 45m or 2h, or as Slurm does: 1:30:00."));
    return std::nullopt;
}

NodePolicy readSection(Section section, const Scheduler &scheduler, ConfigIssues &issues)
{
    NodePolicy policy{.scheduler = &scheduler,
                      .jobId = section.text(u"job_id"_s),
                      .request = {.partition = section.text(u"partition"_s),
                                  .account = section.text(u"account"_s),
                                  .nodes = section.count(u"nodes"_s, 1),
                                  .gpusPerNode = section.text(u"gpus_per_node"_s),
                                  .limitSeconds = readTimeLimit(section, scheduler, issues),
                                  .flags = section.words(u"flags"_s)},
                      .parallel =
                          int(section.integer(u"parallel"_s, 1, MostParallelJobs).value_or(1))};
    AllocationMode usual = policy.parallel > 1 ? AllocationMode::PerRun : AllocationMode::Session;
    if (!policy.jobId.isEmpty()
        || std::ranges::all_of(section.entries(), [](const YamlNode &entry) {
               return entry.kind == YamlNode::Kind::Null;
           }))
        usual = AllocationMode::Existing;
    policy.mode = section.choice(u"allocation"_s, allocationModeNames).value_or(usual);

    if (!policy.jobId.isEmpty() && (policy.jobId.toLongLong() <= 0 || policy.asksForJobs())) {
        issues.error(section.line(u"job_id"_s),
                     Tr::tr("job_id must be a job's number, with allocation: existing."),
                     Tr::tr("Take the number from squeue, or remove job_id."));
    }
    if (policy.parallel > 1 && policy.mode != AllocationMode::PerRun) {
        issues.warn(section.line(u"parallel"_s),
                    Tr::tr("In one allocation, runs take turns, so parallel has no effect."),
                    Tr::tr("Write allocation: per_run."));
        issues.all.back().repair = {{}, u"per_run"_s, {scheduler.name(), u"allocation"_s}};
        policy.parallel = 1;
    }
    section.reportUnknownKeys();
    return policy;
}

} // namespace

NodePolicy readNodePolicy(Section &root, ConfigIssues &issues)
{
    NodePolicy policy;
    for (const Scheduler *scheduler : schedulers()) {
        if (const YamlNode *node = root.node(scheduler->name()))
            policy = readSection(Section(node, issues), *scheduler, issues);
    }
    return policy;
}

} // namespace ringside
