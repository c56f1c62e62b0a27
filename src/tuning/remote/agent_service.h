#pragma once

#include <QString>

namespace ringside {

/// Answers requests on stdin and stdout until stdin ends. Any request can be repeated safely.
void serveRequests();

} // namespace ringside
