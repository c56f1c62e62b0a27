#include "tuning/remote/confirm.h"

#include "tuning/remote/placement.h"
#include "tuning/session/session_setup.h"
#include "tuning/tables/table_export.h"

namespace ringside {

Result<QString> createConfirmation(std::span<const SizePlan> plans, int rounds,
                                   const QString &outputFolder)
{
    const Session &tuned = plans.front().review->session();
    std::vector<Overrides> parts;
    std::optional<Problem> problem;
    for (const SizePlan &plan : plans) {
        confirmationOf(plan, rounds)
            .map([&](const Overrides &overrides) { parts.push_back(overrides); })
            .or_else([&](const Problem &own) { problem = own; });
    }
    if (parts.empty())
        return fail(problem.value_or(Problem()));
    const QString folder = outputFolder.isEmpty() ? QFileInfo(tuned.path).absolutePath() + "/.."_L1
                                                  : QFileInfo(outputFolder).absoluteFilePath();
    return createSequel(tuned.info, parts, folder).and_then([&](const QString &database) {
        const std::optional<Placement> placement = placementOf(tuned.path);
        return (placement ? placeOnHost(database, placement->target) : Result<void>()).map([&] {
            return database;
        });
    });
}

} // namespace ringside
