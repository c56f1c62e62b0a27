#pragma once

#include "tuning/analysis/run_view.h"

#include <QAbstractTableModel>

namespace ringside {

/// Presents the runs of a view as a table, in a chosen order.
class RunModel : public QAbstractTableModel
{
public:
    enum Column {
        IdColumn,
        PhaseColumn,
        StateColumn,
        ValueColumn,
        ChangeColumn,
        TimeColumn,
        FirstKnobColumn
    };
    /// An import has these columns after those of its knobs.
    enum class OriginColumn { Date, File, Hosts };
    /// This role gives a run's value as a share of the greatest value, from 0 to 1.
    static constexpr int ShareRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setView(const RunView &view);
    const Run &run(int row) const { return m_view.run(m_order[row]); }

    std::optional<OriginColumn> originAt(int column) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    std::optional<double> number(int runIndex, int column) const;
    QString text(int runIndex, int column, bool exact) const;
    QString storedText(int runIndex, int column) const;
    std::vector<double> sortKeys() const;
    void arrange();

    RunView m_view;
    QStringList m_knobTitles;
    qsizetype m_folderLength = 0; ///< This is the length of the folder that all files are in.
    std::vector<int> m_order;
    std::optional<double> m_baseline;
    double m_greatest = 0;
    int m_sortColumn = IdColumn;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace ringside
