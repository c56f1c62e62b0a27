#include "io/pages/event_pane.h"

#include "gui/kit/controls.h"
#include "render/timeline_widget.h"
#include "trace/trace_reader.h"

namespace ringside {

EventPane::EventPane() : m_widget(new TimelineWidget), m_call(codeView())
{
    m_call->setAccessibleName(Tr::tr("The chosen call"));
    m_call->setPlaceholderText(Tr::tr("Click a call for its arguments. Drag to analyse a stretch "
                                      "of time, and press F to zoom to it. W, A, S and D move."));
    m_call->setFixedHeight(4 * fontMetrics().height() + 8);
    setLayout(column({Stretched{m_widget}, m_call}, 4));
    connect(m_widget, &TimelineWidget::spanChosen, this, &EventPane::inspect);
}

void EventPane::display(const io::AnalysisPtr &analysis, const std::function<void()> &ready)
{
    const io::Selection &selection = analysis->question.selection;
    if (analysis->layering == m_layering && selection.files == m_files) {
        m_building.cancel();
        return ready();
    }
    m_building.start(
        Tr::tr("Laying out the timeline"),
        [analysis](const Progress &progress) {
            return io::timelineOf(analysis->layering, analysis->question.selection.files, progress);
        },
        [this, analysis, ready](const TimelinePtr &timeline) {
            std::tie(m_timeline, m_layering, m_files) =
                std::tie(timeline, analysis->layering, analysis->question.selection.files);
            m_widget->setTimeline(timeline ? timeline : std::make_shared<Timeline>());
            if (!timeline)
                m_call->setPlainText(
                    Tr::tr("The trace is too large for a timeline. Open some of its files."));
            ready();
        });
}

void EventPane::inspect(const QString &description, qint64 item)
{
    const QString text = description.split(u'\n').join(u"  ·  "_s);
    m_call->setPlainText(text);
    m_inspecting.cancel();
    if (item < 0)
        return;
    m_inspecting.start(
        Tr::tr("Looking up the call"),
        [trace = m_layering->trace, item](const Progress &progress) {
            const auto event = io::eventOf(*trace, quint32(item));
            return io::argumentsAt(*trace, event[io::SourceId], event[io::Place], progress);
        },
        [this, text](const QString &arguments) { m_call->setPlainText(text + u'\n' + arguments); });
}

} // namespace ringside
