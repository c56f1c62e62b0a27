#pragma once

#include "store/live_state.h"
#include "store/session_lock.h"
#include "support/sandbox.h"

#include <QTest>

namespace ringside {

/// A ScriptedSession is a sandbox with a session of twelve quick runs, any of which can be held up.
class ScriptedSession : public Sandbox
{
public:
    /// `rest` is added to the config. The benchmark's call number `held` waits for release().
    explicit ScriptedSession(int held = 0, const QString &rest = {})
    {
        configure(QString("if [ $call = %1 ]; then echo so far; echo $$ > held; "
                          "while [ ! -e released ]; do sleep 0.05; done; fi\n"
                          "echo score=$((100 + 10 * ${A:-0}))")
                      .arg(held),
                  "A: {type: integer, range: [1, 30]}", "max_runs: 12, method: random", rest);
    }

    /// Waits for the held run and returns its process id, or 0 if it does not start in time.
    qint64 waitUntilHeld() const
    {
        return QTest::qWaitFor([&] { return read("held").endsWith('\n'); }, 60'000)
                   ? read("held").toLongLong()
                   : 0;
    }
    void release() const { write("released", {}); }
    qsizetype calls() const { return read("calls").size(); }

    bool waitForLive(const std::function<bool(const LiveState &)> &wanted) const
    {
        return QTest::qWaitFor(
            [&] { return !database().isEmpty() && wanted(readLiveState(database())); }, 60'000);
    }
    void ask(const SessionRequest &request) const { must(SessionLock::send(database(), request)); }
    Finished resume(const QString &flags = {}) const
    {
        return ringside("tune --resume " + database() + ' ' + flags);
    }

    /// Returns the session's status and its runs by state, such as "completed: 12 ok, 1
    /// interrupted".
    QString tally() const
    {
        const ReviewPtr own = review();
        std::map<RunState, int> counts;
        for (const Run &made : own->session().runs)
            ++counts[made.state];
        QStringList parts;
        for (const auto &[state, count] : counts)
            parts << QString("%1 %2").arg(count).arg(runStateNames.name(state));
        return sessionStatusNames.name(own->session().info.status) + ": " + parts.join(", ");
    }
};

} // namespace ringside
