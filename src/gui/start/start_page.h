#pragma once

#include "gui/kit/page.h"

class QBoxLayout;
class QGridLayout;
class QLabel;
class QListWidget;

namespace ringside {

class StartPage : public Page
{
    Q_OBJECT

public:
    explicit StartPage(QWidget *parent = nullptr);

    /// A large button for an action, with its icon, and its status tip as the explanation.
    void addEntry(QAction *action);
    /// A smaller one.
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
