#include "explain/job_log_reader.h"

#include "base/secrets.h"
#include "explain/start_check.h"

#include <QCollator>

namespace ringside::explain {
namespace {

constexpr std::size_t MostHosts = 20'000;
constexpr std::size_t MostProcesses = 200'000;
constexpr std::size_t MostMembers = 400'000;
constexpr std::size_t MostRemembered = 20'000;

/// Says whether the text before a debug line holds cells of a table, and not just a prefix.
bool holdsCells(std::string_view before)
{
    int gaps = 0;
    for (std::size_t i = 2; i < before.size(); ++i)
        gaps += before[i] != ' ' && before[i - 1] == ' ' && before[i - 2] == ' ' ? 1 : 0;
    return gaps >= 3;
}

std::string_view pidOf(std::string_view process)
{
    return process.substr(process.rfind(':') + 1);
}

} // namespace

JobLogReader::JobLogReader(const LineRules &rules) : m_rules(rules)
{
    for (std::size_t index = 0; index < rules.rules.size(); ++index)
        m_rulesByKind.at(std::size_t(rules.rules[index].lines)).push_back(index);
}

int JobLogReader::startFile(const LogSource &source)
{
    m_program.endFile();
    m_line = {.source = int(m_log.sources.size())};
    m_log.sources.push_back(source);
    return m_line.source;
}

void JobLogReader::read(const LineBatch &batch)
{
    for (const LineBatch::Line &line : batch.lines()) {
        m_line.number = line.number;
        m_line.whole = line.text;
        if (line.debug)
            readDebugLine(*line.debug);
        else
            readProgramLine();
    }
}

int JobLogReader::hostNamed(std::string_view name)
{
    if (const auto known = m_hosts.find(name); known != m_hosts.end())
        return known->second;
    if (m_log.hosts.size() >= MostHosts)
        return int(MostHosts) - 1;
    m_log.hosts.push_back({.name = textOf(name), .first = {m_line.source, m_line.number}});
    return m_hosts[std::string(name)] = int(m_log.hosts.size()) - 1;
}

JobLogReader::Process &JobLogReader::processOf(const DebugLine &debug)
{
    if (const auto known = m_processes.find(debug.process); known != m_processes.end())
        return known->second;
    // The end of another line may be glued to the front of a known host's name.
    for (std::size_t skipped = 1; skipped < debug.host.size() && !m_hosts.contains(debug.host);
         ++skipped) {
        if (const auto known = m_processes.find(debug.process.substr(skipped));
            known != m_processes.end())
            return known->second;
    }
    if (m_processes.size() >= MostProcesses)
        return m_processes.begin()->second;
    return m_processes[std::string(debug.process)] = {.host = hostNamed(debug.host)};
}

void JobLogReader::readDebugLine(const DebugLine &debug)
{
    ++m_log.debugLines;
    m_log.tornLines += debug.followsTornLine ? 1 : 0;
    if (debug.before.size() > 20 && !debug.followsTornLine && holdsCells(debug.before))
        m_program.readRowPiece(m_line);
    Process &process = processOf(debug);
    HostLog &host = m_log.hosts[process.host];
    // The counts of channels are printed once, and are whole even if the end of their line is lost.
    if (debug.followsTornLine && hasText(debug.before, " p2p channels,"))
        HostMessages(m_log, host, {.text = debug.before.substr(1)}, m_line)
            .readOther(process.pciRate);
    host.lines += debug.followsTornLine ? 0 : 1;
    host.last = {m_line.source, m_line.number};
    if (debug.level == DebugLine::Level::Warn)
        readWarning(debug, process);
    else if (debug.level == DebugLine::Level::Info)
        readInfo(debug, process);
    if (process.openInits > 0) {
        process.lastText = m_line.whole;
        process.last = m_line;
    }
}

void JobLogReader::readInfo(const DebugLine &debug, Process &process)
{
    const std::string_view text = debug.text;
    HostMessages messages(m_log, m_log.hosts[process.host], debug, m_line);
    // The commonest messages come first, and pass no rule.
    if (startsWith(text, "Channel ") || startsWith(text, "Ring ") || startsWith(text, "CollNet "))
        return readConnection(debug, process, messages);
    if (startsWith(text.substr(std::min(text.substr(0, 20).find(':'), text.size())),
                   ": opCount ")) {
        m_log.showsCalls = true;
        return;
    }
    if (hasText(text.substr(0, 48), " Bytes -> ")) {
        if (m_seenChoices.contains(text) || m_log.choices.size() >= MostRemembered)
            return;
        if (const std::optional<AlgorithmChoice> choice = AlgorithmChoice::parse(text))
            m_log.choices[{choice->collective, choice->bytes}] = *choice;
        // Each call repeats the line, so it is taken apart only once.
        if (m_seenChoices.size() < MostRemembered)
            m_seenChoices.emplace(text, true);
        return;
    }
    // A backtrace that reaches the thread's start shows that the call failed, even without a
    // warning.
    if (!m_log.failure && endsWith(text, "[Async thread]"))
        m_log.failure = m_line.evidence();
    if (endsWith(text, "Init START") || endsWith(text, "Init COMPLETE")
        || startsWith(text, "comm 0x"))
        readCommunicator(text, process);
    else if (startsWith(text, "NCCL version") || startsWith(text, "RCCL version"))
        readVersion(text, &process);
    else if (startsWith(text, " ") || startsWith(text, "+") || !isRepeat(text, process))
        messages.readOther(process.pciRate);
    else
        return;
    applyRules(LineRule::Lines::Info, text, process.host);
}

void JobLogReader::readConnection(const DebugLine &debug, const Process &process,
                                  HostMessages &messages)
{
    // A rank's thousands of connections to other nodes differ only in the channel and the peer,
    // which no rule reads. So one that ends like an earlier one is only counted.
    const std::size_t start = debug.text.find("] [");
    if (start == std::string_view::npos)
        return messages.readConnection();
    const std::string_view end = debug.text.substr(start);
    const std::size_t hash = qHashBits(
        end.data(), end.size(), 1 + std::size_t(process.host) * 257 + std::size_t(debug.device));
    RecentConnection &recent = m_recentConnections[hash % m_recentConnections.size()];
    if (recent.hash == hash) {
        ++m_log.netLines;
        m_log.netLinesWithGdr += recent.hasGdr ? 1 : 0;
        return;
    }
    const std::pair before(m_log.netLines, m_log.netLinesWithGdr);
    messages.readConnection();
    if (m_log.netLines > before.first)
        recent = {hash, m_log.netLinesWithGdr > before.second};
}

bool JobLogReader::isRepeat(std::string_view text, const Process &process)
{
    const std::size_t hash = qHashBits(text.data(), text.size(), std::size_t(process.host) + 1);
    return std::exchange(m_recentTexts[hash % m_recentTexts.size()], hash) == hash;
}

void JobLogReader::readCommunicator(std::string_view text, Process &process)
{
    HostLog &host = m_log.hosts[process.host];
    TextCursor cursor(text);
    const int rank = cursor.seek("comm 0x").seek(" rank ").number();
    if (cursor.take(" nRanks ")) {
        if (const int nodes = cursor.seek(" nNodes ").number();
            cursor.take(" local") && nodes > 0 && m_log.nodesPrinted.size() < 256)
            m_log.nodesPrinted.insert(nodes);
        return;
    }
    const int size = cursor.expect(" nranks ").number();
    const int gpu = cursor.expect(" cudaDev ").number();
    const bool isComplete = endsWith(text, "Init COMPLETE");
    if (!cursor || rank < 0 || rank >= size || size > 1 << 20
        || !(isComplete || endsWith(text, "Init START")))
        return;
    if (host.gpus.size() < 256)
        host.gpus.insert(gpu);
    if (Evidence &first = host.signs.at(std::size_t(Sign::Communicator)); !first)
        first = m_line.evidence();
    if (isComplete && process.error)
        m_log.errors[*std::exchange(process.error, {})].wasSurvived = true;
    process.openInits = isComplete ? std::max(0, process.openInits - 1) : process.openInits + 1;
    if (m_starters.size() >= MostMembers)
        return;

    const std::string_view id = cursor.seek(" commId ").until(" ");
    const auto [entry, isNew] = m_communicators.try_emplace(
        std::to_string(size) + ' ' + std::string(id), m_log.communicators.size());
    if (isNew)
        m_log.communicators.push_back({size, !id.empty()});
    Communicator::Member &member = m_log.communicators[entry->second].members[rank];
    member = {process.host, member.isComplete || isComplete, process.version};
    m_starters[{entry->second, rank}] = &process;
}

void JobLogReader::readVersion(std::string_view text, Process *process)
{
    TextCursor cursor(text);
    const bool isRccl = cursor.take("RCCL version");
    if (!isRccl)
        cursor.expect("NCCL version");
    cursor.take(" :");
    const int major = cursor.expect(" ").number();
    const int minor = cursor.expect(".").number();
    const int patch = cursor.expect(".").number();
    if (!cursor || m_log.versions.size() >= 64
        || !(cursor.rest().empty() || hasText("+- \t", cursor.rest().substr(0, 1))))
        return;
    const QString version = u"%1.%2.%3"_s.arg(major).arg(minor).arg(patch);
    if (isRccl || m_log.library.isEmpty())
        m_log.library = isRccl ? u"RCCL"_s : u"NCCL"_s;
    if (!m_log.versions.contains(version))
        m_log.versions[version] = m_line.evidence();
    if (!process)
        return;
    // One text is shared by all ranks that have it.
    process->version = m_log.versions.find(version)->first;
    HostLog &host = m_log.hosts[process->host];
    if (host.versions.insert(process->version).second)
        host.signs.at(std::size_t(Sign::Version)) = m_line.evidence();
}

void JobLogReader::readWarning(const DebugLine &debug, Process &process)
{
    ++m_log.warnings;
    const auto known = m_harmless.find(debug.text);
    if (known != m_harmless.end() && known->second && isRepeat(debug.text, process))
        return;
    // Some messages were warnings in old releases, and tell the same facts.
    HostMessages(m_log, m_log.hosts[process.host], debug, m_line).readOther(process.pciRate);
    const std::string_view withOrigin(debug.origin.empty() ? debug.text.data()
                                                           : debug.origin.data(),
                                      debug.text.data() + debug.text.size());
    applyRules(LineRule::Lines::Warnings, withOrigin, process.host);
    if (process.error || m_log.errors.size() >= MostRemembered)
        return;
    const QString text =
        known == m_harmless.end() || !known->second ? textOf(debug.text) : QString();
    const bool isHarmless =
        known != m_harmless.end()
            ? known->second
            : std::ranges::any_of(m_rules.harmless, [&](const QRegularExpression &own) {
                  return text.contains(own);
              });
    if (known == m_harmless.end() && m_harmless.size() < MostRemembered)
        m_harmless.emplace(debug.text, isHarmless);
    if (isHarmless)
        return;
    process.error = m_log.errors.size();
    m_log.errors.push_back({process.host, withoutSecrets(text.left(600)), m_line.evidence()});
}

void JobLogReader::readProgramLine()
{
    const std::string_view line = m_line.whole;
    if (const std::size_t version = line.find("CCL version");
        version != std::string_view::npos && version > 0)
        readVersion(line.substr(version - 1), nullptr);
    else if (TextCursor cursor(line); cursor.seek("ringside-node "))
        return readNodeFact(cursor);
    m_log.isUntimed =
        m_log.isUntimed || line == std::string_view(UntimedMark.data(), UntimedMark.size());
    // PyTorch repeats NCCL's last warning, even where NCCL itself was told to be silent.
    if (std::exchange(m_expectsLastError, endsWith(line, "Last error:"))
        || hasText(line, "Test NCCL failure"))
        applyRules(LineRule::Lines::Warnings, line, std::nullopt);
    applyRules(LineRule::Lines::Program, line, std::nullopt);
    m_program.read(m_line);
}

void JobLogReader::readNodeFact(TextCursor cursor)
{
    // NCCL prints a host's name up to its first dot.
    const std::string_view name = cursor.until(" ");
    const QString kind = textOf(cursor.expect(" ").until(" "));
    if (!cursor.expect(" "))
        return;
    NodeFacts &node = m_log.hosts[hostNamed(name.substr(0, name.find('.')))].node;
    if (kind != u"port") {
        if (node.others.size() < 64)
            node.others.insert(kind, {textOf(cursor.rest()), m_line.evidence()});
        return;
    }
    NodeFacts::Port port{textOf(cursor.until(" ")), cursor.expect(" ").until(" ") == "ACTIVE", 0,
                         m_line.evidence()};
    const auto gbps = cursor.expect(" ").number<double>();
    port.gbps = gbps > 0 && gbps < 1e5 ? gbps : 0;
    if (node.ports.size() < 256
        && std::ranges::count(node.ports, port.name, &NodeFacts::Port::name) == 0)
        node.ports.push_back(port);
}

void JobLogReader::applyRules(LineRule::Lines kind, std::string_view text, std::optional<int> host)
{
    for (const std::size_t index : m_rulesByKind.at(std::size_t(kind))) {
        const LineRule &rule = m_rules.rules[index];
        if (!hasText(text, rule.contains))
            continue;
        const QRegularExpressionMatch match = rule.pattern.match(textOf(text));
        if (!match.hasMatch())
            continue;
        RuleMatches &matches = m_log.matches[index];
        const bool isNewHost = host && matches.hosts.insert(*host).second;
        if (matches.evidence.empty())
            matches.captures = match.capturedTexts();
        if (matches.evidence.empty() || (isNewHost && matches.evidence.size() < 3))
            matches.evidence.push_back(m_line.evidence());
        if (const QString peer = match.captured(u"peer");
            !peer.isEmpty() && matches.peers.size() < 1000)
            matches.peers.insert(peer);
        return;
    }
}

/// Returns for each host the one that it really is. Ranks that share a file overwrite each other,
/// which makes names with few lines, and with the process ids of a host that has many.
std::vector<int> JobLogReader::believedHosts() const
{
    std::vector<int> real(m_log.hosts.size());
    std::iota(real.begin(), real.end(), 0);
    const auto linesOf = [&](int host) { return m_log.hosts[host].lines; };
    std::unordered_map<std::string_view, int> owners;
    for (const auto &[key, process] : m_processes) {
        int &owner = owners.try_emplace(pidOf(key), process.host).first->second;
        owner = linesOf(process.host) > linesOf(owner) ? process.host : owner;
    }
    const auto busiest =
        int(std::ranges::max_element(m_log.hosts, {}, &HostLog::lines) - m_log.hosts.begin());
    for (const auto &[key, process] : m_processes) {
        const HostLog &own = m_log.hosts[process.host];
        const int owner = owners[pidOf(key)] == process.host ? busiest : owners[pidOf(key)];
        const QString &other = m_log.hosts[owner].name;
        const bool isFragment = own.name.endsWith(other) || other.endsWith(own.name);
        const bool isRare = m_log.tornLines > 0 && own.lines <= 2 + m_log.tornLines / 20
                            && !(own.sign(Sign::Bootstrap) && own.sign(Sign::Network));
        if ((isFragment || isRare) && 4 * own.lines < linesOf(owner) && own.node.others.isEmpty())
            real[process.host] = owner;
    }
    return real;
}

JobLog JobLogReader::finish()
{
    m_program.endFile();
    for (const auto &[place, process] : m_starters) {
        Communicator::Member &member = m_log.communicators[place.first].members[place.second];
        if (!member.isComplete)
            member.lastLine =
                CurrentLine{process->lastText, process->last.source, process->last.number}
                    .evidence();
    }
    const std::vector<int> real = believedHosts();
    std::vector<int> order;
    std::ranges::copy_if(std::views::iota(0, int(real.size())), std::back_inserter(order),
                         [&](int host) { return real[host] == host; });
    QCollator byNumber{QLocale(QLocale::English)};
    byNumber.setNumericMode(true);
    std::ranges::sort(order, byNumber, [&](int host) { return m_log.hosts[host].name; });
    std::vector<int> places(real.size());
    std::vector<HostLog> hosts;
    for (const int host : order) {
        places[host] = int(hosts.size());
        hosts.push_back(std::move(m_log.hosts[host]));
    }
    m_log.hosts = std::move(hosts);
    const auto placeOf = [&](int host) { return places[real[real[host]]]; };
    for (Communicator &communicator : m_log.communicators) {
        for (Communicator::Member &member : communicator.members | std::views::values)
            member.host = placeOf(member.host);
    }
    for (Warning &error : m_log.errors)
        error.host = placeOf(error.host);
    for (RuleMatches &matches : m_log.matches | std::views::values) {
        for (const int host : std::exchange(matches.hosts, {}))
            matches.hosts.insert(placeOf(host));
    }
    if (m_log.library.isEmpty() && m_log.debugLines > 0)
        m_log.library = u"NCCL"_s;
    return std::move(m_log);
}

} // namespace ringside::explain
