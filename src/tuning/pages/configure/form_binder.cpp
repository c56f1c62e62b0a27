#include "tuning/pages/configure/form_binder.h"

#include "base/shell.h"
#include "gui/kit/controls.h"
#include "tuning/pages/configure/map_editor.h"

namespace ringside {
namespace {

qint64 lastLineOf(const YamlNode &node)
{
    qint64 last = node.line;
    for (const YamlNode &child : node.children)
        last = std::max(last, lastLineOf(child));
    return last;
}

QStringList textsOf(const YamlNode &node)
{
    QStringList texts;
    std::ranges::transform(node.children, std::back_inserter(texts), &YamlNode::text);
    return node.kind == YamlNode::Kind::Scalar ? QStringList{node.text} : texts;
}

QString shownText(const SchemaKey &key, const YamlNode *node, bool multiline)
{
    if (!node || node->kind != YamlNode::Kind::List)
        return node ? node->text : QString();
    if (multiline || key.kind == SchemaKey::Kind::Scalar)
        return textsOf(*node).join(multiline ? u'\n' : u',');
    if (key.kind == SchemaKey::Kind::Words)
        return shellJoin(textsOf(*node));
    YamlNode plain = *node;
    for (YamlNode &item : plain.children)
        item.quoted = false;
    return flowYaml(plain).sliced(1).chopped(1);
}

/// Returns the value of a field's text, or nothing while the text is incomplete.
std::optional<YamlNode> typedValue(const SchemaKey &key, const QString &text, bool wasList,
                                   bool multiline)
{
    if (multiline)
        return listNode(text.split(u'\n', Qt::SkipEmptyParts));
    if (key.kind == SchemaKey::Kind::List) {
        const Result<YamlNode> list = parseYaml(u'[' + text + u']');
        return list && list->kind == YamlNode::Kind::List ? std::optional(*list) : std::nullopt;
    }
    if (wasList && key.kind == SchemaKey::Kind::Words) {
        const std::optional<QStringList> words = shellSplit(text);
        return words ? std::optional(listNode(*words)) : std::nullopt;
    }
    return wasList ? listNode(text.split(u',')) : scalarNode(text);
}

} // namespace

std::vector<const ConfigIssue *> issuesOn(const ConfigReading &reading, const YamlNode &node)
{
    std::vector<const ConfigIssue *> found;
    const qint64 last = lastLineOf(node);
    for (const ConfigIssue &issue : reading.issues.all) {
        if (issue.problem.line >= node.line && issue.problem.line <= last)
            found.push_back(&issue);
    }
    return found;
}

FormBinder::FormBinder(ConfigDocument &document, QWidget *form, std::function<QString()> knobName)
    : QObject(form), m_document(document), m_knobName(std::move(knobName))
{
    auto *layout = qobject_cast<QFormLayout *>(form->layout());
    for (const SchemaKey &key : schema()) {
        auto *widget = form->findChild<QWidget *>(key.fieldName());
        if (!widget || (key.section == KnobSection) != bool(m_knobName))
            continue;
        const QString tip = plainTip(u"%1: %2"_s.arg(key.name, key.help));
        widget->setToolTip(tip);
        layout->labelForField(widget)->setToolTip(tip);
        QLabel *message = plainLabel();
        QWidget *cell = holding(column({message}, 2));
        delete layout->replaceWidget(widget, cell);
        qobject_cast<QBoxLayout *>(cell->layout())->insertWidget(0, widget);
        message->hide();
        m_fields.push_back({&key, widget, message});
        bind(m_fields.back());
    }
    // Moving the fields into their cells lost their tab order.
    QWidget *previous = nullptr;
    for (int index = 0; index < layout->rowCount(); ++index) {
        const QLayoutItem *label = layout->itemAt(index, QFormLayout::LabelRole);
        QWidget *field = label ? qobject_cast<QLabel *>(label->widget())->buddy() : nullptr;
        if (field && previous)
            QWidget::setTabOrder(previous, field);
        previous = field ? field : previous;
    }
    connect(&document, &ConfigDocument::checked, this, &FormBinder::refresh);
}

void FormBinder::bind(const Field &field)
{
    const SchemaKey &key = *field.key;
    auto *edit = qobject_cast<QLineEdit *>(field.widget);
    if (auto *combo = qobject_cast<QComboBox *>(field.widget)) {
        if (combo->isEditable())
            combo->setCompleter(nullptr);
        else
            combo->addItem(key.usual.isEmpty() ? Tr::tr("None")
                                               : Tr::tr("Default: %1").arg(key.usual),
                           QString());
        for (const QString &choice : key.choices)
            combo->addItem(choice, choice);
        combo->setInsertPolicy(QComboBox::NoInsert);
        combo->setFocusPolicy(Qt::StrongFocus);
        combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(combo, &QComboBox::activated, this, [this, field, combo] {
            if (const QString choice = combo->currentData().toString(); choice.isEmpty())
                m_document.remove(pathOf(field), combo);
            else
                m_document.set(pathOf(field), scalarNode(choice), combo);
        });
        edit = combo->lineEdit();
    } else if (auto *lines = qobject_cast<QPlainTextEdit *>(field.widget)) {
        lines->setFixedHeight(4 * lines->fontMetrics().height());
        connect(lines, &QPlainTextEdit::textChanged, this,
                [this, field, lines] { write(field, lines->toPlainText()); });
    } else if (auto *table = qobject_cast<QTableWidget *>(field.widget)) {
        attachMapEditor(table, m_document, pathOf(field));
    }
    field.widget->installEventFilter(this);
    if (!edit)
        return;
    if (!key.usual.isEmpty())
        edit->setPlaceholderText(key.usual);
    connect(edit, &QLineEdit::textEdited, this,
            [this, field](const QString &text) { write(field, text); });
}

QStringList FormBinder::pathOf(const Field &field) const
{
    const SchemaKey &key = *field.key;
    if (m_knobName)
        return {u"optimize_params"_s, m_knobName(), key.name};
    return key.section.split(u'.', Qt::SkipEmptyParts) << key.name;
}

void FormBinder::write(const Field &field, const QString &text)
{
    const QStringList path = pathOf(field);
    const YamlNode *old = nodeAt(m_document.values(), path);
    const bool wasList = old && old->kind == YamlNode::Kind::List;
    if (text.trimmed().isEmpty())
        m_document.remove(path, field.widget);
    else if (const auto value = typedValue(*field.key, text.trimmed(), wasList,
                                           field.widget->inherits("QPlainTextEdit")))
        m_document.set(path, *value, field.widget);
    else
        setRole(field.widget, "error");
}

void FormBinder::show(const Field &field, const YamlNode *node) const
{
    auto *lines = qobject_cast<QPlainTextEdit *>(field.widget);
    const QString text = shownText(*field.key, node, lines != nullptr);
    if (auto *edit = qobject_cast<QLineEdit *>(field.widget); edit && edit->text() != text) {
        edit->setText(text);
        edit->setCursorPosition(0);
    } else if (lines && lines->toPlainText() != text) {
        const QSignalBlocker quiet(lines);
        lines->setPlainText(text);
    } else if (auto *combo = qobject_cast<QComboBox *>(field.widget)) {
        const int index = text.isEmpty() && !combo->isEditable()
                              ? 0
                              : combo->findText(text, Qt::MatchFixedString);
        // The placeholder shows a value that is none of the choices.
        combo->setPlaceholderText(text);
        combo->setCurrentIndex(index);
        combo->setEditText(text);
    }
}

void FormBinder::refresh()
{
    if (m_document.isBroken())
        return;
    for (const Field &field : m_fields) {
        const QStringList path = pathOf(field);
        const YamlNode *node = nodeAt(m_document.values(), path);
        if (m_document.source() != field.widget || !field.widget->hasFocus())
            show(field, node);

        // Where many keys share a line, the line does not say which of them is meant.
        const YamlNode *parent = nodeAt(m_document.values(), path.first(path.size() - 1));
        const bool sharesLine =
            node
            && (std::ranges::count(parent->children, node->line, &YamlNode::line) > 1
                || (path.size() > 1 && parent->line == node->line));
        QStringList messages;
        bool isError = false;
        for (const ConfigIssue *issue :
             node ? issuesOn(m_document.reading(), *node) : std::vector<const ConfigIssue *>()) {
            if (!sharesLine || issue->problem.cause.contains(field.key->name)) {
                messages << issue->problem.message();
                isError = isError || issue->severity == Severity::Error;
            }
        }
        const char *role = messages.isEmpty() ? "" : (isError ? "error" : "warning");
        setRole(field.widget, role);
        setRole(field.message, role);
        field.message->setText(messages.mid(0, 3).join(u'\n'));
        field.message->setHidden(messages.isEmpty());
    }
}

bool FormBinder::eventFilter(QObject *watched, QEvent *event)
{
    // Scrolling past a combo box must not change its value.
    if (const auto *combo = qobject_cast<QComboBox *>(watched);
        combo && event->type() == QEvent::Wheel && !combo->hasFocus()) {
        event->ignore();
        return true;
    }
    // The page handles undo and redo, so a field must not take those keys.
    const auto *key =
        event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

} // namespace ringside
