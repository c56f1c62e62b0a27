#pragma once

class QWidget;

namespace ringside {

/// The keys of the window's actions, and those of charts.
void showShortcuts(QWidget *window);
void showAbout(QWidget *window);

} // namespace ringside
