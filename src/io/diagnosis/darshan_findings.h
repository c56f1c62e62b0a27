#pragma once

#include "trace/trace.h"

namespace ringside::io {

/// Holds a finding that an analysis has put into words itself, without a rule.
struct WordedFinding {
    QString type;
    QString title;
    QString evidence;
    QString advice;
    double saving = 0; ///< These are seconds of wall time.
    QStringList tags;
};

/// Returns what costs a job 5 % of its time or more. Of several logs, each kind is given for the
/// one in which it costs most.
std::vector<WordedFinding> darshanFindings(const Trace &trace);

} // namespace ringside::io
