#include "io/diagnosis/darshan_findings.h"

#include "base/format.h"
#include "base/shell.h"
#include "base/statistics.h"
#include "io/diagnosis/darshan_files.h"
#include "io/layers/darshan_figures.h"

namespace ringside::io {
namespace {

constexpr double LeastShareOfJob = 0.05;
constexpr double LeastSeconds = 0.1;
/// Fewer calls than this make no pattern.
constexpr double ManyCalls = 1000;

QString countText(double count)
{
    return formatCount(qint64(std::min(count, 9e18)));
}

QString shareText(double part, double whole)
{
    return Tr::tr("%1 %").arg(qRound(100 * std::min(1.0, part / std::max(whole, 1e-9))));
}

/// Returns how many of a file's calls are small, and their share of its time. A call is taken to
/// cost as much as a mebibyte, or as its size if that is more.
std::pair<double, double> smallCalls(const CounterRecord &calls, std::size_t way)
{
    const std::array<double, 10> &bins = calls.sizes.at(way);
    // The fifth bin ends at 1 MiB, which is itself a good size.
    const bool isFifthSmall = calls.bytes.at(way) < 0x1p19 * calls.calls.at(way);
    const double small = std::reduce(bins.begin(), bins.begin() + (isFifthSmall ? 5 : 4));
    const double rest = std::max(calls.calls.at(way) - small, calls.bytes.at(way) / 0x1p20 - small);
    return {small, small > 0 ? small / (small + std::max(0.0, rest)) : 0};
}

class Examiner
{
public:
    explicit Examiner(const DarshanJob &job) : m_job(job), m_files(countedFiles(job)) {}

    std::vector<WordedFinding> run()
    {
        for (const std::size_t way : {0, 1}) {
            addSmall(way);
            addRandom(way);
        }
        addOneStripe();
        addAggregator();
        addMisaligned();
        addIndependent();
        addExtraBytes();
        addInsideMpiIo();
        addRepeated();
        addMetadata();
        addStdio();
        if (!addSlowTarget())
            addSlowRank();
        return m_found;
    }

private:
    /// Holds the time that some files lose, their summed counters, and the one that loses most.
    struct Loss {
        double seconds = 0;
        CounterRecord calls;
        CounterRecord mpiIo;
        const CountedFile *worst = nullptr;
    };

    Loss lossOf(const std::function<double(const CountedFile &)> &secondsOf) const
    {
        Loss loss;
        double most = 0;
        for (const CountedFile &file : m_files) {
            const double seconds = secondsOf(file);
            if (!(seconds > 0))
                continue;
            loss.seconds += seconds;
            loss.calls.add(file.calls);
            loss.mpiIo.add(file.mpiIo);
            if (seconds > most)
                std::tie(most, loss.worst) = std::pair(seconds, &file);
        }
        return loss;
    }

    bool matters(double seconds) const
    {
        return seconds >= std::max(LeastSeconds, LeastShareOfJob * m_job.seconds);
    }

    void add(const char *type, double seconds, const QString &title, const QString &evidence,
             const QString &advice, bool hasHints = false)
    {
        m_found.push_back({QString::fromLatin1(type), title, evidence, advice,
                           std::min(seconds, m_job.seconds),
                           hasHints ? QStringList{u"mpiio_hints"_s} : QStringList()});
    }

    static QString where(const Loss &loss)
    {
        return Tr::tr("It costs most in %1.").arg(loss.worst->name);
    }

