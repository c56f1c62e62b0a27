#pragma once

#include "base/problem.h"
#include "store/overrides.h"

#include <QRegularExpression>

namespace ringside {

/// A factor is a part of the logs' paths that says how the runs differed, such as a version in the
/// name of a folder. It is ranked like a knob.
class Factor
{
public:
    /// The pattern is a regular expression. An empty one makes an import forget the factor.
    static Result<Factor> create(const QString &name, const QString &pattern);
    /// Reads NAME=PATTERN.
    static Result<Factor> parse(const QString &text);
    static std::vector<Factor> storedIn(const Overrides &overrides);

    const QString &name() const { return m_name; }
    const QString &pattern() const { return m_pattern; }
    /// Says whether it gives the runs' nodes or ranks, which are part of the workload.
    bool isScale() const { return m_name == u"nodes" || m_name == u"ranks"; }
    /// Returns the first group of the last match in the path, or a null string if nothing matches.
    QString valueIn(const QString &path) const;

private:
    QString m_name;
    QString m_pattern;
    QRegularExpression m_expression;
};

/// Returns a factor for each number or word that varies between the paths.
std::vector<Factor> factorsThatVary(const QStringList &paths);

} // namespace ringside
