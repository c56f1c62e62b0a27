#include "io/layers/exact.h"

#include "io/layers/time_bins.h"

// A Cover measures a union of intervals. Events arrive in the order of their starts, so it needs to
// remember only the time up to which it is covered. The length of an intersection is the sum of two
// unions minus their joint union.
namespace ringside::io {
namespace {

struct Cover {
    qint64 until = std::numeric_limits<qint64>::min();
    qint64 total = 0;

    void add(qint64 start, qint64 end)
    {
        const qint64 from = std::max(start, until);
        until = std::max(end, until);
        total += std::max<qint64>(until - from, 0);
    }
    double seconds() const { return double(total) / 1e9; }
};

struct LayerCover {
    Cover alone;
    Cover withCompute;

    double overlap(const Cover &compute) const
    {
        return double(alone.total - (withCompute.total - compute.total)) / 1e9;
    }
};

class Sweep
{
public:
    Sweep(const Layering &layering, const Selection &selection, bool withSeries)
        : m_layering(layering), m_trace(*layering.trace), m_scan(layering, selection),
          m_layerCount(layering.preset.layers.size()),
          m_covers((m_trace.processes.size() + 1) * m_layerCount),
          m_roles(m_trace.processes.size()), m_reading(m_trace.threads.size() + 1),
          m_classSums(layering.classes.size()), m_mapRows(m_trace.processes.size())
    {
        for (int process = 0; process < std::ssize(m_trace.processes); ++process) {
            if (layering.lives[process].isRank
                && (selection.processes.empty() || selection.processes.contains(process)))
                m_exact.ranks.push_back({process});
        }
        m_exact.ranksInMapRow = m_exact.ranks.size() / (Exact::MostMapRows + 1) + 1;
        for (std::size_t place = 0; place < m_exact.ranks.size(); ++place)
            m_mapRows[m_exact.ranks[place].process] = place / m_exact.ranksInMapRow;
        if (withSeries)
            m_bins.resize(
                RoleCount
                    * ((m_exact.ranks.size() + m_exact.ranksInMapRow - 1) / m_exact.ranksInMapRow),
                TimeBins(m_scan.from, m_scan.to));
        for (const Layering::Class &type : layering.classes)
            m_reads.push_back(
                type.kind == CallKind::Read
                || (type.role == Role::Input && type.roleInBackground != Role::Input));
    }

    std::optional<Exact> run(const Progress &progress)
    {
        const bool isDone =
            m_scan.run(0, Scan::Overlapping, progress, [&](const Rows &rows, int row, int type) {
                add(std::max(rows[Start][row], m_scan.from),
                    std::min(rows[Start][row] + rows[Duration][row], m_scan.to),
                    rows[ThreadId][row], type);
            });
        sumLayers();
        m_trace.isTimeless() ? sumCounters() : sumRanks();
        sumSeries();
        return isDone ? std::optional(std::move(m_exact)) : std::nullopt;
    }

private:
    void add(qint64 start, qint64 end, qint64 thread, int typeId)
    {
        const Layering::Class &type = m_layering.classes[typeId];
        const int process = m_trace.threads[thread].process;
        ++m_classSums[typeId].first;
        m_classSums[typeId].second += double(end - start);
        for (LayerCover *covers :
             {&m_covers[process * m_layerCount], &m_covers[m_covers.size() - m_layerCount]}) {
            for (const int layer : type.layers) {
                if (end <= covers[layer].alone.until)
                    continue;
                covers[layer].alone.add(start, end);
                covers[layer].withCompute.add(start, end);
            }
            for (std::size_t layer = 0; type.role == Role::Compute && layer < m_layerCount; ++layer)
                covers[layer].withCompute.add(start, end);
        }
        if (m_reads[typeId] != 0) {
            m_reading[thread].add(start, end);
            m_reading.back().add(start, end);
        }
        // The k-th cover is the union of the first k roles, so a role's own time is the difference
        // of two.
        for (auto role = std::size_t(
                 m_layering.isInForeground[thread] != 0 ? type.role : type.roleInBackground);
             role < RoleCount; ++role) {
            Cover &cover = m_roles[process][role];
            if (end <= cover.until)
                break;
            if (const qint64 from = std::max(start, cover.until);
                !m_bins.empty() && m_layering.lives[process].isRank)
                m_bins[m_mapRows[process] * RoleCount + role].add(from, end,
                                                                  double(end - from) / 1e9);
            cover.add(start, end);
        }
    }

