#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace ringside {

/// Shows a message above a page's content, in place of a dialog. It is hidden until there is a
/// message.
class Banner : public QFrame
{
    Q_OBJECT

public:
    enum class Kind { Information, Warning, Error };

    explicit Banner(QWidget *parent = nullptr);

    void showMessage(Kind kind, const QString &text, const QString &details = {});
    /// Adds a button, which stays until the next message.
    void addChoice(const QString &text, const std::function<void()> &chosen);
    QString text() const;

private:
    QLabel *m_icon;
    QLabel *m_text;
    QWidget *m_choices;
    QPlainTextEdit *m_details;
};

} // namespace ringside
