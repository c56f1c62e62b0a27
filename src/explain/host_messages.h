#pragma once

#include "explain/job_log.h"

namespace ringside::explain {

/// Holds one line while it is read. Its evidence is made only if it is kept.
struct CurrentLine {
    std::string_view whole;
    int source = 0;
    qint64 number = 0;

    Evidence evidence() const;
};

/// Reads the INFO messages in which a rank describes its host and its connections.
class HostMessages
{
public:
    HostMessages(JobLog &log, HostLog &host, const DebugLine &debug, const CurrentLine &line)
        : m_log(log), m_host(host), m_debug(debug), m_line(line)
    {
    }

    /// Reads "Channel 00/0 : 0[0] -> 8[0] [send] via NET/IB/3/GDRDMA" and its like.
    void readConnection();
    /// Reads any other message. `pciRate` carries a NIC's PCIe link to the line of its port.
    void readOther(double &pciRate);

private:
    void note(Sign sign);
    void addLink(const Link &link, Transport transport);
    void readNetConnection(TextCursor cursor, bool sends);
    bool readNet(std::string_view text);
    void readNicList(TextCursor cursor);
    void readPlugin(std::string_view text);
    void readGraph(std::string_view text, double &pciRate);
    bool readSetUp(std::string_view text);
    void readDistance(TextCursor cursor);
    void readVariable(std::string_view text);

    JobLog &m_log;
    HostLog &m_host;
    const DebugLine &m_debug;
    const CurrentLine &m_line;
};

} // namespace ringside::explain
