#include "io/layers/usage.h"

#include "io/layers/time_bins.h"

#include <unordered_map>

namespace ringside::io {
namespace {

class UsageCounter
{
public:
    UsageCounter(const Layering &layering, const Selection &selection, bool withSeries)
        : m_layering(layering), m_trace(*layering.trace), m_scan(layering, selection),
          m_hasFile(m_trace.files.size()), m_hasThread(m_trace.threads.size()),
          m_extents(m_trace.files.size()),
          m_bins(withSeries ? 2 + AccessCount : 0, TimeBins(m_scan.from, m_scan.to))
    {
        m_usage.seconds = double(std::min(m_scan.to, m_trace.end) - m_scan.from) / 1e9;
        m_usage.byFile.resize(m_trace.files.size());
        m_usage.bytesByProcess.resize(m_trace.processes.size());
        for (const Call &call : m_trace.calls) {
            const bool rewinds = call.name.contains(u"open") || call.name.contains(u"close");
            m_effects.push_back(call.name.contains(u"seek") ? Seeks : (rewinds ? Rewinds : Stays));
        }
    }

    std::optional<Usage> run(const Progress &progress)
    {
        const bool isDone = m_scan.run(
            columnSet(Size, Offset), Scan::Starting, progress,
            [&](const Rows &rows, int row, int type) {
                const Amount amount{1, double(rows[Duration][row]) * 1e-9, double(rows[Size][row])};
                const Access access = add(type, rows[ThreadId][row], rows[FileId][row], amount);
                if (access == AccessCount)
                    return;
                follow(rows, row, access);
                if (m_bins.empty())
                    return;
                m_bins[2 + access].add(rows[Start][row], rows[Start][row], 1);
                if (access != MetadataCalls)
                    m_bins[access].add(rows[Start][row], rows[Start][row] + rows[Duration][row],
                                       amount.bytes);
            });
        for (const Aggregate &own : m_trace.aggregates) {
            const int type = m_layering.classOf(own.call, own.file);
            if (own.start >= m_scan.from && own.start < m_scan.to
                && m_scan.admits(own.thread, own.file, type)) {
                add(type, own.thread, own.file, {double(own.count), own.time / 1e9, own.size});
                m_extents[own.file] = Unknown;
            }
        }
        if (m_trace.isTimeless() && !m_bins.empty())
            addHeat();
        sumUp();
        return isDone ? std::optional(std::move(m_usage)) : std::nullopt;
    }

private:
    enum Effect : quint8 { Stays, Rewinds, Seeks };
    static constexpr double Unknown = std::numeric_limits<double>::infinity();

    /// Counts a call and returns its kind of access. That is AccessCount for a call that is not a
    /// read, a write or a metadata call.
    Access add(int type, qint64 thread, qint64 file, const Amount &amount)
    {
        m_hasFile[file] = m_hasThread[thread] = 1;
        m_usage.events += qint64(amount.count);
        m_usage.ignoredEvents += type == 0 ? qint64(amount.count) : 0;
        // A sync is the part of writing that was put off, and no call of its own.
        if (m_layering.classes[type].kind == CallKind::Sync)
            m_usage.byFile[file][Writes].seconds += amount.seconds;
        static constexpr std::array accesses = {AccessCount, Reads,       Writes,     MetadataCalls,
                                                AccessCount, AccessCount, AccessCount};
        const Access access = accesses[std::size_t(m_layering.classes[type].kind)];
        if (access == AccessCount || m_layering.classes[type].isAboveFiles)
            return AccessCount;
        m_usage.byFile[file][access].add(amount);
        if (access != MetadataCalls) {
            const auto each = quint64(std::clamp(
                amount.count == 1 ? amount.bytes : amount.bytes / std::max(amount.count, 1.0), 1.0,
                1e14));
            m_usage.bySize[access][std::bit_width(each - 1)].add(amount);
            m_usage.bytesByProcess[m_trace.threads[thread].process] += amount.bytes;
        }
        return access;
    }

