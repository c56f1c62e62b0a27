#include "trace/overruns.h"

namespace ringside::io {
namespace {

/// A GPU may start a kernel a little before the last has ended, so a short overlap is no damage.
constexpr qint64 LeastOverrun = 1'000'000;

struct OpenKernel {
    std::size_t block = 0;
    int row = 0;
    qint64 start = 0;
    qint64 end = std::numeric_limits<qint64>::min();
    std::optional<qint64> nextStart;
};

} // namespace

qint64 cutOverruns(Trace &trace)
{
    std::vector<quint8> isKernel;
    for (const Call &call : trace.calls)
        isKernel.push_back(call.category == u"kernel");
    std::vector<OpenKernel> streams(trace.threads.size());
    std::map<std::size_t, std::map<int, qint64>> durations;
    const auto held = std::make_unique<Rows>();
    Rows &rows = *held;
    for (std::size_t block = 0; block < trace.blocks.size(); ++block) {
        trace.shelf->get(trace.blocks[block], columnSet(Start, Duration, CallId, ThreadId), rows);
        for (int row = 0; row < rows.count; ++row) {
            if (isKernel[rows[CallId][row]] == 0)
                continue;
            OpenKernel &open = streams[rows[ThreadId][row]];
            const qint64 start = rows[Start][row];
            const qint64 end = start + rows[Duration][row];
            if (end < open.end && !open.nextStart) {
                open.nextStart = start;
                continue;
            }
            if (end < open.end && open.end - open.nextStart.value_or(start) >= LeastOverrun)
                durations[open.block][open.row] = open.nextStart.value_or(start) - open.start;
            open = {block, row, start, end};
        }
    }
    qint64 count = 0;
    for (const auto &[block, own] : durations) {
        trace.shelf->get(trace.blocks[block], AllColumns, rows);
        for (const auto &[row, duration] : own)
            rows[Duration][row] = duration;
        trace.shelf->release(trace.blocks[block]);
        trace.blocks[block] = trace.shelf->put(rows);
        count += std::ssize(own);
    }
    return count;
}

} // namespace ringside::io
