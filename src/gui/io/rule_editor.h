#pragma once

#include "gui/io/trace_state.h"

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

    void setText(const QString &text);
    void display(const TraceState &state);

private:
    void openFile();
    void saveFile();

    QPlainTextEdit *m_text;
    QLabel *m_problems;
    TextTable *m_matches;
    QTimer m_pause;
};

} // namespace ringside
