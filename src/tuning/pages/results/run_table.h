#pragma once

#include "tuning/pages/results/run_model.h"

#include <QTableView>

namespace ringside {

/// Selects by run id, so that sorting, filtering and new runs never change what is selected.
class RunTable : public QTableView
{
    Q_OBJECT

public:
    explicit RunTable(QWidget *parent = nullptr);

    void setView(const RunView &view);
    /// Scrolls to it, and emits nothing.
    void setSelectedRuns(const QSet<qint64> &runs);

signals:
    void selectionMade(const QSet<qint64> &runs);
    void filterClicked(const QString &condition);

protected:
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    /// Returns the first selected row, or -1.
    int applySelection();
    QString conditionAt(const QModelIndex &index) const;

    RunModel *m_model;
    QSet<qint64> m_selected;
    QStringList m_columns; ///< Those that the widths were made for.
    bool m_applying = false;
};

} // namespace ringside
