#pragma once

#include <QMap>
#include <QStringList>

namespace ringside {

/// What is known of a library's variable; see resources/knobs.yaml.
struct KnownVariable {
    bool ordered = true;
    bool integer = true;
    QStringList words;
};

const QMap<QString, KnownVariable> &catalogue();

/// Whether the name belongs to a library that bears on a benchmark's speed, and is no secret.
bool isTuningVariable(const QString &name);
/// Results files get shared, so these are never copied into one from a shell or a log.
bool isSecretVariable(const QString &name);

} // namespace ringside
