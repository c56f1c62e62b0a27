#include "cluster/schedulers/scheduler.h"

namespace ringside {
namespace {

class NoAllocation : public Allocation
{
public:
    QString jobId() const override { return {}; }
    QStringList nodes() const override { return {}; }
    double secondsLeft() const override { return std::numeric_limits<double>::infinity(); }
    bool hasEnded() const override { return false; }
    std::optional<AllocationFailure> loss(const QString & /*errors*/) const override { return {}; }
    Invocation place(Invocation invocation, const Launcher & /*launcher*/) const override
    {
        return invocation;
    }
};

} // namespace

const Scheduler &slurmScheduler();

std::span<const Scheduler *const> schedulers()
{
    static const std::array all = {&slurmScheduler()};
    return all;
}

std::shared_ptr<Allocation> noAllocation()
{
    return std::make_shared<NoAllocation>();
}

} // namespace ringside
