#pragma once

#include <QString>

namespace ringside {

QString programVersion();

} // namespace ringside
