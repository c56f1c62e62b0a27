#pragma once

class QWidget;

namespace ringside {

/// For the status bar: the name and progress of work that takes a while, and Cancel.
QWidget *newJobIndicator();

} // namespace ringside
