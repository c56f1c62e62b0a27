#include "base/tr.h"

#include <QCoreApplication>

namespace ringside {

QString Tr::tr(const char *text, const char *disambiguation, qsizetype count)
{
    QString result = QCoreApplication::translate("ringside::Tr", text, disambiguation, int(count));
    if (count >= 0)
        result.replace("(s)"_L1, count == 1 ? ""_L1 : "s"_L1);
    return result;
}

} // namespace ringside
