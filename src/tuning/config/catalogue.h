#pragma once

#include "base/names.h"
#include "base/problem.h"

#include <QMap>

namespace ringside {

enum class Library { Nccl, Rccl, OpenMpi };
inline constexpr Names<Library, 3> libraryNames{
    {{{Library::Nccl, "nccl"}, {Library::Rccl, "rccl"}, {Library::OpenMpi, "openmpi"}}}};

/// What must carry traffic for a variable to matter.
enum class Transport { Network, Verbs, Sockets };
inline constexpr Names<Transport, 3> transportNames{{{{Transport::Network, "network"},
                                                      {Transport::Verbs, "verbs"},
                                                      {Transport::Sockets, "sockets"}}}};

/// What is known of a library's variable; see docs/knobs.md.
struct KnownVariable {
    QString name;
    QString about;
    QString group;
    std::optional<Library> library; ///< Empty for NCCL and RCCL alike, and for a site's own.
    std::optional<double> least;
    std::optional<double> most;
    QStringList words;
    QString usual; ///< Its default.
    QStringList search;
    QString needs;
    std::optional<Transport> transport;
    QStringList collectives;  ///< Empty for all.
    QString requiredVariable; ///< It is ignored unless this one is on.
    bool corrupts = false;
    bool ordered = true;
    bool integer = true;

    bool isReadBy(Library reader) const;
    /// Labels and values, for help.
    std::vector<std::pair<QString, QString>> facts() const;
};

struct Catalogue {
    QMap<QString, KnownVariable> variables;
    QStringList order;
    std::vector<Problem> problems; ///< Of the site's files.

    /// The bundled variables, then those of `siteFiles`, which replace any of the same name.
    static Catalogue load(const QStringList &siteFiles);
    const KnownVariable *find(const QString &name) const;
};

/// With the files of $RINGSIDE_KNOBS and the user's own, read once.
const Catalogue &catalogue();
QString userCataloguePath();

/// Whether the name belongs to a library that bears on a benchmark's speed, and is no secret.
bool isTuningVariable(const QString &name);

} // namespace ringside
