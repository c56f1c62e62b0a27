#pragma once

#include "figures/report.h"
#include "gui/kit/job.h"

#include <QScrollArea>

class QBoxLayout;

namespace ringside {

/// Shows a Digest as the first tab of a Viewer.
class OverviewPanel : public QScrollArea
{
public:
    /// `follow` gets the index of the finding whose evidence is asked for.
    explicit OverviewPanel(std::function<void(std::size_t)> follow);

    void display(const Digest &digest);
    /// Adds a chart under the findings or, with `comesFirst`, above them.
    void illustrate(const std::function<Figure()> &make, bool comesFirst = false);

private:
    std::function<void(std::size_t)> m_follow;
    QBoxLayout *m_left = nullptr;
    int m_afterFindings = 0;
    Job m_drawing;
};

} // namespace ringside