    void addSmall(std::size_t way)
    {
        double count = 0;
        const Loss loss = lossOf([&](const CountedFile &file) {
            // MPI-IO reads what it is about to write over, which is the finding on data sieving.
            if (way == 0 && file.mpiIo.bytes[1] > 0 && file.mpiIo.bytes[0] == 0)
                return 0.0;
            const auto [small, share] = smallCalls(file.calls, way);
            count += small;
            return share * file.wallOf(way);
        });
        if (!matters(loss.seconds) || count < ManyCalls)
            return;
        const bool isShared = loss.worst->ranks > 1 && loss.worst->mpiIoSeconds > 0;
        add(way == 0 ? "small_reads" : "small_writes", loss.seconds,
            way == 0 ? Tr::tr("Small reads take much of the time")
                     : Tr::tr("Small writes take much of the time"),
            Tr::tr("%1 calls move less than 1 MiB each. In their files, the mean call moves %2.")
                    .arg(countText(count), formatAmount(loss.calls.bytes.at(way)
                                                        / std::max(1.0, loss.calls.calls.at(way))))
                + u' ' + where(loss),
            isShared
                ? (loss.worst->mpiIo.collective.at(way) > 0
                       ? Tr::tr("Let MPI-IO join them, with the hint %1.")
                       : Tr::tr(
                             "Let MPI-IO join them: call its _all functions, and set the hint %1."))
                      .arg(way == 0 ? u"romio_cb_read=enable"_s : u"romio_cb_write=enable"_s)
                : Tr::tr("Gather them in a buffer of several MiB, or pack small files into "
                         "larger ones."),
            isShared);
    }

    void addRandom(std::size_t way)
    {
        // The first call after an open follows nothing.
        const auto jumps = [way](const CounterRecord &own) {
            return own.calls.at(way) - own.sequential.at(way) - own.opens;
        };
        const Loss loss = lossOf([&](const CountedFile &file) {
            const double share = jumps(file.calls) / file.calls.calls.at(way);
            return share > 0.2 && file.calls.alignment > 0 ? share * file.wallOf(way) : 0;
        });
        if (matters(loss.seconds) && jumps(loss.calls) >= ManyCalls)
            add(way == 0 ? "random_reads" : "random_writes", loss.seconds,
                way == 0 ? Tr::tr("Reads jump about in their files")
                         : Tr::tr("Writes jump about in their files"),
                Tr::tr("%1 of %2 calls start before the end of the one before.")
                        .arg(countText(jumps(loss.calls)), countText(loss.calls.calls.at(way)))
                    + u' ' + where(loss),
                Tr::tr("Sort the calls by their offset, or move a larger piece at once and reorder "
                       "it in memory."));
    }

    static QString stripeLine(const CountedFile &file)
    {
        const auto most =
            double(file.striping && file.striping->allTargets > 0 ? file.striping->allTargets : 32);
        const auto count =
            qint64(std::max(2.0, std::min({most, file.ranks, file.calls.allBytes() / 0x1p28})));
        return Tr::tr("Before the file is made, run: lfs setstripe -c %1 -S 4M %2. With MPI-IO, "
                      "the hint striping_factor=%1 does the same.")
            .arg(count)
            .arg(file.name.count(u'/') > 1 ? shellJoin({file.name.section(u'/', 0, -2)})
                                           : u"FOLDER"_s);
    }

    static double transferSeconds(const CountedFile &file)
    {
        const CounterRecord &top = file.mpiIoSeconds > file.wallSeconds ? file.mpiIo : file.calls;
        return std::max(file.mpiIoSeconds, file.wallSeconds)
               * (1 - top.metaSeconds / top.allSeconds());
    }

    void addOneStripe()
    {
        const Loss loss = lossOf([](const CountedFile &file) {
            return file.striping && file.striping->targets.size() == 1 && file.ranks > 1
                           && file.calls.allBytes() >= 0x1p28
                       ? transferSeconds(file) * (1 - 1 / file.ranks)
                       : 0;
        });
        if (matters(loss.seconds))
            add("one_stripe", loss.seconds, Tr::tr("A shared file has one stripe"),
                Tr::tr("%1 ranks move %2 of %3, all through Lustre's target %4.")
                    .arg(countText(loss.worst->ranks), formatAmount(loss.worst->calls.allBytes()),
                         loss.worst->name, QString::number(loss.worst->striping->targets.front())),
                stripeLine(*loss.worst), loss.worst->mpiIoSeconds > 0);
    }

