#pragma once

class QWidget;

namespace ringside {

class ConfigDocument;

/// Opens a dialog that shows what the config and the known trainers find in a pasted log, and can
/// put a trainer into the config.
void openStepCheck(QWidget *parent, ConfigDocument &document);

} // namespace ringside
