#include "io/pages/io_wing.h"

#include "gui/viewing/viewer_wing.h"
#include "io/pages/io_page.h"
#include "io/trace/trace_reader.h"

namespace ringside {
namespace {

/// Joins the DFTracer files of each folder into one pattern, because they are the ranks of one job.
QStringList withRanksTogether(const QStringList &traces)
{
    QMap<QString, QStringList> byFolder;
    QStringList joined;
    for (const QString &path : traces) {
        const QFileInfo info(path);
        const bool isOfRank =
            info.isFile() && info.fileName().contains(u".pfw")
            && !info.absoluteFilePath().contains(QRegularExpression(uR"([,{}*?[\\])"_s));
        isOfRank ? byFolder[info.absolutePath()] << info.fileName() : joined << path;
    }
    for (const auto &[folder, names] : byFolder.asKeyValueRange())
        joined << folder + u'/'
                      + (names.size() == 1 ? names.first() : u'{' + names.join(u',') + u'}');
    return joined;
}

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
        const bool isPattern = !QFileInfo::exists(path) && path.contains(u'*');
        return isPattern || io::looksLikeTrace(path) ? Claim::Yes : Claim::No;
    }

    std::function<void()> prepareToOpen(const QStringList &paths) override
    {
        return ViewerWing::prepareToOpen(withRanksTogether(paths));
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
