#pragma once

#include <QMap>
#include <QString>

namespace ringside {

/// Values that replace those of a config, by "section.key". An empty one removes the key.
using Overrides = QMap<QString, QString>;
/// Keys that start so are no keys of a config. They say what one session does with it.
inline constexpr QLatin1StringView SessionKeyPrefix("session.");
inline constexpr QLatin1StringView PartKey("session.part");
inline constexpr QLatin1StringView ConfirmationKey("session.confirmation");
inline constexpr QLatin1StringView ConfFilesKey("session.conf_files");
/// The library's name and version, where the runs print them only when they are asked.
inline constexpr QLatin1StringView LibraryKey("session.library");
/// It serves where the config does not tell the direction, so that a stored session always loads.
inline constexpr QLatin1StringView StoredDirectionKey("session.direction");

} // namespace ringside
