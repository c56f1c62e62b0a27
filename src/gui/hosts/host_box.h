#pragma once

#include <QComboBox>

namespace ringside {

/// Offers the hosts of the user's ssh config and those used before, and takes any other.
class HostBox : public QComboBox
{
public:
    explicit HostBox(bool offersThisMachine);

    /// Empty for this machine.
    QString host() const;
    /// So that it comes first next time.
    void remember() const;
};

} // namespace ringside
