#pragma once

#include "base/problem.h"
#include "gui/kit/job.h"

namespace ringside {

class Banner;
class Factor;

/// Imports logs for the Results page, and tells in its banner how that went.
class LogImports : public QObject
{
    Q_OBJECT

public:
    explicit LogImports(Banner *banner) : m_banner(banner) {}

    /// Imports logs into a results file of their own in the user's data folder.
    void start(const QStringList &paths);
    /// Asks which parts of the file names set the runs of an import apart, and regroups them.
    void offerFactors(const QString &database);

signals:
    void imported(const QString &database);
    void failed(const Problem &problem);
    void historyWanted(const QString &database);
    void copyWanted(const QString &database);

private:
    void applyFactors(const QString &database, const std::vector<Factor> &factors);

    Banner *m_banner;
    std::list<Job> m_jobs;
};

} // namespace ringside
