#pragma once

#include "tuning/pages/configure/config_document.h"

class QWidget;

namespace ringside {

/// The findings of a config. A click goes to the line, or on "Fix" mends it.
QWidget *newProblemList(ConfigDocument &document, const std::function<void(qint64 line)> &goToLine);

} // namespace ringside
