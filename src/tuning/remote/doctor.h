#pragma once

#include "cluster/hosts/ssh.h"
#include "tuning/config/config.h"

#include <QJsonObject>

namespace ringside {

/// Holds the state or the result of one of the doctor's checks.
struct Checkup {
    enum class Outcome { Passed, Warning, Failed, Skipped, UnderWay };

    QString name; ///< This name is for scripts, so it is not translated.
    QString title;
    Outcome outcome = Outcome::UnderWay;
    QString detail;
    QString fix;
    QString file; ///< This is the local file that the check wrote, if any.

    QString outcomeTitle() const;
    QJsonObject toJson() const;
    static Checkup fromJson(const QJsonObject &json);
};

/// Says which check follows once ranks can be launched.
enum class LastCheck { Benchmark, Latency };

/// Tries the whole set-up of a config, on `target` unless its host is empty. `report` gets each
/// check when it begins, while it waits, and when it ends.
void examine(const QString &configPath, const SshTarget &target, LastCheck last,
             const ShouldCancel &shouldCancel, const std::function<void(const Checkup &)> &report);

} // namespace ringside
