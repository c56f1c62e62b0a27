#include "cluster/launch.h"

#include "base/files.h"
#include "benchlog/failure.h"
#include "benchlog/run_judgement.h"

namespace ringside {

ProcessResult launch(const LaunchRequest &request, const PreparedHost &host,
                     const Allocation &allocation, const ProcessOptions &options)
{
    return host.run(allocation.place(request.invocation(host.site), *request.launcher), options);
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
