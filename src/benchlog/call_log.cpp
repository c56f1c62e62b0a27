#include "benchlog/call_log.h"

#include "base/files.h"
#include "benchlog/log_line.h"

namespace ringside {
namespace {

constexpr std::size_t MostOperations = 200;
constexpr qsizetype MostRanks = 100'000;

/// These are the sizes of the data types in bytes, indexed by ncclDataType_t.
constexpr std::array TypeBytes = {1, 1, 4, 4, 8, 8, 2, 4, 8, 2, 1, 1};

using Counts = std::map<std::pair<QString, qint64>, double>;

QString benchmarkName(const QString &call)
{
    static const QHash<QString, QString> names = {{u"allreduce"_s, u"all_reduce"_s},
                                                  {u"allgather"_s, u"all_gather"_s},
                                                  {u"reducescatter"_s, u"reduce_scatter"_s},
                                                  {u"broadcast"_s, u"broadcast"_s},
                                                  {u"reduce"_s, u"reduce"_s},
                                                  {u"alltoall"_s, u"alltoall"_s},
                                                  {u"gather"_s, u"gather"_s},
                                                  {u"scatter"_s, u"scatter"_s},
                                                  {u"send"_s, u"sendrecv"_s}};
    return names.value(call.toLower());
}

class CallCounter
{
public:
    void read(const QString &line, const QString &path)
    {
        static const QRegularExpression call(
            uR"((?:(\S+:\d+):\d+ (\[\d+\]) )?NCCL INFO (\w+): (?:opCount \S+ sendbuff \S+ recvbuff \S+(?: acc \S+)? count (\d+) datatype (\d+) op \d+ root -?\d+ comm \S+(?: \[nranks=(\d+)\])? stream|(\d+) Bytes -> Algo ?([A-Za-z])?))"_s);
        static const QRegularExpression communicator(uR"(\brank \d+ n[rR]anks (\d+))"_s);
        if (line.contains(u"anks ")) {
            if (const int ranks = communicator.match(line).capturedView(1).toInt(); ranks > 1)
                m_communicatorSizes.insert(ranks);
        }
        if (!line.contains(u"opCount ") && !line.contains(u" Bytes -> "))
            return;
        qsizetype whole = 0;
        for (const QRegularExpressionMatch &match : call.globalMatch(withoutColourCodes(line)))
            whole += count(match, path) ? 1 : 0;
        m_damaged += std::max<qsizetype>(0, line.count(u": opCount ") - whole);
    }

    CallCounts result() const
    {
        const auto total = [](const Counts &counts) {
            double calls = 0;
            for (const double own : counts | std::views::values)
                calls += own;
            return calls;
        };
        // The lines that report the chosen algorithm are used only where the calls themselves were
        // not logged.
        const QMap<QString, Counts> &ranks = m_calls.isEmpty() ? m_choices : m_calls;
        CallCounts counted{.damagedLines = m_damaged + (m_calls.isEmpty() ? m_untoldChoices : 0)};
        if (!ranks.isEmpty())
            counted.operations = condensed(*std::ranges::max_element(ranks, {}, total));
        return counted;
    }

private:
    bool count(const QRegularExpressionMatch &match, const QString &path)
    {
        const QString collective = benchmarkName(match.captured(3));
        const bool isChoice = match.hasCaptured(7);
        double bytes = match.captured(7).toDouble();
        const bool countsOneShare = collective.contains(u"gather")
                                    || collective.contains(u"scatter") || collective == u"alltoall";
        // From NCCL 2.24, which names the algorithm, this line too gives one rank's share. It does
        // not name its communicator, so the log must have communicators of one size only.
        if (isChoice && countsOneShare && match.hasCaptured(8)) {
            const bool isTold = m_communicatorSizes.size() == 1;
            m_untoldChoices += isTold ? 0 : 1;
            bytes *= isTold ? *m_communicatorSizes.cbegin() : 0;
        }
        if (!isChoice) {
            const auto type = std::size_t(match.captured(5).toULongLong());
            if (type >= TypeBytes.size() || (countsOneShare && !match.hasCaptured(6)))
                return false;
            bytes = match.captured(4).toDouble() * TypeBytes.at(type)
                    * (countsOneShare ? match.captured(6).toDouble() : 1);
        }
        QMap<QString, Counts> &ranks = isChoice ? m_choices : m_calls;
        const QString rank = match.hasCaptured(1) ? match.captured(1) + match.captured(2) : path;
        if (!collective.isEmpty() && bytes >= 1 && bytes < 1e18 && match.captured(6) != u"1"
            && (ranks.size() < MostRanks || ranks.contains(rank)))
            ++ranks[rank][{collective, qint64(bytes)}];
        return !isChoice;
    }

    /// Turns the counts into at most MostOperations operations. Where there would be more, it joins
    /// sizes that are close together at their mean.
    static std::vector<Operation> condensed(const Counts &counts)
    {
        for (double reach = 1;; reach *= 1.1) {
            std::vector<Operation> joined;
            double start = 0;
            for (const auto &[key, calls] : counts) {
                if (joined.empty() || joined.back().collective != key.first
                    || double(key.second) > start * reach) {
                    joined.push_back({key.first, key.second, calls});
                    start = double(key.second);
                    continue;
                }
                Operation &last = joined.back();
                last.weight += calls;
                last.bytes += qRound64(double(key.second - last.bytes) * calls / last.weight);
            }
            if (joined.size() <= MostOperations)
                return joined;
        }
    }

    QMap<QString, Counts> m_calls;
    QMap<QString, Counts> m_choices;
    QSet<int> m_communicatorSizes;
    qint64 m_untoldChoices = 0;
    qint64 m_damaged = 0;
};

} // namespace

Result<CallCounts> countCalls(const QStringList &paths, const Progress &progress)
{
    CallCounter counter;
    for (const QString &path : paths) {
        if (const Result<void> read = visitLines(
                path,
                [&](const QString &line) {
                    counter.read(QString(line).replace(u'\u00a0', u' '), path);
                },
                progress);
            !read)
            return fail(read.error());
    }
    CallCounts counted = counter.result();
    if (counted.operations.empty())
        return fail(paths.value(0), Tr::tr("The log shows no call of a collective."),
                    Tr::tr("Run the application with NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=COLL."));
    return counted;
}

} // namespace ringside
