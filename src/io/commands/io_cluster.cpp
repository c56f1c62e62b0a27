#include "base/files.h"
#include "base/shell.h"
#include "base/threads.h"
#include "base/version.h"
#include "cli/stop_signal.h"
#include "cli/terminal.h"
#include "cluster/hosts/agent_link.h"
#include "cluster/hosts/ssh_host.h"
#include "cluster/launchers/launcher.h"
#include "cluster/process/process.h"
#include "io/commands/io_request.h"

#include "base/spelling.h"
#include "cluster/batch/batch_job.h"
#include "cluster/launch.h"
#include <QCryptographicHash>
#include <QStandardPaths>
#include <QTemporaryDir>

// This file reads traces on the machines that have them: through the agent on a host, or in cluster
// tasks that each save what they have read as part files.
namespace ringside {
namespace {

constexpr int MostTaskRounds = 3;

QString shortHash(const QString &text)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).first(10).toHex());
}

/// Returns the name of a trace file's part file. The first half of the name depends only on the
/// path, so that older parts can be found. The second half changes when the file or Ringside's
/// version does.
QString partName(const QString &file)
{
    const QFileInfo info(file);
    return u"%1-%2.part"_s.arg(shortHash(file),
                               shortHash(u"%1 %2 %3"_s.arg(programVersion())
                                             .arg(info.size())
                                             .arg(info.lastModified().toMSecsSinceEpoch())));
}

bool readsInParts(const Arguments &arguments)
{
    return arguments.has("slurm-tasks") || arguments.has("mpi-tasks") || arguments.has("parts");
}

ProcessOptions patientOptions()
{
    return {.timeoutSeconds = 30 * 86400, .maxOutputBytes = qint64(2) << 30, .shouldStop = [] {
                return stopSignal() != 0;
            }};
}

/// Reads this task's share of a list of files, which is every n-th file when there are n tasks.
int readShare(const QString &listPath)
{
    const QJsonValue list =
        QJsonDocument::fromJson(readText(listPath, 1 << 30).value_or(QString()).toUtf8()).object();
    int task = 0;
    for (const char *name : {"PMI_RANK", "PMIX_RANK", "OMPI_COMM_WORLD_RANK"})
        task = std::max(task, qEnvironmentVariableIntValue(name));
    task = list[u"slurm"].toBool() ? qEnvironmentVariableIntValue("SLURM_PROCID") : task;
    const QJsonArray files = list[u"files"].toArray();
    const io::ReadOptions options{list[u"threads"].toInt()};
    // A bad file must not end the other tasks, so the exit status stays 0. The failure shows as a
    // missing part file.
    for (qsizetype index = std::max(task, 0); index < files.size();
         index += std::max(1, list[u"tasks"].toInt())) {
        io::Collection collection(options.budget());
        if (const Result<void> done =
                io::collect({files[index][0].toString()}, collection, options.threadCount(),
                            noProgress)
                    .and_then([&] { return io::savePart(collection, files[index][1].toString()); });
            !done)
            printError(done.error(), WorkFailed);
    }
    return files.isEmpty() ? printError({listPath, 0, Tr::tr("This task cannot read its list."),
                                         Tr::tr("Give --parts a folder that all nodes share.")},
                                        WorkFailed)
                           : Done;
}

LaunchRequest taskLaunch(const Arguments &arguments, int tasks, const QString &list)
{
    LaunchRequest request{
        launcherNamed(u"srun"_s),
        {.processes = tasks,
         .arguments = shellSplit(arguments.text("launcher-args")).value_or(QStringList()),
         .outlivesFailedRanks = true},
        {agentProgram(), u"io-task"_s, u"--read"_s, list}};
    if (arguments.has("slurm-tasks"))
        return request;
    request.options.program = u"mpirun"_s;
    request.launcher = launcherWithVersion(
        decodeText(runProcess({{request.options.program, u"--version"_s}}, {}).output));
    // An unknown mpirun still takes -n, which the MPI standard names and MPICH's command line uses.
    if (!request.launcher)
        request.launcher = launcherNamed(u"mpich"_s);
    return request;
}

