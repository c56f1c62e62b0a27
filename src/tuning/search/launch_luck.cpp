#include "tuning/search/launch_luck.h"

#include "base/statistics.h"

namespace ringside {

LaunchLuck LaunchLuck::of(Trials trials)
{
    std::map<qint64, std::vector<const Trial *>> launches;
    for (const Trial &trial : trials) {
        if (trial.launch != 0 && trial.value)
            launches[trial.launch].push_back(&trial);
    }
    LaunchLuck luck;
    std::map<std::pair<Point, qint64>, double> levelled;
    // The launches of the defaults share no setting with the others, so each kind is levelled
    // alone.
    std::array<std::vector<qint64>, 2> kinds;
    double squares = 0;
    for (const auto &[launch, own] : launches) {
        std::vector<double> steps;
        for (const Trial *trial : own) {
            for (const auto &[size, time] : trial->curve) {
                if (const auto known = levelled.find({trial->point, size}); known != levelled.end())
                    steps.push_back(time - known->second);
            }
        }
        const double offset = luck.offsets[launch] = steps.empty() ? 0 : median(steps);
        squares += offset * offset;
        luck.degreesOfFreedom += steps.empty() ? 0 : 1;
        kinds.at(isDefaults(own.front()->point) ? 1 : 0).push_back(launch);
        for (const Trial *trial : own) {
            for (const auto &[size, time] : trial->curve)
                levelled.try_emplace({trial->point, size}, time - offset);
        }
    }
    luck.deviation = std::sqrt(squares / (2 * std::max(1, luck.degreesOfFreedom)));
    for (const std::vector<qint64> &kind : kinds) {
        double centre = 0;
        for (const qint64 launch : kind)
            centre += luck.offsets[launch] / double(kind.size());
        for (const qint64 launch : kind)
            luck.offsets[launch] -= centre;
    }
    return luck;
}

double LaunchLuck::offsetOf(const Trial &trial) const
{
    const auto found = offsets.find(trial.launch);
    return found == offsets.end() ? 0 : found->second;
}

} // namespace ringside
