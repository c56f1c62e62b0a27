#include "base/shell.h"
#include "base/tr.h"
#include "cluster/launchers/launch_flags.h"

namespace ringside {
namespace {

// This script takes a command line and the hosts, and ends with the first failure. Each host gets
// the folder and the variables through stdin, where no other user sees them. stdin then stays open,
// and its end tells the host to end the command. The script is put on one line, so each statement
// ends with a semicolon.
constexpr auto FanOutScript = uR"sh(
exec 3>&1; export RINGSIDE_NODE=0 RINGSIDE_FOLDER="$PWD";
for host; do
    { unset HOSTNAME SSH_CLIENT SSH_CONNECTION SSH_TTY SSH_AUTH_SOCK SHELLOPTS BASHOPTS; export -p;
      printf '%s\n' "cd \"\$RINGSIDE_FOLDER\" || exit; exec 3<&0; $0 & pid=\$!; { cat <&3; kill \$pid; } >/dev/null 2>&1 & wait \$pid; exit";
      exec 2>/dev/null; while kill -0 $$; do sleep 1; done;
    } 3>&- | { ssh -o BatchMode=yes -- "$host" sh >&3; echo $?; } &
    RINGSIDE_NODE=$((RINGSIDE_NODE + 1));
done | for host; do read -r status; [ "$status" = 0 ] || exit "$status"; done
)sh";

/// Starts one process on each host by ssh, and tells it its place in RINGSIDE_NODE.
class EachBySsh : public Launcher
{
public:
    QString name() const override { return u"ssh"_s; }
    QString title() const override { return name(); }
    bool matchesVersionOutput(const QString & /*text*/) const override { return false; }

    Invocation invocation(const LaunchRequest &request, const LaunchSite & /*site*/) const override
    {
        // The start-up files of the other shell may set what is to be unset.
        Variables removals = request.variables;
        std::erase_if(removals,
                      [](const Variable &variable) { return variable.value.has_value(); });
        return {.words =
                    QStringList{u"sh"_s, u"-c"_s, QString::fromUtf16(FanOutScript).simplified(),
                                shellJoin(withEnvironment(removals, request.command))}
                    + request.options.hostNames(),
                .environment = request.variables};
    }
};

} // namespace

const Launcher &eachBySshLauncher()
{
    static const EachBySsh launcher;
    return launcher;
}

} // namespace ringside
