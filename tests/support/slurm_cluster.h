#pragma once

#include "support/sandbox.h"

namespace ringside {

/// A real Slurm of two nodes on loopback, with all its files in the sandbox.
class SlurmCluster
{
public:
    static bool isAvailable();

    /// Points the sandbox's programs at it.
    explicit SlurmCluster(Sandbox &sandbox);
    SlurmCluster(const SlurmCluster &) = delete;
    SlurmCluster &operator=(const SlurmCluster &) = delete;
    ~SlurmCluster();

    bool isReady() const { return m_ready; }

private:
    std::vector<std::unique_ptr<QProcess>> m_daemons;
    bool m_ready = false;
};

} // namespace ringside
