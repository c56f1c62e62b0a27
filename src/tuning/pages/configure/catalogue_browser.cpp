#include "tuning/pages/configure/catalogue_browser.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "tuning/editing/assistance.h"
#include "tuning/editing/starter.h"

namespace ringside {

CatalogueBrowser::CatalogueBrowser(ConfigDocument &document,
                                   std::function<void(const QString &)> addKnob)
    : m_document(document), m_addKnob(std::move(addKnob)), m_search(new QLineEdit),
      m_library(narrowCombo(Tr::tr("Library"), 10)), m_tree(new QTreeWidget), m_help(plainLabel()),
      m_buttons(holding(
          row({pushButton(
                   Tr::tr("Add as a Knob"), this, [this] { m_addKnob(currentName()); }, "primary"),
               pushButton(Tr::tr("Set for Every Run"), this,
                          [this] {
                              if (const QStringList path = {u"fixed_env_vars"_s, currentName()};
                                  !nodeAt(m_document.values(), path))
                                  m_document.set(
                                      path,
                                      suggestedKnob(currentName()).find(u"values")->children.at(1));
                          }),
               Stretched{}})))
{
    m_search->setPlaceholderText(Tr::tr("Search names and descriptions"));
    m_search->setAccessibleName(Tr::tr("Search the catalogue"));
    m_search->setClearButtonEnabled(true);
    setFocusProxy(m_search);
    m_library->addItems(
        {Tr::tr("All libraries"), Tr::tr("NCCL"), Tr::tr("RCCL"), Tr::tr("Open MPI")});
    m_tree->setAccessibleName(Tr::tr("Catalogue"));
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_tree->setMinimumHeight(6 * fontMetrics().height());
    m_help->setMinimumHeight(8 * fontMetrics().height());
    m_help->setAlignment(Qt::AlignTop);
    QMap<QString, QTreeWidgetItem *> groups;
    for (const QString &name : catalogue().order) {
        const KnownVariable &known = *catalogue().find(name);
        QTreeWidgetItem *&group = groups[known.group];
        if (!group) {
            group = new QTreeWidgetItem(
                m_tree, {known.group.isEmpty() ? Tr::tr("Your site") : known.group});
            group->setFont(0, scaledFont(1));
        }
        auto *item = new QTreeWidgetItem(group, {name});
        if (known.corrupts)
            item->setIcon(0, themedIcon(u"warning"_s, &Theme::warning));
    }
    m_tree->expandAll();
    setLayout(
        column({row({Stretched{m_search}, m_library}), Stretched{m_tree}, m_help, m_buttons}, 6));
    layout()->setContentsMargins(9, 9, 9, 9);
    connect(m_search, &QLineEdit::textChanged, this, &CatalogueBrowser::applySearch);
    connect(m_library, &QComboBox::currentIndexChanged, this, &CatalogueBrowser::applySearch);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &CatalogueBrowser::describe);
    connect(m_tree, &QTreeWidget::itemDoubleClicked, this, [this] {
        if (!currentName().isEmpty())
            m_addKnob(currentName());
    });
    applySearch();
}

QString CatalogueBrowser::currentName() const
{
    const QTreeWidgetItem *item = m_tree->currentItem();
    return item && item->parent() && !item->isHidden() ? item->text(0) : QString();
}

void CatalogueBrowser::applySearch()
{
    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    QTreeWidgetItem *first = nullptr;
    for (int index = 0; index < m_tree->topLevelItemCount(); ++index) {
        QTreeWidgetItem *group = m_tree->topLevelItem(index);
        bool any = false;
        for (int i = 0; i < group->childCount(); ++i) {
            const KnownVariable &known = *catalogue().find(group->child(i)->text(0));
            const QString text = known.name + u' ' + known.group + u' ' + variableHelp(known.name);
            const bool matches = (m_library->currentIndex() == 0
                                  || known.isReadBy(Library(m_library->currentIndex() - 1)))
                                 && std::ranges::all_of(words, [&](const QString &word) {
                                        return text.contains(word, Qt::CaseInsensitive);
                                    });
            group->child(i)->setHidden(!matches);
            first = first || !matches ? first : group->child(i);
            any = any || matches;
        }
        group->setHidden(!any);
    }
    m_tree->setCurrentItem(first);
    describe();
}

void CatalogueBrowser::describe()
{
    const QString name = currentName();
    m_help->setText(
        name.isEmpty()
            ? Tr::tr("Choose a variable. To add your site's own to this list, describe them in %1.")
                  .arg(userCataloguePath())
            : variableHelp(name));
    m_buttons->setEnabled(!name.isEmpty());
}

} // namespace ringside
