#pragma once

#include "base/problem.h"

#include <QStringList>

#include <algorithm>
#include <vector>

namespace ringside {

enum class Severity { Error, Warning };

/// A repair is a change to a config's text that mends one issue.
struct Repair {
    /// This is the word to replace with `text` on the issue's line. If it is empty, the key at
    /// `path` is set to `text`, or removed if `text` is null.
    QString word;
    QString text;
    QStringList path;
};

/// An issue is one error or warning about a config, with its repair if one is known.
struct ConfigIssue {
    Severity severity = Severity::Error;
    Problem problem;
    std::optional<Repair> repair;
};

/// Collects all the errors and warnings of a config, so that the user can mend them in one go.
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
    /// Gives the last issue a repair that replaces `word` with `text`, unless `text` is empty.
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
