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

// Widgets as every page wants them.
namespace ringside {

/// Chooses one of the looks in look.cpp.
void setRole(QWidget *widget, const char *role);

/// Wraps, can be copied from, and never takes its text for HTML.
QLabel *plainLabel(const QString &text = {}, const char *role = "");
QLabel *headingLabel(const QString &text, double factor = 1.25);
/// Any text as a tooltip, or as the text of a button or menu item.
QString plainTip(const QString &text);
QString withoutMnemonics(QString text);

QPushButton *pushButton(const QString &text, QObject *context, const std::function<void()> &clicked,
                        const char *role = "");
QToolButton *toolButton(const QString &text, const QString &icon = {});
QAction *newAction(QWidget *owner, const QString &text, const QKeySequence &keys,
                   const std::function<void()> &triggered);
QComboBox *narrowCombo(const QString &accessibleName, int characters);
/// Read-only, in the fixed font.
QPlainTextEdit *codeView();
void styleTable(QTableView *table);
/// The selected rows with their header, between tabs.
QString selectedRowsAsText(const QTableView &table);

/// These return at once, and call back if a choice is made. A saved file's name gets the suffix.
void askToSave(QWidget *parent, const QString &title, const QString &name, const QString &suffix,
               const std::function<void(const QString &)> &chosen);
/// With no filters, it asks for a folder.
void askToOpen(QWidget *parent, const QString &title, const QStringList &filters,
               const std::function<void(const QStringList &)> &chosen);

/// Its sizes are kept from one start to the next, under `name`.
QSplitter *keptSplitter(const QString &name, Qt::Orientation orientation,
                        const QList<QWidget *> &widgets, const QList<int> &sizes, int stretching);

/// A widget or layout with its stretch factor, or by itself a stretch.
struct Stretched {
    std::variant<std::monostate, QWidget *, QLayout *> item;
    int factor = 1;
};
using LayoutItem = std::variant<QWidget *, QLayout *, Stretched>;
QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing = 8);
QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing = 8);
QWidget *holding(QLayout *layout, int margin = 0);
/// A rounded, plot-coloured frame around a layout.
QWidget *card(QLayout *layout, int margin);
/// One sentence and what to do about it, in the middle of an empty area.
QWidget *emptyState(QLabel *sentence, const QList<QWidget *> &buttons);
QWidget *emptyState(const QString &sentence, const QList<QAction *> &actions);

} // namespace ringside
