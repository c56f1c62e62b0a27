#include "gui/results/session_list.h"

#include "gui/kit/controls.h"
#include "gui/kit/look.h"
#include "tuning/analysis/wording.h"

namespace ringside {
namespace {

constexpr int LinesRole = Qt::UserRole;
constexpr int OutcomeRole = Qt::UserRole + 1;

class SessionDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {60, 4 * option.fontMetrics.height() + 16};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        QStyleOptionViewItem frame = option;
        initStyleOption(&frame, index);
        QRect box = option.widget->style()
                        ->subElementRect(QStyle::SE_ItemViewItemText, &frame, option.widget)
                        .adjusted(4, 7, -4, 0);
        frame.text.clear();
        option.widget->style()->drawControl(QStyle::CE_ItemViewItem, &frame, painter,
                                            option.widget);

        const Theme &theme = currentTheme();
        const auto outcome = Outcome(index.data(OutcomeRole).toInt());
        const QList<QColor> colours = {theme.text, theme.secondary, theme.secondary,
                                       outcome == Outcome::Gain ? theme.success : theme.text};
        const QStringList lines = index.data(LinesRole).toStringList();
        painter->save();
        for (qsizetype i = 0; i < lines.size();
             ++i, box.translate(0, option.fontMetrics.height())) {
            painter->setFont(
                scaledFont(i == 0 || i == 3 ? 1 : 0.92, i == 3 ? QFont::DemiBold : QFont::Normal));
            painter->setPen(colours[i]);
            painter->drawText(
                box, Qt::AlignTop,
                painter->fontMetrics().elidedText(
                    lines[i], i == 0 ? Qt::ElideMiddle : Qt::ElideRight, box.width()));
        }
        painter->restore();
    }
};

} // namespace

SessionList::SessionList(QWidget *parent) : QListWidget(parent)
{
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new SessionDelegate(this));
    setAccessibleName(Tr::tr("Sessions"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto choose = [this] {
        if (currentRow() >= 0)
            emit chosen(SessionKey(m_keys[currentRow()]));
    };
    connect(this, &QListWidget::currentRowChanged, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem *changed) {
        emit ticked(SessionKey(m_keys[row(changed)]), changed->checkState() == Qt::Checked);
    });
}

void SessionList::setSessions(const std::vector<OpenSession> &sessions, const SessionKey &current)
{
    const QSignalBlocker quiet(this);
    m_keys.clear();
    while (count() > std::ssize(sessions))
        delete item(count() - 1);
    for (const OpenSession &session : sessions) {
        QListWidgetItem *own =
            count() > std::ssize(m_keys) ? item(int(m_keys.size())) : new QListWidgetItem(this);
        m_keys.push_back(session.key);
        const Review &review = *session.review();
        const QStringList lines = {review.name(), review.study.workload.title(),
                                   Tr::tr("%1, %n run(s)", nullptr, review.answer.runs)
                                       .arg(review.session().statusTitle()),
                                   briefAnswer(review)};
        own->setText(lines.join(". "_L1));
        own->setData(LinesRole, lines);
        own->setData(OutcomeRole, int(review.answer.outcome));
        own->setToolTip(plainTip(session.key.path + u'\n' + lines[1] + u'\n'
                                 + review.session().info.started.toString(u"yyyy-MM-dd HH:mm")));
        own->setData(Qt::CheckStateRole,
                     sessions.size() < 2
                         ? QVariant()
                         : QVariant(session.compared ? Qt::Checked : Qt::Unchecked));
        if (session.key == current && currentItem() != own)
            setCurrentItem(own);
    }
}

} // namespace ringside
