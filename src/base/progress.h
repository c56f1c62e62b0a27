#pragma once

#include "base/problem.h"

#include <functional>

namespace ringside {

/// Long work calls this now and then with the share that is done. False asks it to give up.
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
