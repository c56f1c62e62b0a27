#pragma once

#include "base/config_issues.h"

#include "tuning/config/table_choices.h"
#include <QJsonObject>

namespace ringside {

/// Holds a line of a tuner file, as the library will read it.
struct TunerRule {
    qint64 line = 0;
    QString collective;
    quint64 from = 0;
    quint64 to = 0;
    QString algorithm;
    QString protocol;
    int channels = -1;
    std::array<int, 4> conditions = {-1, -1, -1,
                                     /// These are the nodes, the ranks, the pipelined operations
                                     /// and whether buffers are registered. -1 matches any.
                                     -1};

    /// Returns text such as "allreduce, 2 nodes, 16 ranks". The rules that share it compete for a
    /// size.
    QString scope() const;
    QString choice() const;
};

/// Holds the rules of a tuner file of NCCL or RCCL, and the problems that were found in it.
struct TunerFile {
    QString path;
    std::vector<TunerRule> rules;
    /// An error marks a line that the library reads differently from how it looks.
    ConfigIssues issues;

    QList<QStringList> table() const;
};

/// These two files are installed beside the programs.
inline constexpr QLatin1StringView TunerPluginName("libnccl-tuner-ringside.so");
inline constexpr QLatin1StringView TunerSourceName("ringside-tuner.c");

inline constexpr qint64 MaxTunerFileBytes = 1 << 20;

TunerFile parseTunerFile(const QString &text, const QString &path = {});
/// Reads a tuner file. Fails where it has no rule at all.
Result<TunerFile> readTunerFile(const QString &path);
bool looksLikeTunerFile(const QString &path);

} // namespace ringside
