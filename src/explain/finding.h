#pragma once

#include "explain/job_log.h"

#include <QJsonObject>

#include <span>

namespace ringside::explain {

/// Says what is wrong with a job, or worth knowing, with the proof and the fix.
struct Finding {
    enum class Severity { Problem, Note };

    QString rule;
    Severity severity = Severity::Problem;
    QString cause; ///< This is one sentence.
    QString detail;
    QString fix;
    QString script;    ///< These are shell lines that make or check the fix, besides `variables`.
    Setting variables; ///< These make the fix, so it can be measured.
    /// A session that searches one of these may find the fix by itself.
    QStringList knobs;
    QStringList hosts;
    QList<int> ranks; ///< These are the ranks at fault, never those that wait for them.
    std::vector<Evidence> evidence;
    /// It is true if tuning with this fault would waste the session.
    bool stopsSessions = false;

    bool isProblem() const { return severity == Severity::Problem; }
    /// Returns the fix as lines for a shell, or an empty string if it is not of that kind.
    QString pasteable() const;
    void addEvidence(const std::vector<Evidence> &more);

    /// `sources` names the files of the evidence, which is left out without them.
    QJsonObject toJson(std::span<const LogSource> sources = {}) const;
    static Finding fromJson(const QJsonObject &json);
};
using Findings = std::vector<Finding>;

/// Returns text such as "a, b and 3 more".
QString briefList(const QStringList &names, qsizetype most = 4);
/// Returns text such as "2, 5-9".
QString briefRanks(const QList<int> &ranks);

} // namespace ringside::explain