    /// Keeps track of where each thread is in each file.
    void follow(const Rows &rows, int row, Access access)
    {
        const qint64 file = rows[FileId][row];
        const auto offset = double(rows[Offset][row]);
        const Effect effect = m_effects[rows[CallId][row]];
        const qint64 key = rows[ThreadId][row] << 32 | file;
        if (access == Reads) {
            const double end = offset >= 0 ? offset + double(rows[Size][row])
                                           : m_positions[key] += double(rows[Size][row]);
            m_extents[file] = std::max(m_extents[file], end);
        } else if (effect == Seeks) {
            m_positions[key] = offset >= 0 ? offset : Unknown;
        } else if (effect == Rewinds && !m_positions.empty()) {
            m_positions.erase(key);
        }
    }

    void addHeat()
    {
        for (const DarshanJob &job : m_trace.darshanJobs) {
            for (const HeatRow &row : job.heat) {
                const auto edge = [&](std::size_t bin) {
                    return job.begin
                           + qint64(1e9 * std::min(job.seconds, double(bin) * row.binSeconds));
                };
                for (std::size_t bin = 0; bin < row.read.size(); ++bin) {
                    if (edge(bin) < m_scan.from || edge(bin) >= m_scan.to)
                        continue;
                    m_bins[Reads].add(edge(bin), edge(bin + 1), row.read[bin]);
                    m_bins[Writes].add(edge(bin), edge(bin + 1), row.written[bin]);
                }
            }
        }
    }

    void sumUp()
    {
        for (std::size_t file = 0; file < m_usage.byFile.size(); ++file) {
            const Accesses &own = m_usage.byFile[file];
            for (std::size_t access = 0; access < AccessCount; ++access)
                m_usage.all.at(access).add(own.at(access));
            m_usage.files += file > 0 ? m_hasFile[file] : 0;
            if (const double again = own[Reads].bytes - m_extents[file];
                file > 0 && again > 0 && own[Writes].count == 0)
                m_usage.repeatedReads.add(
                    {1, own[Reads].seconds * again / own[Reads].bytes, again});
        }
        QSet<QString> hosts;
        QSet<QString> pids;
        for (std::size_t thread = 0; thread < m_hasThread.size(); ++thread) {
            if (m_hasThread[thread] == 0)
                continue;
            ++m_usage.threads;
            hosts << m_trace.processes[m_trace.threads[thread].process].host;
            pids << m_trace.processes[m_trace.threads[thread].process].id;
        }
        std::tie(m_usage.hosts, m_usage.pids) = std::pair(hosts.size(), pids.size());
        for (std::size_t index = 0; index < m_bins.size(); ++index)
            (index < 2 ? m_usage.bytesOverTime.at(index) : m_usage.callsOverTime.at(index - 2)) =
                m_bins[index].values();
    }

    const Layering &m_layering;
    const Trace &m_trace;
    Scan m_scan;
    std::vector<int> m_hasFile;
    std::vector<int> m_hasThread;
    std::vector<Effect> m_effects;
    std::vector<double> m_extents;
    std::unordered_map<qint64, double> m_positions;
    std::vector<TimeBins> m_bins;
    Usage m_usage;
};

} // namespace

Amount sumOf(const Accesses &accesses)
{
    Amount sum;
    for (const Amount &amount : accesses)
        sum.add(amount);
    return sum;
}

Amount Usage::small(Access access) const
{
    Amount sum;
    for (const Amount &amount :
         std::span(bySize.at(access)).first(std::bit_width(quint64(SmallBytes))))
        sum.add(amount);
    return sum;
}

std::optional<Usage> usageOf(const Layering &layering, const Selection &selection, bool withSeries,
                             const Progress &progress)
{
    return UsageCounter(layering, selection, withSeries).run(progress);
}

} // namespace ringside::io
