#include "gui/viewing/overview_panel.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "render/plot_widget.h"

namespace ringside {
namespace {

QWidget *remarkRow(const QIcon &icon, const QString &title, const QString &text, QWidget *button)
{
    auto *symbol = new QLabel;
    symbol->setPixmap(icon.pixmap(20));
    QBoxLayout *line = row(
        {symbol, Stretched{column({headingLabel(title, 1.05), plainLabel(text, "secondary")}, 2)}},
        10);
    line->setAlignment(symbol, Qt::AlignTop);
    if (button)
        line->addWidget(button, 0, Qt::AlignVCenter);
    return card(line, 10);
}

} // namespace

OverviewPanel::OverviewPanel(std::function<void(std::size_t)> follow) : m_follow(std::move(follow))
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(Tr::tr("Overview"));
    setObjectName(u"overview"_s);
    setStyleSheet(u"#overview, #overviewContent { background: transparent }"_s);
}

void OverviewPanel::display(const Digest &digest)
{
    QLabel *headline = headingLabel(digest.headline, 1.6);
    headline->setObjectName(u"headline"_s);
    QBoxLayout *left =
        column({column({headline, plainLabel(digest.statement, "secondary")}, 2)}, 10);
    m_drawing.cancel();
    m_left = left;
    for (std::size_t index = 0; const auto &[title, evidence] : digest.findings) {
        QPushButton *button =
            pushButton(Tr::tr("Show"), this, [this, own = index++] { m_follow(own); });
        button->setAccessibleName(Tr::tr("Show: %1").arg(title));
        left->addWidget(
            remarkRow(themedIcon(u"warning"_s, &Theme::warning), title, evidence, button));
    }
    if (!digest.notices.isEmpty())
        left->addWidget(remarkRow(themedIcon(u"info"_s, &Theme::accent),
                                  Tr::tr("Not everything could be read"),
                                  digest.notices.join(u'\n'), nullptr));
    m_afterFindings = left->count();
    if (!digest.notes.isEmpty()) {
        left->addSpacing(8);
        left->addLayout(column({headingLabel(digest.notesTitle, 1.05),
                                plainLabel(digest.notes.join(u'\n'), "secondary")},
                               4));
    }
    left->addStretch();

    QBoxLayout *right = column({}, 9);
    for (const auto &[label, value] : digest.facts) {
        QLabel *text = plainLabel(value);
        text->setMinimumWidth(1); // Otherwise one long word would widen the page.
        right->addLayout(column({plainLabel(label, "secondary"), text}, 0));
    }
    right->addStretch();
    QWidget *facts = holding(right);
    facts->setFixedWidth(15 * fontMetrics().height());
    const int scrolled = verticalScrollBar()->value();
    setWidget(holding(row({Stretched{left}, facts}, 24), 12));
    widget()->setObjectName(u"overviewContent"_s);
    widget()->setAutoFillBackground(false);
    verticalScrollBar()->setValue(scrolled);
}

void OverviewPanel::illustrate(const std::function<Figure()> &make, bool comesFirst)
{
    m_drawing.start(
        Tr::tr("Drawing"),
        [make](const Progress &) { return std::make_shared<const Figure>(make()); },
        [this, comesFirst](const std::shared_ptr<const Figure> &figure) {
            if (figure->panels.empty())
                return;
            auto *plot = new PlotWidget;
            plot->setFigure(figure);
            plot->setFocusPolicy(Qt::NoFocus);
            plot->setMaximumHeight(std::max(plot->minimumHeight(),
                                            (figure->isStrip ? 7 : 22) * fontMetrics().height()));
            m_left->insertWidget(comesFirst ? 1 : m_afterFindings, plot, comesFirst ? 0 : 10);
        });
}

} // namespace ringside
