#pragma once

#include <QStringList>

#include "base/tr.h"
#include <vector>

namespace ringside {

/// Describes a key of a config, for the form, completion, help and the manual.
struct SchemaKey {
    enum class Kind {
        Scalar,
        Words, ///< The value is a list, or one line that is split as a shell would split it.
        List,
        Map
    };

    QString section; ///< It is empty for a top-level key, and KnobSection for a key inside a knob.
    QString name;
    QString usual; ///< This says what applies if the key is left out, if anything does.
    QString help;
    Kind kind = Kind::Scalar;
    QStringList choices;

    /// Returns the name of its widget in the forms. The keys of some sections have namesakes in
    /// others.
    QString fieldName() const
    {
        const QString last = section.section(u'.', -1);
        return QStringList{u"scan"_s, u"batch"_s, u"steps"_s, u"container"_s}.contains(last)
                   ? QString(last + u'_' + name)
                   : name;
    }
};

inline constexpr QLatin1StringView KnobSection("knob");

const std::vector<SchemaKey> &schema();
const SchemaKey *findKey(const QString &section, const QString &name);

} // namespace ringside
