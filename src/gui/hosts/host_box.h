#pragma once

#include <QComboBox>

namespace ringside {

/// Offers the hosts of the user's ssh config and those used before, and accepts any other name.
class HostBox : public QComboBox
{
public:
    explicit HostBox(bool offersThisMachine);

    /// Returns the chosen host, or an empty string for this machine.
    QString host() const;
    /// Saves the chosen host, so that it comes first next time.
    void remember() const;
};

} // namespace ringside
