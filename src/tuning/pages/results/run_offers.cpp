#include "tuning/pages/results/run_offers.h"

#include "gui/kit/banner.h"
#include "tuning/remote/confirm.h"
#include "tuning/remote/placement.h"
#include "tuning/session/dry_run.h"
#include "tuning/session/session_setup.h"

namespace ringside {
namespace {

/// Returns the first commands of a script without its comments. A banner has room only for those,
/// and keeps the whole script among its details.
QString commandsOf(const QString &script)
{
    QStringList lines = script.split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith(u'#'); });
    return lines.mid(0, 8).join(u'\n') + (lines.size() > 8 ? u"\n…"_s : QString());
}

QString placeOf(const Review &review)
{
    const std::optional<Placement> placement = placementOf(review.session().path);
    return placement ? placement->target.host : Tr::tr("this machine");
}

} // namespace

void RunOffers::offerResume(const ReviewPtr &review)
{
    m_job.start(
        Tr::tr("Reading the session’s commands"),
        [path = review->session().path](const Progress &) {
            return partsToResume(path).and_then([](const auto &parts) { return previewOf(parts); });
        },
        [this, review](const Result<QString> &script) {
            if (!script)
                return emit failed(script.error());
            showResume(review, *script);
        });
}

void RunOffers::showResume(const ReviewPtr &review, const QString &script)
{
    const bool isLegacy = review->session().info.origin == Origin::Legacy;
    m_banner->showMessage(
        Banner::Kind::Information,
        (isLegacy ? Tr::tr("A copy of this session will go on, on %1, with commands like this:")
                  : Tr::tr("The session will go on, on %1, with commands like this:"))
                .arg(placeOf(*review))
            + u'\n' + commandsOf(script),
        script);
    m_banner->addChoice(Tr::tr("Resume"), [this, review, isLegacy] {
        m_banner->hide();
        const Session &session = review->session();
        emit accepted([review, isLegacy, path = session.path]() -> Result<QString> {
            return isLegacy ? adoptLegacySession(review->session(),
                                                 {{u"output.output_dir"_s, QFileInfo(path).path()}})
                            : path;
        });
    });
}

void RunOffers::offerConfirmation(const std::vector<SizePlan> &plans)
{
    const int rounds = Confirmation().rounds;
    const Result<QString> script =
        plannedConfirmation(plans, rounds).and_then([](const auto &parts) {
            return previewOf(parts);
        });
    if (!script)
        return emit failed(script.error());
    m_banner->showMessage(Banner::Kind::Information,
                          Tr::tr("The defaults, the table and the best single setting will take "
                                 "turns for up to %n run(s), on %1, with commands like this:",
                                 nullptr, 3 * qsizetype(rounds) * std::ssize(plans))
                                  .arg(placeOf(*plans.back().review))
                              + u'\n' + commandsOf(*script),
                          *script);
    m_banner->addChoice(Tr::tr("Run"), [this, plans, rounds] {
        m_banner->hide();
        emit accepted([plans, rounds] { return createConfirmation(plans, rounds); });
    });
}

} // namespace ringside