    void addAggregator()
    {
        const Loss loss = lossOf([](const CountedFile &file) {
            return file.isCollective() && file.ranks >= 4
                           && file.slowestBytes >= std::max(0x1p26, 0.6 * file.calls.allBytes())
                       ? file.wallSeconds * (1 - 1 / file.ranks)
                       : 0;
        });
        if (!matters(loss.seconds))
            return;
        const CountedFile &file = *loss.worst;
        add("overloaded_aggregator", loss.seconds,
            Tr::tr("Rank %1 does the I/O for all").arg(file.slowestRank),
            Tr::tr("It moves %1 of %2 in %3, and the fastest rank %4. The others wait for it "
                   "inside MPI-IO.")
                .arg(formatAmount(file.slowestBytes), file.name,
                     formatDuration(file.slowestSeconds), formatAmount(file.fastestBytes)),
            Tr::tr("Use more aggregators, with the hint cb_nodes set to the number of nodes. On "
                   "Lustre there are no more of them than stripes."),
            true);
    }

    void addMisaligned()
    {
        const auto blockOf = [](const CountedFile &file) {
            return std::clamp(file.striping ? double(file.striping->size) : 0, file.calls.alignment,
                              0x1p60);
        };
        // Ranks fight over the lock of a block that they share, and a call shares only those at its
        // ends.
        const Loss loss = lossOf([&](const CountedFile &file) {
            const double share = std::min(1.0, file.calls.misalignedInFile / file.calls.allCalls());
            const double atEnds =
                std::min(1.0, 2 * blockOf(file) * file.calls.calls[1] / file.calls.bytes[1]);
            return file.ranks > 1 && share > 0.1 && file.slowestBytes < 0.9 * file.calls.allBytes()
                       ? share * atEnds * file.wallOf(1)
                       : 0;
        });
        if (matters(loss.seconds) && loss.calls.misalignedInFile >= ManyCalls / 10)
            add("misaligned_access", loss.seconds,
                Tr::tr("Writes to a shared file straddle its blocks"),
                Tr::tr("%1 of the calls do not start at a multiple of %2, and %3 use a misaligned "
                       "buffer.")
                        .arg(shareText(loss.calls.misalignedInFile, loss.calls.allCalls()),
                             formatAmount(loss.worst->calls.alignment),
                             shareText(loss.calls.misalignedInMemory, loss.calls.allCalls()))
                    + u' ' + where(loss),
                Tr::tr("Pad each rank's part to a multiple of %1. With MPI-IO, write collectively "
                       "with the hint striping_unit=%2.")
                    .arg(formatAmount(blockOf(*loss.worst)),
                         QString::number(qint64(blockOf(*loss.worst)))),
                loss.worst->mpiIoSeconds > 0);
    }

    void addIndependent()
    {
        const Loss loss = lossOf([](const CountedFile &file) {
            const CounterRecord &own = file.mpiIo;
            double seconds = 0;
            for (const std::size_t way : {0, 1}) {
                if (file.ranks > 1 && own.collective.at(way) < 0.1 * own.calls.at(way)
                    && own.bytes.at(way) < 0x1p22 * own.calls.at(way))
                    seconds += file.mpiIoSeconds * own.seconds.at(way) / own.allSeconds();
            }
            return seconds;
        });
        if (matters(loss.seconds) && loss.mpiIo.allCalls() >= ManyCalls)
            add("independent_io", loss.seconds, Tr::tr("Ranks use a shared file each by itself"),
                Tr::tr("%1 of MPI-IO's %2 calls are independent, and the mean one moves %3.")
                        .arg(countText(loss.mpiIo.allCalls() - loss.mpiIo.collective[0]
                                       - loss.mpiIo.collective[1]),
                             countText(loss.mpiIo.allCalls()),
                             formatAmount(loss.mpiIo.allBytes()
                                          / std::max(1.0, loss.mpiIo.allCalls())))
                    + u' ' + where(loss),
                Tr::tr("Call MPI_File_write_at_all and MPI_File_read_at_all, or in HDF5 set "
                       "H5FD_MPIO_COLLECTIVE."),
                true);
    }

