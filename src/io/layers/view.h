#pragma once

#include "io/layers/layering.h"

// This file computes DFAnalyzer's views, which have a row for each period, process, file and so on.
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
/// DFAnalyzer's names come first, and shorter aliases follow.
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

/// GroupStatistics describe one Layering::Group in one row of a view, across its threads.
struct GroupStatistics {
    enum Measure { Time, Count, Size, Ops, Bandwidth, Intensity, MeasureCount };
    enum Statistic { Sum, Least, Most, Mean, Deviation, StatisticCount };

    int row = 0;
    std::array<std::array<double, StatisticCount>, MeasureCount> overThreads{};
    /// These are the statistics of single calls' times and sizes. Their Sum entry is the sum of
    /// squares.
    std::array<std::array<double, StatisticCount>, 2> overCalls{};
    std::array<double, SizeClasses> transfers{};
    std::array<double, 3> distinct{}; ///< These count the distinct files, threads and periods.
};

/// LayerTotals hold one layer's figures for DFAnalyzer's summary and breakdown tables.
struct LayerTotals {
    double seconds = 0;
    double ops = 0;
    double bytes = 0;
    double dataOps = 0;
    double unoverlappedSeconds = 0;
    double unoverlappedOps = 0;
    double unoverlappedBytes = 0;
};

/// A View holds a trace's figures as DFAnalyzer computes them for one kind of row.
struct View {
    ViewType type = ViewType::TimeRange;
    double granularity = 1;
    std::vector<LayerTotals> totals; ///< There is one entry for each layer.

    // The members below are filled only if the view was made with its columns.
    std::vector<qint64> keys;
    QStringList labels;
    std::vector<std::vector<GroupStatistics>> statistics; ///< There is one list for each group.
};

struct ViewRequest {
    ViewType type = ViewType::TimeRange;
    double granularity = 1; ///< This is the length of a period in seconds.
    /// This is the tracer's interval for aggregates in seconds, which a trace does not record.
    double aggregateInterval = 5;
    bool withColumns = false;
};
/// Computes a view of the selected events. The result is empty if it is cancelled.
std::optional<View> makeView(const Layering &layering, const Selection &selection,
                             const ViewRequest &request, const Progress &progress);

} // namespace ringside::io
