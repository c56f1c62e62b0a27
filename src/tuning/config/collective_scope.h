#pragma once

#include <QStringList>

#include <optional>

namespace ringside {

/// Confines NCCL_ALGO and NCCL_PROTO to the collectives that were measured. As they are searched,
/// they hold for every collective, and NCCL_ALGO=Tree fails a job's first all-gather.
struct CollectiveScope {
    /// What the library makes of "allreduce:Tree". It has known that form since 2.24.
    enum class Syntax { PerFunction, Global, Unknown };

    /// It is empty for a program whose collectives are not known, which may be the job itself.
    QStringList collectives;
    Syntax syntax = Syntax::Unknown;
    bool forcesAll = false; ///< The user wants the values as they were searched.

    /// `library` is as a run prints it: "NCCL 2.28.7+cuda13.0".
    static Syntax syntaxOf(const QString &library);
    static bool concerns(const QString &variable);

    /// Returns the value that does the same for the measured collectives and leaves the others
    /// alone, or nothing if the library has none. `base` is the value that holds today, if there is
    /// one.
    std::optional<QString> confine(const QString &variable, const QString &value,
                                   const QString &base = {}) const;
};

} // namespace ringside
