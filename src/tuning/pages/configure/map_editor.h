#pragma once

#include "tuning/pages/configure/config_document.h"

class QTableWidget;

namespace ringside {

/// Makes a table edit the names and values of the map at `path`. Its last row adds an entry.
void attachMapEditor(QTableWidget *table, ConfigDocument &document, const QStringList &path);

} // namespace ringside
