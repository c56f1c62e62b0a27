#pragma once

#include <QMap>
#include <QStringList>

#include <optional>
#include <vector>

namespace ringside {

/// This is an environment variable to set or, if it has no value, to remove.
struct Variable {
    QString name;
    std::optional<QString> value;

    bool operator==(const Variable &) const = default;
};
using Variables = std::vector<Variable>;

/// A setting holds the values of the knobs that are set, by their names.
using Setting = QMap<QString, QString>;

/// Returns the fixed variables, then the knobs. A knob that is unset keeps a fixed value if it has
/// one.
Variables combineVariables(const Variables &fixed, const QStringList &knobs,
                           const Setting &setting);

/// Returns the variables of both lists. `later` wins where both have a name.
Variables overlaid(Variables earlier, const Variables &later);

/// Says whether the name belongs to a library that affects a benchmark's speed, and is no secret.
bool isTuningVariable(const QString &name);
/// Says whether a variable is kept from a dump of a whole environment. The others are the user's
/// private business, or differ from job to job.
bool describesSetUp(const QString &name);

/// Says whether a variable only chooses what a library prints, so that it is nobody's setting.
bool onlyAffectsLogging(const QString &name);

} // namespace ringside
