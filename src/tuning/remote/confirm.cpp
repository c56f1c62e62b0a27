#include "tuning/remote/confirm.h"

#include "tuning/remote/placement.h"
#include "tuning/session/session_setup.h"
#include "tuning/tables/table_export.h"

namespace ringside {

Result<std::vector<Session>> plannedConfirmation(std::span<const SizePlan> plans, int rounds)
{
    std::vector<Session> parts;
    std::optional<Problem> problem;
    for (const SizePlan &plan : plans) {
        confirmationOf(plan, rounds)
            .map([&](const Overrides &overrides) {
                const Session &tuned = plan.review->session();
                parts.emplace_back(Session{tuned.path, tuned.info}).info.overrides = overrides;
            })
            .or_else([&](const Problem &own) { problem = own; });
    }
    if (parts.empty())
        return fail(problem.value_or(Problem()));
    return parts;
}

Result<QString> createConfirmation(std::span<const SizePlan> plans, int rounds,
                                   const QString &outputFolder)
{
    const Result<std::vector<Session>> planned = plannedConfirmation(plans, rounds);
    if (!planned)
        return fail(planned.error());
    const Session &tuned = planned->front();
    std::vector<Overrides> parts;
    for (const Session &part : *planned)
        parts.push_back(part.info.overrides);
    const QString folder = outputFolder.isEmpty() ? QFileInfo(tuned.path).absolutePath() + "/.."_L1
                                                  : QFileInfo(outputFolder).absoluteFilePath();
    return createSequel(tuned, parts, folder).and_then([&](const QString &database) {
        return placeLike(tuned.path, database);
    });
}

} // namespace ringside
