#pragma once

#include "gui/kit/page.h"

class QBoxLayout;
class QGridLayout;
class QLabel;
class QListWidget;

namespace ringside {

/// This is the window's first page. It offers the ways to begin, the examples and the recent files.
class StartPage : public Page
{
    Q_OBJECT

public:
    explicit StartPage(QWidget *parent = nullptr);

    /// Adds a large button for an action, with its icon, and with its status tip as the
    /// explanation.
    void addEntry(QAction *action);
    /// Adds a smaller button, under Examples.
    void addExample(QAction *action);
    void setRecentFiles(const QStringList &paths);

signals:
    void recentChosen(const QString &path);

private:
    QGridLayout *m_entries;
    QBoxLayout *m_examples;
    QListWidget *m_recent;
    QLabel *m_noRecent;
};

} // namespace ringside
