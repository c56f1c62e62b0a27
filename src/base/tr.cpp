#include "base/tr.h"

#include "base/language.h"

#include <QCoreApplication>

namespace ringside {

QString Tr::tr(const char *text, const char *disambiguation, qsizetype count)
{
    const char *context = FileLanguage::isInUse() ? "none" : "Tr";
    QString result = QCoreApplication::translate(context, text, disambiguation, int(count));
    if (count == 1)
        result.replace("(s) are "_L1, " is "_L1).replace("(s) have "_L1, " has "_L1);
    if (count >= 0)
        result.replace("(s)"_L1, count == 1 ? ""_L1 : "s"_L1)
            .replace("(es)"_L1, count == 1 ? ""_L1 : "es"_L1);
    return result;
}

} // namespace ringside
