#include "tuning/config/node_config.h"

#include "cluster/batch/batch_system.h"
#include "cluster/launchers/launcher.h"
#include "cluster/schedulers/scheduler.h"

namespace ringside {
namespace {

constexpr qint64 MostParallelJobs = 64;

std::optional<double> readTimeLimit(Section &section, ConfigIssues &issues)
{
    const QString key = u"time_limit"_s;
    const QString text = section.text(key);
    if (text.isEmpty())
        return std::nullopt;
    if (const std::optional<double> seconds = parseTimeLimit(text))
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
                                  .limitSeconds = readTimeLimit(section, issues),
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

NodePolicy readBatch(Section section, ConfigIssues &issues)
{
    const QString system =
        section.oneOf(u"system"_s, batchSystems().names() + QStringList{u"none"_s});
    const NodePolicy policy{.request = {.partition = section.text(u"queue"_s),
                                        .account = section.text(u"account"_s),
                                        .nodes = section.count(u"nodes"_s, 1),
                                        .gpusPerNode = section.text(u"gpus_per_node"_s),
                                        .limitSeconds = readTimeLimit(section, issues),
                                        .flags = section.words(u"flags"_s)},
                            .batch = batchSystems().find(system)};
    if (std::ranges::any_of(
            section.entries(),
            [](const YamlNode &entry) { return entry.kind != YamlNode::Kind::Null; })
        && section.text(u"system"_s).isEmpty())
        issues.error(section.line(), Tr::tr("batch names no system."),
                     suggestWord({}, batchSystems().names()));
    // Only Slurm takes a type before the number.
    if (const QString &gpus = policy.request.gpusPerNode;
        policy.batch && policy.batch->launcher != &srunLauncher() && gpus.contains(u':'))
        section.reject(u"gpus_per_node"_s,
                       Tr::tr("%1 cannot be “%2”.").arg(u"gpus_per_node"_s, gpus),
                       Tr::tr("Give a number, and ask for the type in flags."));
    section.reportUnknownKeys();
    return policy.batch ? policy : NodePolicy();
}

} // namespace

NodePolicy readNodePolicy(Section &root, ConfigIssues &issues)
{
    NodePolicy policy;
    for (const Scheduler *scheduler : schedulers()) {
        if (const YamlNode *node = root.node(scheduler->name()))
            policy = readSection(Section(node, issues), *scheduler, issues);
    }
    const NodePolicy batch = readBatch(root.within(root.node(u"batch"_s)), issues);
    if (batch.batch && (policy.asksForJobs() || !policy.jobId.isEmpty()))
        issues.error(root.line(u"batch"_s), Tr::tr("batch and slurm both ask for nodes."),
                     Tr::tr("Remove one or the other."));
    return batch.batch ? batch : policy;
}

} // namespace ringside
