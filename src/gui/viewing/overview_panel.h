#pragma once

#include "report/report.h"

#include <QScrollArea>

namespace ringside {

/// A Digest as the first tab of a Viewer.
class OverviewPanel : public QScrollArea
{
public:
    /// `follow` gets the index of the finding whose evidence is asked for.
    explicit OverviewPanel(std::function<void(std::size_t)> follow);

    /// `middle`, if any, goes between the headline and the findings. The panel takes it.
    void display(const Digest &digest, QWidget *middle = nullptr);

private:
    std::function<void(std::size_t)> m_follow;
};

} // namespace ringside