    void addExtraBytes()
    {
        const Loss loss = lossOf([](const CountedFile &file) {
            const double ratio = file.calls.allBytes() / file.mpiIo.allBytes();
            return file.mpiIo.allBytes() > 0 && ratio >= 1.5 ? file.wallSeconds * (1 - 1 / ratio)
                                                             : 0;
        });
        if (matters(loss.seconds))
            add("data_sieving", loss.seconds, Tr::tr("MPI-IO moves far more than it was asked to"),
                Tr::tr("It was given %1 to write and %2 to read, but wrote %3 and read %4. That "
                       "happens where it covers the gaps between small pieces.")
                    .arg(formatAmount(loss.mpiIo.bytes[1]), formatAmount(loss.mpiIo.bytes[0]),
                         formatAmount(loss.calls.bytes[1]), formatAmount(loss.calls.bytes[0])),
                Tr::tr("Try the hints romio_ds_write=disable and romio_cb_write=enable, or write "
                       "without gaps."),
                true);
    }

    void addInsideMpiIo()
    {
        const Loss loss = lossOf([](const CountedFile &file) {
            const bool isExplained = file.striping && file.striping->targets.size() == 1
                                     && file.calls.allBytes() >= 0x1p28;
            return file.isCollective() && !isExplained && file.mpiIoSeconds > 2 * file.wallSeconds
                       ? file.mpiIoSeconds - file.wallSeconds
                       : 0;
        });
        if (matters(loss.seconds))
            add("time_inside_mpiio", loss.seconds,
                Tr::tr("Collective calls take far longer than their I/O"),
                Tr::tr(
                    "The mean rank spends %1 in MPI-IO on %2, and the slowest only %3 in the calls "
                    "below. The rest is exchanging data, or waiting for ranks that come late.")
                    .arg(formatDuration(loss.worst->mpiIoSeconds), loss.worst->name,
                         formatDuration(loss.worst->slowestSeconds)),
                Tr::tr("Try larger values of the hints cb_buffer_size and cb_nodes. A barrier "
                       "before the call shows how much is waiting."),
                true);
    }

    void addRepeated()
    {
        const Loss loss = lossOf([](const CountedFile &file) {
            const double again = 1 - (file.calls.highestByteRead + 1) / file.calls.bytes[0];
            return file.calls.highestByteRead > 0 && file.calls.calls[1] == 0 && again >= 0.5
                       ? again * file.wallOf(0)
                       : 0;
        });
        if (matters(loss.seconds))
            add("repeated_reading", loss.seconds, Tr::tr("The same data is read again and again"),
                Tr::tr("%1 are read from %2, which ends at %3.")
                    .arg(formatAmount(loss.worst->calls.bytes[0]), loss.worst->name,
                         formatAmount(loss.worst->calls.highestByteRead + 1)),
                Tr::tr("Keep the data in memory, or read it on one rank and broadcast it."));
    }

    void addMetadata()
    {
        CounterRecord calls = m_job.total(u"POSIX"_s);
        calls.add(m_job.total(u"STDIO"_s));
        calls.add(m_job.total(u"DFS"_s));
        const double seconds = std::max(calls.metaSeconds, m_job.total(u"MPI-IO"_s).metaSeconds)
                               / double(m_job.processes);
        if (matters(seconds) && calls.opens + calls.stats + calls.seeks >= ManyCalls / 10)
            add("metadata_storm", seconds,
                Tr::tr("Opening and looking up files takes much of the time"),
                Tr::tr("%1 opens, %2 stats and %3 seeks take the mean rank %4.")
                    .arg(countText(calls.opens), countText(calls.stats), countText(calls.seeks),
                         formatDuration(seconds)),
                Tr::tr("Keep files open, use fewer and larger ones, and let one rank list the "
                       "folders."));
    }

    void addStdio()
    {
        const CounterRecord calls = m_job.total(u"STDIO"_s);
        const double seconds = (calls.seconds[0] + calls.seconds[1]) / double(m_job.processes);
        if (matters(seconds))
            add("stdio", seconds, Tr::tr("Much of the I/O goes through STDIO"),
                Tr::tr("%1 calls such as fread and fprintf move %2.")
                    .arg(countText(calls.allCalls()), formatAmount(calls.allBytes())),
                Tr::tr("Give each stream a buffer of some MiB with setvbuf, print less, or use "
                       "POSIX or MPI-IO for the data."));
    }