    void sumLayers()
    {
        m_exact.layers.resize(m_layerCount);
        for (std::size_t type = 0; type < m_classSums.size(); ++type) {
            for (const int layer : m_layering.classes[type].layers) {
                m_exact.layers[layer].events += m_classSums[type].first;
                m_exact.layers[layer].durationSum += m_classSums[type].second / 1e9;
            }
        }
        for (std::size_t index = 0; index < m_covers.size(); ++index) {
            ExactLayer &layer = m_exact.layers[index % m_layerCount];
            const LayerCover &own = m_covers[index];
            const double overlap =
                m_layering.compute < 0
                    ? 0
                    : own.overlap(
                          m_covers[index - index % m_layerCount + m_layering.compute].withCompute);
            if (index >= m_covers.size() - m_layerCount) {
                std::tie(layer.busy, layer.withAnyCompute) =
                    std::pair(own.alone.seconds(), overlap);
            } else {
                layer.processBusy += own.alone.seconds();
                layer.busiestProcess = std::max(layer.busiestProcess, own.alone.seconds());
                layer.withOwnCompute += overlap;
            }
        }
    }

    void addToMean(const RankTime &rank)
    {
        for (std::size_t role = 0; role < RoleCount; ++role)
            m_exact.mean.roles.at(role) += rank.roles.at(role) / double(m_exact.rankCount);
    }

    void sumRanks()
    {
        m_exact.rankCount = std::ssize(m_exact.ranks);
        for (RankTime &rank : m_exact.ranks) {
            const Layering::Stretch &span = m_layering.lives[rank.process].span;
            rank.life = double(std::max<qint64>(0, std::min(span.to, m_scan.to)
                                                       - std::max(span.from, m_scan.from)))
                        / 1e9;
            const std::array<Cover, RoleCount> &covers = m_roles[rank.process];
            for (std::size_t role = 0; role < RoleCount; ++role)
                rank.roles.at(role) =
                    double(covers.at(role).total - (role == 0 ? 0 : covers.at(role - 1).total))
                    / 1e9;
            m_exact.mean.life += rank.life / double(m_exact.rankCount);
            addToMean(rank);
        }
        double threadSeconds = 0;
        for (const Cover &thread : std::span(m_reading).first(m_reading.size() - 1))
            threadSeconds += thread.seconds();
        if (m_reading.back().total > 0 && m_exact.rankCount > 0)
            m_exact.readersAtWork =
                threadSeconds / m_reading.back().seconds() / double(m_exact.rankCount);
    }

    /// Takes the ranks' times from Darshan's counters, for a trace that has no events.
    void sumCounters()
    {
        std::map<int, RankTime> ranks;
        m_exact.ranks.clear();
        for (const Aggregate &own : m_trace.aggregates) {
            const int type = m_layering.classOf(own.call, own.file);
            const int process = m_trace.threads[own.thread].process;
            if (const Role role = m_layering.classes[type].role;
                role != Role::None && m_scan.admits(own.thread, own.file, type))
                ranks.try_emplace(process, RankTime{process, m_trace.seconds()})
                    .first->second.roles.at(std::size_t(role)) += own.time / 1e9;
        }
        for (const QJsonValue log : m_trace.darshanLogs)
            m_exact.rankCount += std::clamp<qint64>(log[u"processes"].toInteger(), 1, 1 << 30);
        m_exact.mean.life = m_trace.seconds();
        RankTime shared;
        for (const RankTime &rank : ranks | std::views::values) {
            addToMean(rank);
            // Darshan's sum over all ranks is not itself a rank.
            if (m_trace.processes[rank.process].id != u"-1")
                m_exact.ranks.push_back(rank);
            else
                shared = rank;
        }
        for (RankTime &rank : m_exact.ranks) {
            for (std::size_t role = 0; role < RoleCount; ++role)
                rank.roles.at(role) += shared.roles.at(role) / double(m_exact.rankCount);
        }
    }

    void sumSeries()
    {
        for (std::size_t first = 0; first < m_bins.size(); first += RoleCount) {
            std::vector<double> &stalled = m_exact.stallMap.emplace_back(TimeBins::Count);
            std::vector<double> before(TimeBins::Count);
            for (std::size_t role = 0; role < RoleCount; ++role) {
                const std::vector<double> covered = m_bins[first + role].values();
                m_exact.overTime.at(role).resize(TimeBins::Count);
                for (std::size_t bin = 0; bin < covered.size(); ++bin) {
                    const double own = std::max(0.0, covered[bin] - before[bin]);
                    m_exact.overTime.at(role)[bin] += own;
                    stalled[bin] += role == 0 ? 0 : own;
                }
                before = covered;
            }
        }
    }

    const Layering &m_layering;
    const Trace &m_trace;
    Scan m_scan;
    std::size_t m_layerCount;
    /// There is one for each process and layer. The last set of layers covers all processes
    /// together.
    std::vector<LayerCover> m_covers;
    std::vector<std::array<Cover, RoleCount>> m_roles;
    /// There is one for each thread, and the last covers all threads.
    std::vector<Cover> m_reading;
    std::vector<std::pair<qint64, double>> m_classSums;
    std::vector<quint8> m_reads;
    std::vector<std::size_t> m_mapRows;
    std::vector<TimeBins> m_bins;
    Exact m_exact;
};

} // namespace

std::optional<Exact> exactFigures(const Layering &layering, const Selection &selection,
                                  bool withSeries, const Progress &progress)
{
    return Sweep(layering, selection, withSeries).run(progress);
}

} // namespace ringside::io
