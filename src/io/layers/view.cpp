#include "io/layers/view.h"

#include <unordered_map>

namespace ringside::io {
namespace {

using Statistics = GroupStatistics;

constexpr std::size_t GuessesInThread = 32;
constexpr qint64 NoRow = std::numeric_limits<qint64>::min();

/// A Tally adds up calls. Its time is in nanoseconds, because a double sums whole numbers exactly.
struct Tally {
    double count = 0;
    double time = 0;
    double size = 0;
    double dataOps = 0;

    void add(const Tally &other)
    {
        count += other.count;
        time += other.time;
        size += other.size;
        dataOps += other.dataOps;
    }
};

struct CallDetail {
    std::array<double, 2> least{Missing, Missing};
    std::array<double, 2> most{Missing, Missing};
    std::array<double, 2> squares{};
    std::array<double, SizeClasses> transfers{};
    /// These are the files and the periods that were seen.
    std::array<std::vector<qint64>, 2> seen;

    void add(const Tally &call, qint64 file, qint64 period)
    {
        for (std::size_t which = 0; const double sum : {call.time / 1e9, call.size}) {
            const double each = sum / std::max(call.count, 1.0);
            if (which == 0 || sum > 0) {
                least[which] = std::fmin(least[which], each);
                most[which] = std::fmax(most[which], each);
                squares[which] += each * sum;
            }
            ++which;
        }
        if (call.size > 0) { // Size classes grow fourfold, from 4 KiB.
            const auto bits = int(std::bit_width(
                quint64(std::clamp(call.size / std::max(call.count, 1.0), 1.0, 1e18)) - 1));
            transfers[std::clamp((bits - 11) / 2, 0, int(SizeClasses) - 1)] += call.count;
        }
        for (std::size_t which = 0; const qint64 value : {file, period}) {
            if (std::vector<qint64> &list = seen[which++]; list.empty() || list.back() != value)
                list.push_back(value);
        }
    }
};

/// RowKeys finds the key of the row that each event belongs to.
class RowKeys
{
public:
    RowKeys(const Layering &layering, const ViewRequest &request)
        : m_layering(layering), m_trace(*layering.trace), m_type(request.type),
          m_width(std::max<qint64>(1, std::llround(request.granularity * 1e9)))
    {
        QStringList names;
        if (m_type == ViewType::File || m_type == ViewType::Directory
            || m_type == ViewType::FilePattern) {
            for (const QString &path : m_trace.files)
                names << (m_type == ViewType::File || path.isEmpty()
                              ? path
                              : (m_type == ViewType::Directory ? QFileInfo(path).path()
                                                               : filePattern(path)));
            m_isByFile = true;
        } else if (!isTemporal(m_type)) {
            for (const Thread &thread : m_trace.threads) {
                const Process &process = m_trace.processes[thread.process];
                const QMap<ViewType, QString> parts = {{ViewType::Host, process.host},
                                                       {ViewType::ProcessId, process.id},
                                                       {ViewType::ThreadId, thread.id}};
                names << parts.value(m_type, m_trace.threadName(int(names.size())));
            }
        }
        m_labels = names;
        m_labels.sort();
        m_labels.erase(std::unique(m_labels.begin(), m_labels.end()), m_labels.end());
        for (const QString &name : std::as_const(names))
            m_rows.push_back(name.isEmpty()
                                 ? NoRow
                                 : std::ranges::lower_bound(m_labels, name) - m_labels.begin());
    }

    qint64 period(qint64 start, qint64 duration)
    {
        // For Recorder, DFAnalyzer counts from 1, by the midpoint.
        if (m_trace.format == Format::Recorder)
            return (start + duration / 2 + m_width - 1) / m_width;
        if (start < m_periodStart || start - m_periodStart >= m_width) {
            m_period = (start - m_trace.begin) / m_width;
            m_periodStart = m_trace.begin + m_period * m_width;
        }
        return m_period;
    }

    qint64 of(qint64 start, qint64 duration, qint64 thread, qint64 file, qint64 step)
    {
        if (m_type == ViewType::TimeRange)
            return period(start, duration);
        if (m_type == ViewType::Step)
            return step < 0 ? NoRow : step;
        if (!isTemporal(m_type))
            return m_rows[m_isByFile ? file : thread];
        const Layering::Lifetime &life = m_layering.lives[m_trace.threads[thread].process];
        const bool isWindow = m_type == ViewType::Window || life.epochs.empty();
        const std::vector<Layering::Stretch> &all = isWindow ? life.windows : life.epochs;
        const qint64 number =
            std::ranges::upper_bound(all, start, {}, &Layering::Stretch::from) - all.begin();
        // An event that outlasts its window is left out, because in live analysis it would arrive
        // too late for that window.
        return number > 0 && start + (isWindow ? duration : 1) <= all[number - 1].to ? number
                                                                                     : NoRow;
    }

