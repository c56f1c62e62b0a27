#include "tuning/session/live_state_publisher.h"

namespace ringside {

LiveStatePublisher::LiveStatePublisher(QString database, SessionObserver &observer)
    : m_database(std::move(database)), m_observer(observer)
{
}

void LiveStatePublisher::announce(LiveState::Activity activity, const QString &note)
{
    if (!note.isEmpty() && note != m_state.note)
        m_observer.remark(note);
    m_state.activity = activity;
    m_state.note = note;
    publish();
}

void LiveStatePublisher::addOutput(qint64 runId, const QByteArray &bytes)
{
    if (std::exchange(m_printingRun, runId) != runId) {
        const bool startsLine = m_state.output.isEmpty() || m_state.output.endsWith(u'\n');
        m_state.addOutput((startsLine ? QString() : u"\n"_s) + Tr::tr("── Run %1 ──").arg(runId)
                          + u'\n');
    }
    m_state.addOutput(QString::fromUtf8(bytes));
}

void LiveStatePublisher::publish()
{
    if (m_state == m_published
        || (!m_next.hasExpired() && m_state.activity == m_published.activity))
        return;
    writeLiveState(m_database, m_state);
    m_published = m_state;
    m_next.setRemainingTime(250);
}

void LiveStatePublisher::close(LiveState::Activity activity, const QString &note)
{
    m_state.runs.clear();
    m_state.activity = activity;
    m_state.note = note;
    writeLiveState(m_database, m_state);
}

} // namespace ringside
