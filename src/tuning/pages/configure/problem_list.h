#pragma once

#include "tuning/pages/configure/config_document.h"

class QWidget;

namespace ringside {

/// Makes the list of a config's issues. A click goes to the line, and a click on "Fix"
/// repairs it.
QWidget *newProblemList(ConfigDocument &document, const std::function<void(qint64 line)> &goToLine);

} // namespace ringside
