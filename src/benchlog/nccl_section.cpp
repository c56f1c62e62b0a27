#include "benchlog/nccl_section.h"

#include "base/format.h"
#include "benchlog/failure.h"

#include <algorithm>
#include <map>

namespace ringside {
namespace {

using Devices = std::vector<NcclSection::Device>;

QString wrongResultsReason(const LogRun &run)
{
    const auto first = std::ranges::find_if(run.rows, &Row::hasWrongResults);
    if (first == run.rows.end())
        return Tr::tr("The benchmark's check found wrong results.");
    return Tr::tr("The benchmark's check found wrong results at %n size(s), first at %1.", nullptr,
                  std::ranges::count_if(run.rows, &Row::hasWrongResults))
        .arg(formatBytes(first->size.value_or(0)));
}

/// Counts the rows that left no trace. The banner announces more sizes than there are, and the
/// printed average is not that of the rows, as it would be if the sweep was capped for memory.
int vanishedRows(const LogRun &run, const NcclSection &section)
{
    double sum = 0;
    int cells = 0;
    for (const Row &row : run.rows) {
        for (const std::optional<RowHalf> &half : {row.outOfPlace, row.inPlace}) {
            sum += half ? half->busbw : 0;
            cells += half ? 1 : 0;
        }
    }
    const double missing = section.plannedRows - double(run.rows.size());
    const bool disagrees = run.avgBusbw && cells > 0
                           && std::abs(sum / cells - *run.avgBusbw) > 0.01 + 0.002 * *run.avgBusbw;
    // People abridge tables by many rows, and what is left of those is a good extract.
    const bool isAccident = missing > 0 && missing <= 2 && missing < double(run.rows.size());
    return disagrees && isAccident && !run.interleaved ? int(missing) : 0;
}

void settleStatus(LogRun &run, const NcclSection &section)
{
    run.lostRows = std::max(run.lostRows, vanishedRows(run, section));
    if (section.failed) {
        run.status = LogStatus::Failed;
        run.reason = recogniseFailure(section.trouble.text())
                         .value_or(Failure{Tr::tr("The library reported a failure.")})
                         .reason;
    } else if (run.outOfBounds.value_or(0) != 0 || section.marked
               || std::ranges::any_of(run.rows, &Row::hasWrongResults)) {
        run.status = LogStatus::WrongResults;
        run.reason = wrongResultsReason(run);
    } else if (run.outOfBounds && (run.rows.empty() || run.lostRows > 0)) {
        run.reason = Tr::tr("Rows of the table are damaged or missing.");
    } else if (run.outOfBounds) {
        run.status = LogStatus::Ok;
    } else if (const std::optional<Failure> failure = recogniseFailure(section.trouble.text())) {
        run.reason = failure->reason;
    } else {
        run.reason =
            run.rows.empty()
                ? Tr::tr(
                      "The output stops before the first row, as it does after a hang in start-up.")
                : Tr::tr("The table is cut off after %n row(s).", nullptr, std::ssize(run.rows));
    }
}

/// Works out the job's size from its devices. People shorten that list, which leaves the highest
/// rank, or only the table, to tell the size.
void describeDevices(LogRun &run, const Devices &devices, bool listIsCut)
{
    if (devices.empty())
        return;
    QSet<QString> hosts;
    QSet<QString> groupHosts;
    std::set<QString> names;
    int groupRanks = 0;
    for (const NcclSection::Device &device : devices) {
        if (!hosts.contains(device.host))
            run.hosts << *hosts.insert(device.host);
        if (!device.name.isEmpty())
            names.insert(device.name);
        if (device.group == devices.front().group) {
            ++groupRanks;
            groupHosts << device.host;
        }
    }
    run.device = QStringList(names.begin(), names.end()).join(" + "_L1);
    const NcclSection::Device &last =
        *std::ranges::max_element(devices, {}, &NcclSection::Device::rank);
    const bool isSplit = groupRanks < std::ssize(devices);
    const int listed = int(devices.size());
    const int ranks = std::max({listed, last.rank + 1, listIsCut ? run.impliedRanks() : 0});
    run.ranks = ranks;
    if (ranks == listed)
        run.nodes = int(hosts.size());
    else if (ranks == last.rank + 1 && last.index > 0 && ranks % (last.index + 1) == 0)
        run.nodes = std::max(int(hosts.size()), ranks / (last.index + 1));
    if (isSplit) {
        run.groupRanks = ranks == listed ? groupRanks : std::max(groupRanks, run.impliedRanks());
        run.groupNodes = ranks == listed ? int(groupHosts.size()) : 0;
    }
}

/// Gives each row the algorithm that NCCL logged for its size, or for one rank's share of it.
void addChoices(LogRun &run, const QHash<qint64, AlgorithmChoice> &choices)
{
    for (Row &row : run.rows) {
        const qint64 size = row.size.value_or(0);
        auto choice = choices.constFind(size / std::max<qint64>(1, row.shares()));
        // Only the lines that name their channels give a share; older ones give the whole size.
        if (choice == choices.cend() || !choice->channels)
            choice = choices.constFind(size);
        if (choice == choices.cend() || !row.algo.isEmpty()
            || (choice->channels && row.shares() > 1 && choice->bytes == size))
            continue;
        row.algo = choice->algorithm;
        row.proto = choice->protocol;
        row.channels = choice->channels;
    }
}

/// Makes a run of each section. Several sections mean that their jobs wrote at once, so devices and
/// rows that are printed more than once are dealt out to them in turn.
std::vector<LogRun> runsOfJobs(std::span<const NcclSection> jobs)
{
    std::vector<LogRun> runs;
    for (const NcclSection &section : jobs)
        runs.emplace_back(section.told).rows.clear();
    std::vector<Devices> devices(jobs.size());
    std::map<int, std::size_t> deviceTurns;
    std::map<std::tuple<std::optional<qint64>, QString, QString>, std::size_t> rowTurns;
    for (const NcclSection &section : jobs) {
        for (const NcclSection::Device &device : section.devices)
            devices[deviceTurns[device.rank]++ % runs.size()].push_back(device);
        for (const Row &row : section.told.rows)
            runs[rowTurns[{row.size, row.type, row.redop}]++ % runs.size()].rows.push_back(row);
    }
    const NcclSection &last = jobs.back();
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        LogRun &run = runs[job];
        if (run.library.isEmpty())
            run.library = last.told.library;
        run.interleaved = jobs.size() > 1;
        run.lastLine = last.told.lastLine;
        if (job < last.outOfBounds.size())
            run.outOfBounds =
                run.interleaved ? last.outOfBounds[job] : std::ranges::max(last.outOfBounds);
        if (job < last.averages.size())
            run.avgBusbw = last.averages[job];
        describeDevices(run, devices[job], jobs[job].listIsCut);
        addChoices(run, jobs[job].choices);
        settleStatus(run, jobs[job]);
    }
    return runs;
}

} // namespace

std::size_t NcclSection::jobs() const
{
    return std::max({std::size_t(1), outOfBounds.size(), averages.size(), std::size_t(firstRanks),
                     hasBanner ? std::size_t(headers) : 0});
}

std::vector<LogRun> runsOfSections(std::span<const NcclSection> sections)
{
    std::vector<LogRun> runs;
    // The sections are read from the end, because a section's surplus footers show which earlier
    // jobs were still running.
    for (std::size_t end = sections.size(); end > 0;) {
        std::size_t begin = end - 1;
        while (begin > 0 && end - begin < sections[end - 1].jobs() && !sections[begin - 1].closed())
            --begin;
        std::ranges::move(runsOfJobs(sections.subspan(begin, end - begin)) | std::views::reverse,
                          std::back_inserter(runs));
        end = begin;
    }
    std::ranges::reverse(runs);
    return runs;
}

} // namespace ringside
