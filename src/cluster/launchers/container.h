#pragma once

#include "base/names.h"

namespace ringside {

struct LaunchRequest;
struct LaunchSite;

/// Describes the container that each rank runs in.
struct Container {
    enum class Runtime { Pyxis, Apptainer, Singularity };

    Runtime runtime = Runtime::Apptainer;
    QString image;
    QStringList mounts; ///< Each is a path, or "SOURCE:TARGET" with the runtime's options.
    QStringList arguments;

    bool operator==(const Container &) const = default;
};
inline constexpr Names<Container::Runtime, 3> runtimeNames{
    {{{Container::Runtime::Pyxis, "pyxis"},
      {Container::Runtime::Apptainer, "apptainer"},
      {Container::Runtime::Singularity, "singularity"}}}};

/// Returns a request that starts the ranks of this one in its container, if it has one. Under pyxis
/// the launcher is always srun, with any other inside the container.
LaunchRequest intoContainer(LaunchRequest request, const LaunchSite &site);
/// Returns what the ranks must see of the host: their folder, the config's mounts, and Ringside's
/// tuner plugin with its table.
QStringList mountsOf(const LaunchRequest &request, const LaunchSite &site);

} // namespace ringside
