#pragma once

#include <QString>

#include <optional>

namespace ringside {

/// A Failure describes a known error that was recognised in a run's output.
struct Failure {
    QString reason;
    /// It is true where the benchmark never started, so that no setting is to blame.
    bool launchError = false;
    bool crash = false;
};

/// Returns the known failure that best explains the output of a run that went wrong. Some of the
/// messages also occur in good runs, so this cannot tell whether a run succeeded.
std::optional<Failure> recogniseFailure(const QString &output);

} // namespace ringside
