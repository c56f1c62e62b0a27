#include "network/profile_reader.h"

#include "base/format.h"
#include "network/output_files.h"
#include "network/stdout_reader.h"

namespace ringside::network {
namespace {

/// An Output is the stdout of one run: a merged stream, or the files of all ranks together.
struct Output {
    QString path;
    bool isPerRank = false;
    /// It is true for a file beside the opened folder, which may belong to another run.
    bool isOutside = false;
    int files = 0;
    Printed printed;
};

QString parentOf(const QString &path)
{
    return path.section(u'/', 0, -2);
}

/// Says whether the files and the stdout come from the same run. The result is empty where they
/// have nothing to compare.
std::optional<bool> agrees(const Profile &profile, const Printed &printed)
{
    std::optional<bool> verdict;
    for (const auto &[rank, test] : printed.tests) {
        if (const auto own = profile.tests.find(rank);
            own != profile.tests.end() && own->second.average && test.average)
            verdict = verdict.value_or(true) && own->second.average == test.average;
    }
    if (!verdict && profile.arguments && !printed.arguments.isEmpty())
        verdict = profile.arguments == printed.arguments;
    return printed.isLatencyTest ? false : verdict;
}

int highestRank(const Profile &profile)
{
    int highest = -1;
    const auto include = [&](const auto &byRank) {
        highest = byRank.empty() ? highest : std::max(highest, byRank.rbegin()->first);
    };
    include(profile.tests);
    include(profile.samples);
    include(profile.stays);
    include(profile.printed.memory);
    include(profile.printed.profiler.epochs);
    for (const Sample &sample : profile.samples | std::views::values | std::views::join)
        highest = std::max(highest, sample.destination);
    for (const Traffic *traffic :
         {&profile.messages, &profile.printed.events.sends, &profile.printed.events.receives})
        traffic->visit([&](const Traffic::Key &key, qint64) {
            highest = std::max({highest, key.source, key.destination});
        });
    for (const auto &[from, to] : profile.printed.linkLoads | std::views::keys)
        highest = std::max({highest, from, to});
    if (profile.routing) {
        include(profile.routing->neighbours);
        include(profile.routing->relays);
        for (const int rank : profile.routing->neighbours | std::views::values | std::views::join)
            highest = std::max(highest, rank);
        highest = std::max(highest, profile.routing->vertices - 1);
    }
    return highest;
}

void noteTears(Profile &profile)
{
    const Printed &printed = profile.printed;
    const QStringList kinds = {Tr::tr("communication events"), Tr::tr("memory samples"),
                               Tr::tr("profiler epochs"), Tr::tr("link loads"),
                               Tr::tr("other records")};
    for (std::size_t kind = 0; kind < printed.tallies.size(); ++kind) {
        if (const Printed::Tally &tally = printed.tallies.at(kind);
            tally.lost + tally.recovered > 0) {
            profile.notices
                << Tr::tr(
                       "%1: of the %2, %3 were whole, %4 were torn and mended, and %5 were lost.")
                       .arg(profile.printedSource, kinds[qsizetype(kind)], formatCount(tally.whole),
                            formatCount(tally.recovered), formatCount(tally.lost));
        }
    }
    const bool lacksSteps = profile.steps && printed.steps.size() < profile.steps->size();
    if (!profile.printedSource.isEmpty() && (printed.endsInMidLine || lacksSteps))
        profile.notices << Tr::tr("%1 stops before the run does.").arg(profile.printedSource);
}

void noteGaps(Profile &profile)
{
    const auto check = [&](std::size_t present, const QString &what) {
        if (present > 0 && present < std::size_t(profile.ranks))
            profile.notices << Tr::tr("%1 of %2 ranks have %3.")
                                   .arg(formatCount(qint64(present)), formatCount(profile.ranks),
                                        what);
    };
    check(profile.tests.size(), Tr::tr("a result of the network test"));
    check(profile.samples.size(), Tr::tr("raw latencies"));
    check(profile.stays.size(), Tr::tr("scheduling data"));
    if (const std::optional<Routing> &routing = profile.routing) {
        check(routing->neighbours.size(), Tr::tr("their connections listed"));
        check(routing->relays.size(), Tr::tr("a relay count"));
        const qint64 pairs = qint64(profile.ranks) * profile.ranks;
        if (std::accumulate(routing->pairsByHops.begin(), routing->pairsByHops.end(), qint64(0))
                != pairs
            || routing->neighbours.empty() || routing->relays.empty()
            || (routing->routesListed > 0 && routing->routesListed != pairs))
            profile.notices << Tr::tr("Routing/ is incomplete.");
    }
    if (!profile.messages.isComplete || !profile.printed.events.sends.isComplete)
        profile.notices
            << Tr::tr("The message matrix holds only the first %1 combinations of ranks and tag.")
                   .arg(formatCount(Traffic::MostEntries));
}

/// Fills in from stdout what the files lack, and adds notices for what is still missing.
void complete(Profile &profile)
{
    Printed &printed = profile.printed;
    profile.version = profile.version.isEmpty() ? printed.version : profile.version;
    if (!profile.arguments && !printed.arguments.isEmpty())
        profile.arguments = printed.arguments;
    if (!profile.steps && !profile.printedSource.isEmpty() && !printed.isLatencyTest)
        profile.steps = printed.steps;
    if (profile.tests.empty())
        profile.tests = printed.tests;
    if (profile.samples.empty())
        profile.samples = std::move(printed.samples);
    std::erase_if(profile.samples, [](const auto &entry) { return entry.second.empty(); });
    profile.ranks = std::max({profile.ranks, printed.ranks, highestRank(profile) + 1});
    noteTears(profile);
    noteGaps(profile);
}

/// Users copy this one file of a run, and give it any name. So it is known by its header too.
bool looksLikeNetworkTest(QByteArrayView beginning)
{
    return beginning.startsWith('#') && beginning.contains("\tName\t")
           && beginning.contains("atency");
}

class Gatherer
{
public:
    void take(const FoundFile &file, bool isOutside)
    {
        if (const std::optional<OutputFile> known = recogniseOutputFile(file.path)) {
            if (known->read && !isOutside) {
                LineStream lines = file.open();
                known->read(lines, m_runs[known->folder]);
            }
            return;
        }
        static const QRegularExpression ofOneRank(
            uR"((?i)(?:rank[._-]?|@\d+\.|stdout[._-])(\d{1,6})(?!.*rank))"_s);
        LineStream lines = file.open();
        if (const auto test = recogniseOutputFile(file.path + ".NetworkTest.txt"_L1);
            test && !isOutside && looksLikeNetworkTest(lines.beginning()))
            return test->read(lines, m_runs[test->folder]);
        if (!looksLikeStdout(lines.beginning()))
            return;
        const QRegularExpressionMatch match = ofOneRank.match(file.path);
        const bool isPerRank = match.hasMatch() && match.captured(1).toInt() < MostRanks;
        const QString path = isPerRank ? QString(file.path).replace(match.capturedStart(1),
                                                                    match.capturedLength(1), u"*"_s)
                                       : file.path;
        Output &output =
            m_outputs.try_emplace({isOutside, path}, Output{path, isPerRank, isOutside})
                .first->second;
        ++output.files;
        readStdout(lines, isPerRank ? match.captured(1).toInt() : -1, output.printed);
    }

