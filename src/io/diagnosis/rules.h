#pragma once

#include "base/names.h"
#include "io/diagnosis/formula.h"

// DFAnalyzer's rule files, with a few keys more for people; see docs/diagnosis.md.
namespace ringside::io {

/// What a finding shows on the timeline.
enum class Exhibit {
    Row,
    Input,
    Checkpoint,
    Communication,
    Reads,
    SmallReads,
    SmallWrites,
    Metadata,
    Rank
};
inline constexpr Names<Exhibit, 9> exhibitNames{{{{Exhibit::Row, "row"},
                                                  {Exhibit::Input, "input"},
                                                  {Exhibit::Checkpoint, "checkpoint"},
                                                  {Exhibit::Communication, "communication"},
                                                  {Exhibit::Reads, "reads"},
                                                  {Exhibit::SmallReads, "small_reads"},
                                                  {Exhibit::SmallWrites, "small_writes"},
                                                  {Exhibit::Metadata, "metadata"},
                                                  {Exhibit::Rank, "rank"}}}};

struct Rule {
    QString id;
    QString factType;
    QString version;
    qint64 line = 0;
    double priority = 0;
    QStringList views; ///< Empty for all of DFAnalyzer's that are computed.
    QString layer;
    QStringList required;
    std::vector<std::pair<QString, Formula>> derived;
    Formula when;
    Formula severity;
    Formula confidence;
    QStringList tags;
    QStringList suppressedTags;
    bool isDetailed = false;

    QString title;
    QString evidence;
    QString advice;
    std::optional<Formula> saving; ///< Seconds.
    Exhibit exhibit = Exhibit::Row;

    /// The columns that it reads.
    QStringList columns() const;
};

struct Rules {
    QString path;
    std::vector<Rule> all; ///< By falling priority.
    std::vector<Problem> warnings;
};

/// "{name}" or "{name:unit}" in a rule's sentences.
const QRegularExpression &rulePlaceholder();

QString ownRulesText();
Result<Rules> parseRules(const QString &text, const QString &path,
                         bool isDetailedByDefault = false);

} // namespace ringside::io
