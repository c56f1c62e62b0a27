#include "benchlog/nccl_reader.h"

#include "base/format.h"
#include "base/quantity.h"
#include "benchlog/failure.h"
#include "benchlog/nccl_table.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <span>

namespace ringside {
namespace {

struct Device {
    int rank = 0;
    QString host;
    QString name;
};

/// A Section holds all that stands between two banners, the "nThread ... nGpus ..." lines that open
/// a run. Where jobs wrote at once, some of it belongs to an earlier job.
struct Section {
    bool hasBanner = false;
    int headers = 0;
    bool hasRows = false;
    QString collective;
    QString library;
    std::vector<Device> devices;
    std::vector<Row> rows;
    int lostRows = 0;
    bool marked = false;
    std::vector<double> outOfBounds;
    std::vector<double> averages;
    bool failed = false;
    qsizetype lastLine = 0;
    /// These are the warnings and failure lines, which are searched for the reason.
    QString trouble;

    bool closed() const { return !outOfBounds.empty() || !averages.empty(); }
    bool isRun() const { return hasBanner || headers > 0 || hasRows || failed || !devices.empty(); }
    std::size_t jobs() const
    {
        return std::max({std::size_t(1), outOfBounds.size(), averages.size(),
                         std::size_t(std::ranges::count(devices, 0, &Device::rank)),
                         hasBanner ? std::size_t(headers) : 0});
    }
};

class SectionReader
{
public:
    std::vector<Section> read(const std::vector<LogLine> &lines)
    {
        for (const LogLine &line : lines) {
            readVersions(line.whole);
            const bool isOwn = readOpening(line.whole) || readFooter(line.whole)
                               || readDevice(line.whole) || readTable(line);
            if (readTrouble(line.whole) || isOwn)
                current().lastLine = line.number;
        }
        collectRows();
        std::erase_if(m_sections, [](const Section &section) { return !section.isRun(); });
        return m_sections;
    }

    QString family() const { return m_family; }

private:
    Section &current() { return m_sections.back(); }

    void collectRows()
    {
        std::ranges::move(m_table.takeRows(), std::back_inserter(current().rows));
        current().lostRows += m_table.takeLostRows();
        current().marked = m_table.takeMarked() || current().marked;
    }

    void startSection()
    {
        collectRows();
        m_sections.emplace_back();
    }

    /// Starts a new section if this one has a banner, a header or rows. A section that has only
    /// failures so far continues, because any rank may print before rank 0 does.
    void startSectionIfBegun()
    {
        if (current().hasBanner || current().headers > 0 || current().hasRows)
            startSection();
    }

    bool readOpening(const QString &line)
    {
        static const QRegularExpression banner(uR"(\bnThreads?:?\s+\d+\s+nGpus)"_s);
        static const QRegularExpression name(
            uR"(Collective test starting:\s+(?:\S*/)?(\w+?)(?:_perf|\s|$))"_s);
        if (line.contains(u"nGpus") && banner.match(line).hasMatch()) {
            startSectionIfBegun();
            current().hasBanner = true;
            current().collective = m_collective;
            if (!m_headerLibrary.isEmpty())
                current().library = m_headerLibrary;
            return true;
        }
        if (line.contains(u"Collective test concluded"))
            m_collective.clear();
        if (!line.contains(u"Collective test starting"))
            return false;
        startSectionIfBegun();
        m_collective = current().collective = name.match(line).captured(1);
        return true;
    }

    void readVersions(const QString &line)
    {
        static const QRegularExpression library(uR"(\b([NR]CCL) version\s*:?\s*(\d\S*))"_s);
        static const QRegularExpression code(uR"(nccl-library=(\d+)(\d\d)(\d\d)\b)"_s);
        if (line.contains(u"ringside-bench:") && line.contains(u"CPUs"))
            m_family = u"ringside-bench"_s;
        else if (line.contains(u"rccl-tests") || line.contains(u"RCCL version")
                 || line.contains(u" AMD ") || line.contains(u"nThread:")
                 || line.contains(u"nThreads:"))
            m_family = u"rccl-tests"_s;

        if (line.contains(u"# MPI library: ")) {
            m_headerLibrary = line.section(u"# MPI library: "_s, 1).simplified();
        } else if (line.contains(u"nccl-library=")) {
            const QRegularExpressionMatch match = code.match(line);
            m_headerLibrary = u"NCCL %1.%2.%3"_s.arg(match.captured(1).toInt())
                                  .arg(match.captured(2).toInt())
                                  .arg(match.captured(3).toInt());
        } else if (line.contains(u"CCL version")) {
            if (const QRegularExpressionMatch match = library.match(line); match.hasMatch())
                current().library = match.captured(1) + u' ' + match.captured(2);
        }
    }

    bool readDevice(const QString &line)
    {
        static const QRegularExpression device(
            uR"(\bRank\s+(\d+)\s+(?:Group\s+\d+\s+)?(?:Pid\s+\d+\s+)?on\s+(\S+)\s+device\s+\d+\s*(?:\[[^\]]*\])?(.*))"_s);
        if (!line.contains(u"Rank"))
            return false;
        const QRegularExpressionMatch match = device.match(line);
        if (!match.hasMatch())
            return false;
        if (current().closed() && !earlierJobIsOpen())
            startSection();
        current().devices.push_back(
            {match.captured(1).toInt(), match.captured(2), match.captured(3).simplified()});
        return true;
    }

