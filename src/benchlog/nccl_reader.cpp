#include "benchlog/nccl_reader.h"

#include "base/quantity.h"

#include <algorithm>

namespace ringside {
namespace {

/// More jobs than this never write to one file at once, so older sections are settled.
constexpr std::size_t MostOpenSections = 1024;
constexpr std::size_t MostDevices = 1 << 18;

/// Returns the number that follows a name in the banner, or 0.
double bannerValue(const QString &banner, const QString &name)
{
    static const QRegularExpression number(uR"(s?:?\s+(\d+))"_s);
    const qsizetype start = banner.indexOf(name);
    return start < 0 ? 0
                     : number
                           .match(banner, start + name.size(), QRegularExpression::NormalMatch,
                                  QRegularExpression::AnchorAtOffsetMatchOption)
                           .capturedView(1)
                           .toDouble();
}

} // namespace

bool NcclReader::read(const LogLine &line)
{
    readVersions(line.whole);
    if (line.isCut && line.whole.contains(u" Bytes -> "))
        readChoice(line.whole);
    // Most lines of a large log are debug text and nothing else.
    if (line.body.isEmpty() && line.whole.contains(u"CCL INFO") && !line.whole.contains(u'#'))
        return false;
    const bool isOwn =
        readOpening(line.whole) || readFooter(line.whole) || readDevice(line) || readTable(line);
    if (readFailure(line.whole) || isOwn) {
        LogRun &told = current().told;
        told.firstLine = told.firstLine < 0 ? line.number : told.firstLine;
        told.lastLine = line.number;
    }
    if ((!isOwn || line.isCut || current().failed) && !line.whole.contains(u"CCL INFO"))
        current().trouble.add(line.whole);
    return isOwn;
}

void NcclReader::finish()
{
    collectRows();
    handOver();
    m_sections.emplace_back();
}

void NcclReader::collectRows()
{
    std::ranges::move(m_table.takeRows(), std::back_inserter(current().told.rows));
    current().told.lostRows += m_table.takeLostRows();
    current().marked = m_table.takeMarked() || current().marked;
}

void NcclReader::handOver()
{
    std::erase_if(m_sections, [](const NcclSection &section) { return !section.isRun(); });
    for (LogRun &run : runsOfSections(m_sections)) {
        run.family = m_family;
        m_visit(std::move(run));
    }
    m_sections.clear();
}

void NcclReader::startSection()
{
    collectRows();
    if (current().closed() || m_sections.size() >= MostOpenSections)
        handOver();
    m_sections.emplace_back();
}

/// Starts a new section if this one has a banner, a header or rows. A section that has only
/// failures so far continues, because any rank may print before rank 0 does.
void NcclReader::startSectionIfBegun()
{
    if (current().hasBanner || current().headers > 0 || current().hasRows)
        startSection();
}

bool NcclReader::earlierJobIsOpen() const
{
    if (m_sections.size() < 2)
        return false;
    const NcclSection &earlier = m_sections[m_sections.size() - 2];
    return earlier.hasBanner && !earlier.closed() && !earlier.failed;
}

bool NcclReader::readOpening(const QString &line)
{
    static const QRegularExpression banner(uR"(\bnThreads?:?\s+\d+\s+nGpus)"_s);
    static const QRegularExpression name(
        uR"(Collective test starting:\s+(?:\S*/)?(\w+?)(?:_perf|\s|$))"_s);
    if (line.contains(u"nGpus") && banner.match(line).hasMatch()) {
        startSectionIfBegun();
        readBanner(line);
        return true;
    }
    if (line.contains(u"# Blocking Enabled"))
        current().told.mode = (current().told.mode + " -z 1"_L1).trimmed();
    if (line.contains(u"Collective test concluded"))
        m_collective.clear();
    if (!line.contains(u"Collective test starting"))
        return false;
    startSectionIfBegun();
    m_collective = current().told.collective = name.match(line).captured(1);
    return true;
}

void NcclReader::readBanner(const QString &line)
{
    NcclSection &section = current();
    section.hasBanner = true;
    section.told.collective = m_collective;
    if (!m_headerLibrary.isEmpty())
        section.told.library = m_headerLibrary;
    QStringList options;
    for (const auto &[name, flag] :
         {std::pair(u"nThread"_s, u"-t "_s), {u"nGpus"_s, u"-g "_s}, {u"agg iters"_s, u"-m "_s}}) {
        if (const double value = bannerValue(line, name); value > 1)
            options << flag + QString::number(value);
    }
    if (bannerValue(line, u"graph"_s) > 0)
        options << u"-G"_s;
    section.told.mode = options.join(u' ');

    const double least = bannerValue(line, u"minBytes"_s);
    const double most = bannerValue(line, u"maxBytes"_s);
    const double step = bannerValue(line, u"step"_s);
    if (least > 0 && step > 1 && most >= least)
        section.plannedRows =
            1
            + std::floor(1e-9
                         + (line.contains(u"(factor)") ? std::log(most / least) / std::log(step)
                                                       : (most - least) / step));
}

void NcclReader::readVersions(const QString &line)
{
    static const QRegularExpression library(uR"(\b([NR]CCL) version\s*:?\s*(\d\S*))"_s);
    static const QRegularExpression code(uR"(([nr]ccl)-library=(\d+)(\d\d)(\d\d)\b)"_s);
    static const QRegularExpression plugin(
        uR"(NET/OFI (?:Initializing|Using) (aws-ofi-[nr]ccl (?:\d+(?:\.\d+)+|\S+)))"_s);
    if (line.contains(u"ringside-bench:") && line.contains(u"CPUs"))
        m_family = u"ringside-bench"_s;
    else if (line.contains(u"rccl-tests") || line.contains(u"RCCL version")
             || line.contains(u" AMD ") || line.contains(u"nThread:")
             || line.contains(u"nThreads:"))
        m_family = u"rccl-tests"_s;

    if (line.contains(u"# MPI library: ")) {
        m_headerLibrary = line.section(u"# MPI library: "_s, 1).simplified();
    } else if (line.contains(u"ccl-library=")) {
        if (const QRegularExpressionMatch match = code.match(line); match.hasMatch())
            m_headerLibrary = u"%1 %2.%3.%4"_s.arg(match.captured(1).toUpper())
                                  .arg(match.captured(2).toInt())
                                  .arg(match.captured(3).toInt())
                                  .arg(match.captured(4).toInt());
    } else if (line.contains(u"CCL version")) {
        if (const QRegularExpressionMatch match = library.match(line); match.hasMatch())
            current().told.library = match.captured(1) + u' ' + match.captured(2);
    } else if (line.contains(u"aws-ofi-")) {
        if (const QRegularExpressionMatch match = plugin.match(line); match.hasMatch())
            current().told.plugin = match.captured(1);
    }
}

void NcclReader::readChoice(const QString &line)
{
    const std::string bytes = line.toStdString();
    const std::optional<DebugLine> debug = DebugLine::parse(bytes);
    const std::optional<AlgorithmChoice> choice =
        debug ? AlgorithmChoice::parse(debug->text) : std::nullopt;
    if (choice && choice->isOf(current().told.collective)
        && current().choices.size() < qsizetype(MaxRowsInTable))
        current().choices.insert(choice->bytes, *choice);
}

bool NcclReader::readDevice(const LogLine &line)
{
    static const QRegularExpression device(
        uR"(\bRank\s+(\d{1,7})\s+(?:Group\s+(\d+)\s+)?(?:Pid\s+\d+\s+)?on\s+(\S+)\s+device\s+(\d{1,4})\s*(?:\[[^\]]*\])?(.*))"_s);
    // The result files of rccl-tests list no devices, so resultFileAsPrinted() writes this line.
    static const QRegularExpression scale(uR"(^# Ranks (\d+) Nodes (\d+)$)"_s);
    if (current().headers == 0 && !line.isCut
        && (line.whole.contains(u"...") || line.whole.contains(u'…')))
        current().listIsCut = current().listIsCut || !current().devices.empty();
    if (!line.whole.contains(u"Rank"))
        return false;
    if (const QRegularExpressionMatch match = scale.match(line.whole); match.hasMatch()) {
        current().told.ranks = match.capturedView(1).toInt();
        current().told.nodes = match.capturedView(2).toInt();
        return true;
    }
    const QRegularExpressionMatch match =
        device.match(line.body.contains(u"Rank") ? line.body : line.whole);
    if (!match.hasMatch())
        return false;
    if (current().closed() && !earlierJobIsOpen())
        startSection();
    const int rank = match.capturedView(1).toInt();
    current().firstRanks += rank == 0 ? 1 : 0;
    if (current().devices.size() < MostDevices)
        current().devices.push_back({rank, match.capturedView(2).toInt(),
                                     match.capturedView(4).toInt(), match.captured(3),
                                     match.captured(5).simplified()});
    return true;
}

bool NcclReader::readFooter(const QString &line)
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

bool NcclReader::readTable(const LogLine &line)
{
    if (m_table.readHeader(line)) {
        const bool anotherTable = current().closed() || (!current().hasBanner && current().hasRows);
        if (anotherTable && !earlierJobIsOpen())
            startSection();
        ++current().headers;
        return true;
    }
    const bool hasCells = m_table.readCells(line);
    current().hasRows = current().hasRows || hasCells;
    return hasCells;
}

bool NcclReader::readFailure(const QString &line)
{
    static const QRegularExpression failure(uR"(\bTest (?:\w+ failure|timeout \())"_s);
    const bool failed = line.contains(u"Test ") && failure.match(line).hasMatch();
    current().failed = current().failed || failed;
    return failed;
}

} // namespace ringside