/// Has the pending files read into their part files, and returns the error text of the launcher or
/// the tasks.
Result<QString> launchTasks(const IoRequest &request, const QDir &folder,
                            QList<std::pair<QString, QString>> pending)
{
    const Arguments &arguments = request.arguments;
    const bool isSlurm = arguments.has("slurm-tasks");
    const qsizetype tasks = std::min(
        pending.size(), qsizetype(arguments.count(isSlurm ? "slurm-tasks" : "mpi-tasks", 1)));
    std::ranges::stable_sort(pending, std::greater(),
                             [](const auto &entry) { return QFileInfo(entry.first).size(); });
    QJsonArray files;
    for (const auto &[file, part] : std::as_const(pending))
        files.append(QJsonArray{file, part});
    const QString list = folder.filePath(u"tasks-%1-%2.json"_s.arg(QSysInfo::machineHostName())
                                             .arg(QCoreApplication::applicationPid()));
    const auto tidy = qScopeGuard([&] { QFile::remove(list); });
    const QJsonDocument json({{u"files"_s, files},
                              {u"tasks"_s, tasks},
                              {u"slurm"_s, isSlurm},
                              {u"threads"_s, request.reading.threads}});
    return writeAtomically(list, json.toJson(QJsonDocument::Compact)).map([&] {
        if (!arguments.has("slurm-tasks") && !arguments.has("mpi-tasks")) {
            readShare(list);
            return QString();
        }
        const PreparedHost here = PreparedHost::here(u"."_s);
        const LaunchRequest asked = taskLaunch(arguments, int(tasks), list);
        // srun and mpirun find the nodes of a Slurm job by themselves.
        const BatchSystem *system = batchSystems().find(arguments.text("batch"));
        const auto job = system && system->launcher != &srunLauncher()
                             ? surroundingBatchJob(here, system)
                             : noAllocation();
        const Invocation invocation =
            resolved(asked, here, *job).value_or(asked).invocation(here.site);
        printLine(
            Tr::tr("Reading %n file(s): %1", nullptr, pending.size()).arg(invocation.pasteable()),
            stderr);
        const ProcessResult result = runProcess(invocation, patientOptions());
        return result.exitCode == 0 ? decodeText(result.errors.right(600)).simplified()
                                    : whyItFailed(result);
    });
}

Result<io::TracePtr> readInParts(const IoRequest &request, const QStringList &paths,
                                 const QStringList &files)
{
    const QDir folder(QDir().absoluteFilePath(
        request.arguments.has("parts")
            ? request.arguments.text("parts")
            : QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation)
                  + "/ringside/parts"_L1));
    if (const Result<void> made = makeFolder(folder.path()); !made)
        return fail(made.error());
    QList<std::pair<QString, QString>> parts;
    QHash<QString, QString> current;
    for (const QString &file : files) {
        parts.append({file, folder.filePath(partName(file))});
        current.insert(shortHash(file), QFileInfo(parts.last().second).fileName());
    }
    for (const QString &name : folder.entryList({u"*.part"_s})) {
        if (current.value(name.section(u'-', 0, 0), name) != name)
            QFile::remove(folder.filePath(name));
    }
    catchStopSignals();
    Result<QString> complaint;
    for (int round = 0; complaint; ++round) {
        QList<std::pair<QString, QString>> pending = parts;
        pending.removeIf([](const auto &entry) { return QFile::exists(entry.second); });
        if (pending.isEmpty())
            break;
        if (round == MostTaskRounds || stopSignal() != 0)
            return fail(pending.first().first,
                        Tr::tr("%n file(s) could not be read, this one among them. %1", nullptr,
                               pending.size())
                            .arg(*complaint),
                        Tr::tr("What has been read is kept in %1.").arg(folder.path()));
        complaint = launchTasks(request, folder, pending);
    }
    if (!complaint)
        return fail(complaint.error());
    io::Collection collection(request.reading.budget());
    SharedProgress progress([](double) { return stopSignal() == 0; }, 1);
    runInParallel(request.reading.threadCount(), std::size_t(parts.size()), [&](std::size_t index) {
        if (progress.advance(0))
            io::loadPart(parts.at(qsizetype(index)).second, collection)
                .or_else([&](const Problem &problem) { progress.stop(problem); });
    });
    return progress.result().and_then([&] {
        return io::finish(collection, paths, request.reading.threadCount(),
                          [](double) { return stopSignal() == 0; });
    });
}

