#pragma once

#include "base/progress.h"
#include "explain/explanation.h"

namespace ringside::health {

inline const QString ExampleJob = QStringLiteral(":/made-up-job.log.gz");

/// Says where the logs of one job are, and how to judge them.
struct JobInput {
    /// Each is a file, a folder, an archive, "host:path", or "-" for standard input. One alone may
    /// be a results file.
    QStringList paths;
    qint64 run = 0; ///< This is the run of a results file, or 0 for the one that tells most.
    explain::Hardware given;
    QStringList ruleFiles;
    QString sshConfig;
};

struct OpenJob {
    explain::ExplanationPtr explanation;
    std::shared_ptr<const explain::LineRules> rules;
    QString database; ///< It is empty unless the log is that of a stored run.

    /// Returns the same job, judged with other hardware.
    OpenJob with(const explain::Hardware &given) const;
};

Result<OpenJob> openJob(const JobInput &input, const Progress &progress = noProgress);

} // namespace ringside::health
