#pragma once

#include "base/problem.h"

#include <functional>

namespace ringside {

/// Long work calls this now and then with the share that is done, from 0 to 1. If it returns false,
/// the work should give up.
using Progress = std::function<bool(double share)>;

inline bool noProgress(double /*share*/)
{
    return true;
}

inline tl::unexpected<Problem> cancelled()
{
    return fail({}, Tr::tr("Cancelled."));
}

} // namespace ringside
