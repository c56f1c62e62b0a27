#pragma once

#include "explain/job_log.h"

#include <QJsonObject>

namespace ringside::explain {

/// Returns the facts of a job under the keys that docs/health.md lists.
QJsonObject factsJson(const JobLog &log);

/// Returns the facts that the log tells, each with its title, in words.
std::vector<std::pair<QString, QString>> factsInWords(const JobLog &log);

/// Returns the job's variables, with secrets hidden.
Setting shownVariables(const JobLog &log);

} // namespace ringside::explain
