#include "training/training_input.h"

#include "base/threads.h"
#include "explain/curve.h"
#include "store/results_file.h"

namespace ringside::training {
namespace {

using Points = std::vector<explain::Curve::Point>;
using CurvesByShape = std::map<std::pair<QString, int>, Points>;

/// Returns the curves of the runs without knobs, by collective and ranks. The newest session wins.
Result<CurvesByShape> measuredCurves(const QString &path)
{
    const Result<std::vector<Session>> sessions = readSessions(path);
    if (!sessions)
        return fail(sessions.error());
    CurvesByShape all;
    for (const Session &session : *sessions) {
        std::vector<qint64> ids;
        for (const Run &run : session.runs) {
            if (run.canBeRanked()
                && (session.setting(run).isEmpty() || session.info.origin == Origin::Imported))
                ids.push_back(run.id);
        }
        const Result<Curves> curves = readAllCurves(session, ids);
        if (!curves)
            return fail(curves.error());
        std::map<std::pair<QString, int>, std::vector<Row>> rows;
        for (const auto &[id, own] : *curves) {
            const Workload &workload = session.workloads[session.find(id)->workload];
            for (const Row &row : own)
                rows[{row.collective.isEmpty() ? workload.collective : row.collective,
                      workload.groupRanks > 0 ? workload.groupRanks : workload.ranks}]
                    .push_back(row);
        }
        for (const auto &[shape, own] : rows)
            all[shape] = explain::Curve::pointsOf(own);
    }
    return all;
}

/// Interpolates between the measured sizes, and says nothing far beyond them.
std::optional<double> busbwAt(const Points &points, qint64 bytes)
{
    if (points.empty() || bytes < points.front().bytes || bytes / 2 > points.back().bytes)
        return std::nullopt;
    const auto above = std::ranges::upper_bound(points, bytes, {}, &explain::Curve::Point::bytes);
    const auto below = above - 1;
    if (above == points.end() || below->bytes <= 0)
        return below->busbw;
    return below->busbw
           * std::pow(above->busbw / below->busbw,
                      std::log(double(bytes) / double(below->bytes))
                          / std::log(double(above->bytes) / double(below->bytes)));
}

} // namespace

Result<steps::JobStepsPtr> readJob(const QStringList &paths, const io::ReadOptions &options,
                                   const Progress &progress)
{
    return io::readTrace(paths, options, partOf(progress, 0, 0.85))
        .and_then([&](const io::TracePtr &trace) {
            return steps::JobSteps::of(trace, partOf(progress, 0.85, 1));
        });
}

Result<steps::StepAnswerPtr> answerFor(const steps::JobStepsPtr &job, const Cluster &cluster)
{
    if (cluster.results.isEmpty())
        return steps::StepAnswer::of(job, {cluster.hardware});
    return measuredCurves(cluster.results)
        .and_then([&](CurvesByShape curves) -> Result<steps::StepAnswerPtr> {
            const steps::StepAnswerPtr answer = steps::StepAnswer::of(
                job, {cluster.hardware, [&](const explain::JobShape &shape, qint64 bytes) {
                          return busbwAt(curves[{shape.collective, shape.ranks}], bytes);
                      }});
            if (std::ranges::any_of(answer->collectives, [](const steps::CollectiveRow &row) {
                    return row.measured.has_value();
                }))
                return answer;
            return fail(
                cluster.results,
                Tr::tr("No run of the defaults has the job's collectives, ranks and sizes."),
                Tr::tr("Run the config that Tune… or --tune writes."));
        });
}

} // namespace ringside::training
