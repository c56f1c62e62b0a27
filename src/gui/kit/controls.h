#pragma once

#include <QBoxLayout>
#include <QKeySequence>

#include <functional>
#include <variant>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;
class QSplitter;
class QTableView;
class QToolButton;

// These functions make widgets and layouts in the style that all pages share.
namespace ringside {

/// Chooses one of the looks in look.cpp.
void setRole(QWidget *widget, const char *role);

/// Returns a label that wraps, can be copied from, and never takes its text for HTML.
QLabel *plainLabel(const QString &text = {}, const char *role = "");
QLabel *headingLabel(const QString &text, double factor = 1.25);
/// These two escape any text, the first for a tooltip and the second for a button or menu item.
QString plainTip(const QString &text);
QString withoutMnemonics(QString text);

QPushButton *pushButton(const QString &text, QObject *context, const std::function<void()> &clicked,
                        const char *role = "");
QToolButton *toolButton(const QString &text, const QString &icon = {});
QAction *newAction(QWidget *owner, const QString &text, const QKeySequence &keys,
                   const std::function<void()> &triggered);
QComboBox *narrowCombo(const QString &accessibleName, int characters);
/// Returns a read-only text view in the fixed font.
QPlainTextEdit *codeView();
void styleTable(QTableView *table);
/// Returns the selected rows with their header, with tabs between the cells.
QString selectedRowsAsText(const QTableView &table);

/// These two return at once, and call `chosen` if a choice is made. A saved file's name gets the
/// suffix.
void askToSave(QWidget *parent, const QString &title, const QString &name, const QString &suffix,
               const std::function<void(const QString &)> &chosen);
/// With no filters, it asks for a folder.
void askToOpen(QWidget *parent, const QString &title, const QStringList &filters,
               const std::function<void(const QStringList &)> &chosen);

/// Returns a splitter whose sizes are saved under `name`, and kept from one start to the next.
QSplitter *keptSplitter(const QString &name, Qt::Orientation orientation,
                        const QList<QWidget *> &widgets, const QList<int> &sizes, int stretching);

/// Holds a widget or a layout with its stretch factor. With neither, it is empty space that
/// stretches.
struct Stretched {
    std::variant<std::monostate, QWidget *, QLayout *> item;
    int factor = 1;
};
using LayoutItem = std::variant<QWidget *, QLayout *, Stretched>;
QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing = 8);
QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing = 8);
QWidget *holding(QLayout *layout, int margin = 0);
/// Returns a rounded frame around a layout, in the background colour of charts.
QWidget *card(QLayout *layout, int margin);
/// Returns a widget for an empty area, with one sentence in its middle and buttons for what to do
/// next.
QWidget *emptyState(QLabel *sentence, const QList<QWidget *> &buttons);
QWidget *emptyState(const QString &sentence, const QList<QAction *> &actions);

} // namespace ringside
