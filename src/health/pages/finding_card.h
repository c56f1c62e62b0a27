#pragma once

#include "explain/finding.h"

#include <functional>

class QWidget;

namespace ringside {

/// Holds what the buttons of a finding's card do.
struct FindingActions {
    std::function<void(const explain::Evidence &)> showLine;
    std::function<void(const Setting &)> measure;
};

/// Returns a card with a finding's proof and fix. The cause of the first is already the headline.
QWidget *findingCard(const explain::JobLog &log, const explain::Finding &finding, bool isHeadline,
                     const FindingActions &actions);
/// Returns shell lines with a button that copies them, and with `beside` next to it if that is not
/// null.
QWidget *scriptBox(const QString &script, QWidget *beside = nullptr);

} // namespace ringside
