#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ringside {

/// Lets the user browse a host for a results file. It returns at once, and later calls `chosen`
/// with "host:path".
void askToOpenRemote(QWidget *parent, const std::function<void(const QString &)> &chosen);

} // namespace ringside