    bool readFooter(const QString &line)
    {
        static const QRegularExpression footer(
            uR"((Out of bounds values|Avg bus bandwidth)\s*:\s*(-?[\d.]+(?:e[-+]?\d+)?)\s*(\w*))"_s);
        if (!line.contains(u"Out of bounds") && !line.contains(u"Avg bus"))
            return false;
        const QRegularExpressionMatch match = footer.match(line);
        const std::optional<double> value = parseNumber(match.capturedView(2));
        m_table.endRow();
        if (value && match.capturedView(1).startsWith(u"Avg"))
            current().averages.push_back(*value);
        else if (value)
            current().outOfBounds.push_back(*value);
        return true;
    }

    bool earlierJobIsOpen() const
    {
        if (m_sections.size() < 2)
            return false;
        const Section &earlier = m_sections[m_sections.size() - 2];
        return earlier.hasBanner && !earlier.closed() && !earlier.failed;
    }

    bool readTable(const LogLine &line)
    {
        if (m_table.readHeader(line)) {
            const bool anotherTable =
                current().closed() || (!current().hasBanner && current().hasRows);
            if (anotherTable && !earlierJobIsOpen())
                startSection();
            ++current().headers;
            return true;
        }
        const bool hasCells = m_table.readCells(line);
        current().hasRows = current().hasRows || hasCells;
        return hasCells;
    }

    bool readTrouble(const QString &line)
    {
        static const QRegularExpression failure(uR"(\bTest (?:\w+ failure|timeout \())"_s);
        const bool failed = line.contains(u"Test ") && failure.match(line).hasMatch();
        current().failed = current().failed || failed;
        if (failed || line.contains(u"NCCL WARN"))
            current().trouble += line + u'\n';
        return failed;
    }

    std::vector<Section> m_sections = {Section()};
    NcclTable m_table;
    QString m_family = u"nccl-tests"_s;
    QString m_collective;
    QString m_headerLibrary;
};

QString wrongResultsReason(const LogRun &run)
{
    const auto first = std::ranges::find_if(run.rows, &Row::hasWrongResults);
    if (first == run.rows.end())
        return Tr::tr("The benchmark's check found wrong results.");
    return Tr::tr("The benchmark's check found wrong results at %n size(s), first at %1.", nullptr,
                  std::ranges::count_if(run.rows, &Row::hasWrongResults))
        .arg(formatBytes(first->size.value_or(0)));
}

void settleStatus(LogRun &run, const Section &section)
{
    if (section.failed) {
        run.status = LogStatus::Failed;
        run.reason = recogniseFailure(section.trouble).value_or(Failure()).reason;
    } else if (run.outOfBounds.value_or(0) != 0 || section.marked
               || std::ranges::any_of(run.rows, &Row::hasWrongResults)) {
        run.status = LogStatus::WrongResults;
        run.reason = wrongResultsReason(run);
    } else if (run.outOfBounds && run.rows.empty()) {
        run.reason = Tr::tr("Rows of the table are damaged or missing.");
    } else if (run.outOfBounds) {
        run.status = LogStatus::Ok;
    } else {
        run.reason =
            run.rows.empty()
                ? Tr::tr(
                      "The output stops before the first row, as it does after a hang in start-up.")
                : Tr::tr("The table is cut off after %n row(s).", nullptr, std::ssize(run.rows));
    }
}

void addDevice(LogRun &run, const Device &device)
{
    run.ranks = run.ranks.value_or(0) + 1;
    run.device = device.name;
    if (run.hosts.isEmpty()
        || (run.hosts.last() != device.host && !run.hosts.contains(device.host)))
        run.hosts.append(device.host);
}

/// Makes a run of each section. Several sections mean that their jobs wrote at once, so devices and
/// rows that are printed more than once are dealt out to them in turn.
void addRuns(std::span<const Section> jobs, std::vector<LogRun> &all)
{
    std::vector<LogRun> runs(jobs.size());
    std::map<int, std::size_t> deviceTurns;
    std::map<std::tuple<std::optional<qint64>, QString, QString>, std::size_t> rowTurns;
    for (const Section &section : jobs) {
        for (const Device &device : section.devices)
            addDevice(runs[deviceTurns[device.rank]++ % runs.size()], device);
        for (const Row &row : section.rows)
            runs[rowTurns[{row.size, row.type, row.redop}]++ % runs.size()].rows.push_back(row);
    }
    const Section &last = jobs.back();
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        LogRun &run = runs[job];
        run.collective = jobs[job].collective;
        run.library = jobs[job].library.isEmpty() ? last.library : jobs[job].library;
        run.lostRows = jobs[job].lostRows;
        run.interleaved = jobs.size() > 1;
        run.lastLine = last.lastLine;
        if (job < last.outOfBounds.size())
            run.outOfBounds =
                run.interleaved ? last.outOfBounds[job] : std::ranges::max(last.outOfBounds);
        if (job < last.averages.size())
            run.avgBusbw = last.averages[job];
        settleStatus(run, jobs[job]);
    }
    std::ranges::move(runs | std::views::reverse, std::back_inserter(all));
}

} // namespace

BenchLog readNcclTests(const std::vector<LogLine> &lines)
{
    SectionReader reader;
    const std::vector<Section> sections = reader.read(lines);
    BenchLog log;
    // The sections are read from the end, because a section's surplus footers show which earlier
    // jobs were still running.
    for (std::size_t end = sections.size(); end > 0;) {
        std::size_t begin = end - 1;
        while (begin > 0 && end - begin < sections[end - 1].jobs() && !sections[begin - 1].closed())
            --begin;
        addRuns(std::span(sections).subspan(begin, end - begin), log.runs);
        end = begin;
    }
    std::ranges::reverse(log.runs);
    if (!log.runs.empty())
        log.family = reader.family();
    return log;
}

} // namespace ringside
