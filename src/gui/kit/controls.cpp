#include "gui/kit/controls.h"

#include "base/csv.h"
#include "gui/kit/look.h"

namespace ringside {
namespace {

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items,
                int spacing)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const LayoutItem &item : items) {
        const Stretched part = std::visit(
            []<typename T>(const T &own) {
                if constexpr (std::is_same_v<T, Stretched>)
                    return own;
                else
                    return Stretched{own, 0};
            },
            item);
        if (QWidget *const *widget = std::get_if<QWidget *>(&part.item))
            layout->addWidget(*widget, part.factor);
        else if (QLayout *const *inner = std::get_if<QLayout *>(&part.item))
            layout->addLayout(*inner, part.factor);
        else
            layout->addStretch(part.factor);
    }
    return layout;
}

} // namespace

void setRole(QWidget *widget, const char *role)
{
    if (widget->property("role").toString() == QLatin1StringView(role))
        return;
    widget->setProperty("role", QString::fromLatin1(role));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QLabel *plainLabel(const QString &text, const char *role)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // One long word must not widen the window.
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setRole(label, role);
    return label;
}

QLabel *headingLabel(const QString &text, double factor)
{
    QLabel *label = plainLabel(text);
    label->setFont(scaledFont(factor));
    return label;
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text
                          : Qt::convertFromPlainText(text, text.size() > 100 ? Qt::WhiteSpaceNormal
                                                                             : Qt::WhiteSpacePre);
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

QPushButton *pushButton(const QString &text, QObject *context, const std::function<void()> &clicked,
                        const char *role)
{
    auto *button = new QPushButton(text);
    setRole(button, role);
    QObject::connect(button, &QPushButton::clicked, context, clicked);
    return button;
}

QToolButton *toolButton(const QString &text, const QString &icon)
{
    auto *button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, "segment");
    if (!icon.isEmpty()) {
        button->setIcon(themedIcon(icon));
        button->setToolTip(plainTip(text));
    }
    return button;
}

QAction *newAction(QWidget *owner, const QString &text, const QKeySequence &keys,
                   const std::function<void()> &triggered)
{
    auto *action = new QAction(text, owner);
    action->setShortcut(keys);
    owner->addAction(action);
    QObject::connect(action, &QAction::triggered, owner, triggered);
    return action;
}

QComboBox *narrowCombo(const QString &accessibleName, int characters)
{
    auto *combo = new QComboBox;
    combo->setAccessibleName(accessibleName);
    combo->setToolTip(accessibleName);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    combo->setIconSize({0, 0});
    combo->setMinimumContentsLength(characters);
    return combo;
}

QPlainTextEdit *codeView()
{
    auto *view = new QPlainTextEdit;
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setFont(fixedFont());
    view->setFrameShape(QFrame::NoFrame);
    return view;
}

void styleTable(QTableView *table)
{
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setWordWrap(false);
    // Text is elided in the middle, because paths and variables differ at their ends.
    table->setTextElideMode(Qt::ElideMiddle);
    table->setAlternatingRowColors(true);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(4);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setStretchLastSection(true);
    newAction(table, Tr::tr("Copy"), QKeySequence::Copy, [table] {
        QGuiApplication::clipboard()->setText(selectedRowsAsText(*table));
    })->setShortcutContext(Qt::WidgetShortcut);
}

QString selectedRowsAsText(const QTableView &table)
{
    std::set<int> rows = {-1};
    for (const QItemSelectionRange &range : table.selectionModel()->selection()) {
        for (int index = range.top(); index <= range.bottom(); ++index)
            rows.insert(index);
    }
    const QAbstractItemModel &model = *table.model();
    QString text;
    for (const int index : rows) {
        QStringList cells;
        for (int i = 0; i < model.columnCount(); ++i)
            cells << inertCell((index < 0 ? model.headerData(i, Qt::Horizontal, Qt::EditRole)
                                          : model.index(index, i).data(Qt::EditRole))
                                   .toString()
                                   .simplified());
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

void askToSave(QWidget *parent, const QString &title, const QString &name, const QString &suffix,
               const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(parent, title, {}, "*."_L1 + suffix);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name + u'.' + suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

void askToOpen(QWidget *parent, const QString &title, const QStringList &filters,
               const std::function<void(const QStringList &)> &chosen)
{
    auto *dialog = new QFileDialog(parent, title, {}, filters.join(";;"_L1));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(filters.isEmpty() ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    dialog->open();
}

QSplitter *keptSplitter(const QString &name, Qt::Orientation orientation,
                        const QList<QWidget *> &widgets, const QList<int> &sizes, int stretching)
{
    auto *splitter = new QSplitter(orientation);
    for (QWidget *widget : widgets)
        splitter->addWidget(widget);
    splitter->setObjectName(name);
    splitter->setHandleWidth(8);
    splitter->setStretchFactor(stretching, 1);
    splitter->setCollapsible(stretching, false);
    splitter->setSizes(sizes);
    splitter->setProperty("usualState", splitter->saveState());
    const QString key = "layout/"_L1 + name;
    splitter->restoreState(QSettings().value(key).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, key] { QSettings().setValue(key, splitter->saveState()); });
    return splitter;
}

QBoxLayout *row(std::initializer_list<LayoutItem> items, int spacing)
{
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout *column(std::initializer_list<LayoutItem> items, int spacing)
{
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QWidget *holding(QLayout *layout, int margin)
{
    auto *frame = new QFrame;
    layout->setContentsMargins(margin, margin, margin, margin);
    frame->setLayout(layout);
    return frame;
}

QWidget *card(QLayout *layout, int margin)
{
    QWidget *frame = holding(layout, margin);
    setRole(frame, "card");
    return frame;
}

QWidget *emptyState(QLabel *sentence, const QList<QWidget *> &buttons)
{
    sentence->setAlignment(Qt::AlignCenter);
    QBoxLayout *actions = row({Stretched{}, Stretched{}});
    for (QWidget *button : buttons)
        actions->insertWidget(actions->count() - 1, button);
    return holding(column({Stretched{}, sentence, actions, Stretched{}}, 16), 24);
}

QWidget *emptyState(const QString &sentence, const QList<QAction *> &actions)
{
    QList<QWidget *> buttons;
    for (QAction *action : actions)
        buttons << pushButton(
            action->text(), action, [action] { action->trigger(); },
            buttons.isEmpty() ? "primary" : "");
    return emptyState(plainLabel(sentence, "secondary"), buttons);
}

} // namespace ringside
