#pragma once

#include <QStringList>

#include <functional>

namespace ringside {

/// A MadeUpJob gives the debug output of a job in the form of NCCL 2.27. As it stands, it is
/// healthy.
struct MadeUpJob {
    int nodes = 3;
    int gpus = 2;

    /// Returns the lines of one rank, whose host is named "n" and its number from 0.
    QStringList linesOf(int rank) const;
    QString text() const;
    /// Returns the text with a regular expression replaced, in the lines of one host or of all.
    QString with(const QString &pattern, const QString &replacement, int host = -1) const;
    /// Returns a debug line of a rank. A `message` that starts with "!" is a warning.
    QString line(int rank, const QString &message) const;
};

/// Returns what nccl-tests prints for an all_reduce on H100s, with these bus bandwidths at sizes
/// that double up to `largest`.
QString madeUpTable(int nodes, int gpus, const std::vector<double> &busbw,
                    qint64 largest = qint64(8) << 30);

} // namespace ringside
