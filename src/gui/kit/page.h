#pragma once

#include <QWidget>

namespace ringside {

/// A page is one of the window's main views. The rail, the column of buttons at the left, switches
/// between pages.
class Page : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Returns the actions of the menu that has the page's name. They work only while the page is
    /// shown.
    virtual QList<QAction *> menuActions() const { return {}; }
    /// Says whether the window may close. It is asked before the window does.
    virtual bool mayClose() { return true; }

signals:
    void statusChanged(const QString &text);
    /// The file belongs in the list of recent ones.
    void fileUsed(const QString &path);
    /// The user wants to save the workspace.
    void saveRequested();
};

} // namespace ringside
