#pragma once

class QWidget;

namespace ringside {

/// Opens the manual on a page of docs/.
void showManual(QWidget *window, const QString &page);
/// Lists the keys of the window's actions, and those of charts.
void showShortcuts(QWidget *window);
void showAbout(QWidget *window);

} // namespace ringside
