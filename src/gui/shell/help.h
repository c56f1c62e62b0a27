#pragma once

class QWidget;

namespace ringside {

/// The keys of the window's actions, and those of charts.
/// On a page of docs/.
void showManual(QWidget *window, const QString &page);
void showShortcuts(QWidget *window);
void showAbout(QWidget *window);

} // namespace ringside
