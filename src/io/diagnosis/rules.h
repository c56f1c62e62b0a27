#pragma once

#include "base/names.h"
#include "io/diagnosis/formula.h"

// This file reads DFAnalyzer's rule files, with a few more keys that put findings into words; see
// docs/diagnosis.md.
namespace ringside::io {

/// A TimelineFocus says what a finding shows on the timeline.
enum class TimelineFocus {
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
inline constexpr Names<TimelineFocus, 9> exhibitNames{
    {{{TimelineFocus::Row, "row"},
      {TimelineFocus::Input, "input"},
      {TimelineFocus::Checkpoint, "checkpoint"},
      {TimelineFocus::Communication, "communication"},
      {TimelineFocus::Reads, "reads"},
      {TimelineFocus::SmallReads, "small_reads"},
      {TimelineFocus::SmallWrites, "small_writes"},
      {TimelineFocus::Metadata, "metadata"},
      {TimelineFocus::Rank, "rank"}}}};

/// A Rule is a condition on the columns of a view, with the fact and the sentences that it gives
/// where it holds.
struct Rule {
    QString id;
    QString factType;
    QString version;
    qint64 line = 0;
    double priority = 0;
    /// If this is empty, the rule runs in every DFAnalyzer view that is computed.
    QStringList views;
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
    std::optional<Formula> saving; ///< This gives the seconds that a fix could save.
    TimelineFocus exhibit = TimelineFocus::Row;
    bool isWorded = false; ///< Its sentences are final, and braces in them are only text.

    /// Returns the names of the columns that the rule reads.
    QStringList columns() const;
};

struct Rules {
    QString path;
    std::vector<Rule> all; ///< They are sorted by falling priority.
    std::vector<Problem> warnings;
};

/// Returns the pattern that matches "{name}" or "{name:unit}" in a rule's sentences.
const QRegularExpression &rulePlaceholder();

QString ownRulesText();
Result<Rules> parseRules(const QString &text, const QString &path,
                         bool isDetailedByDefault = false);

} // namespace ringside::io
