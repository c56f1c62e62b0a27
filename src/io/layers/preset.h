#pragma once

#include "trace/trace.h"

// A preset says which events make which layer; see docs/io.md and resources/presets.
namespace ringside::io {

/// Patterns match text against a list of patterns, in which * stands for anything and [0-9] for a
/// number.
class Patterns
{
public:
    Patterns() = default;
    explicit Patterns(const QStringList &patterns);

    bool isEmpty() const { return m_pieces.empty(); }
    bool match(const QString &text) const;

private:
    std::vector<QStringList> m_pieces; ///< These are the texts between the stars of each pattern.
    bool m_hasNumbers = false;
};
/// Returns the path with each run of digits replaced by [0-9].
QString filePattern(const QString &path);

/// A Role says what a rank is doing. Where two are under way at once, the one that is listed first
/// counts.
enum class Role { Compute, Checkpoint, Input, Communication, Io, None };
inline constexpr std::size_t RoleCount = 5;
inline constexpr Names<Role, RoleCount> roleNames{{{{Role::Compute, "compute"},
                                                    {Role::Checkpoint, "checkpoint"},
                                                    {Role::Input, "input"},
                                                    {Role::Communication, "communication"},
                                                    {Role::Io, "io"}}}};
QString roleTitle(Role role);

/// A Layer describes one level of the traced program, and says which events belong to it.
struct Layer {
    struct Match {
        Patterns categories;
        Patterns names;
        Patterns otherNames; ///< An event with one of these names does not match.
    };

    QString name;
    QString title;
    int parent = -1;
    bool isAsync = false;
    bool isPosix = false;
    Role role = Role::None;
    std::vector<Match> matches; ///< An event is in the layer if it meets any one of these.
    std::vector<std::pair<QString, Patterns>> parts;

    bool holds(const QString &category, const QString &call) const;
};

/// A Preset lists the layers into which a trace is divided, and the paths and calls that are
/// ignored or treated specially.
struct Preset {
    static constexpr std::size_t MostLayers = 60;

    QString name;
    /// The first layer is the boundary, which is the whole that other layers' times are shares of.
    std::vector<Layer> layers;
    Patterns ignoredPaths;
    Patterns ignoredNames;
    Patterns dataPaths;
    Patterns checkpointPaths;

    /// Returns the index of the layer with this name, or -1 if there is none.
    int indexOf(QStringView layer) const;
};

QStringList presetNames();
/// Loads a preset by its name or from a file. Given neither, it picks the one that suits the trace.
Result<Preset> presetFor(const Trace &trace, const QString &nameOrPath = {});

} // namespace ringside::io