    bool wantsStdoutBeside() const
    {
        return m_runs.size() == 1 && m_runs.contains({}) && m_outputs.empty();
    }

    std::vector<Profile> profiles(const QString &ownName)
    {
        std::vector<Profile> all;
        for (auto &[folder, run] : m_runs) {
            attach(run, folder);
            run.name = nameOf(folder, ownName);
            all.push_back(std::move(run));
        }
        // A stdout without an output folder is a run too, and the stdout files of its ranks belong
        // to that same run.
        while (!m_outputs.empty()) {
            const Output &first = m_outputs.begin()->second;
            if (first.isOutside
                || (!m_runs.empty() && !first.printed.isLatencyTest && first.printed.ranks == 0)) {
                m_outputs.erase(m_outputs.begin());
                continue;
            }
            Profile &run = all.emplace_back(
                Profile{.name = m_runs.empty() && all.empty() ? ownName : first.path,
                        .tests = first.printed.tests});
            const std::size_t before = m_outputs.size();
            attach(run, {});
            if (m_outputs.size() == before)
                adopt(run, m_outputs.begin());
            run.tests.clear();
        }
        return all;
    }

private:
    using Outputs = std::map<std::pair<bool, QString>, Output>;

    static QString nameOf(const QString &folder, const QString &ownName)
    {
        const QStringList parts = folder.split(u'/', Qt::SkipEmptyParts);
        const qsizetype last = parts.size() - (parts.endsWith(u"RayOutput"_s) ? 2 : 1);
        return parts.value(last, ownName);
    }

