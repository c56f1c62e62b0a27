#include "base/version.h"

#include "version_number.h"

namespace ringside {

QString programVersion()
{
    return QStringLiteral(RINGSIDE_VERSION);
}

} // namespace ringside
