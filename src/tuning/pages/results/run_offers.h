#pragma once

#include "gui/kit/job.h"
#include "tuning/analysis/review.h"

namespace ringside {

class Banner;
struct SizePlan;

/// Shows in a banner what a results file would run, and where. Such a file can come from anyone, so
/// nothing runs before the user has seen that.
class RunOffers : public QObject
{
    Q_OBJECT

public:
    explicit RunOffers(Banner *banner) : m_banner(banner) {}

    void offerResume(const ReviewPtr &review);
    void offerConfirmation(const std::vector<SizePlan> &plans);

signals:
    /// `prepare` returns the file of the session to run, and is called off the GUI thread.
    void accepted(const std::function<Result<QString>()> &prepare);
    void failed(const Problem &problem);

private:
    void showResume(const ReviewPtr &review, const QString &script);

    Banner *m_banner;
    Job m_job;
};

} // namespace ringside
