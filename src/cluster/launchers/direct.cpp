#include "base/tr.h"
#include "cluster/launchers/launcher.h"

namespace ringside {
namespace {

/// Runs the program itself, as one process.
class DirectLauncher : public Launcher
{
public:
    QString name() const override { return u"none"_s; }
    QString title() const override { return Tr::tr("None: one process"); }
    bool startsRanksOnOtherNodes() const override { return false; }
    bool matchesVersionOutput(const QString & /*text*/) const override { return false; }

    Invocation invocation(const LaunchRequest &request, const LaunchSite & /*site*/) const override
    {
        return {.words = request.command, .environment = request.variables};
    }
};

} // namespace

const Launcher &directLauncher()
{
    static const DirectLauncher launcher;
    return launcher;
}

} // namespace ringside
