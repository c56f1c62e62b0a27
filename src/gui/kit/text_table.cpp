#include "gui/kit/text_table.h"

#include "gui/kit/controls.h"

namespace ringside {

class TextTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setRows(QList<QStringList> rows)
    {
        beginResetModel();
        m_header = rows.isEmpty() ? QStringList() : rows.takeFirst();
        m_rows = std::move(rows);
        endResetModel();
    }
    void setSwatches(const QList<QColor> &colours) { m_swatches = colours; }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_rows.size());
    }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_header.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::EditRole)
                   ? m_header.value(section)
                   : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const QString cell = m_rows.value(index.row()).value(index.column());
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return cell;
        if (role == Qt::DecorationRole && index.column() == 0 && index.row() < m_swatches.size())
            return m_swatches[index.row()];
        return role == Qt::ToolTipRole && cell.size() > 12 ? plainTip(cell) : QVariant();
    }

private:
    QStringList m_header;
    QList<QStringList> m_rows;
    QList<QColor> m_swatches;
};

TextTable::TextTable(QWidget *parent) : QTableView(parent), m_model(new Model(this))
{
    setModel(m_model);
    styleTable(this);
    setIconSize({10, 10});
    horizontalHeader()->setResizeContentsPrecision(100);
}

void TextTable::setRows(QList<QStringList> rows)
{
    m_model->setRows(std::move(rows));
    resizeColumnsToContents();
    for (int i = 0; i + 1 < model()->columnCount(); ++i)
        setColumnWidth(i, std::min(columnWidth(i) + 8, 26 * fontMetrics().height()));
}

void TextTable::setSwatches(const QList<QColor> &colours)
{
    m_model->setSwatches(colours);
    viewport()->update();
}

int TextTable::heightOfRows() const
{
    return horizontalHeader()->sizeHint().height() + verticalHeader()->length()
           + horizontalScrollBar()->sizeHint().height();
}

} // namespace ringside
