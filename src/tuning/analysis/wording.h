#pragma once

#include "tuning/analysis/review.h"
#include "tuning/search/importance.h"

// The sentences that the terminal, the window and reports share. All are plain text.
namespace ringside {

using Facts = std::vector<std::pair<QString, QString>>;
/// What the session ran on and how it went, as labels and values.
Facts describeSession(const Review &review);

/// "higher is better"
QString describeDirection(Direction direction);
/// "A=1 B=2", or "Defaults".
QString describeSetting(const Setting &setting);
QString describeValue(const QString &knobValue);
QString describeFailureTitle(const FailureGroup &group);
/// "Mostly with NCCL_ALGO=Tree (5 of its 6 runs)", or nothing.
QString describeSuspects(const FailureGroup &group);
/// Why the importance cannot be told or trusted, or nothing.
QString importanceCaveat(const Importance &importance);
QString phaseTitle(Phase phase);
QString formatShare(double share);
/// "95 % CI +9.1 to +15.8 %"
QString describeInterval(const Gain::Interval &interval);

/// Names for the settings of a session that leave out what most of them have in common.
class SettingNames
{
public:
    explicit SettingNames(const SessionReviews &reviews);
    QString operator()(const Setting &setting) const;

private:
    QStringList m_knobs;
    Setting m_common;
};

} // namespace ringside
