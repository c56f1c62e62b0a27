#pragma once

#include "io/pages/trace_state.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace ringside {

/// A TraceBar holds the controls above a trace's charts, with a removable chip for each filter in
/// force.
class TraceBar : public QWidget
{
public:
    /// The bar edits `wishes`, and then calls `changed`.
    TraceBar(TraceChoices &wishes, std::function<void()> changed);

    void display(const TraceState &state);
    QCheckBox *follow() const { return m_follow; }
    QPushButton *tune() const { return m_tune; }
    QWidget *rankField() const;

private:
    void choosePreset(int index);
    QLineEdit *pathField(const QString &name, const QString &usual, QStringList &paths);
    void chooseRanks();

    TraceChoices &m_wishes;
    std::function<void()> m_changed;
    io::TracePtr m_trace;
    QComboBox *m_preset;
    QLineEdit *m_data;
    QLineEdit *m_checkpoints;
    QLineEdit *m_ranks;
    QCheckBox *m_follow;
    QPushButton *m_tune;
    QBoxLayout *m_chips;
};

} // namespace ringside
