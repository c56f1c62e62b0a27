#pragma once

#include "gui/kit/kept_edit.h"
#include "io/pages/trace_state.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace ringside {

class TextTable;

/// The rules' text, beside the rows that they match.
class RuleEditor : public QWidget
{
public:
    /// `edited` is called after a pause in the typing.
    explicit RuleEditor(const std::function<void(const QString &)> &edited);
    ~RuleEditor() override;

    /// Shows the rules of a trace that was opened, or the unsaved ones from the last time that it
    /// was. Returns whether there were such.
    bool begin(const QString &tracePath, const QString &rules);
    /// Takes rules that are stored somewhere else, and so need no keeping.
    void setText(const QString &text);
    void discardChanges() { setText(m_stored); }
    void display(const TraceState &state);

private:
    void replaceText(const QString &text);
    void keepChanges();
    void openFile();
    void saveFile();

    QPlainTextEdit *m_text;
    QLabel *m_problems;
    TextTable *m_matches;
    QTimer m_pause;
    QString m_stored;
    std::optional<KeptEdit> m_kept;
};

} // namespace ringside
