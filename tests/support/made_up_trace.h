#pragma once

#include "io/layers/analysis.h"
#include "support/sandbox.h"
#include "trace/trace_reader.h"

namespace ringside {

/// A MadeUpTrace builds DFTracer's lines from made-up events. Times are in microseconds.
struct MadeUpTrace {
    QByteArray text;
    int pid = 1;
    int tid = 0; ///< With 0, events are on the process's main thread.

    MadeUpTrace &add(const char *category, const char *name, qint64 start, qint64 duration,
                     const QByteArray &arguments = {})
    {
        text +=
            QString(
                R"({"name":"%1","cat":"%2","pid":%3,"tid":%4,"ts":%5,"dur":%6,"ph":"X","args":{"hostname":"node"%7}})")
                .arg(name, category)
                .arg(pid)
                .arg(tid == 0 ? pid : tid)
                .arg(1'700'000'000'000'000 + start)
                .arg(duration)
                .arg(QString(arguments))
                .toUtf8()
            + '\n';
        return *this;
    }

    MadeUpTrace &call(const char *name, qint64 start, qint64 duration, const QByteArray &file,
                      qint64 returned = 0, qint64 offset = -1)
    {
        return add("POSIX", name, start, duration,
                   R"(,"fname":")" + file + R"(","ret":)" + QByteArray::number(returned)
                       + (offset < 0 ? "" : R"(,"offset":)" + QByteArray::number(offset)));
    }

    /// Adds a rank with ten steps of 100 ms, whose data is read in the background.
    MadeUpTrace &healthyRank(int own)
    {
        pid = own;
        add("pipeline", "train", 0, 1'000'000);
        for (int step = 0; step < 10; ++step) {
            tid = 0;
            add("dataloader", "fetch.iter", step * 100'000, 100)
                .add("compute", "compute", step * 100'000 + 100, 99'900);
            tid = 1000;
            call("read", step * 100'000 + 1000, 50'000,
                 "/data/" + QByteArray::number(100 * own + step), 1 << 20);
        }
        tid = 0;
        return *this;
    }
};

inline io::AnalysisPtr analysisOf(const QString &path, const io::Question &question = {},
                                  const io::ReadOptions &options = {},
                                  const io::LayerSettings &layers = {})
{
    const Result<io::AnalysisPtr> analysis =
        io::readTrace({path}, options)
            .and_then([&](const io::TracePtr &trace) { return io::layerTrace(trace, layers); })
            .and_then(
                [&](const io::LayeringPtr &layering) { return io::analyse(layering, question); });
    must(analysis.map([](const io::AnalysisPtr &) {}));
    return *analysis;
}

} // namespace ringside
