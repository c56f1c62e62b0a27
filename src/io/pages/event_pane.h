#pragma once

#include "gui/kit/job.h"
#include "io/charts/trace_charts.h"

#include <QWidget>

class QPlainTextEdit;

namespace ringside {

class TimelineWidget;

/// An EventPane shows the timeline of a trace, and below it all that is known about the chosen
/// call. It belongs to the GUI thread.
class EventPane : public QWidget
{
public:
    EventPane();

    TimelineWidget *widget() const { return m_widget; }
    const TimelinePtr &timeline() const { return m_timeline; }
    /// Builds the lanes, unless it has them, and then calls `ready`.
    void display(const io::AnalysisPtr &analysis, const std::function<void()> &ready = [] {});

private:
    void inspect(const QString &description, qint64 item);

    TimelineWidget *m_widget;
    QPlainTextEdit *m_call;
    TimelinePtr m_timeline;
    io::LayeringPtr m_layering;
    QStringList m_files;
    Job m_building;
    Job m_inspecting;
};

} // namespace ringside
