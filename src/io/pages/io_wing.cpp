#include "io/pages/io_wing.h"

#include "gui/viewing/viewer_wing.h"
#include "io/pages/io_page.h"
#include "trace/trace_reader.h"

namespace ringside {
namespace {

class IoWing : public ViewerWing
{
public:
    explicit IoWing(io::ConfigProposer propose) : m_propose(std::move(propose)) {}

    void addPages(PageServices &services) override
    {
        auto *page = new IoPage(services.figureSettings(), services.openAction(), m_propose);
        QObject::connect(page, &IoPage::configWanted, page,
                         [&services](const QString &text) { services.offerConfig(text); });
        adopt(services, page, Tr::tr("I/O"), u"io.md"_s,
              {Tr::tr("An I/O &Trace"), u"io"_s, Tr::tr("A loop that waits for its data.")});
    }

    Claim claimOn(const QString &path) const override
    {
        if (io::looksLikePyTorchTrace(path))
            return Claim::LastResort;
        const bool isPattern = !QFileInfo::exists(path) && path.contains(u'*');
        return isPattern || io::looksLikeTrace(path) ? Claim::Yes : Claim::No;
    }

    std::function<void()> prepareToOpen(const QStringList &paths) override
    {
        return ViewerWing::prepareToOpen(io::withRanksTogether(paths, u".pfw"));
    }

private:
    io::ConfigProposer m_propose;
};

} // namespace

std::unique_ptr<Wing> newIoWing(const io::ConfigProposer &propose)
{
    return std::make_unique<IoWing>(propose);
}

} // namespace ringside
