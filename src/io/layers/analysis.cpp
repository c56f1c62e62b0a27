#include "io/layers/analysis.h"

#include "base/format.h"
#include "base/statistics.h"
#include "base/threads.h"

namespace ringside::io {
namespace {

Patterns pathPatterns(QStringList paths)
{
    for (QString &path : paths)
        path = path.contains(u'*') ? path : u'*' + path + u'*';
    return Patterns(paths);
}

/// Returns the time in which a rank computed or did I/O, which leaves out its wait for other ranks.
double workOf(const RankTime &rank)
{
    return rank.of(Role::Compute) + rank.stalled() - rank.of(Role::Communication);
}

} // namespace

Result<LayeringPtr> layerTrace(const TracePtr &trace, const LayerSettings &settings)
{
    return presetFor(*trace, settings.preset).map([&](Preset preset) {
        if (!settings.dataPaths.isEmpty())
            preset.dataPaths = pathPatterns(settings.dataPaths);
        if (!settings.checkpointPaths.isEmpty())
            preset.checkpointPaths = pathPatterns(settings.checkpointPaths);
        return Layering::of(trace, preset);
    });
}

Result<AnalysisPtr> analyse(const LayeringPtr &layering, Question question,
                            const Progress &progress)
{
    const Trace &trace = *layering->trace;
    if (question.views.empty())
        question.views = {trace.isTimeless() ? ViewType::Process : ViewType::TimeRange};
    if (trace.isTimeless() && std::ranges::any_of(question.views, isTemporal))
        return fail(trace.paths.value(0),
                    Tr::tr("Darshan's counters do not say when a call was made."),
                    Tr::tr("Choose a view by process or by file, or run the job with DXT."));
    if (!(question.granularity >= 1e-6 && question.granularity <= 1e9))
        return fail({}, Tr::tr("The granularity must be from 0.000001 to 1,000,000,000 seconds."));
    const auto analysis =
        std::make_shared<Analysis>(Analysis{layering, question, {question.views.size(), nullptr}});
    const std::size_t passes = question.views.size() + 2;
    SharedProgress shared(progress, 1000.0 * double(passes));
    // One thread runs each pass from start to end, so no figure depends on the number of threads.
    runInParallel(
        question.threads > 0 ? question.threads : std::max(3, coreCount()), passes,
        [&](std::size_t pass) {
            const Progress own = [&shared, done = qint64(0)](double share) mutable {
                return shared.advance(qint64(1000 * share)
                                      - std::exchange(done, qint64(1000 * share)));
            };
            if (pass == 0) {
                analysis->exact =
                    exactFigures(*layering, question.selection, question.withSeries, own)
                        .value_or(Exact());
            } else if (pass == passes - 1) {
                analysis->usage = usageOf(*layering, question.selection, question.withSeries, own)
                                      .value_or(Usage());
            } else {
                const View empty{question.views[pass - 1], question.granularity,
                                 std::vector<LayerTotals>(layering->preset.layers.size())};
                const ViewRequest request{question.views[pass - 1], question.granularity,
                                          question.aggregateInterval, question.withColumns};
                analysis->views[pass - 1] = std::make_shared<const View>(
                    question.withTables || question.withColumns
                        ? makeView(*layering, question.selection, request, own).value_or(empty)
                        : empty);
            }
        });
    if (trace.format == Format::Darshan && question.selection.isEverything()) {
        const DarshanFigures &job = analysis->darshan.emplace(DarshanFigures::of(trace));
        analysis->exact.rankCount = job.processes;
        analysis->exact.mean = {0, job.rankSeconds};
        analysis->exact.mean.roles.at(std::size_t(Role::Io)) = job.ioSeconds;
    }
    return shared.result().and_then([&] { return trace.shelf->state(); }).map([&] {
        return AnalysisPtr(analysis);
    });
}

bool Analysis::speaksOfSteps() const
{
    return layering->training && question.selection.isEverything();
}

QString Analysis::headline() const
{
    if (speaksOfSteps())
        return layering->training->headline();
    if (exact.mean.life <= 0)
        return Tr::tr("No I/O, compute or communication is in view");
    const QString share = formatNumber(100 * std::min(1.0, exact.mean.stalled() / exact.mean.life));
    return hasCompute() ? Tr::tr("%1 % of the job was stalled").arg(share)
                        : Tr::tr("%1 % of the job was spent in I/O").arg(share);
}

QString Analysis::statement() const
{
    if (speaksOfSteps())
        return layering->training->statement();
    if (darshan)
        return Tr::tr("The mean of %n rank(s) was in I/O for %1 of %2, most of it in %3.", nullptr,
                      darshan->processes)
            .arg(formatDuration(darshan->ioSeconds), formatDuration(darshan->rankSeconds),
                 darshan->topLayer);
    if (exact.mean.life <= 0)
        return Tr::tr("Try another preset or selection.");
    QStringList parts;
    for (const Role role : roleNames.entries | std::views::keys) {
        if (exact.mean.of(role) > 0)
            parts << u"%1 %2"_s.arg(role == Role::Io && !hasCompute() ? Tr::tr("I/O")
                                                                      : roleTitle(role),
                                    formatDuration(exact.mean.of(role)));
    }
    return Tr::tr("The mean of %n rank(s), over %1: %2.", nullptr, exact.rankCount)
               .arg(formatDuration(exact.mean.life), parts.join(", "_L1))
           + (hasCompute() ? QString()
                           : u' '
                                 + Tr::tr("The trace shows no compute, so some of this may be "
                                          "hidden behind it."));
}

Sheet Analysis::jobSheet() const
{
    std::vector<std::pair<QString, Sheet::Values>> columns;
    const auto add = [&](const QString &name, double value) {
        columns.emplace_back(name, Sheet::Values{value});
    };
    const double ranks = std::max(1.0, double(exact.rankCount));
    add(u"job_time"_s, usage.seconds);
    add(u"ranks"_s, double(exact.rankCount));
    add(u"rank_time"_s, exact.mean.life);
    add(u"compute_time"_s, exact.mean.of(Role::Compute));
    add(u"stall_time"_s, exact.mean.stalled());
    for (const auto &[role, name] : roleNames.entries | std::views::drop(1))
        add(QLatin1StringView(name) + "_stall_time"_L1, exact.mean.of(role));
    double communication = 0;
    for (std::size_t layer = 0; layer < layers().size(); ++layer)
        communication = std::max(communication, layers()[layer].role == Role::Communication
                                                    ? exact.layers[layer].processBusy / ranks
                                                    : 0);
    add(u"communication_time"_s, communication);
    add(u"readers_at_work"_s, exact.readersAtWork);
    // Threads that read side by side make a rank wait only once, and only while it does not
    // compute.
    const double callTime = sumOf(usage.all).seconds / ranks;
    add(u"file_call_time"_s, callTime);
    add(u"file_wait_time"_s, std::min(callTime / std::max(1.0, exact.readersAtWork),
                                      exact.mean.stalled() - exact.mean.of(Role::Communication)));
    for (const auto &[name, amount] : {std::pair(u"read"_s, usage.all[Reads]),
                                       {u"write"_s, usage.all[Writes]},
                                       {u"metadata"_s, usage.all[MetadataCalls]},
                                       {u"small_read"_s, usage.small(Reads)},
                                       {u"small_write"_s, usage.small(Writes)},
                                       {u"repeated_read"_s, usage.repeatedReads}}) {
        add(name + "_count"_L1, amount.count);
        add(name + "_time"_L1, amount.seconds / ranks);
        if (name != u"metadata")
            add(name + "_size"_L1, amount.bytes);
    }
    return Sheet::of(u"job"_s, u"job"_s, {trace().name}, columns);
}

Sheet Analysis::rankSheet() const
{
    QStringList keys;
    std::vector<std::pair<QString, Sheet::Values>> columns = {{u"work_time"_s, {}},
                                                              {u"compute_time"_s, {}},
                                                              {u"io_time"_s, {}},
                                                              {u"io_size"_s, {}},
                                                              {u"rank_time"_s, {}}};
    // Darshan keeps one sum for a file that all ranks opened, so each is given an even part.
    double sharedBytes = 0;
    for (std::size_t index = 0; trace().isTimeless() && index < trace().processes.size(); ++index)
        sharedBytes += trace().processes[index].id == u"-1"
                           ? usage.bytesByProcess[index] / double(exact.rankCount)
                           : 0;
    for (const RankTime &rank : exact.ranks) {
        const Process &process = trace().processes[rank.process];
        keys << (usage.hosts > 1 ? Tr::tr("%1 on %2").arg(process.title, process.host)
                                 : process.title);
        for (std::size_t index = 0;
             const double value :
             {workOf(rank), rank.of(Role::Compute), workOf(rank) - rank.of(Role::Compute),
              usage.bytesByProcess[rank.process] + sharedBytes, rank.life})
            columns[index++].second.push_back(value);
    }
    for (std::size_t index = 0; index < 4; ++index) {
        const auto [name, values] = columns[index];
        columns.emplace_back("median_"_L1 + name,
                             Sheet::Values(values.size(), keys.isEmpty() ? 0 : median(values)));
        columns.emplace_back("mean_"_L1 + name,
                             Sheet::Values(values.size(), keys.isEmpty() ? 0 : mean(values)));
    }
    columns.emplace_back(u"ranks"_s, Sheet::Values(keys.size(), double(keys.size())));
    columns.emplace_back(u"job_time"_s, Sheet::Values(keys.size(), usage.seconds));
    return Sheet::of(u"rank"_s, u"rank"_s, keys, columns);
}

Result<std::set<int>> parseProcesses(const Trace &trace, const QString &text)
{
    static const QRegularExpression range(uR"(^(\d{1,9})(?:-(\d{1,9}))?$)"_s);
    std::set<int> chosen;
    for (const QString &word : text.split(QRegularExpression(uR"([,\s]+)"_s), Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch ends = range.match(word);
        bool isFound = false;
        for (int index = 0; index < std::ssize(trace.processes); ++index) {
            const Process &process = trace.processes[index];
            bool isNumber = false;
            const int number = process.title.section(u' ', -1).toInt(&isNumber);
            if (ends.hasMatch() ? isNumber && number >= ends.captured(1).toInt()
                                      && number <= ends.captured(ends.lastCapturedIndex()).toInt()
                                : word == process.host) {
                chosen.insert(index);
                isFound = true;
            }
        }
        if (!isFound)
            return fail({}, Tr::tr("“%1” is no rank and no host of this trace.").arg(word),
                        Tr::tr("The first is “%1”, on %2.")
                            .arg(trace.processes[0].title, trace.processes[0].host));
    }
    return chosen;
}

} // namespace ringside::io