    void adopt(Profile &run, Outputs::iterator output)
    {
        run.printedSource =
            output->second.isPerRank ? u"per-rank"_s : output->second.path.section(u'/', -1);
        run.printed = std::move(output->second.printed);
        m_outputs.erase(output);
    }

    void attach(Profile &run, const QString &folder)
    {
        const auto find = [&](bool perRank) {
            return std::ranges::find_if(m_outputs, [&](const auto &entry) {
                const Output &output = entry.second;
                const bool isNear = !output.isOutside
                                    && (m_runs.size() == 1
                                        || (!parentOf(folder).isEmpty()
                                            && output.path.startsWith(parentOf(folder) + u'/')));
                return output.isPerRank == perRank && agrees(run, output.printed).value_or(isNear);
            });
        };
        const auto perRank = find(true);
        const auto merged = find(false);
        const bool hasAllRanks =
            perRank != m_outputs.end() && perRank->second.files >= perRank->second.printed.ranks;
        if (merged != m_outputs.end())
            adopt(run, merged);
        if (perRank == m_outputs.end())
            return;
        if (!hasAllRanks && !run.printedSource.isEmpty()) {
            m_outputs.erase(perRank);
            return;
        }
        if (!run.printedSource.isEmpty()) {
            run.mergedTallies = run.printed.tallies;
            run.mergedEventsAtLineStart = run.printed.eventsAtLineStart;
        }
        if (!hasAllRanks)
            run.notices << Tr::tr("Only %n rank(s) have their stdout here.", nullptr,
                                  perRank->second.files);
        adopt(run, perRank);
    }

    std::map<QString, Profile> m_runs;
    Outputs m_outputs;
};

QString nameOfPath(const QFileInfo &info)
{
    const QFileInfo own(QDir::cleanPath(info.absoluteFilePath()));
    if (own.fileName() == u"RayOutput" || own.fileName().startsWith(u"stdout"))
        return own.dir().dirName();
    return own.fileName().remove(QRegularExpression(uR"(\.(tar(\.\w+)?|tgz|txt(\.gz)?)$)"_s));
}

} // namespace

Result<std::vector<ProfilePtr>> readProfiles(const QString &path, const Progress &progress)
{
    // Opening one of the output files opens its whole folder.
    const QFileInfo info(path);
    if (const auto file = recogniseOutputFile(info.absoluteFilePath());
        file && info.isFile() && QFileInfo(file->folder).isDir())
        return readProfiles(file->folder, progress);

    Gatherer gatherer;
    Result<QString> damage = visitFiles(
        path, MostFolderDepth, [&](const FoundFile &file) { gatherer.take(file, false); },
        progress);
    if (damage && info.isDir() && gatherer.wantsStdoutBeside())
        visitFiles(
            QDir::cleanPath(info.absoluteFilePath() + "/.."_L1), 0,
            [&](const FoundFile &file) { gatherer.take(file, true); }, progress);
    if (!damage || !progress(1))
        return damage ? cancelled() : fail(damage.error());

    std::vector<ProfilePtr> profiles;
    for (Profile &profile : gatherer.profiles(nameOfPath(info))) {
        profile.path = info.absoluteFilePath();
        if (!damage->isEmpty())
            profile.notices << *damage;
        complete(profile);
        profiles.push_back(std::make_shared<const Profile>(std::move(profile)));
    }
    if (profiles.empty())
        return fail(path, (Tr::tr("There is no profile of Ray here.") + u' ' + *damage).trimmed(),
                    Tr::tr("Give Ray's output folder, a folder above it, a tar archive of one, or "
                           "Ray's saved stdout."));
    return profiles;
}

bool looksLikeProfile(const QString &path)
{
    const QFileInfo info(path);
    bool found = false;
    int looks = 0;
    visitFiles(
        path, 2,
        [&](const FoundFile &file) {
            found = found || recogniseOutputFile(file.path);
            if (!found && ++looks < 50) {
                LineStream lines = file.open();
                found =
                    looksLikeStdout(lines.beginning()) || looksLikeNetworkTest(lines.beginning());
            }
        },
        [&](double) { return !found; });
    return found;
}

} // namespace ringside::network
