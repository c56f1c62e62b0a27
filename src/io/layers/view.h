#pragma once

#include "io/layers/layering.h"

// DFAnalyzer's views: a row for each period, process, file and so on.
namespace ringside::io {

enum class ViewType {
    TimeRange,
    Process,
    Host,
    File,
    Directory,
    FilePattern,
    Epoch,
    Step,
    Window,
    ProcessId,
    ThreadId
};
/// Upstream's names, and then shorter ones.
inline constexpr Names<ViewType, 17> viewNames{{{{ViewType::TimeRange, "time_range"},
                                                 {ViewType::Process, "proc_name"},
                                                 {ViewType::Host, "host_name"},
                                                 {ViewType::File, "file_name"},
                                                 {ViewType::Directory, "file_dir"},
                                                 {ViewType::FilePattern, "file_pattern"},
                                                 {ViewType::Epoch, "epoch"},
                                                 {ViewType::Step, "step"},
                                                 {ViewType::Window, "window"},
                                                 {ViewType::ProcessId, "proc_id"},
                                                 {ViewType::ThreadId, "thread_id"},
                                                 {ViewType::TimeRange, "time"},
                                                 {ViewType::Process, "process"},
                                                 {ViewType::Host, "host"},
                                                 {ViewType::File, "file"},
                                                 {ViewType::Directory, "directory"},
                                                 {ViewType::FilePattern, "pattern"}}}};
QString viewTitle(ViewType type);
bool isTemporal(ViewType type);

inline constexpr double Missing = std::numeric_limits<double>::quiet_NaN();
inline constexpr std::size_t SizeClasses = 12;

/// One group in one row, across its threads.
struct GroupStatistics {
    enum Measure { Time, Count, Size, Ops, Bandwidth, Intensity, MeasureCount };
    enum Statistic { Sum, Least, Most, Mean, Deviation, StatisticCount };

    int row = 0;
    std::array<std::array<double, StatisticCount>, MeasureCount> overThreads{};
    /// Of time and of size. Their Sum is of squares.
    std::array<std::array<double, StatisticCount>, 2> overCalls{};
    std::array<double, SizeClasses> transfers{};
    std::array<double, 3> distinct{}; ///< Files, threads and periods.
};

/// A layer in DFAnalyzer's two tables.
struct LayerTotals {
    double seconds = 0;
    double ops = 0;
    double bytes = 0;
    double dataOps = 0;
    double unoverlappedSeconds = 0;
    double unoverlappedOps = 0;
    double unoverlappedBytes = 0;
};

struct View {
    ViewType type = ViewType::TimeRange;
    double granularity = 1;
    std::vector<LayerTotals> totals; ///< By layer.

    // These only with their columns.
    std::vector<qint64> keys;
    QStringList labels;
    std::vector<std::vector<GroupStatistics>> statistics; ///< By group.
};

struct ViewRequest {
    ViewType type = ViewType::TimeRange;
    double granularity = 1;       ///< Seconds.
    double aggregateInterval = 5; ///< The tracer's setting, which a trace does not record.
    bool withColumns = false;
};
/// Empty if cancelled.
std::optional<View> makeView(const Layering &layering, const Selection &selection,
                             const ViewRequest &request, const Progress &progress);

} // namespace ringside::io
