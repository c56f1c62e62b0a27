#pragma once

#include "base/tr.h"

#include <tl/expected.hpp>

namespace ringside {

/// A problem says what went wrong, where, and what to do about it.
struct Problem {
    QString file;
    qint64 line = 0; ///< Lines count from 1, and 0 means the whole file.
    QString cause;
    QString fix;

    /// Returns the problem in the form "file:line: cause fix".
    QString text() const;
    QString message() const;
};

template<typename T>
using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> fail(Problem problem)
{
    return tl::unexpected(std::move(problem));
}

inline tl::unexpected<Problem> fail(const QString &file, const QString &cause,
                                    const QString &fix = {})
{
    return fail({file, 0, cause, fix});
}

} // namespace ringside
