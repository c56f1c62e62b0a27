#include "gui/kit/card_list.h"

#include "gui/kit/look.h"

namespace ringside {
namespace {

constexpr int LinesRole = Qt::UserRole;
constexpr int ToneRole = Qt::UserRole + 1;

class CardDelegate : public QStyledItemDelegate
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
        const QMap<Tone, QColor> verdicts = {
            {Tone::First, theme.accent}, {Tone::Third, theme.success}, {Tone::Error, theme.error}};
        const QList<QColor> colours = {
            theme.text, theme.secondary, theme.secondary,
            verdicts.value(Tone(index.data(ToneRole).toInt()), theme.text)};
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

CardList::CardList(const QString &accessibleName, QWidget *parent) : QListWidget(parent)
{
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new CardDelegate(this));
    setAccessibleName(accessibleName);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CardList::setCount(int wanted)
{
    while (count() > wanted)
        delete item(count() - 1);
    while (count() < wanted)
        new QListWidgetItem(this);
}

void CardList::setCard(QListWidgetItem &item, const QStringList &lines, Tone verdict)
{
    item.setText(lines.join(". "_L1));
    item.setData(LinesRole, lines);
    item.setData(ToneRole, int(verdict));
}

} // namespace ringside
