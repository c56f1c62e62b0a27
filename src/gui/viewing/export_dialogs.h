#pragma once

#include "figures/report.h"
#include "gui/viewing/workspace.h"

class QDialog;
class QWidget;

// Both dialogs open at once, delete themselves, and keep the user's choices in `settings`.
namespace ringside {

QDialog *openFigureExport(QWidget *parent, const Figure &figure, const QString &chart,
                          FigureSettings &settings);

/// `make` runs off the GUI thread.
QDialog *openReportExport(QWidget *parent, const Sections &sections,
                          const std::function<Report(const QStringList &)> &make,
                          FigureSettings &settings);

} // namespace ringside
