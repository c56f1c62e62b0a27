#include "tuning/session/conf_probe.h"

#include "base/files.h"
#include "tuning/session/debug_run.h"
#include "tuning/session/likeness.h"

namespace ringside {
namespace {

// This script prints the conf files of the libraries that its arguments name. One rank of each node
// answers. Each fact is one short line, so that ranks that print at once do not mix their text, and
// a file's path and lines are in hexadecimal. NCCL looks for the home folder in the user database,
// and $HOME is tried only where that folder has no file.
constexpr auto ProbeScript = uR"sh(
[ "${LOCAL_RANK:-${OMPI_COMM_WORLD_LOCAL_RANK:-${MPI_LOCALRANKID:-${PALS_LOCAL_RANKID:-${FLUX_TASK_LOCAL_ID:-${SLURM_LOCALID:-0}}}}}}" = 0 ] || exit 0
host=${SLURMD_NODENAME:-$(uname -n)}
home=$(getent passwd "$(id -u)" 2>/dev/null | cut -d: -f6)
count=0
show() {
    [ -f "$1" ] && [ -r "$1" ] || return 1
    count=$((count + 1))
    { printf '%s\n' "$1" "$(date -r "$1" +%s)"; head -c 65536 "$1" | grep -av '^#'; } | od -An -v -tx1 | tr -d ' ' |
        { piece=0; while read -r hex; do echo "ringside-conf $host $library $count $((piece += 1)) $hex"; done; }
}
echo "ringside-conf $host"
for library; do
    if [ "$library" = openmpi ]; then
        show "$HOME/.openmpi/mca-params.conf"
        continue
    fi
    if [ -n "${NCCL_CONF_FILE:-}" ]; then show "$NCCL_CONF_FILE"; else show "$home/.$library.conf" || show "$HOME/.$library.conf"; fi
    show "/etc/$library.conf"
done
exit 0
)sh";

QStringList librariesOf(const Config &config)
{
    const QStringList knobs = config.space.names();
    QStringList libraries;
    if (usesCollectiveLibrary(config))
        libraries << libraryNames.name(Library::Nccl) << libraryNames.name(Library::Rccl);
    if (!knobs.filter(u"OMPI_MCA_"_s).isEmpty())
        libraries << libraryNames.name(Library::OpenMpi);
    return libraries;
}

bool runsElsewhere(const LaunchRequest &request, const PreparedHost &place,
                   const Allocation &allocation)
{
    static const QRegularExpression hostFlag(
        u"^--?(H|hosts?|hostfile|machinefile|f|rankfile)(=|$)"_s);
    const QStringList own = {place.name, u"localhost"_s, u"127.0.0.1"_s};
    const LauncherOptions &launcher = request.options;
    return request.launcher->startsRanksOnOtherNodes()
           && (allocation.isJob() || request.launcher->findsItsOwnNodes()
               || !launcher.hostFile.isEmpty() || !launcher.arguments.filter(hostFlag).isEmpty()
               || std::ranges::any_of(launcher.slotsByHost().keys(),
                                      [&](const QString &host) { return !own.contains(host); }));
}

void addFile(ConfReading &reading, const QString &host, Library library, const QByteArray &bytes)
{
    const QStringList lines = decodeText(bytes).split(u'\n');
    const ConfFile read{library, lines.first(), {host}, ConfFile::parse(library, lines.mid(2))};
    if (read.variables.isEmpty())
        return;
    reading.changed[read.path] = std::max(
        reading.changed[read.path], QDateTime::fromSecsSinceEpoch(lines.value(1).toLongLong()));
    std::vector<ConfFile> &files = reading.files.files;
    const auto same = std::ranges::find_if(files, [&](const ConfFile &file) {
        return file.library == library && file.path == read.path
               && file.variables == read.variables;
    });
    if (same == files.end())
        files.push_back(read);
    else
        same->hosts << host;
}

ConfReading parseProbe(const QString &output)
{
    static const QRegularExpression line(
        uR"(ringside-conf (\S+)(?: (\w+) (\d+) (\d+) ([0-9a-f]+))?)"_s);
    ConfReading reading;
    std::map<std::tuple<int, QString, QString>, std::map<int, QByteArray>> pieces;
    for (const QRegularExpressionMatch &match : line.globalMatch(output)) {
        if (!match.hasCaptured(2))
            reading.files.hosts << match.captured(1);
        else
            pieces[{match.captured(3).toInt(), match.captured(1), match.captured(2)}]
                  [match.captured(4).toInt()] = QByteArray::fromHex(match.captured(5).toLatin1());
    }
    reading.files.hosts.removeDuplicates();
    for (const auto &[key, own] : pieces) {
        QByteArray bytes;
        for (const QByteArray &piece : own | std::views::values)
            bytes += piece;
        if (const std::optional<Library> library = libraryNames.value(std::get<2>(key)))
            addFile(reading, std::get<1>(key), *library, bytes);
    }
    std::ranges::stable_partition(
        reading.files.files, [](const ConfFile &file) { return !file.path.startsWith(u"/etc/"); });
    return reading;
}

} // namespace

bool dependsOnConfFiles(const Config &config)
{
    return !librariesOf(config).isEmpty();
}

ConfReading readConfFiles(const Config &config, const PreparedHost &place,
                          const Allocation &allocation, const ProcessOptions &options)
{
    LaunchRequest request = config.launchRequest({});
    request.command = QStringList{u"sh"_s, u"-c"_s, QString::fromUtf16(ProbeScript), u"sh"_s}
                      + librariesOf(config);
    if (request.options.container || runsElsewhere(request, place, allocation)) {
        const ProcessResult result = launch(request, place, allocation, options);
        // A failed launch is left for the runs to report. This host's files are read instead,
        // because home folders are mostly shared.
        if (ConfReading reading = parseProbe(decodeText(result.output));
            !reading.files.hosts.isEmpty())
            return reading;
    }
    request.launcher = &directLauncher();
    request.options = {};
    request.variables.push_back({u"LOCAL_RANK"_s, u"0"_s});
    return parseProbe(decodeText(launch(request, place, *noAllocation(), options).output));
}

Result<void> checkConfFiles(const WorkloadRuns &history, const ConfReading &now)
{
    const Session &session = history.session;
    if (std::ranges::none_of(session.runs, &Run::canBeRanked) || now.files.hosts.isEmpty())
        return {};
    const ConfFiles present = confFilesReadBy(history, now.files);
    QStringList paths = present.paths();
    if (const std::optional<ConfFiles> stored =
            ConfFiles::decode(session.info.overrides.value(ConfFilesKey))) {
        const ConfFiles earlier = confFilesReadBy(history, *stored);
        // Other nodes may have other files, but that was so between the earlier runs too.
        paths = earlier.common() == present.common() || !earlier.uneven().isEmpty()
                    ? QStringList()
                    : paths + earlier.paths();
    } else {
        // The first release did not store the files, so only their age shows whether they changed.
        paths.removeIf(
            [&](const QString &path) { return now.changed[path] <= session.info.started; });
    }
    paths.removeDuplicates();
    if (paths.isEmpty())
        return {};
    return fail(
        session.path,
        Tr::tr("%1 has changed since the earlier runs, so new ones would have another baseline.")
            .arg(paths.join(", "_L1)),
        warmStartOffer(session.path, {}));
}

} // namespace ringside
