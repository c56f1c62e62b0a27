#include "network/pages/network_wing.h"

#include "gui/viewing/compared_viewer.h"
#include "gui/viewing/viewer_page.h"
#include "gui/viewing/viewer_wing.h"
#include "network/pages/profile_viewer.h"
#include "network/profile_reader.h"

namespace ringside {
namespace {

Result<std::vector<ViewerPage::Maker>> loadProfiles(const std::function<void()> &scanNodes,
                                                    const QString &path,
                                                    const QJsonObject & /*state*/,
                                                    const Progress &progress)
{
    return network::openProfiles(path, progress).map([&](const network::Runs &runs) {
        std::vector<ViewerPage::Maker> makers;
        for (const network::OverviewPtr &run : runs) {
            makers.emplace_back([run, scanNodes, timeline = network::timelineOf(run->profile)](
                                    FigureSettings &figures) {
                return new ProfileViewer(run, timeline, scanNodes, figures);
            });
        }
        return makers;
    });
}

Viewer *compareProfiles(const std::vector<Viewer *> &viewers, FigureSettings &figures)
{
    network::Runs runs;
    for (const Viewer *viewer : viewers)
        runs.push_back(static_cast<const ProfileViewer *>(viewer)->overview());
    return new ComparedViewer(figures, u"network-compare-"_s, network::comparisonTable(runs),
                              network::comparedProfileCharts(), runs);
}

ViewerPage::Kind networkPageKind(PageServices &services)
{
    return {u"network"_s,
            Tr::tr("Find a slow host, a straggling rank or a better routing graph in a profile of "
                   "Ray, or in a latency test from the Run page."),
            network::ExampleProfile,
            std::bind_front(loadProfiles, [&services] { services.runScan({}); }), compareProfiles};
}

class NetworkWing : public ViewerWing
{
public:
    void addPages(PageServices &services) override
    {
        adopt(services,
              new ViewerPage(networkPageKind(services), services.figureSettings(),
                             services.openAction()),
              Tr::tr("Network"), u"network.md"_s,
              {Tr::tr("A &Network Profile"), u"network"_s,
               Tr::tr("Ray on nine ranks, with routing.")});
    }

    Claim claimOn(const QString &path) const override
    {
        return network::looksLikeProfile(path) ? Claim::Yes : Claim::No;
    }
};

} // namespace

std::unique_ptr<Wing> newNetworkWing()
{
    return std::make_unique<NetworkWing>();
}

} // namespace ringside
