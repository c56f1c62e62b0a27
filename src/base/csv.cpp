#include "base/csv.h"

#include "base/quantity.h"
#include "base/tr.h"

#include <algorithm>

namespace ringside {

QString csvLine(const QStringList &cells)
{
    QStringList escaped;
    for (QString cell : cells) {
        if (!cell.isEmpty() && u"=+-@\t\r"_s.contains(cell.front()) && !parseNumber(cell))
            cell.prepend(u'\'');
        if (std::ranges::any_of(cell, [](QChar c) { return u",;\"\r\n"_s.contains(c); }))
            cell = u'"' + cell.replace(u'"', R"("")"_L1) + u'"';
        escaped.append(cell);
    }
    return escaped.join(u',') + u'\n';
}

} // namespace ringside
