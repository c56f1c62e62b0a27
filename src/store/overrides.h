#pragma once

#include <QMap>
#include <QString>

namespace ringside {

/// Overrides replace values of a config, and are keyed by "section.key". An empty value removes the
/// key.
using Overrides = QMap<QString, QString>;
/// Overrides with this prefix are not keys of a config. They say what one session does with the
/// config.
inline constexpr QLatin1StringView SessionKeyPrefix("session.");
inline constexpr QLatin1StringView PartKey("session.part");
inline constexpr QLatin1StringView ConfirmationKey("session.confirmation");
/// This override makes a session a trial of a change against the set-up as it is, so an unset knob
/// keeps the value that it inherits. Where the change is another session's winner, it holds the
/// Confirmation that names that session.
inline constexpr QLatin1StringView TrialKey("session.trial");
inline constexpr QLatin1StringView ConfFilesKey("session.conf_files");
/// This override holds the library's name and version, where runs print them only when they are
/// asked to.
inline constexpr QLatin1StringView LibraryKey("session.library");
/// This override holds what the check at a session's start found; see explain/start_check.h.
inline constexpr QLatin1StringView StartCheckKey("session.start_check");
/// This override holds whether the winner took effect; see explain/setting_effect.h.
inline constexpr QLatin1StringView EffectCheckKey("session.effect_check");
/// This override says whether a session's settings share launches; see tuning/config/stepping.h.
inline constexpr QLatin1StringView SteppingKey("session.stepping");
/// This override makes a session a scan, and names its method; see scan_record.h.
inline constexpr QLatin1StringView ScanKey("session.scan");
/// This override makes a session a measurement, which searches nothing, and gives its runs.
inline constexpr QLatin1StringView MeasureKey("session.measure");
/// This override names the file that a measurement took its deployed variables from.
inline constexpr QLatin1StringView DeployedKey("session.deployed");
/// In a history, this override tells which measurements belong to the session.
inline constexpr QLatin1StringView SeriesKey("session.series");
/// These two overrides hold what the user calls a session, and notes about it.
inline constexpr QLatin1StringView NameKey("session.name");
inline constexpr QLatin1StringView NoteKey("session.note");
/// This override lists the nodes of a scan, once they are known.
inline constexpr QLatin1StringView ScanNodesKey("session.scan_nodes");
/// An import has no config, and keeps the rate of its network under the key that a config would.
inline constexpr QLatin1StringView NetworkKey("test_config.network_gbps");
/// This override gives the direction where the config does not, so that a stored session always
/// loads.
inline constexpr QLatin1StringView StoredDirectionKey("session.direction");

/// In an import, this prefix and a factor's name make the key of the factor's pattern.
inline constexpr QLatin1StringView FactorKeyPrefix("session.factor.");
/// In an import, this override says whether the objective is "chosen" by the user or the "usual"
/// one for its runs.
inline constexpr QLatin1StringView ObjectiveKey("session.objective");
/// An import has these two factors where its logs name several versions.
inline constexpr QLatin1StringView LibraryFactor("library");
inline constexpr QLatin1StringView PluginFactor("plugin");
/// An import has this factor where a table names its settings, and does not spell them out.
inline constexpr QLatin1StringView NamedSettingFactor("setting");

} // namespace ringside
