#pragma once

#include "tuning/pages/results/run_model.h"

#include <QTableView>

namespace ringside {

/// Shows the table of runs. It selects by run id, so that sorting, filtering and new runs never
/// change what is selected.
class RunTable : public QTableView
{
    Q_OBJECT

public:
    explicit RunTable(QWidget *parent = nullptr);

    void setView(const RunView &view);
    /// Selects these runs and scrolls to the first, without emitting selectionMade().
    void setSelectedRuns(const QSet<qint64> &runs);

signals:
    void selectionMade(const QSet<qint64> &runs);
    void filterClicked(const QString &condition);

protected:
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    /// Selects the rows of the selected runs. Returns the first such row, or -1.
    int applySelection();
    QString conditionAt(const QModelIndex &index) const;

    RunModel *m_model;
    QSet<qint64> m_selected;
    QStringList m_columns; ///< The widths were made for these columns.
    bool m_applying = false;
};

} // namespace ringside
