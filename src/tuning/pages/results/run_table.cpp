#include "tuning/pages/results/run_table.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"

namespace ringside {
namespace {

class BarDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        QRectF bar =
            option.rect.adjusted(4, 7, -option.fontMetrics.horizontalAdvance(u"00,000.0"_s), -7);
        bar.setWidth(std::max(0.0, bar.width()) * index.data(RunModel::ShareRole).toDouble());
        painter->fillRect(bar, mixed(currentTheme().plot, currentTheme().series.front(), 0.55));
    }
};

} // namespace

RunTable::RunTable(QWidget *parent) : QTableView(parent), m_model(new RunModel(this))
{
    setModel(m_model);
    styleTable(this);
    setAccessibleName(Tr::tr("Runs"));
    setIconSize({14, 14});
    setItemDelegateForColumn(RunModel::ValueColumn, new BarDelegate(this));
    horizontalHeader()->setResizeContentsPrecision(40);
    horizontalHeader()->setSortIndicator(RunModel::IdColumn, Qt::AscendingOrder);
    setSortingEnabled(true);
    connect(m_model, &QAbstractItemModel::modelReset, this, &RunTable::applySelection);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex &index) {
        if (const QString condition = conditionAt(index); !condition.isEmpty())
            emit filterClicked(condition);
    });
}

void RunTable::setView(const RunView &view)
{
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const qint64 current = currentIndex().isValid() ? m_model->run(currentIndex().row()).id : 0;
    QList<int> widths;
    for (int i = 0; i < m_model->columnCount(); ++i)
        widths << columnWidth(i);
    m_model->setView(view);

    const QStringList columns =
        view.session().info.knobs + QStringList{view.metric(), view.session().path};
    if (columns != std::exchange(m_columns, view.rows.empty() ? QStringList() : columns)) {
        for (int i = 0; i < m_model->columnCount(); ++i)
            showColumn(i); // A hidden column cannot be measured.
        resizeColumnsToContents();
        const int unit = fontMetrics().height();
        for (int i = 0; i < m_model->columnCount(); ++i)
            setColumnWidth(i, std::clamp(columnWidth(i),
                                         i == RunModel::StateColumn
                                             ? 7 * unit
                                             : (i == RunModel::PhaseColumn ? 5 * unit : 0),
                                         24 * unit));
    } else {
        for (int i = 0; i < widths.size(); ++i) {
            if (widths[i] > 0)
                setColumnWidth(i, widths[i]);
        }
    }
    const bool isTuned = view.session().info.origin == Origin::Tuned;
    setColumnHidden(RunModel::PhaseColumn, !isTuned);
    setColumnHidden(RunModel::ChangeColumn, !view.baseline());
    setColumnHidden(RunModel::TimeColumn, view.session().info.origin == Origin::Imported);
    for (int i = 0; current != 0 && i < m_model->rowCount(); ++i) {
        if (m_model->run(i).id == current)
            selectionModel()->setCurrentIndex(m_model->index(i, 0), QItemSelectionModel::NoUpdate);
    }
    updateGeometries();
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
}

void RunTable::setSelectedRuns(const QSet<qint64> &runs)
{
    if (runs == m_selected)
        return;
    m_selected = runs;
    if (const int first = applySelection(); first >= 0) {
        const int left = horizontalScrollBar()->value();
        selectionModel()->setCurrentIndex(m_model->index(first, 0), QItemSelectionModel::NoUpdate);
        scrollTo(currentIndex());
        horizontalScrollBar()->setValue(left);
    }
}

int RunTable::applySelection()
{
    // The selection is capped, because Qt takes quadratic time over scattered ranges. Charts and
    // the inspector still show all selected runs.
    constexpr qsizetype mostRanges = 1000;
    QItemSelection ranges;
    const int rows = m_selected.isEmpty() ? 0 : m_model->rowCount();
    for (int i = 0; i < rows && ranges.size() < mostRanges; ++i) {
        const int first = i;
        while (i < rows && m_selected.contains(m_model->run(i).id))
            ++i;
        if (i > first)
            ranges.select(m_model->index(first, 0),
                          m_model->index(i - 1, m_model->columnCount() - 1));
    }
    const QScopedValueRollback applying(m_applying, true);
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    return ranges.isEmpty() ? -1 : ranges.first().top();
}

void RunTable::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_applying)
        return;
    m_selected.clear();
    for (const QItemSelectionRange &range : selectionModel()->selection()) {
        for (int i = range.top(); i <= range.bottom(); ++i)
            m_selected.insert(m_model->run(i).id);
    }
    emit selectionMade(QSet(m_selected));
}

QString RunTable::conditionAt(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    const Run &run = m_model->run(index.row());
    if (m_model->originAt(index.column()))
        return filterFor(
            m_model->headerData(index.column(), Qt::Horizontal, Qt::EditRole).toString(),
            index.data(Qt::EditRole).toString());
    if (index.column() >= RunModel::FirstKnobColumn)
        return filterFor(
            m_model->headerData(index.column(), Qt::Horizontal, Qt::EditRole).toString(),
            run.knob(index.column() - RunModel::FirstKnobColumn));
    if (index.column() == RunModel::StateColumn)
        return filterFor(u"state"_s, runStateNames.name(run.state));
    return index.column() == RunModel::PhaseColumn
               ? filterFor(u"phase"_s, phaseNames.name(run.phase))
               : QString();
}

void RunTable::contextMenuEvent(QContextMenuEvent *event)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const QString condition = conditionAt(indexAt(event->pos())); !condition.isEmpty()) {
        menu->addAction(Tr::tr("Only %1").arg(withoutMnemonics(condition)), this,
                        [this, condition] { emit filterClicked(condition); });
        menu->addAction(Tr::tr("Hide These"), this,
                        [this, condition] { emit filterClicked(u"not (%1)"_s.arg(condition)); });
    }
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace ringside
