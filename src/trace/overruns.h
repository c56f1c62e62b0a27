#pragma once

#include "trace/trace.h"

namespace ringside::io {

/// A stream runs its kernels in turn, but a profiler may miss the end of one. This cuts each kernel
/// that outlasts later ones of its stream at the next start, and returns how many it has cut.
qint64 cutOverruns(Trace &trace);

} // namespace ringside::io
