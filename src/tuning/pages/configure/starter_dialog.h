#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ringside {

/// Asks a few questions, or for a launch line, and passes the resulting config to `created`.
void openStarterDialog(QWidget *parent, const std::function<void(const QString &text)> &created);

} // namespace ringside
