#include "gui/kit/banner.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"

namespace ringside {

Banner::Banner(QWidget *parent)
    : QFrame(parent), m_icon(new QLabel), m_text(plainLabel()), m_choices(holding(row({}))),
      m_details(codeView())
{
    setRole(this, "banner");
    QToolButton *dismiss = toolButton(Tr::tr("Dismiss"), u"close"_s);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    m_details->setMaximumHeight(8 * fontMetrics().height());
    setLayout(column({row({m_icon, Stretched{m_text}, m_choices, dismiss}), m_details}));
    layout()->setContentsMargins(10, 5, 5, 5);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::showMessage(Kind kind, const QString &text, const QString &details)
{
    const std::array icons = {themedIcon(u"info"_s, &Theme::accent),
                              themedIcon(u"warning"_s, &Theme::warning),
                              themedIcon(u"error"_s, &Theme::error)};
    m_icon->setPixmap(icons.at(std::size_t(kind)).pixmap(18));
    m_text->setText(text);
    m_details->setPlainText(details);
    m_details->hide();
    for (QPushButton *old : m_choices->findChildren<QPushButton *>()) {
        old->hide();
        // The button is deleted later, because this call may come from its own click.
        old->deleteLater();
    }
    if (!details.isEmpty())
        addChoice(Tr::tr("Details"), [this] { m_details->setHidden(!m_details->isHidden()); });
    show();
}

void Banner::addChoice(const QString &text, const std::function<void()> &chosen)
{
    QPushButton *button = pushButton(text, this, chosen);
    m_choices->layout()->addWidget(button);
    button->show();
}

QString Banner::text() const
{
    return isHidden() ? QString() : m_text->text();
}

} // namespace ringside
