#include "gui/start/start_page.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"

namespace ringside {
namespace {

/// Returns the icon as a button, because a label's picture would not follow the theme.
QWidget *iconOf(const QAction &action, int size)
{
    QToolButton *icon = toolButton({});
    icon->setIcon(action.icon());
    icon->setIconSize({size, size});
    icon->setFocusPolicy(Qt::NoFocus);
    return icon;
}

QPushButton *cardButton(QAction *action, QLayout *content)
{
    QPushButton *button = pushButton({}, action, [action] { action->trigger(); }, "card");
    button->setAccessibleName(action->iconText());
    button->setAccessibleDescription(action->statusTip());
    button->setCursor(Qt::PointingHandCursor);
    QWidget *face = holding(content, 10);
    face->setAttribute(Qt::WA_TransparentForMouseEvents);
    button->setLayout(row({face}));
    return button;
}

} // namespace

StartPage::StartPage(QWidget *parent)
    : Page(parent), m_questions(new QGridLayout),
      m_waysToOpen(row({Stretched{plainLabel(
          Tr::tr("Or drop a file or a folder anywhere on this window."), "secondary")}})),
      m_examples(row({}, 12)), m_recent(new QListWidget),
      m_noRecent(plainLabel(Tr::tr("What you open will be listed here."), "secondary"))
{
    auto *logo = new QLabel;
    logo->setPixmap(themedIcon(u"logo"_s).pixmap(56));
    QBoxLayout *title = row(
        {logo, Stretched{column(
                   {headingLabel(Tr::tr("Ringside"), 1.8),
                    plainLabel(Tr::tr("See why a cluster is slow, tune it, and prove the gain."),
                               "secondary")},
                   2)}},
        16);
    m_questions->setSpacing(12);
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setSpacing(3);
    m_recent->setTextElideMode(Qt::ElideMiddle);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->setAccessibleName(Tr::tr("Recent files"));
    m_recent->setCursor(Qt::PointingHandCursor);
    m_noRecent->setAlignment(Qt::AlignCenter);
    for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(m_recent, chosen, this, [this](const QListWidgetItem *item) {
            emit recentChosen(item->data(Qt::UserRole).toString());
        });

    QWidget *recent = card(column({m_recent, m_noRecent}), 8);
    recent->setMaximumHeight(9 * fontMetrics().height());
    QWidget *content = holding(column({Stretched{}, title, m_questions, m_waysToOpen,
                                       column({headingLabel(Tr::tr("Examples")), m_examples}),
                                       Stretched{column({headingLabel(Tr::tr("Recent")),
                                                         Stretched{recent, 100}, Stretched{}}),
                                                 100},
                                       Stretched{}},
                                      18),
                               12);
    content->setMaximumWidth(80 * fontMetrics().height());
    setLayout(row({Stretched{}, Stretched{content, 100}, Stretched{}}));
}

void StartPage::addQuestion(int place, QAction *action)
{
    QPushButton *button =
        cardButton(action, column({row({iconOf(*action, 30), Stretched{}}),
                                   headingLabel(action->iconText(), 1.15),
                                   plainLabel(action->statusTip(), "secondary"), Stretched{}},
                                  4));
    button->setFixedHeight(6 * fontMetrics().height() + 76);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_questions->addWidget(button, 0, place);
    m_questions->setColumnStretch(place, 1);
}

void StartPage::addWayToOpen(QAction *action)
{
    QPushButton *button = pushButton(action->iconText(), action, [action] { action->trigger(); });
    button->setIcon(action->icon());
    button->setToolTip(action->statusTip());
    m_waysToOpen->addWidget(button);
    // The wings add their questions in any order, and before this.
    QWidgetList order;
    for (int place = 0; place < m_questions->columnCount(); ++place) {
        if (const QLayoutItem *item = m_questions->itemAtPosition(0, place))
            order << item->widget();
    }
    for (const QBoxLayout *buttons : {m_waysToOpen, m_examples}) {
        for (int index = buttons == m_waysToOpen ? 1 : 0; index < buttons->count(); ++index)
            order << buttons->itemAt(index)->widget();
    }
    order << m_recent;
    for (qsizetype i = 1; i < order.size(); ++i)
        setTabOrder(order[i - 1], order[i]);
}

void StartPage::addExample(QAction *action)
{
    QPushButton *button =
        cardButton(action, column({row({iconOf(*action, 22), Stretched{}}),
                                   headingLabel(action->iconText(), 1),
                                   plainLabel(action->statusTip(), "secondary"), Stretched{}},
                                  2));
    button->setFixedHeight(5 * fontMetrics().height() + 52);
    m_examples->addWidget(button, 1);
}

void StartPage::setRecentFiles(const QStringList &paths)
{
    m_recent->clear();
    for (const QString &path : paths) {
        const QString home = QDir::homePath() + u'/';
        auto *item = new QListWidgetItem(
            themedIcon(path.endsWith(u".yaml") || path.endsWith(u".yml") ? u"configure"_s
                                                                         : u"results"_s),
            path.startsWith(home) ? "~/"_L1 + path.sliced(home.size()) : path, m_recent);
        item->setData(Qt::UserRole, path);
    }
    m_recent->setHidden(paths.isEmpty());
    m_noRecent->setVisible(paths.isEmpty());
}

} // namespace ringside
