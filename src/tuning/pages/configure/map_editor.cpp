#include "tuning/pages/configure/map_editor.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "tuning/editing/assistance.h"
#include "tuning/editing/yaml_editor.h"

namespace ringside {
namespace {

constexpr int KeyRole = Qt::UserRole;

/// Draws the hint of the empty last row.
class HintDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() == 0 && option->text.isEmpty()) {
            option->text = Tr::tr("Add…");
            option->palette.setColor(QPalette::Text, currentTheme().accent);
        }
    }
};

void showMap(QTableWidget &table, const YamlNode *map)
{
    const QSignalBlocker quiet(table);
    const int count = map && map->kind == YamlNode::Kind::Map ? int(map->children.size()) : 0;
    table.setRowCount(count + 1);
    for (int index = 0; index <= count; ++index) {
        const YamlNode entry = index < count ? map->children[index] : scalarNode(u""_s);
        const QStringList cells = {
            entry.key, entry.kind == YamlNode::Kind::Scalar ? entry.text : flowYaml(entry)};
        for (int cell = 0; cell < 2; ++cell) {
            if (!table.item(index, cell))
                table.setItem(index, cell, new QTableWidgetItem);
            QTableWidgetItem *item = table.item(index, cell);
            item->setText(cells[cell]);
            item->setData(KeyRole, entry.key);
            item->setToolTip(plainTip((cells[cell] + u'\n' + variableHelp(entry.key)).trimmed()));
        }
    }
    table.setFixedHeight(table.horizontalHeader()->sizeHint().height()
                         + (std::min(count, 14) + 1) * table.verticalHeader()->defaultSectionSize()
                         + 4);
}

void storeCell(const QTableWidgetItem &item, ConfigDocument &document, const QStringList &path)
{
    const QString key = item.data(KeyRole).toString();
    const QString text = item.text().trimmed();
    const QStringList own = path + QStringList{key};
    if (item.column() == 1 && !key.isEmpty())
        document.set(own, text == u"null" ? YamlNode() : scalarNode(u""_s + text));
    else if (item.column() == 1
             || (key.isEmpty()
                 && (text.isEmpty() || nodeAt(document.values(), path + QStringList{text}))))
        emit document.checked(); // There is nothing to store, so the table is put back.
    else if (key.isEmpty())
        document.set(path + QStringList{text},
                     scalarNode(path.last() == u"metrics" ? text + R"(=(\S+))"_L1 : u""_s));
    else if (text.isEmpty())
        document.remove(own);
    else
        document.edit([&](const QString &old) { return withKeyRenamed(old, own, text); });
}

} // namespace

void attachMapEditor(QTableWidget *table, ConfigDocument &document, const QStringList &path)
{
    styleTable(table);
    table->setFrameShape(QFrame::StyledPanel);
    table->setItemDelegate(new HintDelegate(table));
    table->setColumnCount(2);
    table->setHorizontalHeaderLabels({Tr::tr("Name"), Tr::tr("Value")});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setSelectionBehavior(QAbstractItemView::SelectItems);
    table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked
                           | QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    newAction(table, Tr::tr("Remove"), QKeySequence::Delete, [table, &document, path] {
        if (const QTableWidgetItem *item = table->currentItem())
            document.remove(path + QStringList{item->data(KeyRole).toString()});
    })->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(
        table, &QTableWidget::itemChanged, table,
        [&document, path](const QTableWidgetItem *item) { storeCell(*item, document, path); });
    QObject::connect(table, &QTableWidget::itemClicked, table, [table](QTableWidgetItem *item) {
        if (item->row() == table->rowCount() - 1)
            table->editItem(table->item(item->row(), 0));
    });
    QObject::connect(&document, &ConfigDocument::checked, table, [table, &document, path] {
        showMap(*table, nodeAt(document.values(), path));
    });
}

} // namespace ringside
