#include "apps/wings.h"

#include "advice/acceptance_report.h"
#include "advice/tuning_config.h"
#include "health/pages/health_wing.h"
#include "io/pages/io_wing.h"
#include "network/pages/network_wing.h"
#include "training/pages/training_wing.h"
#include "tuning/pages/tuning_wing.h"

namespace ringside {

Wings allWings()
{
    Wings wings;
    wings.push_back(newTuningWing(acceptanceReportOf));
    wings.push_back(newNetworkWing());
    wings.push_back(newIoWing(configFromFacts));
    wings.push_back(newHealthWing());
    wings.push_back(newTrainingWing(configForCollectives));
    return wings;
}

} // namespace ringside
