#pragma once

#include <QString>

namespace ringside {

/// The line that the agent prints before it reads anything.
inline constexpr QLatin1StringView AgentGreeting("ringside-agent serves");

/// Answers requests on stdin and stdout until stdin ends. Any request can be repeated safely.
void serveRequests();

} // namespace ringside
