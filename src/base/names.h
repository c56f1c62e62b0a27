#pragma once

#include <QStringList>

#include <array>
#include <optional>
#include <utility>

namespace ringside {

/// Maps the values of an enumeration to the words that stand for them in configs, databases and
/// JSON.
template<typename Enum, std::size_t Count>
struct Names {
    std::array<std::pair<Enum, const char *>, Count> entries;

    QString name(Enum value) const
    {
        for (const auto &[entry, word] : entries) {
            if (entry == value)
                return QString::fromLatin1(word);
        }
        return {};
    }

    std::optional<Enum> value(QStringView name) const
    {
        for (const auto &[entry, word] : entries) {
            if (name.compare(QLatin1StringView(word), Qt::CaseInsensitive) == 0)
                return entry;
        }
        return std::nullopt;
    }

    QStringList all() const
    {
        QStringList words;
        for (const auto &entry : entries)
            words.append(QString::fromLatin1(entry.second));
        return words;
    }
};

} // namespace ringside