    qint64 width() const { return m_width; }
    QString label(qint64 key) const
    {
        return isTemporal(m_type) ? QString::number(key) : m_labels[key];
    }

private:
    const Layering &m_layering;
    const Trace &m_trace;
    ViewType m_type;
    bool m_isByFile = false;
    QStringList m_labels;
    std::vector<qint64> m_rows;
    qint64 m_period = 0;
    qint64 m_periodStart = std::numeric_limits<qint64>::max();
    qint64 m_width;
};

/// A ViewMaker adds events up by row, thread and class. Where it can, it reduces each period to its
/// results as soon as the period is over, and forgets the sums.
class ViewMaker
{
public:
    ViewMaker(const Layering &layering, const ViewRequest &request)
        : m_layering(layering), m_request(request), m_keys(layering, request),
          m_latest(layering.trace->threads.size()), m_ofThread(layering.groups.size()),
          m_ofRow(layering.groups.size()),
          m_view{.type = request.type,
                 .granularity = request.granularity,
                 .totals = std::vector<LayerTotals>(layering.preset.layers.size())}
    {
        m_view.statistics.resize(request.withColumns ? layering.groups.size() : 0);
    }

    std::optional<View> run(const Scan &scan, const Progress &progress)
    {
        const Trace &trace = *m_layering.trace;
        const bool hasAggregates = !trace.aggregates.empty();
        const bool goesInOrder = m_request.type == ViewType::TimeRange && !hasAggregates
                                 && trace.format != Format::Recorder;
        qint64 previous = NoRow;
        const bool isDone = scan.run(
            columnSet(Size) | (m_request.type == ViewType::Step ? columnSet(Step) : 0),
            Scan::Starting, progress, [&](const Rows &rows, int row, int type) {
                const Layering::Class &own = m_layering.classes[type];
                if (own.layers.empty())
                    return;
                const qint64 start = rows[Start][row];
                const qint64 duration = rows[Duration][row];
                const qint64 key =
                    m_keys.of(start, duration, rows[ThreadId][row], rows[FileId][row],
                              m_request.type == ViewType::Step ? rows[Step][row] : -1);
                if (goesInOrder && std::exchange(previous, key) != key)
                    reduce();
                if (hasAggregates)
                    m_traced.insert(
                        {m_keys.period(start, duration), rows[ThreadId][row], rows[CallId][row]});
                const bool movesData = own.kind == CallKind::Read || own.kind == CallKind::Write;
                add(key, int(rows[ThreadId][row]), type,
                    {1, double(duration), double(rows[Size][row]), movesData ? 1.0 : 0.0},
                    goesInOrder, rows[FileId][row], start);
            });
        for (const Aggregate &aggregate : trace.aggregates)
            addAggregate(aggregate, scan);
        reduce();
        return isDone ? std::optional(std::move(m_view)) : std::nullopt;
    }

private:
    /// An Entry stands for one thread in one row.
    struct Entry {
        qint64 key = NoRow;
        int thread = 0;
        int index = -1;
    };
    struct Cell {
        Tally tally;
        int type = 0;
        int entry = 0;
        int next = -1; ///< This is the next cell of the same entry, or -1.
    };

    void add(qint64 key, int thread, int type, const Tally &tally, bool keysOnlyRise, qint64 file,
             qint64 start)
    {
        if (key == NoRow)
            return;
        Entry &entry = m_latest[thread];
        if (entry.key != key) {
            const auto count = int(m_entries.size());
            entry = {key, thread,
                     keysOnlyRise
                         ? count
                         : m_known.try_emplace(std::pair(key, thread), count).first->second};
            if (entry.index == count) {
                m_entries.push_back(entry);
                m_firstCells.push_back(-1);
            }
        }
        // Most threads have few classes, so the cell that this class used last is usually the right
        // one.
        int &cell = m_guesses[std::size_t(thread) * GuessesInThread + type % GuessesInThread];
        if (cell >= std::ssize(m_cells) || m_cells[cell].type != type
            || m_cells[cell].entry != entry.index)
            cell = cellOf(entry.index, type);
        m_cells[cell].tally.add(tally);
        if (m_request.withColumns)
            m_details[cell].add(tally, file, m_keys.period(start, 0));
    }

