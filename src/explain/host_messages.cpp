#include "explain/host_messages.h"

#include "base/secrets.h"

namespace ringside::explain {
namespace {

/// No host has more of anything that is listed here, so a damaged log cannot fill the memory.
constexpr std::size_t MostPerHost = 1024;
constexpr std::size_t LongestEvidence = 600;

template<typename Set>
void insertText(Set &set, std::string_view text)
{
    const auto isSame = [&](const QString &known) {
        return known == QLatin1StringView(text.data(), qsizetype(text.size()));
    };
    if (!text.empty() && text.size() < 80 && set.size() < 64 && std::ranges::none_of(set, isSame))
        set.insert(textOf(text));
}

/// Reads "3" or "3[b000]", and returns what is in the brackets.
int gpuOfRank(TextCursor &cursor)
{
    cursor.number();
    if (!cursor.take("["))
        return -1;
    const auto gpu = int(cursor.number<qint64>(16) & 0x7fff'ffff);
    cursor.expect("]");
    return gpu;
}

/// Says whether the rest of a connection's line is whole. Another process may have overwritten it.
bool endsProperly(std::string_view suffixes)
{
    const std::string_view own = suffixes.substr(0, suffixes.find(" comm 0x"));
    return own.empty()
           || ((own.front() == '/' || own.front() == '(') && !hasText(own, " ")
               && !hasText(own, ":") && !own.ends_with('/')
               && (!hasText(own, "/G") || hasText(own, "/GDRDMA")));
}

} // namespace

Evidence CurrentLine::evidence() const
{
    // A warning's source path may be long, so the start gives way before the message does.
    const std::size_t message = std::min(whole.rfind("NCCL WARN"), whole.size());
    const std::string_view head = whole.substr(
        0, std::min<std::size_t>(message, message < whole.size() ? 120 : LongestEvidence));
    const QString text = textOf(head) + (head.size() < message ? u"… "_s : QString())
                         + textOf(whole.substr(message, LongestEvidence));
    return {source, number,
            (text.contains(u'=') || text.contains(u'@') ? withoutSecrets(text) : text).trimmed()};
}

void HostMessages::note(Sign sign)
{
    if (Evidence &first = m_host.signs.at(std::size_t(sign)); !first)
        first = m_line.evidence();
}

void HostMessages::addLink(const Link &link, Transport transport)
{
    if (m_host.links.size() >= MostPerHost)
        return;
    Transport &best = m_host.links.try_emplace(link, transport).first->second;
    best = std::min(best, transport);
}

void HostMessages::readConnection()
{
    TextCursor cursor(m_debug.text);
    const int from = gpuOfRank(cursor.seek(" : "));
    const int to = gpuOfRank(cursor.expect(" -> "));
    const bool receives = cursor.take(" [receive]");
    cursor.take(" [send]");
    if (!cursor.expect(" via "))
        return;
    if (m_host.gpuNumbers.size() < MostPerHost)
        m_host.gpuNumbers.try_emplace(receives ? to : from, m_debug.device);
    if (cursor.take("NET/"))
        return readNetConnection(cursor, !receives);
    const bool isShared = cursor.take("SHM") || cursor.take("direct shared memory");
    if (!isShared && !cursor.take("P2P/"))
        return insertText(m_log.transports, cursor.take("COLLNET/") ? "COLLNET" : "");
    insertText(m_log.transports, isShared ? "SHM" : "P2P");
    if (isShared)
        note(Sign::SharedMemory);
    addLink({m_debug.device, to}, isShared ? Transport::SharedMemory : Transport::P2p);
}

void HostMessages::readNetConnection(TextCursor cursor, bool sends)
{
    const std::string_view rest = cursor.rest();
    const std::string_view name = cursor.until("/");
    const int nic = cursor.expect("/").number();
    if (!cursor || !endsProperly(cursor.rest()) || hasText(name, ":")) {
        ++m_log.tornLines;
        return;
    }
    const bool hasGdr = hasText(cursor.rest(), "/GDRDMA");
    insertText(m_log.transports, {rest.data() - 4, name.size() + 4});
    ++m_log.netLines;
    m_log.netLinesWithGdr += hasGdr ? 1 : 0;
    const bool isSocket = name == "Socket";
    note(isSocket ? Sign::SocketConnection
                  : (hasGdr ? Sign::GdrConnection : Sign::PlainConnection));
    addLink({m_debug.device, nic, true, sends},
            isSocket ? Transport::Socket : (hasGdr ? Transport::Gdr : Transport::Rdma));
}

void HostMessages::readNicList(TextCursor cursor)
{
    if (!m_host.nics.empty() && !m_log.tornLines)
        return;
    std::vector<Nic> nics;
    for (TextCursor entry = cursor; entry.seek("]") && nics.size() < MostPerHost;) {
        TextCursor own = entry;
        const std::string_view name = own.until(": ");
        own.expect(":").number();
        if (const std::string_view kind = own.expect("/").until(" /;");
            kind == "IB" || kind == "RoCE")
            nics.push_back({textOf(name), textOf(kind)});
    }
    if (nics.empty())
        return note(Sign::NoNics);
    // A list that lacks its end was torn.
    if (nics.size() > m_host.nics.size() && hasText(cursor.rest(), "OOB")) {
        m_host.nics = std::move(nics);
        m_host.signs.at(std::size_t(Sign::NicList)) = m_line.evidence();
    }
}

void HostMessages::readPlugin(std::string_view text)
{
    TextCursor cursor(text);
    if (hasText(text, "Selected Provider is ") || hasText(text, "Selected provider is "))
        insertText(m_log.providers, cursor.seek("rovider is ").until(" ,"));
    else if (cursor.seek("Setting NCCL_"))
        insertText(m_log.setByPlugin, "NCCL_" + std::string(cursor.until(" =")));
    else if (hasText(text, "nitialization failed") || hasText(text, "No eligible providers"))
        note(Sign::PluginFailed);
}

bool HostMessages::readNet(std::string_view text)
{
    TextCursor cursor(text);
    if (!cursor.take("NET/"))
        return false;
    if (cursor.take("IB : Using")) {
        readNicList(cursor);
    } else if (cursor.take("IB : GPU Direct RDMA ") || hasText(text, "GPU Direct RDMA ")) {
        m_log.showsNet = true;
        note(hasText(text, "Disabled") ? Sign::NicWithoutGdr : Sign::NicWithGdr);
    } else if (cursor.take("IB : Made virtual device [")) {
        const int index = cursor.number();
        const int megabits = cursor.seek(" speed=").number();
        const int ports = cursor.expect(" ndevs=").number();
        if (cursor && m_host.nicGbps.size() < MostPerHost)
            m_host.nicGbps.try_emplace(index, megabits / 1000.0);
        m_host.mergesNics = m_host.mergesNics || ports > 1;
    } else if (cursor.take("IB : No device found")) {
        note(Sign::NoNics);
    } else if (cursor.take("Socket : Using") && m_host.socketInterfaces.isEmpty()) {
        note(Sign::SocketList);
        while (cursor.seek("]") && m_host.socketInterfaces.size() < 64)
            m_host.socketInterfaces << textOf(cursor.until(":"));
        m_host.socketInterfaces.removeDuplicates();
    } else if (cursor.take("OFI")) {
        readPlugin(text);
    } else if (cursor.take("Plugin")
               && (hasText(text, "No plugin found") || hasText(text, "Could not find")
                   || hasText(text, "Using internal"))) {
        note(Sign::PluginMissing);
    }
    return true;
}

/// Reads a line of the topology that the GRAPH subsystem prints, such as "+ NVL[240.0] - NVS/0".
void HostMessages::readGraph(std::string_view text, double &pciRate)
{
    TextCursor cursor(text);
    const std::string_view kind = cursor.seek("+ ").until("[");
    const auto rate = cursor.expect("[").number<double>();
    if (!cursor.expect("] - ") || !(rate >= 0 && rate < 1e5))
        return;
    m_log.showsGraph = true;
    if (kind == "NVL" && !cursor.rest().starts_with("CPU") && m_host.nvLinks.size() < MostPerHost) {
        const bool toSwitch = cursor.take("NVS");
        if (NvLink &link = m_host.nvLinks[{rate, toSwitch}]; !link.evidence)
            link = {rate, toSwitch, m_line.evidence()};
    } else if (kind == "PCI") {
        pciRate = rate;
        if (rate < 1)
            note(Sign::SlowPci);
    } else if (kind == "NET" && cursor.take("NET/")) {
        // Later releases put the number of the system before that of the NIC.
        int index = cursor.number(16);
        index = cursor.take("-") ? cursor.number(16) : index;
        if (cursor && m_host.nicGbps.size() < MostPerHost) {
            m_host.nicGbps.try_emplace(index, 8 * rate);
            m_host.nicPciRates.try_emplace(index, pciRate);
        }
    }
}

bool HostMessages::readSetUp(std::string_view text)
{
    TextCursor cursor(text);
    if (cursor.take("Using network ")) {
        note(Sign::Network);
        if (!hasText(text, ":"))
            insertText(m_host.networks, cursor.rest());
    } else if (cursor.take("Bootstrap") && cursor.seek(": Using ")) {
        cursor.take("[0]");
        const std::string_view name = cursor.until(": ");
        if (const std::string_view address = cursor.expect(":").until("<");
            cursor.take("<") && m_host.interface.isEmpty()) {
            m_host.interface = textOf(name);
            m_host.address = textOf(address);
            note(Sign::Bootstrap);
        }
    } else if (cursor = TextCursor(text);
               cursor.take("Setting affinity for GPU ")
               || cursor.take("ncclTopoGetCpuAffinity: Affinity for GPU ")
               || cursor.take("Affinity for GPU ")) {
        const int gpu = cursor.number();
        const bool isList = cursor.take(" is ");
        const std::string_view cores = (isList ? cursor : cursor.expect(" to ")).until(".");
        if (cursor && !cores.empty()
            && cores.find_first_not_of("0123456789abcdef,-") == std::string_view::npos
            && m_host.affinities.size() < MostPerHost) {
            // A trailing comma marks a list, since a lone "12" may otherwise be a mask.
            m_host.affinities.try_emplace({gpu, textOf(m_debug.process)},
                                          textOf(cores) + (isList ? ","_L1 : ""_L1));
            note(Sign::Affinity);
        }
    } else if (cursor.take("Connected all rings") && endsWith(text, "GDR 0")) {
        note(Sign::RingWithoutGdr);
    } else if (startsWith(text, "=== System") && TextCursor(text).seek(" total")) {
        cursor.seek(" total").seek(" ");
        if (const auto rate = cursor.number<double>(); cursor.take(" ===") && rate < 1e5)
            m_host.innerRate = std::max(m_host.innerRate, rate);
    } else {
        return false;
    }
    return true;
}

void HostMessages::readVariable(std::string_view text)
{
    TextCursor cursor(text);
    const std::string_view name = cursor.until(" ");
    const bool isDirect = cursor.take(" set by environment to ");
    if (!(isDirect || cursor.take(" set to ")) || m_host.variables.size() >= MostPerHost
        || name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_")
               != std::string_view::npos)
        return;
    std::string_view value = cursor.rest().substr(0, LongestEvidence);
    value.remove_suffix(value.ends_with('.') ? 1 : 0);
    std::map<QString, ReportedValue> &values = m_host.variables[textOf(name)];
    if (values.size() >= 16)
        return;
    // The other form may give the value as NCCL understood it, so it counts for less.
    ReportedValue &reported = values[textOf(value)];
    reported.reports += isDirect ? 2 : 1;
    if (!reported.evidence)
        reported.evidence = m_line.evidence();
}

void HostMessages::readDistance(TextCursor cursor)
{
    const int distance = cursor.seek("(distance ").number();
    const int limit = cursor.expect(" > ").number();
    // The way through one CPU is 6 where the usual limit is 4 or less, and 8 in later releases.
    const bool isOnOtherCpu = cursor && distance > (limit <= 4 ? 6 : 8);
    m_host.hasNicsOnOtherCpuOnly =
        isOnOtherCpu && (m_host.hasNicsOnOtherCpuOnly || !m_host.sign(Sign::TooFarForGdr));
    note(Sign::TooFarForGdr);
}

void HostMessages::readOther(double &pciRate)
{
    const std::string_view text = m_debug.text;
    TextCursor cursor(text);
    if (text.starts_with(' ') || text.starts_with('+')) {
        readGraph(text, pciRate);
    } else if (readNet(text) || readSetUp(text)) {
        return;
    } else if (startsWith(text, "NCCL_") || startsWith(text, "RCCL_")) {
        readVariable(text);
    } else if (cursor.take("GPU Direct RDMA ")) {
        m_log.showsNet = true;
        if (cursor.take("Disabled for GPU"))
            readDistance(cursor);
    } else if (startsWith(text, "Failed to open libibverbs")) {
        note(Sign::NoVerbs);
    } else if (cursor.take("Could not find a path for pattern ")
                   ? cursor.number() <= 4
                   : startsWith(text, "Attribute ") && endsWith(text, "not found")) {
        note(Sign::NoPath);
    } else if (startsWith(text, "RCCL MaxChannels") && cursor.seek("capping to ")) {
        m_log.channelCap = cursor.number();
    } else if (const int channels = cursor.number();
               cursor.take(" coll channels,") && m_log.collChannels.size() < 256) {
        note(Sign::Channels);
        m_log.collChannels.insert(channels);
        const std::size_t end = text.find(" nvls channels");
        if (end != std::string_view::npos && m_log.nvlsChannels.size() < 256)
            m_log.nvlsChannels.insert(
                TextCursor(text.substr(text.rfind(' ', end - 1) + 1)).number());
    }
}

} // namespace ringside::explain
