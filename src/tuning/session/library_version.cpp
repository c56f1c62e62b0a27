#include "tuning/session/library_version.h"

namespace ringside {

bool needsVersion(const WorkloadRuns &history)
{
    const CollectiveScope scope = scopeOf(history);
    return scope.syntax == CollectiveScope::Syntax::Unknown && !scope.forcesAll
           && std::ranges::any_of(history.variables({}), CollectiveScope::concerns,
                                  &Variable::name);
}

Variables versionRequest(const WorkloadRuns &history)
{
    if (history.session.info.knobs.contains(u"NCCL_DEBUG"))
        return {};
    Variables request = {{u"NCCL_DEBUG"_s, u"VERSION"_s}};
    if (const QString file = u"NCCL_DEBUG_FILE"_s;
        std::ranges::count(history.sample.environment, file, &Variable::name) > 0)
        request.push_back({file, std::nullopt});
    return request;
}

QString versionIn(const RunDetails &details)
{
    static const QRegularExpression version(uR"(\b([NR]CCL) version\s*:?\s*(\d+\.\d\S*))"_s);
    const QRegularExpressionMatch match = version.match(details.output + details.errors);
    return match.hasMatch() ? match.captured(1) + u' ' + match.captured(2) : QString();
}

} // namespace ringside
