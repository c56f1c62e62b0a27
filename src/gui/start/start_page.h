#pragma once

#include "gui/kit/page.h"

class QBoxLayout;
class QGridLayout;
class QLabel;
class QListWidget;

namespace ringside {

/// This is the window's first page. It asks for the user's question, and offers the examples and
/// the recent files.
class StartPage : public Page
{
    Q_OBJECT

public:
    explicit StartPage(QWidget *parent = nullptr);

    /// Adds a large button at this place in the row of questions, with the action's status tip as
    /// the explanation.
    void addQuestion(int place, QAction *action);
    void addWayToOpen(QAction *action);
    /// Adds a smaller button, under Examples.
    void addExample(QAction *action);
    void setRecentFiles(const QStringList &paths);

signals:
    void recentChosen(const QString &path);

private:
    QGridLayout *m_questions;
    QBoxLayout *m_waysToOpen;
    QBoxLayout *m_examples;
    QListWidget *m_recent;
    QLabel *m_noRecent;
};

} // namespace ringside
