#include "tuning/remote/follower.h"

#include "base/json.h"
#include "cluster/hosts/agent_link.h"
#include "store/config_secrets.h"
#include "store/replica.h"
#include "store/results_file.h"
#include "store/session_secrets.h"
#include "tuning/remote/session_news.h"
#include "tuning/session/session_setup.h"

#include <QThread>

namespace ringside {
namespace {

using Activity = LiveState::Activity;
using Stage = Placement::Stage;

constexpr int PollMs = 400;
/// A session whose process was killed is restarted this many times. After that, someone probably
/// kills it on purpose.
constexpr int MostRestarts = 3;
/// Reading a file that its session is writing may fail this many times in a row.
constexpr int MostReadFailures = 10;

template<typename T>
SshResult<T> locally(Result<T> result)
{
    return std::move(result).map_error(
        [](const Problem &problem) { return SshFailure{SshFailure::Kind::Refused, problem}; });
}

/// Returns the secrets for the session's process on the host. They reach it in memory, because the
/// host's file holds no secrets either.
Secrets secretsToSend(const QString &database, Overrides &overrides)
{
    QString noText;
    rememberSecrets(database, takeConfigSecrets(noText, overrides));
    const Result<Session> session = sessionToResume(database);
    Secrets secrets;
    for (const QString &name :
         session ? storedConfig(session->info).config.value_or(Config()).secretNames
                 : QStringList()) {
        if (const QString value = qEnvironmentVariable(name.toUtf8().constData()); !value.isEmpty())
            secrets.insert(name, value);
    }
    secrets.insert(rememberedSecrets(database));
    return secrets;
}

class Follower : private Following
{
public:
    explicit Follower(const Following &following)
        : Following(following), m_publisher(database, observer),
          m_mustStart(!options.onlyFollows || placement.stage == Stage::Planned)
    {
    }

    SshResult<void> run()
    {
        m_publisher.announce(Activity::Connecting, {});
        SshResult<void> outcome = locally(sessionToResume(database)).and_then([&](Session session) {
            if (!session.info.isScan())
                observer.began(WorkloadRuns::of(std::move(session)));
            return keepFollowing();
        });
        const LiveState &last = m_publisher.state();
        if (!outcome && outcome.error().kind == SshFailure::Kind::NoAgent && !placement.isOnHost())
            return outcome;
        if (!outcome)
            m_publisher.close(Activity::Failed, outcome.error().problem.text());
        else if (last.activity == Activity::Paused)
            m_publisher.close(Activity::Paused, last.note);
        else
            m_publisher.close(Activity::Ended, {});
        return outcome;
    }

private:
    /// Gathers the user's requests, and returns whether to stop following.
    bool mustLeave()
    {
        for (const SessionRequest &request : lock.takeRequests())
            m_requests.push_back(request);
        if (observer.shouldStop() && !observer.onlyLeaves() && !std::exchange(m_wasStopped, true))
            m_requests.emplace_back();
        const bool stops =
            std::ranges::count(m_requests, SessionRequest::Kind::Stop, &SessionRequest::kind) > 0;
        return (observer.shouldStop() && observer.onlyLeaves())
               || (stops && m_mustStart && !m_mayHaveStarted);
    }

    void rest(int milliseconds)
    {
        const std::size_t known = m_requests.size();
        for (const QDeadlineTimer end(milliseconds);
             !end.hasExpired() && !mustLeave() && m_requests.size() == known;) {
            m_publisher.publish();
            QThread::msleep(20);
        }
    }

