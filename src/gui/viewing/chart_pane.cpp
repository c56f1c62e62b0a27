#include "gui/viewing/chart_pane.h"

#include "gui/kit/controls.h"
#include "gui/kit/text_table.h"
#include "render/figure_export.h"
#include "render/plot_widget.h"

namespace ringside {
namespace {

enum StackIndex { PlotIndex, TableIndex, MissingIndex };

} // namespace

ChartPane::ChartPane(Style style)
    : m_groups(new QTabBar), m_variants(holding(row({}, 0))), m_controls(column({}, 4)),
      m_plot(new PlotWidget), m_table(new TextTable), m_missing(plainLabel({}, "secondary")),
      m_remedies(holding(row({}))), m_stack(new QStackedWidget),
      m_asTable(newAction(m_plot, Tr::tr("Show as Table"), {}, [this] { showCurrentFigure(); })),
      m_details(new TextTable), m_caption(plainLabel({}, "secondary")), m_style(style)
{
    setRole(this, "card");
    m_groups->setDrawBase(false);
    m_groups->setExpanding(false);
    m_groups->setAccessibleName(Tr::tr("Charts"));
    connect(m_groups, &QTabBar::currentChanged, this,
            [this](int index) { emit chosen(m_groups->tabData(index).toString()); });

    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The bar is always on, because one that comes and goes changes the width, and with it the
    // height needed.
    scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroller->setStyleSheet(
        u"QScrollArea { background: transparent } QScrollBar::handle:disabled { background: transparent }"_s);
    connect(scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [scroller](int, int most) { scroller->verticalScrollBar()->setEnabled(most > 0); });
    scroller->verticalScrollBar()->setEnabled(false);
    scroller->setWidget(m_plot);
    m_stack->addWidget(scroller);
    m_stack->addWidget(m_table);
    m_stack->addWidget(emptyState(m_missing, {m_remedies}));

    m_asTable->setCheckable(true);
    newAction(m_plot, Tr::tr("Fit All"), {}, [this] { m_plot->fitAll(); });
    newAction(m_plot, Tr::tr("Copy as Image"), QKeySequence::Copy, [this] {
        QGuiApplication::clipboard()->setImage(figureImage(*m_plot->figure(), FigureSize::Report));
    })->setShortcutContext(Qt::WidgetShortcut);
    newAction(m_plot, Tr::tr("Export Chart…"), {}, [this] { emit exportRequested(); });
    m_plot->setContextMenuPolicy(Qt::ActionsContextMenu);
    QToolButton *more = toolButton(Tr::tr("Export, copy or show as a table"), u"export"_s);
    more->addActions(m_plot->actions());
    more->setPopupMode(QToolButton::InstantPopup);
    m_export = more;

    m_tabRow = row({m_groups, Stretched{}, more}, 2);
    m_variantRow = row({Stretched{}}, 6);
    style == Style::Roomy ? m_variantRow->insertWidget(0, m_variants) : addBesideTabs(m_variants);
    m_details->setAccessibleName(Tr::tr("Details"));
    m_details->hide();
    m_caption->setContentsMargins(8, 0, 8, 2);
    m_caption->hide();
    setLayout(column({m_tabRow, m_variantRow, m_controls, Stretched{m_stack, 3}, m_caption,
                      Stretched{m_details, 2}},
                     2));
    layout()->setContentsMargins(6, 2, 4, 4);
}

void ChartPane::setChoices(const std::vector<Choice> &choices, const QString &current)
{
    const auto found = std::ranges::find(choices, current, &Choice::name);
    const Choice &choice = found == choices.end() ? choices.front() : *found;
    if (choices == m_choices && choice.name == m_current)
        return;
    const QSignalBlocker quiet(m_groups);
    if (choices != m_choices) {
        while (m_groups->count() > 0)
            m_groups->removeTab(0);
        for (const Choice &own : choices) {
            if (m_groups->tabText(m_groups->count() - 1) != own.group)
                m_groups->setTabData(m_groups->addTab(own.group), own.name);
        }
    }
    for (int i = 0; i < m_groups->count(); ++i) {
        if (m_groups->tabText(i) == choice.group) {
            m_groups->setCurrentIndex(i);
            // The tab remembers this variant, for when the user comes back to it.
            m_groups->setTabData(i, choice.name);
        }
    }
    m_current = choice.name;
    m_choices = choices;
    showVariants();
}

void ChartPane::showVariants()
{
    const QString group = m_groups->tabText(m_groups->currentIndex());
    const bool several = std::ranges::count(m_choices, group, &Choice::group) > 1;
    for (QToolButton *button : m_variants->findChildren<QToolButton *>())
        button->setVisible(several && button->property("group") == group);
    for (const Choice &choice : m_choices) {
        if (choice.group != group || !several)
            continue;
        auto *button = m_variants->findChild<QToolButton *>(choice.name);
        if (!button) {
            button = toolButton(choice.label);
            button->setObjectName(choice.name);
            button->setProperty("group", group);
            button->setCheckable(true);
            button->setAutoExclusive(true);
            button->setMinimumWidth(24);
            connect(button, &QToolButton::clicked, this,
                    [this, name = choice.name] { emit chosen(name); });
            m_variants->layout()->addWidget(button);
        }
        if (choice.name == m_current)
            button->setChecked(true);
    }
}

void ChartPane::showFigure(const std::shared_ptr<const Figure> &figure, bool keepZoom)
{
    m_plot->setFigure(figure, keepZoom);
    showCurrentFigure();
}

void ChartPane::showCurrentFigure()
{
    const Figure &figure = *m_plot->figure();
    m_missing->setText(figure.missing);
    m_export->setEnabled(figure.missing.isEmpty());
    for (QAction *action : m_plot->actions())
        action->setEnabled(true);
    m_caption->setText(u"%1. %2"_s.arg(figure.title, figure.caption));
    m_caption->setVisible(m_style == Style::Roomy && figure.missing.isEmpty());
    m_details->setRows(figure.details);
    m_details->setMaximumHeight(m_details->heightOfRows());
    m_details->setHidden(figure.details.isEmpty());
    if (m_asTable->isChecked())
        m_table->setRows(figure.table());
    m_stack->setCurrentIndex(!figure.missing.isEmpty()
                                 ? MissingIndex
                                 : (m_asTable->isChecked() ? TableIndex : PlotIndex));
}

void ChartPane::showWidget(QWidget *widget, bool canBeExported)
{
    if (m_stack->indexOf(widget) < 0)
        m_stack->addWidget(widget);
    m_stack->setCurrentWidget(widget);
    m_export->setEnabled(canBeExported);
    for (QAction *action : m_plot->actions())
        action->setEnabled(action == m_plot->actions().last());
    m_caption->hide();
    m_details->hide();
}

void ChartPane::addBesideTabs(QWidget *widget)
{
    m_tabRow->insertWidget(m_tabRow->count() - 1, widget);
}

void ChartPane::addBesideVariants(QWidget *widget)
{
    m_variantRow->addWidget(widget);
}

void ChartPane::addControls(QWidget *widget)
{
    m_controls->addWidget(widget);
}

void ChartPane::addRemedy(QWidget *button)
{
    m_remedies->layout()->addWidget(button);
}

bool ChartPane::hasFigure() const
{
    return m_stack->currentIndex() < MissingIndex && !m_plot->figure()->panels.empty();
}

} // namespace ringside
