#pragma once

#include "io/layers/sheet.h"
#include "io/layers/view.h"

namespace ringside::io {

/// Its metric columns under DFAnalyzer's names, older spellings too. The view must have been made
/// with them.
Sheet sheetOf(const LayeringPtr &layering, const std::shared_ptr<const View> &view);

} // namespace ringside::io
