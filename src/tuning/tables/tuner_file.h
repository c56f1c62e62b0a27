#pragma once

#include "base/config_issues.h"

#include <QJsonObject>

namespace ringside {

QStringList tunerCollectives();
QStringList tunerAlgorithms();
QStringList tunerProtocols();

/// A line of a tuner file, as the library will read it.
struct TunerRule {
    qint64 line = 0;
    QString collective;
    quint64 from = 0;
    quint64 to = 0;
    QString algorithm;
    QString protocol;
    int channels = -1;
    std::array<int, 4> conditions = {-1, -1, -1,
                                     -1}; ///< Nodes, ranks, pipelined operations, registered.

    /// "allreduce, 2 nodes, 16 ranks": the rules that share this compete for a size.
    QString scope() const;
    QString choice() const;
};

struct TunerFile {
    QString path;
    std::vector<TunerRule> rules;
    ConfigIssues issues; ///< An error is a line that is read otherwise than it looks.

    QList<QStringList> table() const;
};

inline constexpr qint64 MaxTunerFileBytes = 1 << 20;

TunerFile parseTunerFile(const QString &text, const QString &path = {});
/// Fails where it has no rule at all.
Result<TunerFile> readTunerFile(const QString &path);
bool looksLikeTunerFile(const QString &path);

} // namespace ringside
