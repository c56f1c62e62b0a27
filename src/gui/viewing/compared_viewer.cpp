#include "gui/viewing/compared_viewer.h"

#include "gui/kit/controls.h"
#include "gui/kit/text_table.h"

namespace ringside {

void ComparedViewer::setUp(const QList<QStringList> &table)
{
    auto *facts = new TextTable;
    facts->setAccessibleName(Tr::tr("Side by side"));
    facts->setRows(table);
    setLayout(column({keptSplitter(u"side-by-side"_s, Qt::Vertical,
                                   {card(column({facts}), 4), charts()}, {240, 420}, 1)}));
}

} // namespace ringside
