#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ringside {

/// Browses a host for a results file. Returns at once, and calls back with "host:path".
void askToOpenRemote(QWidget *parent, const std::function<void(const QString &)> &chosen);

} // namespace ringside
