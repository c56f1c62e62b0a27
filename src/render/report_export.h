#pragma once

#include "figures/renderer.h"

namespace ringside {

/// These two draw, so they need the QApplication's thread. The HTML refers to no other file.
QByteArray htmlReport(const Report &report);
QByteArray pdfReport(const Report &report);
/// Saves a report in the format that the file's name ends in.
Result<void> saveReport(const Report &report, const QString &path);

/// Returns the renderer that draws with saveFigure() and saveReport().
const Renderer &fileRenderer();

} // namespace ringside
