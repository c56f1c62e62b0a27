#include "cluster/batch/batch_job.h"

#include "base/files.h"
#include "base/shell.h"
#include "cluster/node_list.h"
#include "cluster/schedulers/poll_clock.h"

#include <QDir>
#include <QThread>
#include <QUuid>

namespace ringside {
namespace {

/// Holds the nodes of a batch job that Ringside runs inside. It ends when Ringside does.
class SurroundingJob : public Allocation
{
public:
    SurroundingJob(QString id, QStringList nodes, const Launcher *launcher, bool isOwn)
        : m_id(std::move(id)), m_nodes(std::move(nodes)), m_launcher(launcher), m_isOwn(isOwn)
    {
    }

    QString jobId() const override { return m_id; }
    QStringList nodes() const override { return m_nodes; }
    const Launcher *launcher() const override { return m_launcher; }
    /// In a job of the user's own, the launcher places the ranks as the user is used to.
    bool mustNameNodes() const override { return m_isOwn; }

private:
    QString m_id;
    QStringList m_nodes;
    const Launcher *m_launcher;
    bool m_isOwn;
};

QStringList submitWords(const BatchSystem &system, const NodeRequest &request,
                        const QString &folder)
{
    return system.submitCommand(request, folder + "/job.sh"_L1, folder + "/job.log"_L1);
}

/// Returns the variables that a new job must not inherit.
QStringList withheldFrom(const BatchSystem &system, const QProcessEnvironment &environment)
{
    const bool isInJob = environment.contains(system.jobVariable);
    QStringList names = environment.keys();
    names.removeIf([&](const QString &name) {
        const bool describesJob =
            name == u"TMPDIR" || name.endsWith(u"_VISIBLE_DEVICES")
            || (!system.jobVariables.pattern().isEmpty() && name.contains(system.jobVariables));
        return !(isInJob && describesJob)
               && !(system.showsEnvironment && isSecret(name, environment.value(name)));
    });
    return names;
}

/// Waits until a job of runAsJob() has left its exit status or has ended, and returns its state.
JobState awaitJob(const BatchJob &job, const PreparedHost &host, const QString &folder,
                  const WaitOptions &wait)
{
    QString told;
    QDeadlineTimer nextLook;
    for (PollClock clock; !wait.shouldStop(); QThread::msleep(50)) {
        if (nextLook.hasExpired()) {
            if (host.outputOf({u"test"_s, u"-s"_s, folder + "/status"_L1}))
                return {JobState::Phase::Ended};
            nextLook.setRemainingTime(1000);
        }
        if (!clock.isDue())
            continue;
        const JobState state = job.state(host);
        if (state.phase == JobState::Phase::Ended)
            return state;
        if (const QString news = job.describe(state); std::exchange(told, news) != news)
            wait.onWait(news);
    }
    job.cancel(host);
    return {};
}

} // namespace

Result<BatchJob> BatchJob::submit(const BatchSystem &system, const PreparedHost &host,
                                  const NodeRequest &request, const QString &folder,
                                  const QString &lines, const Secrets &secrets)
{
    if (system.showsEnvironment && !secrets.isEmpty())
        return fail({},
                    Tr::tr("%1 shows a job's variables to other users, so %2 is not sent along.")
                        .arg(system.title, secrets.keys().join(", "_L1)),
                    Tr::tr("Take it out of the config, and let a line of setup source a private "
                           "file that exports it."));
    if (const Result<void> written = host.write(folder + "/job.sh"_L1, "#!/bin/sh\n"_L1 + lines);
        !written)
        return fail(written.error());
    Invocation invocation{.words = submitWords(system, request, folder),
                          .withheld = withheldFrom(system, host.environment)};
    for (const auto &[name, value] : secrets.asKeyValueRange())
        invocation.environment.push_back({name, value});
    // A site's system may run the job as a child of this command.
    const ProcessResult result =
        host.run(invocation, {.timeoutSeconds = 300, .sparesChildren = true});
    const QString output = decodeText(result.output);
    const QString id = system.jobId.match(output).captured(1);
    if (result.exitCode != 0)
        return fail(
            {}, Tr::tr("%1 took no job: %2").arg(system.title, whyItFailed(result)),
            Tr::tr("Check the queue, the account and the limits. --dry-run shows the command."));
    if (id.isEmpty())
        return fail({},
                    Tr::tr("%1 may have taken the job, but its answer has no id: %2")
                        .arg(system.title, output.simplified().left(200)),
                    Tr::tr("Look in the queue, and mend job_id in batch-systems.yaml."));
    return BatchJob{&system, id};
}

QString BatchJob::pasteable(const BatchSystem &system, const NodeRequest &request,
                            const QString &folder)
{
    const QStringList words = submitWords(system, request, folder);
    return system.submit.filter(u"{script}"_s).isEmpty()
               ? QString(shellJoin(words.mid(4)) + " < "_L1 + shellQuote(words.value(3)))
               : shellJoin(words);
}

JobState BatchJob::state(const PreparedHost &host) const
{
    const ProcessResult result =
        host.run({.words = QStringList(system->state).replaceInStrings(u"{id}"_s, id)},
                 {.timeoutSeconds = 60});
    return system->stateIn(decodeText(result.output) + decodeText(result.errors)
                           + result.startError);
}

Result<void> BatchJob::cancel(const PreparedHost &host) const
{
    return host.outputOf(QStringList(system->cancel).replaceInStrings(u"{id}"_s, id))
        .map([](const QString &) {});
}

QString BatchJob::describe(const JobState &state) const
{
    const QStringList sentences = {Tr::tr("The state of %1 job %2 is not known"),
                                   Tr::tr("%1 job %2 is in the queue"),
                                   Tr::tr("%1 job %2 is running"), Tr::tr("%1 job %2 has ended")};
    return sentences[int(state.phase)].arg(system->title, id)
           + (state.detail.isEmpty() ? u"."_s : u" (%1)."_s.arg(state.detail));
}

Result<ProcessResult> runAsJob(const BatchSystem &system, const PreparedHost &host,
                               const NodeRequest &request, const QStringList &command,
                               const QString &parent, const WaitOptions &wait, int mostJobs)
{
    const QString folder =
        QDir(parent).filePath("job-"_L1 + QUuid::createUuid().toString(QUuid::Id128).left(8));
    const auto tidy = qScopeGuard([&] { host.outputOf({u"rm"_s, u"-rf"_s, u"--"_s, folder}); });
    // A command that a signal has ended leaves no status, so that the system is asked why.
    const QString lines =
        u"cd %1 || exit\nRINGSIDE_RUN_AS_JOB=1 %2 > %3/output 2> %3/errors\nstatus=$?\n"
        "[ $status -gt 128 ] || echo $status > %3/status\nexit $status\n"_s.arg(
            shellQuote(host.site.folder), shellJoin(command), shellQuote(folder));
    const auto read = [&](const char16_t *name) {
        return host
            .run({.words = {u"cat"_s, folder + u'/' + QString::fromUtf16(name)}},
                 {.maxOutputBytes = qint64(2) << 30})
            .output;
    };
    for (int count = 1;; ++count) {
        const Result<BatchJob> job = BatchJob::submit(system, host, request, folder, lines);
        if (!job)
            return fail(job.error());
        wait.onWait(Tr::tr("%1 job %2 is submitted.").arg(system.title, job->id));
        const JobState state = awaitJob(*job, host, folder, wait);
        if (wait.shouldStop())
            return fail({}, Tr::tr("Cancelled."));
        if (const QByteArray status = read(u"status"); !status.isEmpty())
            return ProcessResult{.exitCode = status.trimmed().toInt(),
                                 .output = read(u"output"),
                                 .errors = read(u"errors")};
        if (!state.isCutShort || count >= mostJobs)
            return fail(
                {},
                Tr::tr("%1 Its work was not done. %2")
                    .arg(job->describe(state), decodeText(read(u"job.log").right(300)).simplified())
                    .trimmed(),
                Tr::tr("Check its time limit, and that its nodes see %1.").arg(parent));
    }
}

bool isRunAsJob()
{
    return qEnvironmentVariableIsSet("RINGSIDE_RUN_AS_JOB");
}

std::shared_ptr<Allocation> surroundingBatchJob(const PreparedHost &host,
                                                const BatchSystem *expected)
{
    for (const BatchSystem &system : batchSystems().all) {
        const QString id = host.environment.value(system.jobVariable);
        if (id.isEmpty() || (expected && expected != &system))
            continue;
        QStringList names;
        for (const ListedNode &node : host.outputOf({u"sh"_s, u"-c"_s, system.listNodes})
                                          .and_then(parseNodeList)
                                          .value_or(NodeList()))
            names << node.name;
        if (!names.isEmpty())
            return std::make_shared<SurroundingJob>(id, names, system.launcher,
                                                    expected != nullptr);
    }
    return noAllocation();
}

} // namespace ringside
