#pragma once

#include "tuning/analysis/review.h"
#include "tuning/search/importance.h"

// These functions make the sentences that the terminal, the window and reports share. All are plain
// text.
namespace ringside {

using Facts = std::vector<std::pair<QString, QString>>;
/// Returns what the session ran on and how it went, as labels and values.
Facts describeSession(const Review &review);

/// Formats a value of the objective. An import's geometric mean is named, because it stands beside
/// a plateau that may be a hundred times as high.
QString formatScore(const WorkloadRuns &history, std::optional<double> value);
/// Returns "higher is better" or "lower is better".
QString describeDirection(Direction direction);
/// Returns text such as "A=1 B=2", or "Defaults" for an empty setting.
QString describeSetting(const Setting &setting);
QString describeValue(const QString &knobValue);
QString describeFailureTitle(const FailureGroup &group);
/// Returns text such as "Goes with NCCL_ALGO=Tree (5 of its 6 runs).", or an empty string.
QString describeSuspects(const FailureGroup &group);
/// Returns why the importance cannot be measured or trusted, or an empty string.
QString importanceCaveat(const Importance &importance);
QString phaseTitle(Phase phase);
QString formatShare(double share);
/// Returns text such as "95 % CI +9.1 to +15.8 %".
QString describeInterval(const Gain::Interval &interval);

/// Gives short names to the settings of a session, by leaving out what most of them have in common.
/// Where none has more than four values, each is named in full.
class SettingNames
{
public:
    explicit SettingNames(const SessionReviews &reviews);
    QString operator()(const Setting &setting) const;
    /// Returns the name of a run's setting or, if that is unknown, of its file.
    QString operator()(const Session &session, const Run &run) const;
    /// Returns the values that the names leave out.
    const Setting &common() const { return m_common; }

private:
    QStringList m_knobs;
    Setting m_common;
};

} // namespace ringside
