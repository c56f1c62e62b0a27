#include "tuning/pages/configure/knob_editor.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "tuning/editing/assistance.h"
#include "tuning/editing/starter.h"
#include "tuning/editing/yaml_editor.h"
#include "tuning/pages/configure/form_binder.h"

#include "ui_knob_form.h"

namespace ringside {
namespace {

QStringList knobPath(const QString &name)
{
    return {u"optimize_params"_s, name};
}

bool isRange(const YamlNode &knob)
{
    const YamlNode *type = knob.find(u"type");
    return type
           && knobTypeNames.value(type->text).value_or(KnobType::Categorical)
                  != KnobType::Categorical;
}

QString summaryOf(const YamlNode &knob)
{
    QStringList texts;
    if (const YamlNode *list = knob.find(isRange(knob) ? u"range" : u"values")) {
        for (const YamlNode &item : list->children)
            texts << (item.kind == YamlNode::Kind::Null ? Tr::tr("unset") : item.text);
    }
    return texts.join(isRange(knob) ? u" – "_s : u", "_s);
}

} // namespace

KnobEditor::KnobEditor(ConfigDocument &document, const std::function<void()> &browseCatalogue)
    : m_document(document), m_list(new QTreeWidget), m_form(new QWidget),
      m_about(plainLabel({}, "secondary")), m_problems(plainLabel())
{
    Ui::KnobForm fields = {};
    fields.setupUi(m_form);
    m_form->layout()->setContentsMargins({});
    m_binder = new FormBinder(document, m_form, [this] { return m_name; });
    m_list->setAccessibleName(Tr::tr("Knobs"));
    m_list->setHeaderLabels({Tr::tr("Variable"), Tr::tr("Values")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setIconSize({14, 14});
    m_list->setMinimumHeight(7 * fontMetrics().height());
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_list->setColumnWidth(0, 19 * fontMetrics().height());
    QPushButton *own = pushButton(Tr::tr("Add Your Own"), this, [this, name = fields.knobName] {
        int number = 1;
        while (nodeAt(m_document.values(), knobPath(u"KNOB_%1"_s.arg(number))))
            ++number;
        add(u"KNOB_%1"_s.arg(number));
        name->setText(m_name);
        name->selectAll();
        name->setFocus();
    });
    QPushButton *removal =
        pushButton(Tr::tr("Remove"), this, [this] { m_document.remove(knobPath(m_name)); });
    setLayout(column({Stretched{m_list},
                      row({pushButton(Tr::tr("Add from the Catalogue"), this, browseCatalogue), own,
                           Stretched{}, removal}),
                      m_about, m_problems, m_form},
                     6));
    layout()->setContentsMargins(9, 9, 9, 9);

    connect(&document, &ConfigDocument::checked, this, &KnobEditor::refresh);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        m_name = item ? item->text(0) : QString();
        showKnob();
    });
    connect(fields.type, &QComboBox::activated, this, &KnobEditor::changeType);
    connect(fields.knobName, &QLineEdit::editingFinished, this, [this, edit = fields.knobName] {
        const QString name = edit->text().trimmed();
        if (!name.isEmpty() && name != m_name && m_document.edit([&](const QString &old) {
                return withKeyRenamed(old, knobPath(m_name), name);
            }))
            m_name = name;
        edit->setText(m_name);
    });
}

void KnobEditor::add(const QString &name)
{
    m_name = name;
    m_form->setEnabled(true);
    if (nodeAt(m_document.values(), knobPath(name)))
        refresh();
    else
        m_document.set(knobPath(name), suggestedKnob(name));
}

/// Converts a knob between a list and a range. The keys of the old kind are removed, because they
/// would now be unknown keys.
void KnobEditor::changeType()
{
    m_document.edit(
        [&](const QString &text) {
            const YamlNode root = parseYaml(text).value_or(YamlNode());
            const YamlNode *knob = nodeAt(root, knobPath(m_name));
            Result<QString> result = text;
            if (!knob)
                return result;
            const bool toRange = isRange(*knob);
            const YamlNode *other = knob->find(toRange ? u"values" : u"range");
            if (const QString key = toRange ? u"range"_s : u"values"_s; other && !knob->find(key)) {
                YamlNode list = *other;
                std::erase_if(list.children, [](const YamlNode &item) {
                    return item.kind == YamlNode::Kind::Null;
                });
                if (list.children.size() > 2)
                    list.children = {list.children.front(), list.children.back()};
                result = withValue(text, knobPath(m_name) << key, list);
            }
            for (const QString &key :
                 toRange ? QStringList{u"values"_s, u"ordered"_s}
                         : QStringList{u"range"_s, u"scale"_s, u"step"_s, u"unset"_s})
                result = result.and_then(
                    [&](const QString &own) { return withoutKey(own, knobPath(m_name) << key); });
            return result;
        },
        m_document.source());
}

void KnobEditor::refresh()
{
    if (m_document.isBroken())
        return;
    static const YamlNode none;
    const YamlNode *found = m_document.values().find(u"optimize_params");
    const std::vector<YamlNode> &knobs =
        (found && found->kind == YamlNode::Kind::Map ? *found : none).children;
    const QSignalBlocker quiet(m_list);
    int current = std::clamp(m_list->currentIndex().row(), 0, std::max(0, int(knobs.size()) - 1));
    while (m_list->topLevelItemCount() > std::ssize(knobs))
        delete m_list->topLevelItem(m_list->topLevelItemCount() - 1);
    static const std::array icons = {themedIcon(u"ok"_s, &Theme::grid),
                                     themedIcon(u"warning"_s, &Theme::warning),
                                     themedIcon(u"error"_s, &Theme::error)};
    for (int index = 0; index < std::ssize(knobs); ++index) {
        QTreeWidgetItem *item = index < m_list->topLevelItemCount() ? m_list->topLevelItem(index)
                                                                    : new QTreeWidgetItem(m_list);
        std::size_t worst = 0;
        for (const ConfigIssue *issue : issuesOn(m_document.reading(), knobs[index]))
            worst = std::max<std::size_t>(worst, issue->severity == Severity::Error ? 2 : 1);
        item->setText(0, knobs[index].key);
        item->setText(1, summaryOf(knobs[index]));
        if (item->icon(0).cacheKey() != icons.at(worst).cacheKey())
            item->setIcon(0, icons.at(worst));
        current = knobs[index].key == m_name ? index : current;
    }
    m_name = knobs.empty() ? QString() : knobs[current].key;
    if (m_list->currentItem() != m_list->topLevelItem(current))
        m_list->setCurrentItem(m_list->topLevelItem(current));
    showKnob();
}

void KnobEditor::showKnob()
{
    const YamlNode *knob = nodeAt(m_document.values(), knobPath(m_name));
    m_form->setEnabled(knob != nullptr);
    if (auto *name = m_form->findChild<QLineEdit *>(u"knobName"_s);
        name->text() != m_name && !(name->hasFocus() && name->isModified()))
        name->setText(m_name);
    auto *rows = qobject_cast<QFormLayout *>(m_form->layout());
    for (const QString &key :
         {u"values"_s, u"ordered"_s, u"range"_s, u"scale"_s, u"step"_s, u"unset"_s}) {
        QWidget *field = m_form->findChild<QWidget *>(key)->parentWidget();
        const bool wanted = (key == u"values" || key == u"ordered") != (knob && isRange(*knob));
        for (QWidget *part : {field, rows->labelForField(field)})
            part->setVisible(wanted);
    }
    m_about->setText(catalogue().variables.value(m_name).about);
    m_about->setToolTip(plainTip(variableHelp(m_name)));
    m_about->setHidden(m_about->text().isEmpty());

    // Only the issues on the knob's own line go here. Those of its fields are shown at the fields.
    const std::vector<const ConfigIssue *> own =
        knob ? issuesOn(m_document.reading(), {.line = knob->line})
             : std::vector<const ConfigIssue *>();
    m_problems->setText(own.empty() ? QString() : own.front()->problem.message());
    setRole(m_problems,
            !own.empty() && own.front()->severity == Severity::Error ? "error" : "warning");
    m_problems->setHidden(own.empty());
    m_binder->refresh();
}

} // namespace ringside
