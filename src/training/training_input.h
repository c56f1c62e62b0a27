#pragma once

#include "steps/step_answer.h"
#include "trace/trace_reader.h"

namespace ringside::training {

inline constexpr QLatin1StringView ExampleTraces(":/slow-loader-example.tar.gz");

/// Makes the text of a config from steps::tuningRequest(). It is handed in from outside, because
/// this wing knows nothing of tuning.
using ConfigWriter = std::function<Result<QString>(const QJsonObject &request)>;

/// Holds what the user has said about the cluster.
struct Cluster {
    explain::Hardware hardware;
    QString results; ///< This is the path of a results file that was measured there, if any.
};

Result<steps::JobStepsPtr> readJob(const QStringList &paths, const io::ReadOptions &options = {},
                                   const Progress &progress = noProgress);
Result<steps::StepAnswerPtr> answerFor(const steps::JobStepsPtr &job, const Cluster &cluster);

} // namespace ringside::training
