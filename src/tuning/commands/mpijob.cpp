#include "cli/terminal.h"
#include "tuning/commands/selection.h"
#include "tuning/editing/mpi_job.h"

namespace ringside {
namespace {

int runMpiJob(const Arguments &arguments, const Context & /*context*/)
{
    if (!arguments.has("image") || !arguments.has("volume"))
        return printError({.cause = Tr::tr("The image or the volume is not named."),
                           .fix = Tr::tr("Give --image and --volume.")},
                          WrongInput);
    const ConfigReading reading = readConfigToRun(configPathFrom(arguments));
    printIssues(reading.issues, stderr);
    if (!reading.config)
        return WrongInput;
    // The last part of a study has the most nodes.
    const Result<QString> manifest = mpiJobManifest(
        partsOf(*reading.config, overridesToRun(*reading.config)).back(),
        {arguments.has("name") ? arguments.text("name") : u"ringside"_s, arguments.text("image"),
         arguments.text("volume"),
         arguments.has("agent") ? arguments.text("agent") : u"/ringside/agent/ringside-agent"_s});
    if (!manifest)
        return printError(manifest.error(), WrongInput);
    arguments.has("json") ? printJson({{u"manifest"_s, *manifest}}) : print(*manifest);
    return Done;
}

} // namespace

Command mpiJobCommand()
{
    using enum Option::Kind;
    return {"mpijob",
            Tr::tr("Print an MPIJob that runs a config's session or scan on Kubernetes"),
            u"ringside mpijob --config config.yaml --image nccl-tests:2 --volume results"_s,
            {configOption(),
             {"--image", Tr::tr("The image of the pods, with MPI, sshd and the benchmark"), Value,
              "IMAGE"},
             {"--volume", Tr::tr("The claim of a volume that all pods can write"), Value, "CLAIM"},
             {"--name", Tr::tr("The name of the job and of its folder (default: ringside)"), Value,
              "NAME"},
             {"--agent", Tr::tr("The agent in the pod (default: /ringside/agent/ringside-agent)"),
              Value, "PATH"},
             jsonOption()},
            runMpiJob};
}

} // namespace ringside
