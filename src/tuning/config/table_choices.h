#pragma once

#include "base/variables.h"

// These types split a setting into what a library can choose anew for each message size, and the
// rest, which holds for a whole job.
namespace ringside {

/// These are the words of a tuner file, in the order of the library's numbers.
QStringList tunerCollectives();
QStringList tunerAlgorithms();
QStringList tunerProtocols();
/// Returns a word in the tuner file's own spelling, or an empty string. The variables and
/// rccl-tests write CollNetDirect or COLLNET_DIRECT instead.
QString tunerWord(const QString &given, const QStringList &words);

inline constexpr QLatin1StringView ChannelFloor("NCCL_MIN_NCHANNELS");

/// Holds a choice of a tuner plugin. What is empty or 0 is left to the library.
struct TunerChoice {
    QString algorithm;
    QString protocol;
    /// Only a least and a most number together make a count. One alone is a floor or a cap.
    int channels = 0;
    int floor = 0; ///< This is the least number, whether or not it makes a count.
    Setting beside;

    static bool concerns(const QString &variable);
    static TunerChoice of(const Setting &variables);
    bool isLibrarysOwn() const
    {
        return algorithm.isEmpty() && protocol.isEmpty() && channels == 0;
    }
    /// Returns text such as "tree,ll,-1".
    QString text() const;
};

/// Describes a collective of Open MPI's coll_tuned.
struct TunedCollective {
    QString benchmark; ///< This is its name in nccl-tests.
    QString own;
    int id = 0;
    QStringList algorithms; ///< They are in the order of their numbers, from 0.

    static const std::vector<TunedCollective> &all();
    static const TunedCollective *find(const QString &benchmark);
};

/// Holds a choice of coll_tuned.
struct TunedChoice {
    static constexpr int UsualFanOut = 4;

    qint64 algorithm = 0; ///< It is 0 for coll_tuned's own choice, and negative for an unknown one.
    qint64 fanOut = UsualFanOut;
    qint64 segment = 0;

    static bool concerns(const QString &variable);
    static TunedChoice of(const Setting &variables, const TunedCollective &collective);
};

/// Across nodes, Open MPI 5 prefers its component han, which knows nothing of coll_tuned's choices.
/// This returns the variable that sets han aside, if the setting makes such a choice.
Variables makingTunedCount(const Setting &setting);

} // namespace ringside
