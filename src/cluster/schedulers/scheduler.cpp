#include "cluster/schedulers/scheduler.h"
#include "base/quantity.h"

namespace ringside {

const Scheduler &slurmScheduler();

std::span<const Scheduler *const> schedulers()
{
    static const std::array all = {&slurmScheduler()};
    return all;
}

std::optional<double> parseTimeLimit(const QString &text)
{
    const double seconds =
        slurmScheduler().parseTime(text).value_or(parseDuration(text).value_or(0));
    return seconds > 0 && seconds < 1e9 ? std::optional(seconds) : std::nullopt;
}

std::shared_ptr<Allocation> noAllocation()
{
    return std::make_shared<Allocation>();
}

} // namespace ringside
