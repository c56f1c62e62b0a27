#pragma once

#include "tuning/pages/configure/config_document.h"

class QWidget;

namespace ringside {

/// Makes the card that shows what the config would cost, and the command of one run.
QWidget *newEstimateCard(ConfigDocument &document);

} // namespace ringside
