#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ringside {

/// Asks a few questions, or for a launch line, and hands over the config that they make.
void openStarterDialog(QWidget *parent, const std::function<void(const QString &text)> &created);

} // namespace ringside
