#pragma once

#include "io/trace/trace.h"

// Which events make which layer; see docs/io.md and resources/presets.
namespace ringside::io {

/// Text in which * stands for anything, and [0-9] for a number.
class Patterns
{
public:
    Patterns() = default;
    explicit Patterns(const QStringList &patterns);

    bool isEmpty() const { return m_pieces.empty(); }
    bool match(const QString &text) const;

private:
    std::vector<QStringList> m_pieces; ///< Of each pattern, what lies between its stars.
    bool m_hasNumbers = false;
};
/// Each run of digits becomes [0-9].
QString filePattern(const QString &path);

/// What a rank is doing. Where two are under way at once, the earlier one here counts.
enum class Role { Compute, Checkpoint, Input, Communication, Io, None };
inline constexpr std::size_t RoleCount = 5;
inline constexpr Names<Role, RoleCount> roleNames{{{{Role::Compute, "compute"},
                                                    {Role::Checkpoint, "checkpoint"},
                                                    {Role::Input, "input"},
                                                    {Role::Communication, "communication"},
                                                    {Role::Io, "io"}}}};
QString roleTitle(Role role);

struct Layer {
    struct Match {
        Patterns categories;
        Patterns names;
        Patterns otherNames; ///< That it must not have.
    };

    QString name;
    QString title;
    int parent = -1;
    bool isAsync = false;
    bool isPosix = false;
    Role role = Role::None;
    std::vector<Match> matches; ///< Any one will do.
    std::vector<std::pair<QString, Patterns>> parts;

    bool holds(const QString &category, const QString &call) const;
};

struct Preset {
    static constexpr std::size_t MostLayers = 60;

    QString name;
    std::vector<Layer> layers; ///< The first is the boundary.
    Patterns ignoredPaths;
    Patterns ignoredNames;
    Patterns dataPaths;
    Patterns checkpointPaths;

    /// -1 if there is none.
    int indexOf(QStringView layer) const;
};

QStringList presetNames();
/// By its name or from a file. Without either, the one that suits the trace.
Result<Preset> presetFor(const Trace &trace, const QString &nameOrPath = {});

} // namespace ringside::io
