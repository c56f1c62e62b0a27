#pragma once

#include "tuning/analysis/review.h"

namespace ringside {

/// Holds a config that measures a fix, and the session that it was made from.
struct FixTrial {
    QString configText;
    ReviewPtr source; ///< It is null unless the config may run at once, as that session did.

    /// `path` is a results file or a config.
    static Result<FixTrial> of(const QString &path, const Setting &variables);
    /// Makes the session beside its source and on the same host, and returns its results file.
    Result<QString> create() const;
};

} // namespace ringside
