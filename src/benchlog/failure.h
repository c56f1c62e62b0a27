#pragma once

#include <QString>

#include <optional>

namespace ringside {

struct Failure {
    QString reason;
    /// The benchmark never started, so no setting is to blame.
    bool launchError = false;
    bool crash = false;
};

/// The most telling of the known failure messages in the output of a run that went wrong.
/// Some of them also occur in good runs, so this is no test of success.
std::optional<Failure> recogniseFailure(const QString &output);

} // namespace ringside
