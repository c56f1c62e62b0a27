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
    : Page(parent), m_entries(new QGridLayout), m_examples(row({}, 12)), m_recent(new QListWidget),
      m_noRecent(plainLabel(Tr::tr("What you open will be listed here."), "secondary"))
{
    auto *logo = new QLabel;
    logo->setPixmap(themedIcon(u"logo"_s).pixmap(56));
    QBoxLayout *title = row(
        {logo,
         Stretched{column(
             {headingLabel(Tr::tr("Ringside"), 1.8),
              plainLabel(
                  Tr::tr(
                      "Tune NCCL, RCCL and MPI, find the slow host, and see where I/O time goes."),
                  "secondary")},
             2)}},
        16);
    m_entries->setSpacing(12);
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
    QWidget *content = holding(
        column(
            {Stretched{}, title, m_entries, column({headingLabel(Tr::tr("Examples")), m_examples}),
             Stretched{
                 column({headingLabel(Tr::tr("Recent")), Stretched{recent, 100}, Stretched{}}),
                 100},
             plainLabel(Tr::tr("Or drop a file or a folder anywhere on this window."), "secondary"),
             Stretched{}},
            18),
        12);
    content->setMaximumWidth(62 * fontMetrics().height());
    setLayout(row({Stretched{}, Stretched{content, 100}, Stretched{}}));
}

void StartPage::addEntry(QAction *action)
{
    QPushButton *button = cardButton(
        action, row({iconOf(*action, 28),
                     Stretched{column({Stretched{}, headingLabel(action->iconText(), 1.1),
                                       plainLabel(action->statusTip(), "secondary"), Stretched{}},
                                      2)}}));
    button->setFixedHeight(3 * fontMetrics().height() + 30);
    m_entries->addWidget(button, m_entries->count() / 2, m_entries->count() % 2);
    setTabOrder(button, m_recent);
}

void StartPage::addExample(QAction *action)
{
    QPushButton *button =
        cardButton(action, column({row({iconOf(*action, 22), Stretched{}}),
                                   headingLabel(action->iconText(), 1),
                                   plainLabel(action->statusTip(), "secondary"), Stretched{}},
                                  2));
    button->setFixedHeight(3 * fontMetrics().height() + 60);
    m_examples->addWidget(button, 1);
    setTabOrder(button, m_recent);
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
