#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace ringside {

/// Shows the pages of docs/, with a search through all of them.
class ManualWindow : public QDialog
{
public:
    explicit ManualWindow(QWidget *parent);

    /// Shows a topic, such as "cluster.md" or "cluster.md#doctor".
    void showTopic(const QUrl &topic);

private:
    void listPages();
    void showPage(const QString &file);
    void scrollToHeading(const QString &anchor);

    QLineEdit *m_search;
    QListWidget *m_pages;
    QTextBrowser *m_text;
};

} // namespace ringside
