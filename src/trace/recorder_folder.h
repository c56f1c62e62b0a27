#pragma once

#include "base/problem.h"

#include <QByteArrayList>

#include <functional>

// This file decodes the folder that Recorder 2.3 to 3.0 writes. Each distinct call with its
// arguments is a signature. A rank's calls are a grammar over signatures, and its times are kept
// apart.
namespace ringside::io {

struct RecorderSignature {
    quint64 thread = 0;
    int function = 0;
    QByteArrayList arguments;
};

struct RecorderCall {
    int signature = 0;
    qint64 start = 0; ///< Times are in ticks.
    qint64 duration = 0;
};

class RecorderFolder
{
public:
    /// This returns a file's content by its name.
    using Files = std::function<Result<QByteArray>(const QString &name)>;
    /// This is told how many bytes are about to be unpacked, and returns false to refuse them.
    using Allowance = std::function<bool(qint64)>;
    using Signatures = std::shared_ptr<const std::vector<RecorderSignature>>;
    /// Each rule is a list of symbols with their repeats. A negative symbol is a rule.
    using Grammar = std::map<int, std::vector<std::pair<int, int>>>;

    static Result<RecorderFolder> open(Files files, Allowance allowance);

    QByteArray version;
    int ranks = 0;
    double startSeconds = 0;
    double tickSeconds = 0;
    bool hasOffsetDifferences = false;
    QByteArrayList functions;

    Result<Signatures> signaturesOf(int rank) const;
    Result<Grammar> grammarOf(int rank) const;
    Result<std::vector<RecorderCall>> callsOf(int rank, std::size_t signatureCount) const;

private:
    Result<void> readMerged();
    Result<void> findTimes();
    /// Takes the next block off `rest`. Older versions have no blocks, and all of it is returned.
    Result<QByteArray> takeBlock(QByteArrayView &rest, const QString &name) const;
    Result<QByteArray> blockOf(const QString &name) const;
    Result<Signatures> signaturesIn(const QString &name) const;

    Files m_files;
    Allowance m_allowance;
    char m_layout = 'D';
    bool m_isMerged = false;
    bool m_hasPackedTimes = false;
    Signatures m_signatures;
    std::vector<int> m_grammarOfRank;
    std::vector<QByteArray> m_grammars;
    QByteArray m_times;
    std::vector<qint64> m_timeStarts;
};

} // namespace ringside::io
