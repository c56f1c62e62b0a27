#pragma once

#include <QTableView>

namespace ringside {

/// Shows a read-only table of plain text.
class TextTable : public QTableView
{
public:
    explicit TextTable(QWidget *parent = nullptr);

    /// The first row is the header.
    void setRows(QList<QStringList> rows);
    /// Shows a colour before each row's first cell.
    void setSwatches(const QList<QColor> &colours);
    int heightOfRows() const;

private:
    class Model;
    Model *m_model;
};

} // namespace ringside
