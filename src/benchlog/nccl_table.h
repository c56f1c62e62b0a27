#pragma once

#include "benchlog/log_line.h"
#include "benchlog/row.h"

namespace ringside {

/// Reads the table of nccl-tests or rccl-tests, in any layout. A row is printed in pieces while
/// it is measured, so other text may stand in the middle of it.
class NcclTable
{
public:
    /// Returns whether the line is the header that names the columns.
    bool readHeader(const LogLine &line);
    /// Returns whether the line begins a row.
    bool readCells(const LogLine &line);
    /// Ends a row that is still waiting for cells.
    void endRow();

    std::vector<Row> takeRows();
    int takeLostRows();
    /// Says whether rccl-tests marked a value as over its limit since the last call.
    bool takeMarked();

private:
    struct Layout {
        bool known = false;
        bool hasRoot = true;
        bool outOfPlace = true;
        bool inPlace = true;
        bool milliseconds = false;
        bool checkIsCount = true;
        bool hasAlgo = false;
        bool hasCpuTime = false;
        QStringList extraCells; ///< These name the cells that follow the usual four in each half.
    };

    /// Makes a row of the words, with as many complete halves as they hold.
    std::optional<Row> readRow(QStringList words) const;
    std::optional<RowHalf> takeHalf(QStringList &cells, const QString &suffix, Row &row) const;
    bool isWhole(const Row &row) const;
    void append(const LogLine &line, QStringList words);

    Layout m_layout;
    QString m_groupTitles;
    QStringList m_pending;
    /// This is the index in m_pending of a word that may be the rest of the one before it, because
    /// debug text cut a cell in two. It is 0 where there is none.
    qsizetype m_joint = 0;
    bool m_cutInsideWord = false;
    std::vector<Row> m_rows;
    int m_lostRows = 0;
    int m_halfRows = 0; ///< This counts the rows of m_rows that lack a half.
    bool m_marked = false;
};

} // namespace ringside
