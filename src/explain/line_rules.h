#pragma once

#include "explain/finding.h"

#include <QRegularExpression>

namespace ringside::explain {

/// A line rule makes a finding of any line that matches it; see docs/health.md.
struct LineRule {
    enum class Lines { Warnings, Info, Program };

    Lines lines = Lines::Warnings;
    /// A line must have this text. That is quick to check, so the pattern is tried on few lines.
    std::string contains;
    QRegularExpression pattern;
    bool needsSeveralNodes = false;
    /// It is true if such a line mostly follows from another fault.
    bool isConsequence = false;
    Finding finding; ///< In its texts, {1} stands for the pattern's first group, and so on.
};

struct LineRules {
    std::vector<LineRule> rules; ///< Of several rules with one name, the first that matches counts.
    std::vector<QRegularExpression> harmless;

    static const LineRules &bundled();
    /// Returns the rules of these files, those of the user's own file, and then the bundled ones.
    static Result<LineRules> load(const QStringList &paths = {});
    static Result<LineRules> parse(const QString &text, const QString &path);
};

QString userRulesPath();

} // namespace ringside::explain
