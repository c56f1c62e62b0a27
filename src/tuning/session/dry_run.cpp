#include "tuning/session/dry_run.h"

#include "base/host_list.h"
#include "base/shell.h"
#include "cluster/batch/batch_job.h"
#include "cluster/schedulers/scheduler.h"
#include "tuning/analysis/workload_runs.h"
#include "tuning/config/stepping.h"
#include "tuning/search/planner.h"
#include "tuning/search/sampler.h"
#include "tuning/session/budget.h"
#include "tuning/session/scan_nodes.h"

namespace ringside {
namespace {

QString placesOf(const Config &config, const SessionInfo &info, const QString &host)
{
    const LauncherOptions &launcher = config.launchOptions;
    QString text =
        Tr::tr("The commands start on %1, in %2.")
            .arg(host.isEmpty() ? Tr::tr("this machine") : host,
                 config.place.workDir.isEmpty() ? info.workFolder : config.place.workDir);
    if (!launcher.hosts.isEmpty() || !launcher.hostFile.isEmpty())
        text += u'\n'
                + Tr::tr("The ranks run on: %1")
                      .arg(launcher.hosts.isEmpty() ? launcher.hostFile : launcher.hosts);
    return shellComment(text);
}

/// Lists the values of all knobs, because a knob can hold a command or a library to preload as well
/// as a number.
QString knobValuesOf(const Config &config)
{
    QStringList lines = {Tr::tr("Other runs differ only in these values:")};
    for (const Knob &knob : config.space.knobs())
        lines << u"  %1: %2"_s.arg(knob.name, knob.values.isEmpty() ? Tr::tr("numbers")
                                                                    : shellJoin(knob.values));
    return shellComment(lines.join(u'\n'));
}

QString nextRunsOf(const Config &config, const WorkloadRuns &history)
{
    const auto command = [&](const Point &point) {
        return config.launchRequest(config.space.setting(point))
                   .invocation(LaunchSite::here())
                   .pasteable()
               + u'\n';
    };
    if (config.confirmation) {
        QString script =
            shellComment(Tr::tr("This table is written to %1:").arg(config.confirmation->fileName)
                         + u'\n' + config.confirmation->fileText.trimmed())
            + shellComment(Tr::tr("These take turns:"));
        for (const Point &point :
             std::set(config.search.fixedPlan.begin(), config.search.fixedPlan.end()))
            script += command(point);
        return script;
    }
    const Planner planner(config.space, config.search,
                          history.fitsConfig ? Trials(history.trials) : Trials(), history.spent);
    const Step step = planner.next();
    const auto *next = std::get_if<PlannedRun>(&step);
    return shellComment(
               next ? Tr::tr("The next of about %n run(s):", nullptr,
                             std::max(1, planner.runsLeft()))
                    : Tr::tr("The budget leaves no run to make. One of the defaults would be:"))
           + command(next ? next->point : config.space.defaults()) + knobValuesOf(config);
}

} // namespace

Result<QString> resumeScript(std::span<const Session> parts, const Overrides &overrides,
                             const QString &host)
{
    QString script = host.isEmpty() ? QString() : otherHostNote(host);
    for (Session part : parts) {
        part.info.overrides.insert(extended(part, overrides));
        const Result<Config> config =
            storedConfig(part.info, host.isEmpty() ? QString() : u"~"_s).result();
        if (!config)
            return fail(config.error());
        if (config->parts.size() > 1)
            script += partHeading(*config);
        script += placesOf(*config, part.info, host) + preparationScript(*config);
        const Result<QString> runs = config->isScan
                                         ? scanScript(*config, LaunchSite::here())
                                         : nextRunsOf(*config, WorkloadRuns::of(std::move(part)));
        if (!runs)
            return runs;
        script += *runs;
    }
    return script;
}

QString partHeading(const Config &part)
{
    return shellComment(Tr::tr("Part %1 of %2: %3")
                            .arg(part.partIndex + 1)
                            .arg(part.parts.size())
                            .arg(part.parts[part.partIndex].name()));
}

QString preparationScript(const Config &config)
{
    QString script;
    if (!config.place.setup.isEmpty())
        script += shellComment(Tr::tr("The set-up:")) + config.place.setup.join(u'\n') + u'\n';
    if (!config.launchOptions.excluded.isEmpty())
        script += shellComment(Tr::tr("These nodes are left out of each launch: %1")
                                   .arg(compressHosts(config.launchOptions.excluded)));
    if (!config.hostSetup().files.isEmpty())
        script += shellComment(
            Tr::tr("Ringside writes its benchmark for torchrun into the working folder first."));
    // The last part of a study has the most nodes, and its job serves all parts.
    if (config.nodes.batch && config.partIndex + 1 >= config.parts.size()) {
        NodeRequest request = config.nodePolicy().request;
        request.jobName = u"ringside"_s;
        script += shellComment(Tr::tr(
                      "The whole session is submitted as this job, with job.sh in its folder:"))
                  + BatchJob::pasteable(*config.nodes.batch, request, u"SESSION_FOLDER"_s) + u'\n';
    }
    if (config.nodes.asksForJobs()) {
        script += shellComment(config.nodePolicy().mode == AllocationMode::PerRun
                                   ? Tr::tr("Each run gets a job like this:")
                                   : Tr::tr("The runs are made inside this job:"))
                  + shellJoin(config.nodes.scheduler->requestCommand(config.nodePolicy().request))
                  + u'\n';
    }
    return script;
}

QString dryRunScript(const Config &config, const LaunchSite &site)
{
    constexpr int mostListed = 1000;
    const Planner planner(config.space, config.search, {});
    const Allotment &plan = planner.allotment();
    const auto command = [&](const Point &point) {
        return config.launchRequest(config.space.setting(point)).invocation(site).pasteable()
               + u'\n';
    };

    if (config.isMeasurement)
        return preparationScript(config)
               + shellComment(
                   Tr::tr("The measurement would make %n run(s) like this. Nothing was run.",
                          nullptr, planner.runsLeft()))
               + command(config.space.defaults());
    std::vector<Trial> trials;
    if (plan.baseline > 0)
        trials.push_back({.point = config.space.defaults(), .phase = Phase::Baseline});
    Request request{config.space, config.search, {}, {}, plan.search};
    const bool followsResults = config.search.method == Method::Bayesian;
    const int known = std::min(
        {mostListed, plan.search, followsResults ? std::max(1, initialRuns(request)) : mostListed});
    QString searches;
    int listed = 0;
    for (; listed < known; ++listed) {
        request.trials = trials;
        const std::optional<Point> point = propose(request);
        if (!point)
            break;
        searches += command(*point);
        trials.push_back({.point = *point});
    }

    QString script = preparationScript(config)
                     + shellComment(Tr::tr("The first %n search run(s):", nullptr, listed))
                     + searches;
    if (config.search.perSize && Stepping::kindOf(config))
        script += shellComment(Tr::tr("Where the library allows it, many of these settings are "
                                      "measured in one launch, and far fewer are needed."));
    if (plan.baseline > 0) {
        script +=
            shellComment(Tr::tr("Before them, the baseline with no knob set, %n time(s):", nullptr,
                                plan.baseline))
            + command(config.space.defaults());
    }
    if (config.search.maxSeconds && !config.search.maxRuns && !config.search.maxIterations)
        return script + shellComment(Tr::tr("The session goes on for max_time. Nothing was run."));
    return script
           + shellComment(Tr::tr("The session would make at most about %n run(s). Nothing was run.",
                                 nullptr, planner.runsLeft()));
}

Config asOnAnotherHost(const Config &config, const Overrides &overrides)
{
    return parseConfig(config.text, config.path, overrides, u"~"_s).config.value_or(config);
}

QString otherHostNote(const QString &host)
{
    return shellComment(
        Tr::tr("On %1, ~ is your home there, and only root gets --allow-run-as-root.").arg(host));
}

} // namespace ringside
