#pragma once

#include "support/sandbox.h"

namespace ringside {

/// A SlurmCluster is a real Slurm of two nodes on loopback, with all its files in the sandbox.
class SlurmCluster
{
public:
    static bool isAvailable();

    /// Starts the cluster, and points the sandbox's programs at it.
    explicit SlurmCluster(Sandbox &sandbox);
    SlurmCluster(const SlurmCluster &) = delete;
    SlurmCluster &operator=(const SlurmCluster &) = delete;
    ~SlurmCluster();

    bool isReady() const { return m_ready; }
    QString configFile() const { return m_sandbox.path("slurm/slurm.conf"); }
    /// Points another sandbox's programs at this cluster.
    void admit(Sandbox &other) const { other.setVariable("SLURM_CONF", configFile()); }
    /// Returns the ids of the jobs that are waiting, running or ending.
    QStringList jobs() const;

private:
    const Sandbox &m_sandbox;
    std::vector<std::unique_ptr<QProcess>> m_daemons;
    bool m_ready = false;
};

} // namespace ringside
