#include "base/problem.h"

namespace ringside {

QString Problem::message() const
{
    return fix.isEmpty() ? cause : cause + u' ' + fix;
}

QString Problem::text() const
{
    if (file.isEmpty())
        return message();
    if (line == 0)
        return u"%1: %2"_s.arg(file, message());
    return u"%1:%2: %3"_s.arg(file, QString::number(line), message());
}

} // namespace ringside
