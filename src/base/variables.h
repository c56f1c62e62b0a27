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

} // namespace ringside
