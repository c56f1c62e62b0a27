#pragma once

#include "base/problem.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace ringside {

enum class Severity { Error, Warning };

/// A change to a config that mends a finding.
struct Repair {
    /// The word to replace on the finding's line. Without one, `path` is set to `text`, or
    /// removed if that is null.
    QString word;
    QString text;
    QStringList path;
};

struct ConfigIssue {
    Severity severity = Severity::Error;
    Problem problem;
    std::optional<Repair> repair;
};

/// All that is wrong with a config, so that it can be mended in one go.
struct ConfigIssues {
    std::vector<ConfigIssue> all;

    void error(qint64 line, const QString &cause, const QString &fix)
    {
        all.push_back({Severity::Error, {{}, line, cause, fix}});
    }
    void warn(qint64 line, const QString &cause, const QString &fix)
    {
        all.push_back({Severity::Warning, {{}, line, cause, fix}});
    }
    /// For the last finding, unless there is no `text` to put in the word's place.
    void offer(const QString &word, const QString &text)
    {
        if (!text.isEmpty())
            all.back().repair = {word, text};
    }
    bool hasErrors() const
    {
        return std::ranges::count(all, Severity::Error, &ConfigIssue::severity) > 0;
    }
};

} // namespace ringside
