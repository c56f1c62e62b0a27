#pragma once

#include "base/files.h"

namespace ringside {

/// Turns a file that holds a log in another form into the log's plain lines. It reads Jupyter
/// notebooks, the JSON logs of containers, and the result files of nccl-tests and rccl-tests. Any
/// other text passes through.
class LogUnwrapper
{
public:
    /// A JSON document is held whole, so it may have at most this many characters.
    static constexpr qsizetype LongestDocument = qsizetype(32) << 20;

    explicit LogUnwrapper(LineVisitor visit) : m_visit(std::move(visit)) {}

    void add(const QString &line);
    /// Hands over what was held back. It fails for a notebook or a result file that is damaged.
    Result<void> finish();

private:
    enum class State { AtStart, InDocument, InLines };

    bool unwrapEntry(const QJsonObject &entry);
    bool unwrapDocument(const QString &text);
    void passOn(const QString &text);

    LineVisitor m_visit;
    State m_state = State::AtStart;
    qint64 m_lines = 0;
    QString m_document;
    QString m_unfinished; ///< Docker cuts a long line into several entries.
};

/// Calls `visit` with the plain lines of the log in a file of any size.
Result<void> visitLogLines(const QString &path, const LineVisitor &visit,
                           const Progress &progress = noProgress);

} // namespace ringside
