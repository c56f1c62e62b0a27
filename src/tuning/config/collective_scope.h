#pragma once

#include <QStringList>

#include <optional>

namespace ringside {

/// Confines NCCL_ALGO and NCCL_PROTO to the collectives that were measured. In the form in which
/// they are searched they apply to every collective, so NCCL_ALGO=Tree would fail a job's first
/// all-gather.
struct CollectiveScope {
    /// Says whether the library understands "allreduce:Tree". It has known that form since 2.24.
    enum class Syntax { PerFunction, Global, Unknown };

    /// These are the measured collectives. The list is empty for a program whose collectives are
    /// not known, which may be the job itself.
    QStringList collectives;
    Syntax syntax = Syntax::Unknown;
    bool forcesAll = false; ///< It is true if the user wants the values as they were searched.

    /// Returns the syntax of a library, which is named as a run prints it: "NCCL 2.28.7+cuda13.0".
    static Syntax syntaxOf(const QString &library);
    static bool concerns(const QString &variable);

    /// Returns the value that does the same for the measured collectives and leaves the others
    /// alone, or nothing if the library has none. `base` is the value that holds today, if there is
    /// one.
    std::optional<QString> confine(const QString &variable, const QString &value,
                                   const QString &base = {}) const;
};

} // namespace ringside
