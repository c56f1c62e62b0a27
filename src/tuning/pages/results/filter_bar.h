#pragma once

#include "gui/viewing/workspace.h"
#include "tuning/pages/results/view_state.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QCompleter;
class QLabel;
class QLineEdit;

namespace ringside {

/// Lets the user choose which workload, runs, metric and size the whole page shows.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    explicit FilterBar(QWidget *parent = nullptr);

    /// Shows a state. It emits no signal, and leaves text alone that is being typed.
    void setState(const ViewState &state, const ReviewPtr &review, const SessionReviews &workloads,
                  const std::vector<qint64> &sizes);
    void setError(const QString &text);
    void focusFilter();

signals:
    void edited(const ViewState &state);

private:
    void change(const std::function<void(ViewState &)> &apply);
    void showChips();
    void offerNames();

    ViewState m_state;
    QComboBox *m_workload;
    QLineEdit *m_filter;
    QComboBox *m_metric;
    QComboBox *m_size;
    QWidget *m_chips;
    QLabel *m_error;
    QCompleter *m_completer;
    QTimer m_typing;
};

} // namespace ringside
