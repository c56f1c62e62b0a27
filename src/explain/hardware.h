#pragma once

#include "base/problem.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <optional>
#include <vector>

namespace ringside::explain {

struct JobLog;

/// Describes how the GPUs of one model are joined; see resources/hardware.yaml.
struct GpuModel {
    enum class Joined { Switch, Mesh, Varies };

    QString name;
    QRegularExpression pattern;
    Joined joined = Joined::Varies;
    double rate = 0;
    double nvlsRate = 0;
    int domain = 0;
    QString source;
};
/// Returns the names of the models whose links are known.
QStringList gpuModelNames();
/// Fails for a name that is neither empty nor of a known model.
Result<void> checkGpuModel(const QString &name);
/// Returns the model of a GPU as a benchmark prints its name, or null.
const GpuModel *gpuModelOf(const QString &name);

/// Holds a plateau of all_reduce that somebody has published.
struct PublishedFigure {
    QString gpu;
    int gpusPerNode = 0;
    int nodes = 0;
    double busbw = 0;
    QString system;
    QString source;
};
const std::vector<PublishedFigure> &publishedFigures();

/// Holds what is known of the hardware that a job ran on. An unknown number is 0.
struct Hardware {
    QString gpu;
    double networkGbps = 0; ///< This is the summed line rate of the NICs in use on one node.
    int nics = 0;
    double pcieRate = 0;  ///< This is the summed rate of those NICs' PCIe links in GB/s.
    double innerRate = 0; ///< This is the sum of a GPU's links in GB/s, by NCCL's model.
    bool lacksNvls = false;

    static Hardware of(const JobLog &log);
    /// Returns this hardware with the GPU and the network that the user gave, where they gave one.
    Hardware overriddenBy(const Hardware &given) const;

    QJsonObject toJson() const;
    static Hardware fromJson(const QJsonObject &json);
};

} // namespace ringside::explain
