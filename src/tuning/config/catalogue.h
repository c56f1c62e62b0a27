#pragma once

#include "base/names.h"
#include "base/problem.h"

#include <QMap>

namespace ringside {

enum class Library { Nccl, Rccl, OpenMpi };
inline constexpr Names<Library, 3> libraryNames{
    {{{Library::Nccl, "nccl"}, {Library::Rccl, "rccl"}, {Library::OpenMpi, "openmpi"}}}};

/// Names what must carry traffic for a variable to matter.
enum class Transport { Network, Verbs, Sockets };
inline constexpr Names<Transport, 3> transportNames{{{{Transport::Network, "network"},
                                                      {Transport::Verbs, "verbs"},
                                                      {Transport::Sockets, "sockets"}}}};

/// Holds what is known of a library's variable; see docs/knobs.md.
struct KnownVariable {
    QString name;
    QString about;
    QString group;
    /// It is empty for a variable that both NCCL and RCCL read, and for a site's own.
    std::optional<Library> library;
    std::optional<double> least;
    std::optional<double> most;
    QStringList words;
    QString usual; ///< This is the variable's default value.
    QStringList search;
    QString needs;
    std::optional<Transport> transport;
    QStringList collectives;  ///< It is empty if the variable affects all collectives.
    QString requiredVariable; ///< The library ignores the variable unless the one named here is on.
    QString since;            ///< This is the first version that reads it.
    QString gone;             ///< This is the first version that no longer does.
    bool isUnsafe = false; ///< It changes rules of ordering or safety, so it is not for a search.
    bool corrupts = false;
    bool ordered = true;
    bool integer = true;

    bool isReadBy(Library reader) const;
    /// Returns the facts about the variable as labels and values, for help texts.
    std::vector<std::pair<QString, QString>> facts() const;
};

/// Holds the known variables: those that come with Ringside, and those that a site adds.
struct Catalogue {
    QMap<QString, KnownVariable> variables;
    QStringList order;
    QStringList otherNames;        ///< These names are real too, but are not described.
    std::vector<Problem> problems; ///< These are the problems in the site's files.

    /// Loads the bundled variables, and then those of `siteFiles`, which replace any of the same
    /// name.
    static Catalogue load(const QStringList &siteFiles);
    const KnownVariable *find(const QString &name) const;
    /// Returns the name that an unknown one is a misspelling of. It is empty if there is none, or
    /// if the unknown one may be real, since each release of a library brings new names.
    QString correctionOf(const QString &name) const;
};

/// Returns the catalogue with the files of $RINGSIDE_KNOBS and the user's own file. It is read once
/// and never changes, so any thread may use it.
const Catalogue &catalogue();
QString userCataloguePath();

} // namespace ringside
