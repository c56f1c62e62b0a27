#pragma once

class QWidget;

namespace ringside {

/// Returns a widget for the status bar. It shows the name and progress of work that takes a while,
/// and a Cancel button.
QWidget *newJobIndicator();

} // namespace ringside
