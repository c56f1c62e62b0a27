#pragma once

#include "tuning/pages/configure/config_document.h"

class QWidget;

namespace ringside {

/// Makes the tabs that cover every key of a config, and the tab of the catalogue.
QWidget *newConfigForm(ConfigDocument &document);

} // namespace ringside