    int cellOf(int entry, int type)
    {
        for (int cell = m_firstCells[entry]; cell >= 0; cell = m_cells[cell].next) {
            if (m_cells[cell].type == type)
                return cell;
        }
        m_cells.push_back(
            {{}, type, entry, std::exchange(m_firstCells[entry], int(m_cells.size()))});
        m_details.resize(m_request.withColumns ? m_cells.size() : 0);
        return m_firstCells[entry];
    }

    /// Spreads an aggregate evenly over the periods of its interval. It skips periods in which the
    /// same calls were also traced as single events.
    void addAggregate(const Aggregate &own, const Scan &scan)
    {
        const int type = m_layering.classOf(own.call, own.file);
        const double interval =
            m_layering.trace->isTimeless() ? 0 : 1e9 * m_request.aggregateInterval;
        const qint64 pieces =
            std::clamp<qint64>(std::llround(interval / double(m_keys.width())), 1, 5000);
        const double count = double(own.count) / double(pieces);
        for (qint64 piece = 0; piece < pieces && scan.admits(own.thread, own.file, type)
                               && !m_layering.classes[type].layers.empty();
             ++piece) {
            const qint64 start = own.start + piece * m_keys.width();
            if (own.start >= scan.from && own.start < scan.to
                && !m_traced.contains({m_keys.period(start, 0), own.thread, own.call}))
                add(m_keys.of(start, 0, own.thread, own.file, -1), own.thread, type,
                    {count, own.time / double(pieces), own.size / double(pieces),
                     m_layering.trace->calls[own.call].movesData() ? count : 0},
                    false, own.file, start);
        }
    }

    void reduce()
    {
        std::ranges::sort(m_entries, {},
                          [](const Entry &entry) { return std::pair(entry.key, entry.thread); });
        for (std::size_t index = 0; index < m_entries.size(); ++index) {
            reduceThread(m_entries[index]);
            if (index + 1 == m_entries.size() || m_entries[index + 1].key != m_entries[index].key)
                reduceRow(m_entries[index].key);
        }
        m_entries.clear();
        m_firstCells.clear();
        m_cells.clear();
        m_details.clear();
    }

    void reduceThread(const Entry &entry)
    {
        for (int cell = m_firstCells[entry.index]; cell >= 0; cell = m_cells[cell].next) {
            const Layering::Class &type = m_layering.classes[m_cells[cell].type];
            for (const int group : m_request.withColumns ? type.groups : type.layers) {
                if (!m_ofThread[group])
                    m_threadGroups.push_back(group);
                (m_ofThread[group] ? *m_ofThread[group] : m_ofThread[group].emplace())
                    .add(m_cells[cell].tally);
                if (m_request.withColumns)
                    m_ofRow[group].calls.push_back(&m_details[cell]);
            }
        }
        for (const int group : m_threadGroups) {
            if (m_ofRow[group].threads.empty())
                m_rowGroups.push_back(group);
            m_ofRow[group].threads.push_back(*std::exchange(m_ofThread[group], std::nullopt));
        }
        m_threadGroups.clear();
    }

    void reduceRow(qint64 key)
    {
        const auto secondsOf = [&](int group) {
            return group < 0 || m_ofRow[group].threads.empty()
                       ? 0
                       : std::ranges::max(m_ofRow[group].threads, {}, &Tally::time).time / 1e9;
        };
        const double compute = secondsOf(m_layering.compute);
        const auto combine = [&](double &total, double value) {
            total = m_request.type == ViewType::Process ? std::max(total, value) : total + value;
        };
        for (const int group : m_rowGroups) {
            if (m_request.withColumns)
                m_view.statistics[group].push_back(statisticsOf(m_ofRow[group]));
            if (group >= std::ssize(m_view.totals))
                continue;
            Tally sum;
            for (const Tally &thread : m_ofRow[group].threads)
                sum.add(thread);
            LayerTotals &totals = m_view.totals[group];
            const double seconds = secondsOf(group);
            combine(totals.seconds, seconds);
            combine(totals.unoverlappedSeconds, std::max(seconds - compute, 0.0));
            totals.ops += sum.count;
            totals.bytes += sum.size;
            totals.dataOps += sum.dataOps;
            totals.unoverlappedOps += seconds > compute ? sum.count : 0;
            totals.unoverlappedBytes += seconds > compute ? sum.size : 0;
        }
        for (const int group : m_rowGroups) {
            m_ofRow[group].threads.clear();
            m_ofRow[group].calls.clear();
        }
        m_rowGroups.clear();
        if (m_request.withColumns) {
            m_view.keys.push_back(key);
            m_view.labels << m_keys.label(key);
        }
    }

    struct GroupInRow {
        std::vector<Tally> threads;
        std::vector<const CallDetail *> calls;
    };

