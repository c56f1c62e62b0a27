#pragma once

#include "gui/kit/card_list.h"
#include "tuning/pages/results/open_files.h"

namespace ringside {

/// The open sessions, each with its state, workload, runs and gain, and a box to compare it.
class SessionList : public CardList
{
    Q_OBJECT

public:
    explicit SessionList(QWidget *parent = nullptr);

    /// Emits nothing.
    void setSessions(const std::vector<OpenSession> &sessions, const SessionKey &current);

signals:
    void chosen(const SessionKey &key);
    void ticked(const SessionKey &key, bool compared);

private:
    std::vector<SessionKey> m_keys;
};

} // namespace ringside