    SshResult<void> keepFollowing()
    {
        for (;;) {
            SshResult<AgentLink> link = AgentLink::open(
                connection, [this] { return mustLeave(); },
                [this](const QString &text) {
                    m_publisher.announce(m_publisher.state().activity, text);
                });
            SshResult<void> outcome = link.and_then([&](AgentLink &own) { return attend(own); });
            if (outcome || mustLeave())
                return {};
            // A host that was never reached is more likely misspelt than briefly away.
            if (outcome.error().kind != SshFailure::Kind::Unreachable
                || (m_mustStart && !m_mayHaveStarted))
                return outcome;
            m_publisher.announce(Activity::Reconnecting,
                                 Tr::tr("The connection to %1 is lost. The session goes on there, "
                                        "and is caught up with as soon as the host answers.")
                                     .arg(connection.host()));
            m_digest = 0;
            rest(std::min(30'000, 250 << std::min(m_outages++, 7)));
        }
    }

    SshResult<QCborMap> call(AgentLink &link, const char *operation, QCborMap arguments)
    {
        arguments.insert("path"_L1, placement.path);
        return link.call(operation, std::move(arguments));
    }

    SshResult<void> reach(Stage stage)
    {
        placement.stage = stage;
        return locally(savePlacement(database, placement));
    }

    /// Returns the paths on the host of the sessions to wait for. It waits until they are there,
    /// because this session will look for them.
    QCborArray othersOnHost()
    {
        QCborArray paths;
        for (const QString &other : options.after) {
            while (!mustLeave() && SessionLock::state(other) == SessionLock::State::Held
                   && readLiveState(other).activity <= Activity::Connecting)
                rest(100);
            if (const std::optional<Placement> there = placementOf(other);
                there && there->isOnHost())
                paths << there->path;
        }
        return paths;
    }

    SshResult<void> start(AgentLink &link)
    {
        if (placement.stage == Stage::Planned) {
            QFile file(database);
            const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            if (const auto adopted = call(link, "adopt", {{u"bytes"_s, bytes}}); !adopted)
                return tl::unexpected(adopted.error());
        }
        const QCborArray after = othersOnHost();
        if (mustLeave())
            return reach(Stage::Resting);
        m_mayHaveStarted = true;
        Overrides overrides = m_restarts == 0 ? options.overrides : Overrides();
        const Secrets secrets = secretsToSend(database, overrides);
        return reach(Stage::Running)
            .and_then([&] {
                return call(link, "start",
                            {{u"overrides"_s, QCborMap::fromJsonObject(textsToJson(overrides))},
                             {u"secrets"_s, QCborMap::fromJsonObject(textsToJson(secrets))},
                             {u"after"_s, after}});
            })
            .map([&](const QCborMap &) {
                m_mustStart = false;
                observer.remark(Tr::tr("The session runs at %1:%2, also without this machine.")
                                    .arg(connection.host(), placement.path));
            });
    }

    SshResult<void> forwardRequests(AgentLink &link)
    {
        while (!m_requests.empty()) {
            const auto sent =
                call(link, "forward",
                     {{u"request"_s, QCborMap::fromJsonObject(m_requests.front().toJson())}});
            if (!sent)
                return tl::unexpected(sent.error());
            m_wasStopped = m_wasStopped || m_requests.front().kind == SessionRequest::Kind::Stop;
            m_requests.erase(m_requests.begin());
        }
        return {};
    }

    SshResult<void> attend(AgentLink &link)
    {
        for (int failures = 0; !mustLeave();) {
            const SshResult<void> ready =
                (m_mustStart ? start(link) : SshResult<void>()).and_then([&] {
                    return forwardRequests(link);
                });
            if (!ready)
                return ready;
            const SshResult<QCborMap> report =
                locally(heldRuns(database)).and_then([&](const QCborArray &held) {
                    return call(
                        link, "report",
                        {{u"held"_s, held}, {u"stamp"_s, m_stamp}, {u"digest"_s, m_digest}});
                });
            failures = report ? 0 : failures + 1;
            if (!report
                && (report.error().kind != SshFailure::Kind::Refused
                    || failures > MostReadFailures))
                return tl::unexpected(report.error());
            const SshResult<bool> isOver = report ? take(*report) : false;
            if (!isOver || *isOver)
                return isOver.and_then([&](bool) { return conclude(*report); });
            rest(m_stamp.isEmpty() && report ? 0 : PollMs);
        }
        return {};
    }

    /// Applies a report of the host. Returns whether the session has ended and all of it has been
    /// copied.
    SshResult<bool> take(const QCborMap &report)
    {
        if (std::exchange(m_outages, 0) > 0)
            observer.remark(Tr::tr("The connection is back."));
        if (report.contains("changes"_L1)) {
            const QCborMap changes = report["changes"_L1].toMap();
            if (const auto applied =
                    locally(applyChanges(database, changes).and_then([&](const auto &ids) {
                        return m_news.noteRuns(ids);
                    }));
                !applied)
                return tl::unexpected(applied.error());
            m_stamp = areAllChanges(changes) ? report["stamp"_L1].toString() : QString();
        }
        if (report.contains("live"_L1)) {
            m_digest = report["digest"_L1].toInteger();
            m_publisher.state() = LiveState::fromJson(
                QJsonDocument::fromJson(qUncompress(report["live"_L1].toByteArray())).object());
            m_news.noteLive(m_publisher.state());
        }
        const auto state = SessionLock::State(report["lock"_L1].toInteger());
        if (m_stamp.isEmpty() || state == SessionLock::State::Held)
            return false;
        m_mustStart =
            state == SessionLock::State::Abandoned && !m_wasStopped && m_restarts++ < MostRestarts;
        if (m_mustStart) {
            m_mayHaveStarted = true;
            observer.remark(Tr::tr("The session's process on %1 was killed. Starting it again.")
                                .arg(connection.host()));
        }
        return !m_mustStart;
    }

    SshResult<void> conclude(const QCborMap &report)
    {
        const LiveState &live = m_publisher.state();
        Problem problem{connection.host() + u':' + placement.path};
        if (live.activity == Activity::Failed) {
            problem.cause = live.note;
        } else if (m_news.status() != SessionStatus::Completed
                   && report["disk_is_full"_L1].toBool()) {
            problem.cause = Tr::tr("The disk is full.");
            problem.fix = Tr::tr("Free some space there, and resume. All earlier runs are safe.");
        } else if (m_news.status() == SessionStatus::Running) {
            problem.cause = Tr::tr("The session's process has ended before its time.");
            problem.fix = Tr::tr("See session.log beside that file, and resume.");
        }
        return reach(Stage::Resting).and_then([&] {
            return locally(problem.cause.isEmpty() ? Result<void>() : fail(problem));
        });
    }

    LiveStatePublisher m_publisher;
    SessionNews m_news{database, observer, true};
    std::vector<SessionRequest> m_requests;
    /// This is the change stamp that the host's file had when all of it had been copied. It is
    /// empty while catching up.
    QString m_stamp;
    qint64 m_digest = 0;
    int m_outages = 0;
    int m_restarts = 0;
    bool m_mustStart;
    bool m_mayHaveStarted = false;
    bool m_wasStopped = false;
};

} // namespace

SshResult<void> followSession(const Following &following)
{
    return Follower(following).run();
}

} // namespace ringside
