#include "cluster/launch.h"

#include "base/files.h"
#include "benchlog/failure.h"
#include "benchlog/run_judgement.h"
#include "cluster/node_list.h"

namespace ringside {

Result<LaunchRequest> resolved(LaunchRequest request, const PreparedHost &host,
                               const Allocation &allocation)
{
    if (request.options.excluded.isEmpty())
        return request;
    return listedNodes(request.options, host, allocation)
        .and_then([&](const NodeList &nodes) {
            return withoutExcluded(*request.launcher, request.options, nodes);
        })
        .map([&](const LauncherOptions &options) {
            request.options = options;
            return request;
        });
}

ProcessResult launch(const LaunchRequest &request, const PreparedHost &host,
                     const Allocation &allocation, const ProcessOptions &options)
{
    const Result<LaunchRequest> own = resolved(request, host, allocation);
    if (!own)
        return {.ending = ProcessResult::Ending::NotStarted, .startError = own.error().text()};
    return host.run(allocation.place(own->invocation(host.site), *own->launcher), options);
}

Result<QByteArray> launchForOutput(const LaunchRequest &request, const PreparedHost &host,
                                   const Allocation &allocation, const ProcessOptions &options)
{
    const ProcessResult result = launch(request, host, allocation, options);
    const QString output = decodeText(result.output);
    if (result.ending != ProcessResult::Ending::Exited || result.exitCode != 0) {
        const QString errors = decodeText(result.errors);
        const RunJudgement judgement =
            judgeRun({output, errors, result.exitCode, result.signal}, {});
        const bool isTold =
            result.ending == ProcessResult::Ending::Exited || recogniseFailure(output + errors);
        return fail({}, isTold ? judgement.reason : whyItFailed(result));
    }
    return result.output;
}

} // namespace ringside