    bool addSlowTarget()
    {
        const std::vector<TargetLoad> loads = targetLoads(m_files);
        // With one file, it could as well be that file's rank or node.
        if (loads.size() < 4 || loads.front().files < 3)
            return false;
        const TargetLoad &slow = loads.front();
        const double usual = loads[loads.size() / 2].secondsPerByte;
        const double seconds = slow.seconds * (1 - usual / slow.secondsPerByte);
        if (slow.secondsPerByte < 4 * usual
            || slow.secondsPerByte < 2 * loads[loads.size() / 4].secondsPerByte
            || !matters(seconds))
            return false;
        add("slow_target", seconds, Tr::tr("Lustre's storage target %1 is slow").arg(slow.target),
            Tr::tr("Its %1 files take %2 each, and those on the next slowest of %3 targets %4.")
                .arg(formatCount(slow.files), formatDuration(slow.seconds),
                     formatCount(std::ssize(loads)), formatDuration(loads[1].seconds)),
            Tr::tr("The ranks and their hosts are not at fault. Tell the administrators, and "
                   "meanwhile name other targets with lfs setstripe -o."));
        return true;
    }

    void addSlowRank()
    {
        std::set<quint64> collective;
        for (const CounterRecord &record : m_job.records(u"MPI-IO"_s))
            collective.insert(record.collective[0] + record.collective[1] > 0 ? record.id : 0);
        std::map<qint64, std::pair<double, double>> byRank;
        CounterRecord all;
        for (const QString &module : {u"POSIX"_s, u"STDIO"_s, u"DFS"_s}) {
            for (const CounterRecord &record : m_job.records(module)) {
                if (collective.contains(record.id))
                    continue;
                auto &[seconds, bytes] =
                    byRank[record.isShared() ? record.slowestRank : record.rank];
                seconds += record.isShared() ? record.slowestSeconds : record.allSeconds();
                bytes += record.isShared() ? record.slowestBytes : record.allBytes();
                all.add(record);
            }
        }
        const auto slowest =
            std::ranges::max_element(byRank, {}, [](const auto &entry) { return entry.second; });
        const double usual = all.allSeconds() / double(m_job.processes);
        if (slowest == byRank.end() || slowest->second.first < 2 * usual
            || !matters(slowest->second.first - usual))
            return;
        const auto [seconds, bytes] = slowest->second;
        const bool hasMore = bytes >= 1.5 * all.allBytes() / double(m_job.processes);
        add(hasMore ? "rank_imbalance" : "straggler", seconds - usual,
            hasMore ? Tr::tr("The I/O is shared unevenly")
                    : Tr::tr("Some ranks are far slower at the same I/O"),
            Tr::tr("Rank %1 moves %2 in %3, against a mean of %4 in %5.")
                .arg(QString::number(slowest->first), formatAmount(bytes), formatDuration(seconds),
                     formatAmount(all.allBytes() / double(m_job.processes)), formatDuration(usual)),
            hasMore ? Tr::tr("Divide the data evenly among the ranks.")
                    : Tr::tr("The log cannot tell whether that is its node, the storage, or ranks "
                             "that take turns at a lock."));
    }

    const DarshanJob &m_job;
    std::vector<CountedFile> m_files;
    std::vector<WordedFinding> m_found;
};

} // namespace

std::vector<WordedFinding> darshanFindings(const Trace &trace)
{
    std::vector<WordedFinding> all;
    for (const DarshanJob &job : trace.darshanJobs) {
        for (WordedFinding &finding : Examiner(job).run()) {
            if (const auto same = std::ranges::find(all, finding.type, &WordedFinding::type);
                same == all.end())
                all.push_back(std::move(finding));
            else if (same->saving < finding.saving)
                *same = std::move(finding);
        }
    }
    return all;
}

} // namespace ringside::io
