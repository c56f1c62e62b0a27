#pragma once

#include <QWidget>

namespace ringside {

/// What the rail switches between.
class Page : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// For the menu of the page's own name. They work only while the page is shown.
    virtual QList<QAction *> menuActions() const { return {}; }
    /// Asked before the window closes.
    virtual bool mayClose() { return true; }

signals:
    void statusChanged(const QString &text);
    /// The file belongs in the list of recent ones.
    void fileUsed(const QString &path);
    /// The user wants to save the workspace.
    void saveRequested();
};

} // namespace ringside