int answerRequest(const QString &encoded)
{
    const QJsonValue json =
        QJsonDocument::fromJson(QByteArray::fromBase64(encoded.toLatin1())).object();
    QMap<QString, QStringList> given;
    for (const QString &flag : json[u"arguments"].toObject().keys())
        given.insert(flag, json[u"arguments"][flag].toVariant().toStringList());
    const QTemporaryDir folder;
    for (const QString &flag : json[u"files"].toObject().keys()) {
        given[flag] = {folder.filePath(QFileInfo(given[flag].value(0)).fileName())};
        writeQuickly(given[flag].first(), json[u"files"][flag].toString().toUtf8());
    }
    const Result<IoOutcome> outcome =
        IoRequest::from(Arguments(ioOptions(), given)).and_then([](const IoRequest &request) {
            return readRequestedTrace(request, request.arguments.all("PATH"))
                .and_then([&](const io::TracePtr &trace) { return request.analyse(trace); })
                .map([&](const io::AnalysisPtr &analysis) {
                    return IoOutcome::of(request, *analysis);
                });
        });
    if (!outcome)
        return printError(outcome.error(), WorkFailed);
    print(QString::fromLatin1(
        qCompress(QJsonDocument(outcome->toJson()).toJson(QJsonDocument::Compact), 3).toBase64()));
    return Done;
}

int runIoTask(const Arguments &arguments, const Context & /*context*/)
{
    return arguments.has("answer") ? answerRequest(arguments.text("answer"))
                                   : readShare(arguments.text("read"));
}

/// Returns the command with which an agent answers the request.
QStringList taskCommand(const QString &agent, const IoRequest &request)
{
    QJsonObject given;
    QJsonObject files;
    for (auto [flag, values] : request.arguments.given().toStdMap()) {
        given.insert(flag,
                     QJsonArray::fromStringList(values.replaceInStrings(
                         QRegularExpression(u"^~/"_s), flag == u"PATH" ? QString() : u"~/"_s)));
        if ((flag == u"rules" || flag == u"preset") && QFileInfo(values.last()).isFile())
            files.insert(flag, readText(values.last(), 1 << 20).value_or(QString()));
    }
    const QByteArray encoded = QJsonDocument({{u"arguments"_s, given}, {u"files"_s, files}})
                                   .toJson(QJsonDocument::Compact)
                                   .toBase64();
    return {agent, u"io-task"_s, u"--answer"_s, QString::fromLatin1(encoded)};
}

Result<IoOutcome> outcomeOf(const ProcessResult &result, const QString &place)
{
    const QJsonObject json =
        result.exitCode == 0
            ? QJsonDocument::fromJson(qUncompress(QByteArray::fromBase64(result.output))).object()
            : QJsonObject();
    if (json.isEmpty())
        return fail(place,
                    result.exitCode ? Tr::tr("The analysis failed there.") : whyItFailed(result));
    return IoOutcome::fromJson(json);
}

