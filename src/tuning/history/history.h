#pragma once

#include "base/progress.h"
#include "store/records.h"
#include "tuning/history/level_shifts.h"

#include <list>
#include <memory>

namespace ringside {

/// Holds what one workload measured at one time.
struct TrendPoint {
    qint64 timeMs = 0;
    std::optional<double> value; ///< It is the median of the runs, and empty if none worked.
    /// This is a second view of the same curve; see Trend::secondMetric. It is NaN without one.
    double second = std::nan("");
    const Session *session = nullptr;
    std::vector<qint64> runIds;
    const Run *failed = nullptr;          ///< This is its first run that failed.
    const Measurement *details = nullptr; ///< Only measurements have them.
    QString variant;                      ///< This names its config or, in an import, its setting.
    bool isStray = false;

    QDateTime time() const { return QDateTime::fromMSecsSinceEpoch(timeMs); }
};

/// Describes a lasting change of a workload's speed.
struct TrendChange {
    struct AtSize {
        qint64 size = 0;
        double percent = 0; ///< This is the change of speed, so below 0 is slower.
        double margin = 0;  ///< This is half the width of the 95 % interval of its logarithm.
    };

    std::size_t at = 0; ///< This is the index of the first changed point.
    QString metric;
    double before = 0;
    double after = 0;
    /// These three are the change of the metric and its 95 % interval.
    double percent = 0;
    double low = 0;
    double high = 0;
    bool isDrop = false;   ///< It is true if the workload got slower.
    bool persists = false; ///< It is true for a drop that has not been made up since.
    std::vector<AtSize> sizes;
    QStringList circumstances; ///< These say what else changed then.
};

/// Holds the measurements of one workload over time, and what they show.
struct Trend {
    /// The usual range holds 95 % of the points of one level.
    struct Range {
        std::size_t first = 0;
        double usual = 0;
        double low = 0;
        double high = 0;
    };

    Workload workload;
    QString name;
    QString metric;
    /// A score of the largest size misses a drop at small sizes, and an average may hide one at
    /// the largest. So the other of the two is watched as well, where the runs have it.
    QString secondMetric;
    Direction direction = Direction::Maximise;
    std::vector<TrendPoint> points;
    std::vector<Range> ranges;
    std::vector<TrendChange> changes;
    /// It is true if others are still measured and this is not, so that it fails no gate.
    bool isRetired = false;

    QString unit() const { return metricUnit(metric); }
    /// Says whether these are logs with one and the same date, as after they were copied.
    bool lacksOrder() const;
    /// Returns the latest drop that has not been made up, or null.
    const TrendChange *standingDrop() const;
    bool hasProblem() const { return !isRetired && (standingDrop() || points.back().failed); }
};

/// Holds the trends in some results files; see docs/history.md.
struct History {
    QStringList paths;
    std::vector<Trend> trends;
    /// The points refer to these two.
    std::list<Session> sessions;
    std::list<Measurement> measurements;

    bool hasProblem() const;
};
using HistoryPtr = std::shared_ptr<const History>;

/// Reads measurements, imported runs, and the baselines of tuned sessions. Those from before
/// `since` are left out, if that is valid.
Result<HistoryPtr> readHistory(const QStringList &paths, const QDateTime &since = {},
                               const Progress &progress = noProgress);

} // namespace ringside
