#pragma once

#include "figures/renderer.h"

namespace ringside {

/// These draw, and so need the QApplication's thread. The HTML refers to no other file.
QByteArray htmlReport(const Report &report);
QByteArray pdfReport(const Report &report);
/// In the format that the name ends in.
Result<void> saveReport(const Report &report, const QString &path);

/// Returns the renderer that draws with saveFigure() and saveReport().
const Renderer &fileRenderer();

} // namespace ringside
