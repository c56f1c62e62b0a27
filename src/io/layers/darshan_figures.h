#pragma once

#include "trace/trace.h"

namespace ringside::io {

/// Holds the figures of one or more Darshan logs, from the counters of all their modules.
struct DarshanFigures {
    qint64 processes = 0;
    double rankSeconds = 0; ///< The mean rank ran for so long.
    double ioSeconds = 0;   ///< It was in I/O for so long.
    QString topLayer;
    /// These are the sums of POSIX, STDIO and DAOS's file system, which never count the same bytes.
    CounterRecord files;
    QStringList unread;

    static DarshanFigures of(const Trace &trace);
    double ioShare() const { return rankSeconds > 0 ? ioSeconds / rankSeconds : 0; }
};

/// Returns the bytes per second that darshan-parser --perf gives for a module.
std::optional<double> bandwidthOf(const Trace &trace, const QString &module);
/// Returns the modules with counters that the logs have, the highest layer first.
QStringList counterModules(const Trace &trace);
/// Returns a row for each of those, under a header. It is empty for other kinds of trace.
QList<QStringList> darshanTable(const Trace &trace);
QString formatAmount(double bytes);

} // namespace ringside::io
