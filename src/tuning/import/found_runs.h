#pragma once

#include "store/records.h"

namespace ringside {

/// Gets each run that is found in a file. The run has all its variables as its setting, and a
/// fingerprint by which a second import recognises it.
using FoundRunVisitor = std::function<void(NewRun)>;

QString fingerprintOf(const QString &content, const Setting &variables);

} // namespace ringside
