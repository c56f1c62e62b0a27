#pragma once

#include "store/records.h"

#include <QHash>

namespace ringside {

/// Fills a Session so that equal texts share their memory.
class SessionBuilder
{
public:
    explicit SessionBuilder(Session &session) : m_session(session) {}

    QString shared(QStringView text);
    void setKnob(Run &run, QStringView name, QStringView value);
    void setMetric(Run &run, QStringView name, double value);
    void setWorkload(Run &run, const Workload &workload);
    void add(const NewRun &added);

private:
    Session &m_session;
    QHash<QStringView, QString> m_texts; ///< Each key is a view of its own value.
    /// These are the first few values of each knob, which are quicker to search than the hash.
    std::vector<std::vector<QString>> m_firstValues;
};

} // namespace ringside
