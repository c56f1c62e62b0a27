#include "tuning/analysis/review.h"

#include "store/results_file.h"
#include "tuning/analysis/rulings.h"

#include "base/shell.h"
#include <future>

namespace ringside {

QString Review::name() const
{
    if (const QString own = session().info.overrides.value(NameKey); !own.isEmpty())
        return own;
    const QFileInfo file(session().path);
    const bool usualName =
        file.fileName() == u"results.db" || file.fileName() == u"rccl_optimization_results.db";
    const QString folder = file.absoluteDir().dirName();
    const QString name =
        (usualName && !folder.isEmpty()) || folder.startsWith(u"run_2") ? folder : file.fileName();
    return session().info.id > 1 && !session().info.overrides.contains(PartKey)
               ? u"%1 #%2"_s.arg(name, QString::number(session().info.id))
               : name;
}

SessionReviews reviewSession(Session session)
{
    SessionReviews reviews;
    for (WorkloadRuns &history : runsByWorkload(std::move(session))) {
        const auto review = std::make_shared<Review>(Review{std::move(history)});
        std::vector<int> rows(review->session().runs.size());
        std::iota(rows.begin(), rows.end(), 0);
        auto failures =
            std::async(rows.size() > 10'000 ? std::launch::async : std::launch::deferred,
                       [&] { return groupFailures(review->session(), rows); });
        review->answer = answerOf(review->history);
        review->failures = failures.get();
        reviews.push_back(review);
    }
    return reviews;
}

Result<std::vector<SessionReviews>> reviewFile(const QString &path, const Progress &progress)
{
    Result<std::vector<Session>> sessions = readSessions(databaseAt(path), progress);
    if (!sessions)
        return fail(sessions.error());
    if (!sessions->empty() && sessions->front().info.isScan())
        return fail(path, Tr::tr("It holds a scan of nodes, which has no settings to rank."),
                    Tr::tr("For its verdict: %1").arg("ringside scan "_L1 + shellQuote(path)));
    shareRulings(*sessions);
    std::vector<SessionReviews> all;
    const auto isPart = [](const Session &session) {
        return session.info.overrides.contains(PartKey);
    };
    for (auto first = sessions->begin(); first != sessions->end();) {
        const auto end =
            isPart(*first) ? std::find_if_not(first, sessions->end(), isPart) : first + 1;
        const auto current = first + std::ptrdiff_t(currentPart({first, end}));
        std::rotate(current, current + 1, end);
        SessionReviews &reviews = all.emplace_back();
        for (; first != end; ++first)
            std::ranges::move(reviewSession(std::move(*first)), std::back_inserter(reviews));
    }
    return all;
}

SessionReviews inWorkloadOrder(SessionReviews reviews)
{
    std::ranges::stable_sort(reviews, {}, [](const ReviewPtr &review) {
        const Workload &own = review->history.workload;
        return std::tuple(own.collective, own.dataType != u"float", own.dataType, own.kind().key(),
                          own.nodes, own.ranks);
    });
    return reviews;
}

std::vector<SessionInfo> sessionsOf(const SessionReviews &reviews)
{
    std::vector<SessionInfo> infos;
    for (const ReviewPtr &review : reviews)
        infos.push_back(review->session().info);
    return infos;
}

qint64 sessionIdOf(const SessionReviews &reviews)
{
    return std::ranges::min(reviews | std::views::transform([](const ReviewPtr &review) {
                                return review->session().info.id;
                            }));
}

} // namespace ringside
