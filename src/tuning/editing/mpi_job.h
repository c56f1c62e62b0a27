#pragma once

#include "tuning/config/config.h"

namespace ringside {

/// Describes where Kubernetes finds what a session needs.
struct MpiJobRequest {
    QString name;
    QString image;
    QString claim; ///< This is the PersistentVolumeClaim that holds the agent and the results.
    QString agent; ///< This is the agent's path in the launcher's pod.
};

/// Returns a manifest for Kubeflow's MPI Operator, whose launcher runs the whole session or scan.
Result<QString> mpiJobManifest(const Config &config, const MpiJobRequest &request);

} // namespace ringside
