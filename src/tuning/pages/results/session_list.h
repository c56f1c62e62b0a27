#pragma once

#include "gui/kit/card_list.h"
#include "tuning/pages/results/open_files.h"

namespace ringside {

/// Lists the open sessions, each with its state, workload, runs and gain, and a box to tick for
/// comparing it.
class SessionList : public CardList
{
    Q_OBJECT

public:
    explicit SessionList(QWidget *parent = nullptr);

    /// Shows these sessions, without emitting a signal.
    void setSessions(const std::vector<OpenSession> &sessions, const SessionKey &current);

signals:
    void chosen(const SessionKey &key);
    void ticked(const SessionKey &key, bool compared);

private:
    std::vector<SessionKey> m_keys;
};

} // namespace ringside
