#pragma once

#include "explain/line_batch.h"
#include "explain/line_rules.h"
#include "explain/program_lines.h"

#include <unordered_map>

namespace ringside::explain {

/// Gathers the facts of a job from the lines of its logs, in memory that grows only with its ranks.
class JobLogReader
{
public:
    explicit JobLogReader(const LineRules &rules);

    /// Begins another file, and returns its index among the sources.
    int startFile(const LogSource &source);
    void read(const LineBatch &batch);
    JobLog &log() { return m_log; }
    JobLog finish();

private:
    struct Process {
        int host = 0;
        QString version;
        double pciRate = 0;
        std::optional<std::size_t> error; ///< This is an index into JobLog::errors.
        int openInits = 0;
        /// These two hold the last line, while a communicator is being set up.
        std::string lastText;
        CurrentLine last;
    };
    struct RecentConnection {
        std::size_t hash = 0;
        bool hasGdr = false;
    };
    /// This hash lets the tables be searched by a view, without making a string.
    struct TextHash {
        using is_transparent = void; // NOLINT(readability-identifier-naming)
        std::size_t operator()(std::string_view text) const
        {
            return qHashBits(text.data(), text.size(), 1);
        }
    };
    template<typename Value>
    using ByText = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

    int hostNamed(std::string_view name);
    Process &processOf(const DebugLine &debug);
    void readDebugLine(const DebugLine &debug);
    void readInfo(const DebugLine &debug, Process &process);
    /// Says whether the host has lately written this same message, which then tells nothing new.
    bool isRepeat(std::string_view text, const Process &process);
    void readConnection(const DebugLine &debug, const Process &process, HostMessages &messages);
    void readCommunicator(std::string_view text, Process &process);
    void readVersion(std::string_view text, Process *process);
    void readWarning(const DebugLine &debug, Process &process);
    void readProgramLine();
    void readNodeFact(TextCursor cursor);
    void applyRules(LineRule::Lines kind, std::string_view text, std::optional<int> host);
    std::vector<int> believedHosts() const;

    const LineRules &m_rules;
    std::array<std::vector<std::size_t>, 3> m_rulesByKind;
    std::vector<std::size_t> m_recentTexts =
        std::vector<std::size_t>(1 << 15); ///< These are hashes.
    std::vector<RecentConnection> m_recentConnections = std::vector<RecentConnection>(1 << 15);
    JobLog m_log;
    ProgramLines m_program{m_log};
    CurrentLine m_line;
    bool m_expectsLastError = false;
    ByText<int> m_hosts;
    ByText<Process> m_processes;
    ByText<std::size_t> m_communicators;
    /// These give the process of each rank that has begun to set up a communicator.
    std::map<std::pair<std::size_t, int>, const Process *> m_starters;
    ByText<bool> m_harmless; ///< This remembers the verdict on each warning's text.
    ByText<bool> m_seenChoices;
};

} // namespace ringside::explain