/// Answers the request in a batch job that is submitted on `host`.
Result<IoOutcome> analyseInJob(const IoRequest &request, const PreparedHost &host,
                               const QString &agent)
{
    const Arguments &arguments = request.arguments;
    const auto tell = [](const QString &news) { printLine(printable(news), stderr); };
    // Only an analysis in parts keeps what it has read, so only that is worth another job.
    const int mostJobs = readsInParts(arguments) ? 5 : 1;
    return batchRequestOf(arguments)
        .and_then([&](const auto &batch) {
            return runAsJob(*batch.first, host, batch.second, taskCommand(agent, request),
                            host.host->home() + "/.cache/ringside"_L1,
                            {[] { return stopSignal() != 0; }, tell}, mostJobs);
        })
        .and_then([&](const ProcessResult &result) {
            std::ranges::for_each(decodeText(result.errors).split(u'\n', Qt::SkipEmptyParts), tell);
            return outcomeOf(result, {});
        });
}

} // namespace

Result<std::pair<const BatchSystem *, NodeRequest>> batchRequestOf(const Arguments &arguments)
{
    const BatchSystem *system = batchSystems().find(arguments.text("batch"));
    const std::optional<double> limit = parseTimeLimit(arguments.text("time-limit"));
    if (!system)
        return fail({}, Tr::tr("--%1 cannot be “%2”.").arg(u"batch"_s, arguments.text("batch")),
                    suggestWord(arguments.text("batch"), batchSystems().names()));
    if (arguments.has("time-limit") && !limit)
        return fail(
            {}, Tr::tr("--%1 cannot be “%2”.").arg(u"time-limit"_s, arguments.text("time-limit")),
            Tr::tr("Give a time such as 45m or 2h, or as Slurm does: 1:30:00."));
    return std::pair(system, NodeRequest{.partition = arguments.text("queue"),
                                         .account = arguments.text("account"),
                                         .nodes = arguments.count("nodes", 1),
                                         .ranks = arguments.count("slurm-tasks",
                                                                  arguments.count("mpi-tasks", 1)),
                                         .limitSeconds = limit,
                                         .jobName = u"ringside-io"_s});
}

Result<io::TracePtr> readRequestedTrace(const IoRequest &request, const QStringList &paths)
{
    if (!readsInParts(request.arguments))
        return io::readTrace(paths, request.reading);
    return io::traceFiles(paths).and_then(
        [&](const QStringList &files) { return readInParts(request, paths, files); });
}

Result<IoOutcome> analyseElsewhere(const IoRequest &request)
{
    const Result<SshTarget> target = targetFrom(request.arguments);
    if (!target)
        return fail(target.error());
    catchStopSignals();
    if (target->host.isEmpty())
        return analyseInJob(request, PreparedHost::here(u"."_s), agentProgram());
    const ShouldCancel shouldCancel = [] { return stopSignal() != 0; };
    SshConnection connection(*target);
    const SshResult<QString> agent = AgentLink::installedProgram(
        connection, shouldCancel, [](const QString &news) { printLine(news, stderr); });
    const auto host =
        agent.and_then([&](const QString &) { return SshHost::connect(connection, shouldCancel); });
    if (!host)
        return fail(host.error().problem);
    if (request.arguments.has("batch"))
        return PreparedHost::prepare(**host, {}, (*host)->home(), shouldCancel)
            .and_then([&](const PreparedHost &place) {
                return analyseInJob(request, place, QDir(place.folder).filePath(*agent));
            });
    ProcessOptions options = patientOptions();
    options.folder = (*host)->home();
    options.onOutput = [](Stream stream, const QByteArray &bytes) {
        for (const QString &line : stream == Stream::Errors
                                       ? decodeText(bytes).split(u'\n', Qt::SkipEmptyParts)
                                       : QStringList())
            printLine(printable(line), stderr);
    };
    return outcomeOf((*host)->run({taskCommand(*agent, request)}, options), target->host);
}

Command ioTaskCommand()
{
    return {
        "io-task",
        Tr::tr("What io starts on a host and in tasks; not for use by hand"),
        u"ringside io-task --read list.json"_s,
        {{"--read", Tr::tr("Read this task's share of a list of files"), Option::Kind::Value,
          "LIST"},
         {"--answer", Tr::tr("Analyse, and print the outcome"), Option::Kind::Value, "REQUEST"}},
        runIoTask};
}

} // namespace ringside
