#pragma once

#include "base/problem.h"

#include <algorithm>
#include <vector>

namespace ringside {

enum class Severity { Error, Warning };

struct Finding {
    Severity severity = Severity::Error;
    Problem problem;
};

/// All that is wrong with a config, so that it can be mended in one go.
struct Findings {
    std::vector<Finding> all;

    void error(qint64 line, const QString &cause, const QString &fix)
    {
        all.push_back({Severity::Error, {{}, line, cause, fix}});
    }
    void warn(qint64 line, const QString &cause, const QString &fix)
    {
        all.push_back({Severity::Warning, {{}, line, cause, fix}});
    }
    bool hasErrors() const
    {
        return std::ranges::count(all, Severity::Error, &Finding::severity) > 0;
    }
};

} // namespace ringside
