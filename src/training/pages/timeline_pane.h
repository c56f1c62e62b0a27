#pragma once

#include "gui/kit/job.h"
#include "training/charts/job_timeline.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace ringside {

class TextTable;
class TimelineWidget;

/// Shows a job's timeline, with a search for events and the arguments of the chosen one.
class TimelinePane : public QWidget
{
public:
    explicit TimelinePane(steps::JobStepsPtr job);

    /// Lays the timeline out if that has not been done, and then calls `ready`.
    void display(const std::function<void()> &ready = [] {});
    /// Zooms to times of a rank, and chooses an event if there is one.
    void showScene(int rank, steps::Interval times, std::optional<quint32> item);
    /// Returns the times in view, once there is a timeline.
    std::optional<std::pair<double, double>> times() const;

private:
    void choose(qint64 given);
    void search();
    void goToMatch(int direction);

    steps::JobStepsPtr m_job;
    training::JobTimelinePtr m_lanes;
    TimelineWidget *m_widget;
    QLineEdit *m_search;
    QLabel *m_count;
    TextTable *m_arguments;
    std::vector<quint32> m_matches;
    std::ptrdiff_t m_match = -1;
    Job m_building;
    Job m_searching;
    Job m_inspecting;
};

} // namespace ringside
