#pragma once

#include "base/tr.h"

#include <tl/expected.hpp>

namespace ringside {

/// What went wrong, where, and what to do about it.
struct Problem {
    QString file;
    qint64 line = 0; ///< Counted from 1; 0 means the whole file.
    QString cause;
    QString fix;

    /// "file:line: cause fix"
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
