#include "tuning/session/dry_run.h"

#include "base/shell.h"
#include "tuning/launch/scheduler.h"
#include "tuning/search/planner.h"
#include "tuning/search/sampler.h"

namespace ringside {

QString preparationScript(const Config &config)
{
    QString script;
    if (!config.place.setup.isEmpty())
        script += shellComment(Tr::tr("The set-up:")) + config.place.setup.join(u'\n') + u'\n';
    if (config.slurm.asksForJobs()) {
        script += shellComment(config.slurm.mode == SlurmMode::PerRun
                                   ? Tr::tr("Each run gets a job like this:")
                                   : Tr::tr("The runs are made inside this job:"))
                  + shellJoin(sallocCommand(config)) + u'\n';
    }
    return script;
}

QString dryRunScript(const Config &config, const LaunchSite &site)
{
    constexpr int mostListed = 1000;
    const Planner planner(config.space, config.search, {});
    const Allotment &plan = planner.allotment();
    const auto command = [&](const Point &point) {
        return buildInvocation(config, config.space.setting(point), site).pasteable() + u'\n';
    };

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
