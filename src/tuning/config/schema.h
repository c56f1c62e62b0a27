#pragma once

#include <QStringList>

#include <vector>

namespace ringside {

/// A key of a config, for the form, completion, help and the manual.
struct SchemaKey {
    enum class Kind {
        Scalar,
        Words, ///< A list, or one line that is split as a shell would.
        List,
        Map
    };

    QString section; ///< Empty at the top, and KnobSection inside a knob.
    QString name;
    QString usual; ///< What holds without it, if anything.
    QString help;
    Kind kind = Kind::Scalar;
    QStringList choices;
};

inline constexpr QLatin1StringView KnobSection("knob");

const std::vector<SchemaKey> &schema();
const SchemaKey *findKey(const QString &section, const QString &name);

} // namespace ringside
