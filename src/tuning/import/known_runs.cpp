#include "tuning/import/known_runs.h"

#include "tuning/import/found_runs.h"

namespace ringside {
namespace {

/// Returns a row's times, which no two runs have alike, or the cells of a table without halves.
std::vector<double> timesOf(const Row &row)
{
    std::vector<double> times;
    for (const std::optional<RowHalf> &half : {row.outOfPlace, row.inPlace}) {
        if (half)
            times.push_back(half->timeUs);
    }
    if (times.empty())
        std::ranges::copy(row.columns | std::views::values, std::back_inserter(times));
    return times;
}

/// Returns the step to which the oldest tables round a time.
double coarsestStep(double time)
{
    return time < 100 ? 0.01 : (time < 10'000 ? 0.1 : 1);
}

quint32 hashOf(const Row &row)
{
    std::size_t hash = qHash(row.size.value_or(0));
    for (const double time : timesOf(row))
        hash = qHashMulti(hash, std::round(time / coarsestStep(time)));
    return quint32(hash);
}

/// Says whether two times are equal, or one is the other as an older table would round it.
bool isSameTime(double first, double second)
{
    const double step = coarsestStep(first);
    const auto isRounded = [&](double time) { return std::abs(std::remainder(time, step)) < 1e-6; };
    return first == second
           || (isRounded(first) != isRounded(second) && std::abs(first - second) <= 0.51 * step);
}

bool isSameRow(const Row &own, const Row &other)
{
    const auto busbw = [](const Row &row) { return row.outOfPlace.value_or(RowHalf()).busbw; };
    return own.size == other.size && own.type == other.type && own.redop == other.redop
           && std::ranges::equal(timesOf(own), timesOf(other), isSameTime)
           && std::abs(busbw(own) - busbw(other)) < (busbw(own) < 1000 ? 0.015 : 0.06);
}

/// Returns the process id of the first rank that a log lists, or an empty string.
QString firstProcessIn(const QString &output)
{
    static const QRegularExpression process(uR"(Pid +(\d+) on )"_s);
    return process.match(output).captured(1);
}

/// Says whether all rows of `part` stand in `whole`, in the same order.
bool isExtract(const std::vector<Row> &part, const std::vector<Row> &whole)
{
    auto next = whole.begin();
    return std::ranges::all_of(part, [&](const Row &row) {
        next = std::find_if(next, whole.end(), std::bind_front(isSameRow, row));
        return next != whole.end() && (++next, true);
    });
}

/// Orders two forms of one run by how much they tell.
auto fullness(const ImportedRun &run, std::size_t rows)
{
    const bool hasFault = run.state != RunState::Ok && run.state != RunState::Partial;
    return std::tuple(rows, hasFault, run.variables.size(), run.isSettingKnown,
                      run.state == RunState::Ok, !run.workload.device.isEmpty());
}

/// Says whether nothing that the lesser form tells contradicts the fuller one.
bool mayBeSameRun(const ImportedRun &lesser, const ImportedRun &fuller)
{
    Setting merged = fuller.variables;
    merged.insert(lesser.variables);
    // A command without a variable shows that it was not set. A report or a dump may have been cut.
    const bool showsOther = lesser.isSettingKnown && lesser.variables != fuller.variables
                            && fuller.isSettingKnown && lesser.source != fuller.source;
    Workload own = lesser.workload;
    own.sizeCount = 0;
    // The first release kept a table of several data types as one run.
    if (own.dataType.contains(u'+') || fuller.workload.dataType.contains(u'+'))
        own.dataType.clear();
    return (merged == fuller.variables || !fuller.isSettingKnown) && !showsOther
           && own.obstacleTo(fuller.workload).isEmpty();
}

/// Returns a hash that is the same for a run's log and for its row in a CSV file.
std::size_t measurementOf(const NewRun &run)
{
    QString key;
    for (const QString &metric : {u"busbw_oop"_s, u"busbw_ip"_s, u"algbw_oop"_s, u"algbw_ip"_s})
        key += QString::number(run.metrics.value(metric), 'f', 2) + u' ';
    return qHash(fingerprintOf(key, run.setting));
}

} // namespace

void KnownRuns::note(const NewRun &run)
{
    for (const Row &row : run.rows)
        m_byRow.insert(hashOf(row), quint32(m_runs.all.size()));
    if (run.workload.sizeCount > 0)
        m_measurements << measurementOf(run);
    m_runs.all.push_back(m_runs.describe(run));
}

std::optional<std::size_t> KnownRuns::twinOf(const NewRun &run, const ImportedRun &described,
                                             ResultsWriter &writer) const
{
    QList<quint32> candidates;
    for (const Row &row : run.rows | std::views::reverse) {
        if (const auto found = m_byRow.constFind(hashOf(row));
            found != m_byRow.cend() && candidates.size() < 8 && !candidates.contains(*found))
            candidates << *found;
    }
    for (const quint32 index : std::as_const(candidates)) {
        const ImportedRun &known = m_runs.all[index];
        // Two tables of one file are two runs.
        if (known.id == 0 || m_seenInFile.contains(known.id))
            continue;
        const std::vector<Row> rows = writer.rowsOf(known.id);
        const bool isFuller = fullness(described, run.rows.size()) > fullness(known, rows.size());
        const ImportedRun &lesser = isFuller ? known : described;
        const std::vector<Row> &part = isFuller ? rows : run.rows;
        // A few numbers may agree by chance, unless the table is also plainly a scrap of a log.
        const bool isTelling = part.size() * timesOf(part.front()).size() >= 4
                               || (lesser.workload.device.isEmpty() && part.front().outOfPlace)
                               || known.source == described.source;
        if (!isTelling || !isExtract(part, isFuller ? run.rows : rows)
            || !mayBeSameRun(lesser, isFuller ? described : known))
            continue;
        const QString own = firstProcessIn(run.details.output);
        if (const QString other = firstProcessIn(writer.outputOf(known.id));
            own == other || own.isEmpty() || other.isEmpty())
            return index;
    }
    return std::nullopt;
}

bool KnownRuns::offer(NewRun run, qint64 sessionId, ResultsWriter &writer)
{
    if (std::exchange(m_file, run.details.source) != run.details.source)
        m_seenInFile.clear();
    const bool isCsvRow =
        run.details.output.isEmpty() && run.rows.empty() && !run.metrics.isEmpty();
    if (const std::optional<qint64> id = writer.runWithFingerprint(run.fingerprint)) {
        m_seenInFile << *id;
        return false;
    }
    if (isCsvRow && m_measurements.contains(measurementOf(run)))
        return false;
    const ImportedRun described = m_runs.describe(run);
    const std::optional<std::size_t> twin = twinOf(run, described, writer);
    if (twin) {
        ImportedRun &known = m_runs.all[*twin];
        const std::size_t rows = writer.rowsOf(known.id).size();
        const bool isMixed =
            known.workload.dataType.contains(u'+') || known.workload.reduction.contains(u'+');
        if (!isMixed && fullness(described, run.rows.size()) <= fullness(known, rows))
            return false;
        run.run.id = std::exchange(known.id, 0);
        writer.removeRun(run.run.id);
    }
    for (const auto &[name, value] : run.setting.asKeyValueRange())
        run.details.environment.push_back({name, value});
    run.run.id = writer.addRun(sessionId, run);
    writer.noteImport(run);
    m_seenInFile << run.run.id;
    note(run);
    return !twin;
}

std::vector<ImportedRun> KnownRuns::take()
{
    std::vector<ImportedRun> runs = std::move(m_runs.all);
    *this = {};
    std::erase_if(runs, [](const ImportedRun &run) { return run.id == 0; });
    return runs;
}

} // namespace ringside
