#include "cluster/launchers/container.h"

#include "base/secrets.h"
#include "cluster/launchers/launcher.h"

#include <QCryptographicHash>
#include <QDir>

namespace ringside {
namespace {

bool holdsSecret(const Variable &variable)
{
    return variable.value && !secretNamesIn(*variable.value).isEmpty();
}

/// An image may set any variable, so each is set or removed once more inside it. A secret stays off
/// the command line, where every user of the host could read it.
QStringList commandInside(const LaunchRequest &request)
{
    Variables open = request.variables;
    std::erase_if(open, holdsSecret);
    return withEnvironment(open, request.command);
}

LaunchRequest underApptainer(LaunchRequest request, const Container &container,
                             const QStringList &mounts)
{
    const QString program = runtimeNames.name(container.runtime);
    QStringList words = QStringList{program, u"exec"_s} + container.arguments;
    for (const QString &mount : mounts)
        words << u"-B"_s << mount;
    request.command = words + QStringList{container.image} + commandInside(request);
    for (const Variable &variable : Variables(request.variables)) {
        if (holdsSecret(variable))
            request.variables.push_back(
                {program.toUpper() + "ENV_"_L1 + variable.name, variable.value});
    }
    return request;
}

LaunchRequest underPyxis(LaunchRequest request, const Container &container, QStringList mounts,
                         const LaunchSite &site)
{
    if (request.launcher != &srunLauncher()) {
        const Invocation inner = request.invocation(site);
        request = {&srunLauncher(),
                   {.processes = 1,
                    .bindTo = u"none"_s,
                    .arguments = srunLauncher().spreadFlags(1, 1, {})},
                   inner.words,
                   overlaid(request.variables, inner.environment)};
    }
    for (QString &mount : mounts)
        mount = mount.contains(u':') ? mount : mount + u':' + mount;
    // pyxis takes an image for a file only if it begins with a dot or a slash.
    const bool isFile = !container.image.startsWith(u'/') && !container.image.startsWith(u'.')
                        && QFileInfo(QDir(site.folder), container.image).isFile();
    // With a name, the image is unpacked once in a job, and not for each run.
    const QByteArray name =
        QCryptographicHash::hash(container.image.toUtf8(), QCryptographicHash::Sha256)
            .first(4)
            .toHex();
    QStringList &flags = request.options.arguments;
    flags << "--container-image="_L1 + (isFile ? u"./"_s : QString()) + container.image
          << "--container-name=ringside-"_L1 + QString::fromLatin1(name)
          << "--container-mounts="_L1 + mounts.join(u',')
          << "--container-workdir="_L1 + site.folder;
    QStringList secrets;
    for (const Variable &variable : request.variables | std::views::filter(holdsSecret))
        secrets << variable.name;
    if (!secrets.isEmpty())
        flags << "--container-env="_L1 + secrets.join(u',');
    flags << container.arguments;
    request.command = commandInside(request);
    return request;
}

} // namespace

QStringList mountsOf(const LaunchRequest &request, const LaunchSite &site)
{
    const auto valueOf = [&](const QString &name) {
        const auto found = std::ranges::find(request.variables, name, &Variable::name);
        return found == request.variables.end() ? QString() : found->value.value_or(QString());
    };
    QStringList mounts =
        QStringList{site.folder} + request.options.container.value_or(Container()).mounts;
    // Any other plugin may well be a part of the image.
    if (const QString plugin = valueOf(u"NCCL_TUNER_PLUGIN"_s);
        plugin.contains(u"tuner-ringside")) {
        for (const QString &path : {plugin, valueOf(u"NCCL_TUNER_CONFIG_FILE"_s)}) {
            if (path.startsWith(u'/') && !path.startsWith(site.folder + u'/'))
                mounts << QFileInfo(path).path();
        }
    }
    mounts.removeDuplicates();
    return mounts;
}

LaunchRequest intoContainer(LaunchRequest request, const LaunchSite &site)
{
    const QStringList mounts = mountsOf(request, site);
    const std::optional<Container> container =
        std::exchange(request.options.container, std::nullopt);
    if (!container)
        return request;
    return container->runtime == Container::Runtime::Pyxis
               ? underPyxis(std::move(request), *container, mounts, site)
               : underApptainer(std::move(request), *container, mounts);
}

} // namespace ringside
