#pragma once

#include "tuning/pages/configure/config_document.h"

#include <QPlainTextEdit>

class QCompleter;
class QSyntaxHighlighter;

namespace ringside {

/// Edits the text of a config, with line numbers, marked problems, completion and help on hover.
class YamlView : public QPlainTextEdit
{
public:
    explicit YamlView(ConfigDocument &document);

    void goToLine(qint64 line);

protected:
    bool viewportEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void fitGutter();
    void paintGutter();
    void markProblems();
    void offerCompletions(bool asked);
    void insertCompletion(const QString &completion);

    ConfigDocument &m_document;
    QWidget *m_gutter;
    QCompleter *m_completer;
    QSyntaxHighlighter *m_highlighter;
    QMap<qint64, Severity> m_worstByLine;
};

} // namespace ringside
