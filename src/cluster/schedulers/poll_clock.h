#pragma once

#include <QDeadlineTimer>

namespace ringside {

/// Says when to ask a scheduler again. It serves everyone, so it is asked less and less often.
class PollClock
{
public:
    bool isDue()
    {
        if (!m_next.hasExpired())
            return false;
        m_interval = std::min<std::chrono::milliseconds>(m_interval * 2, std::chrono::minutes(1));
        m_next.setRemainingTime(m_interval);
        return true;
    }

private:
    std::chrono::milliseconds m_interval = std::chrono::seconds(1);
    QDeadlineTimer m_next{m_interval};
};

} // namespace ringside
