#pragma once

#include "tuning/pages/configure/config_document.h"

class QWidget;

namespace ringside {

/// The tabs that cover every key of a config, and the catalogue.
QWidget *newConfigForm(ConfigDocument &document);

} // namespace ringside
