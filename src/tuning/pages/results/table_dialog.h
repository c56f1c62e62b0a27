#pragma once

#include "gui/viewing/workspace.h"
#include "tuning/tables/size_plan.h"
#include "tuning/tables/tuner_file.h"

class QWidget;

// Both functions return as soon as their dialog is open, and the dialog deletes itself.
namespace ringside {

/// Shows the tables of a session, and lets the user change, export and confirm them.
void openSizeTables(QWidget *parent, std::vector<SizePlan> plans, const ReviewPtr &shown,
                    FigureSettings &settings,
                    const std::function<void(const std::vector<SizePlan> &)> &confirm);
void openTunerFile(QWidget *parent, const TunerFile &file, FigureSettings &settings);

} // namespace ringside
