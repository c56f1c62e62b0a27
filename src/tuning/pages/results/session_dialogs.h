#pragma once

#include "store/records.h"

class QWidget;

// Both dialogs open at once and delete themselves. They call `chosen` if they are accepted.
namespace ringside {

/// Asks for a session's name and note.
void askForLabels(QWidget *parent, const SessionInfo &info,
                  const std::function<void(const Overrides &)> &chosen);

/// Asks for the scan, the pass marks and the setting that go with the results files in `paths`.
void askForAcceptance(QWidget *parent, const QStringList &paths,
                      const std::function<void(const QString &scan, const QString &marks,
                                               const QString &setting)> &chosen);

} // namespace ringside
