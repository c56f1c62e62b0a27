#pragma once

#include "gui/kit/kept_edit.h"
#include "io/pages/trace_state.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace ringside {

class TextTable;

/// A RuleEditor shows the rules' text for editing, beside the rows that they match.
class RuleEditor : public QWidget
{
public:
    /// `edited` is called after a pause in the typing.
    explicit RuleEditor(const std::function<void(const QString &)> &edited);
    ~RuleEditor() override;

    /// Shows the rules of a trace that was just opened, or the unsaved ones from the last time that
    /// it was open. It returns whether there were unsaved rules.
    bool begin(const QString &tracePath, const QString &rules);
    /// Shows rules that are stored somewhere else, so they do not count as unsaved changes.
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
