#pragma once

#include "trace/trace.h"

namespace ringside::steps {

enum class EventKind : quint8 {
    // These three are work on a GPU.
    Compute,
    Collective,
    Copy,
    Launch, ///< This is any call of CUDA or HIP.
    Operator,
    CollectiveOperator, ///< It hands a collective to the library, or waits for one.
    NcclMark,           ///< This annotation lies around the launch of a collective.
    Gloo,
    Step,
    Loader,
    Annotation,
    Python,
    Ignored ///< The profiler's own life and the GPU's copies of annotations are no work.
};

inline bool isOnGpu(EventKind kind)
{
    return kind <= EventKind::Copy;
}
EventKind kindOf(const io::Call &call);
bool isNcclKernel(const QString &name);

/// Returns the collective that a name mentions, such as "all_to_all", or "unknown".
QString collectiveIn(const QString &name);
/// Returns the name that nccl-tests has for a collective, or an empty string if it has none.
QString benchmarkOf(const QString &collective);
/// Returns a kernel's or an operator's name without its types and parameters.
QString shortName(const QString &name);

} // namespace ringside::steps