    static std::array<double, Statistics::StatisticCount>
    spreadOf(const std::vector<double> &values)
    {
        const double sum = std::accumulate(values.begin(), values.end(), 0.0);
        if (sum == 0) // DFAnalyzer takes a zero as not measured.
            return {Missing, Missing, Missing, Missing, Missing};
        const auto count = double(values.size());
        double squares = 0;
        for (const double value : values)
            squares += (value - sum / count) * (value - sum / count);
        const double least = std::ranges::min(values);
        return {sum, least == 0 ? Missing : least, std::ranges::max(values), sum / count,
                count > 1 ? std::sqrt(squares / (count - 1)) : Missing};
    }

    Statistics statisticsOf(const GroupInRow &group) const
    {
        Statistics own{.row = int(m_view.keys.size())};
        std::vector<double> values;
        for (std::size_t measure = 0; measure < Statistics::MeasureCount; ++measure) {
            values.clear();
            for (const Tally &thread : group.threads) {
                const double seconds = thread.time / 1e9;
                const std::array all = {seconds,
                                        thread.count,
                                        thread.size,
                                        thread.count / seconds,
                                        thread.size / seconds,
                                        thread.count / thread.size};
                if (std::isfinite(all.at(measure)))
                    values.push_back(all.at(measure));
            }
            own.overThreads.at(measure) = spreadOf(values);
        }
        for (std::size_t which = 0; which < 2; ++which) {
            auto &calls = own.overCalls.at(which) = {0, Missing, Missing};
            std::vector<qint64> seen;
            for (const CallDetail *detail : group.calls) {
                calls = {calls[0] + detail->squares.at(which),
                         std::fmin(calls[1], detail->least.at(which)),
                         std::fmax(calls[2], detail->most.at(which))};
                seen.insert(seen.end(), detail->seen.at(which).begin(),
                            detail->seen.at(which).end());
                for (std::size_t bin = 0; bin < SizeClasses && which == 1; ++bin)
                    own.transfers.at(bin) += detail->transfers.at(bin);
            }
            const double count = own.overThreads[Statistics::Count][Statistics::Sum];
            calls[Statistics::Mean] =
                own.overThreads[which == 0 ? Statistics::Time : Statistics::Size][Statistics::Sum]
                / count;
            calls[Statistics::Deviation] = std::sqrt(
                std::abs(calls[0] / count - calls[Statistics::Mean] * calls[Statistics::Mean]));
            std::ranges::sort(seen);
            const bool hasNoFile = which == 0 && seen.front() == 0;
            own.distinct.at(2 * which) =
                double(std::unique(seen.begin(), seen.end()) - seen.begin()) - (hasNoFile ? 1 : 0);
        }
        own.distinct[1] = double(group.threads.size());
        return own;
    }

    struct PairHash {
        std::size_t operator()(const std::pair<qint64, int> &pair) const
        {
            return quint64(pair.first) * 0x9E3779B97F4A7C15U + unsigned(pair.second);
        }
    };

    const Layering &m_layering;
    ViewRequest m_request;
    RowKeys m_keys;
    std::vector<Entry> m_latest; ///< This is each thread's latest entry.
    std::vector<int> m_guesses = std::vector<int>(m_latest.size() * GuessesInThread);
    std::unordered_map<std::pair<qint64, int>, int, PairHash> m_known;
    std::vector<Entry> m_entries;
    std::vector<int> m_firstCells;
    std::vector<Cell> m_cells;
    std::vector<CallDetail> m_details; ///< There is one for each cell.
    std::set<std::array<qint64, 3>> m_traced;
    std::vector<std::optional<Tally>> m_ofThread;
    std::vector<GroupInRow> m_ofRow;
    std::vector<int> m_threadGroups;
    std::vector<int> m_rowGroups;
    View m_view;
};

} // namespace

QString viewTitle(ViewType type)
{
    return QStringList{Tr::tr("Time Period"), Tr::tr("Process"),   Tr::tr("Host"),
                       Tr::tr("File"),        Tr::tr("Directory"), Tr::tr("File Pattern"),
                       Tr::tr("Epoch"),       Tr::tr("Step"),      Tr::tr("Window"),
                       Tr::tr("Process ID"),  Tr::tr("Thread ID")}[int(type)];
}

bool isTemporal(ViewType type)
{
    return type == ViewType::TimeRange || type == ViewType::Epoch || type == ViewType::Step
           || type == ViewType::Window;
}

std::optional<View> makeView(const Layering &layering, const Selection &selection,
                             const ViewRequest &request, const Progress &progress)
{
    return ViewMaker(layering, request).run(Scan(layering, selection), progress);
}

} // namespace ringside::io
