#include "tuning/session/budget.h"

namespace ringside {

SessionProgress progressOf(const WorkloadRuns &history)
{
    SessionProgress progress{.runsDone = int(history.trials.size()) + history.spent.runs,
                             .unit = history.unit()};
    for (const Trial &trial : history.trials) {
        if (trial.value
            && (!progress.best
                || isBetter(*trial.value, *progress.best, history.session.info.direction)))
            progress.best = trial.value;
    }
    progress.runsPlanned = progress.runsDone;
    if (!history.config)
        return progress;
    const Planner planner(history.space, history.config->search, history.trials, history.spent);
    const int left = planner.runsLeft();
    progress.runsPlanned += left;
    const std::size_t partsLeft = history.config->parts.empty() ? 0
                                                                : history.config->parts.size() - 1
                                                                      - history.config->partIndex;
    if (const std::optional<double> each = planner.secondsPerRun())
        progress.secondsLeft = *each * (left + double(partsLeft) * progress.runsPlanned)
                               / history.config->nodes.parallel;
    return progress;
}

Overrides moreRuns(const WorkloadRuns &history, int count)
{
    if (!history.config)
        return {};
    const Allotment plan =
        Planner(history.space, history.config->search, history.trials, history.spent).allotment();
    const auto searched = int(std::ranges::count(history.trials, Phase::Search, &Trial::phase));
    const bool isSearching =
        history.session.info.status != SessionStatus::Completed
        && std::ranges::count(history.trials, Phase::Validation, &Trial::phase) == 0
        // The search has no limit under max_time, as long as no run has been timed.
        && plan.search < 1'000'000;
    // The caps are removed, so the phases that they sized are pinned at their present lengths.
    return {{u"optimization.max_iterations"_s,
             QString::number(std::max(searched, isSearching ? plan.search : 0) + count)},
            {u"optimization.baseline_runs"_s, QString::number(plan.baseline)},
            {u"optimization.validation_runs"_s, QString::number(plan.validationPairs)},
            {u"optimization.early_stopping_patience"_s, u"0"_s},
            {u"optimization.max_runs"_s, {}},
            {u"optimization.max_time"_s, {}}};
}

Overrides extended(const Session &session, Overrides wishes)
{
    const auto asks = [&](const char *key) {
        return wishes.contains("optimization."_L1 + QLatin1StringView(key));
    };
    if (session.info.status != SessionStatus::Completed)
        return wishes;
    if (asks("max_iterations") || asks("max_runs") || asks("max_time")) {
        wishes.insert(u"optimization.early_stopping_patience"_s, u"0"_s);
        if (!asks("max_iterations"))
            wishes.insert(u"optimization.max_iterations"_s, {});
    } else if (asks("validation_runs")) {
        const auto searched = std::ranges::count_if(session.runs, [](const Run &run) {
            return run.phase == Phase::Search && run.isFinished() && !run.setAside;
        });
        wishes.insert(u"optimization.max_iterations"_s,
                      QString::number(std::max<qint64>(1, searched)));
        wishes.insert(u"optimization.max_runs"_s, {});
        wishes.insert(u"optimization.max_time"_s, {});
    }
    return wishes;
}

} // namespace ringside
