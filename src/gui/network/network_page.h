#pragma once

#include "gui/viewing/viewer_page.h"

namespace ringside {

ViewerPage::Kind networkPageKind();

} // namespace ringside
