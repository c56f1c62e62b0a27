#pragma once

#include "io/layers/sheet.h"
#include "io/layers/view.h"

namespace ringside::io {

/// Returns a view's metric columns under DFAnalyzer's names; older spellings work too. The view
/// must have been made with its columns.
Sheet sheetOf(const LayeringPtr &layering, const std::shared_ptr<const View> &view);

} // namespace ringside::io
