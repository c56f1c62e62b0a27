#include "tuning/session/shared_launch.h"

#include "base/format.h"
#include "benchlog/log_reader.h"
#include "tuning/config/plausibility.h"
#include "tuning/config/table_choices.h"
#include "tuning/session/benchmark_run.h"
#include "tuning/session/step_report.h"
#include "tuning/session/tuner_plugin.h"
#include "tuning/tables/table_format.h"

#include <QElapsedTimer>

namespace ringside {
namespace {

using Cycle = std::vector<Row>;

/// A launch of few settings has time to measure each several times, which one disturbance cannot
/// spoil.
std::size_t repeatsFor(std::size_t settings)
{
    return settings <= 24 ? 3 : 1;
}

/// Cuts the rows wherever the size falls.
std::vector<Cycle> cyclesOf(const std::vector<Row> &rows)
{
    std::vector<Cycle> cycles;
    for (const Row &row : rows) {
        if (cycles.empty() || row.size < cycles.back().back().size)
            cycles.emplace_back();
        cycles.back().push_back(row);
    }
    return cycles;
}

/// Returns the row with the median time at each size, or one with wrong results.
Cycle mergedCycles(const std::vector<Cycle> &cycles)
{
    Cycle merged;
    for (std::size_t index = 0; index < cycles.front().size(); ++index) {
        std::vector<const Row *> rows;
        for (const Cycle &cycle : cycles)
            rows.push_back(&cycle[index]);
        std::ranges::sort(rows, {}, [](const Row *row) {
            return row->outOfPlace.value_or(row->inPlace.value_or(RowHalf())).timeUs;
        });
        const auto wrong = std::ranges::find_if(rows, &Row::hasWrongResults);
        merged.push_back(wrong != rows.end() ? **wrong : *rows[(rows.size() - 1) / 2]);
    }
    return merged;
}

/// Notes in a row what ran there. Returns whether that is what the step asked for.
bool noteApplied(Row &row, const QStringList &applied, const LaunchStep &step)
{
    // rccl-tests can print what the library used, which may have overruled the plugin.
    const auto agrees = [](const QString &printed, const QString &word) {
        return printed.isEmpty() || printed == u"N/A" || !tunerWord(printed, {word}).isEmpty();
    };
    if (applied.isEmpty() || (!step.algorithm.isEmpty() && applied[0] != step.algorithm)
        || !agrees(row.algo, applied[0]) || !agrees(row.proto, applied.value(1))) {
        row.algo = NotApplied;
        return false;
    }
    row.algo = applied[0];
    row.proto = applied.value(1);
    if (const int channels = applied.value(2).toInt(); channels > 0)
        row.channels = std::min(row.channels.value_or(channels), channels);
    return true;
}

/// Makes the runs of the settings from the output of their launch. Its first cycle only warms up.
class LaunchSplitter
{
public:
    LaunchSplitter(const Config &config, const std::vector<Setting> &settings,
                   const std::vector<LaunchStep> &steps, NewRun whole)
        : m_config(config), m_settings(settings), m_steps(steps), m_whole(std::move(whole)),
          m_report(StepReport::of(m_whole.details.output + m_whole.details.errors)),
          m_log(parseBenchLog(StepReport::removedFrom(m_whole.details.output)))
    {
        if (m_log.runs.size() == 1)
            m_cycles = cyclesOf(m_log.runs.front().rows);
    }

    SharedRuns split() const
    {
        const bool isStepped = !m_settings.front().isEmpty();
        const std::size_t planned = 1 + repeatsFor(m_settings.size()) * m_settings.size();
        const bool isWhole =
            m_whole.run.state == RunState::Ok
            || (m_whole.run.state == RunState::WrongResults && wholeCycles() == planned);
        if (isStepped && m_whole.run.state != RunState::Interrupted
            && (m_report.loaded == 0 || m_report.ranksDisagree
                || (isWhole && m_cycles.size() != planned)))
            return {.obstacle =
                        m_report.ranksDisagree
                            ? Tr::tr("The ranks did not take the same steps.")
                            : Tr::tr("The benchmark does not step through settings. For Open "
                                     "MPI, only ringside-bench does.")};
        SharedRuns shared;
        for (std::size_t index = 0; index < m_settings.size(); ++index) {
            if (std::optional<NewRun> run = runOf(index))
                shared.runs.emplace(index, std::move(*run));
        }
        // A launch that fails after its last cycle has no setting to blame.
        if (!isWhole && wholeCycles() < planned)
            blame(shared);
        for (NewRun &run : shared.runs | std::views::values)
            run.run.seconds = m_whole.run.seconds / double(shared.runs.size());
        return shared;
    }

private:
    std::size_t wholeCycles() const
    {
        const bool isLastCut =
            m_cycles.size() < 2 || m_cycles.back().size() < m_cycles.front().size();
        return m_cycles.size() - (isLastCut && !m_cycles.empty() ? 1 : 0);
    }

    NewRun blankRun(std::size_t index) const
    {
        const RunDetails &details = m_whole.details;
        Variables environment = details.environment;
        std::erase_if(environment, [&](const Variable &variable) {
            return std::ranges::count(m_config.overlay, variable.name, &Variable::name) > 0;
        });
        Config plain = m_config;
        plain.overlay.clear();
        return {.run = {.exitCode = 0, .startedMs = m_whole.run.startedMs},
                .setting = m_settings[index],
                .workload = m_whole.workload,
                .details = {details.command,
                            overlaid(environment, plain.variables(m_settings[index])),
                            details.hosts, details.library, details.device}};
    }

    /// Returns the output without the rows of other cycles.
    QString outputOf(const std::set<std::size_t> &cycles) const
    {
        static const QRegularExpression row(uR"(\A\s*(\d+)\s+\d+\s+[a-z])"_s);
        QStringList lines;
        std::size_t cycle = 0;
        qint64 last = 0;
        for (const QString &line : m_whole.details.output.split(u'\n')) {
            const QRegularExpressionMatch match = row.match(line);
            if (const qint64 size = match.capturedView(1).toLongLong(); match.hasMatch())
                cycle += size < std::exchange(last, size) ? 1 : 0;
            if (!match.hasMatch() || cycles.contains(cycle))
                lines << line;
        }
        return lines.join(u'\n');
    }

    std::optional<NewRun> runOf(std::size_t index) const
    {
        NewRun record = blankRun(index);
        std::vector<Cycle> own;
        std::set<std::size_t> numbers;
        bool isApplied = m_steps[index].isLibrarysOwn;
        for (std::size_t number = 1 + index; number < wholeCycles(); number += m_settings.size()) {
            if (m_cycles[number].size() != m_cycles.front().size())
                continue;
            numbers.insert(number);
            const auto calls = m_report.steps.find(int(number));
            for (Row &row : own.emplace_back(m_cycles[number])) {
                StepReport::Call call;
                if (calls != m_report.steps.end() && calls->second.contains(row.size.value_or(0)))
                    call = calls->second.at(row.size.value_or(0));
                record.details.errors += own.size() == 1 ? call.line : QString();
                isApplied = (!m_steps[index].isLibrarysOwn
                             && noteApplied(row, call.applied, m_steps[index]))
                            || isApplied;
            }
        }
        if (own.empty())
            return std::nullopt;
        record.details.output = outputOf(numbers);
        judge(record, mergedCycles(own));
        if (!isApplied)
            overrule(record, RunState::Failed, Tr::tr("The library cannot use this setting here."));
        return record;
    }

    void judge(NewRun &record, Cycle rows) const
    {
        BenchLog log = m_log;
        LogRun &table = log.runs.front();
        const bool isWrong = std::ranges::any_of(rows, &Row::hasWrongResults);
        // A failed check that no row shows could be any setting's.
        const bool isInDoubt = table.status == LogStatus::WrongResults
                               && std::ranges::none_of(table.rows, &Row::hasWrongResults);
        table.rows = std::move(rows);
        table.avgBusbw.reset();
        table.status =
            isWrong ? LogStatus::WrongResults : (isInDoubt ? LogStatus::Failed : LogStatus::Ok);
        table.reason = Tr::tr("The benchmark's check found wrong results.");
        record.adopt(judgeLog(std::move(log), {.exitCode = 0}, m_config.scoring));
    }

    /// Gives the launch's end to the setting whose turn it was. The plugin reports a step before it
    /// runs, and its rows follow afterwards.
    void blame(SharedRuns &shared) const
    {
        const std::size_t cycle = std::max(
            {std::size_t(1), wholeCycles(),
             m_report.steps.empty() ? 0
                                    : std::size_t(std::max(0, m_report.steps.rbegin()->first))});
        const std::size_t index = (cycle - 1) % m_settings.size();
        if (shared.runs.contains(index) && shared.runs[index].run.hasWrongResults())
            return;
        NewRun record = blankRun(index);
        record.details.output = m_whole.details.output;
        record.details.errors = m_whole.details.errors;
        const bool isWrong =
            cycle < m_cycles.size() && std::ranges::any_of(m_cycles[cycle], &Row::hasWrongResults);
        const bool isOthersFault = m_whole.run.hasWrongResults() && !isWrong;
        overrule(record, isOthersFault ? RunState::Failed : m_whole.run.state,
                 isOthersFault ? Tr::tr("The launch ended during this setting.")
                               : m_whole.run.reason);
        shared.runs.insert_or_assign(index, std::move(record));
        shared.culprit = index;
    }

    const Config &m_config;
    const std::vector<Setting> &m_settings;
    const std::vector<LaunchStep> &m_steps;
    NewRun m_whole;
    StepReport m_report;
    BenchLog m_log;
    std::vector<Cycle> m_cycles;
};

/// Returns the variables that make a launch take these steps, in place of their knobs.
Variables steppingVariables(const Config &config, Stepping::Kind kind,
                            const std::vector<Setting> &settings,
                            const std::vector<LaunchStep> &steps, const PreparedHost &place)
{
    const bool isTuner = kind == Stepping::Kind::Tuner;
    Variables variables =
        isTuner
            ? loadingPlugin(place, PluginFolder)
            : overlaid({{u"OMPI_MCA_coll_tuned_use_dynamic_rules"_s, u"1"_s}},
                       config.runsOnOneNode() ? Variables() : makingTunedCount(settings.front()));
    for (const QString &knob : config.space.names()) {
        if (isTuner && TunerChoice::concerns(knob) && !steps.front().beside.contains(knob))
            variables.push_back({knob, std::nullopt});
    }
    QStringList plan = {isTuner ? tunerWord(collectiveOf(config), tunerCollectives())
                                : TunedCollective::find(collectiveOf(config))->own,
                        Stepping::stepOf(config, kind, {}).text};
    for (std::size_t step = 0; step < repeatsFor(steps.size()) * steps.size(); ++step)
        plan << steps[step % steps.size()].text;
    variables.push_back({u"RINGSIDE_TUNER_STEPS"_s, plan.join(u'/')});
    const bool needsFloor = std::ranges::any_of(config.search.steps, [&](const SteppedPoint &step) {
        return step.floor == SteppedPoint::Floor::Needed
               && std::ranges::count(settings, config.space.setting(step.point)) > 0;
    });
    const int most = std::ranges::max(steps, {}, &LaunchStep::channels).channels;
    return needsFloor ? overlaid(variables, {{ChannelFloor, QString::number(most)}}) : variables;
}

} // namespace

SharedRuns runInOneLaunch(const Config &config, const std::vector<Setting> &settings,
                          const PreparedHost &place, const Allocation &allocation,
                          ProcessOptions options, const QString &logFolder)
{
    const Stepping::Kind kind = Stepping::kindOf(config).value_or(Stepping::Kind::Tuner);
    std::vector<LaunchStep> steps;
    for (const Setting &setting : settings)
        steps.push_back(Stepping::stepOf(config, kind, setting));
    Config launch = config;
    if (settings.front().isEmpty())
        steps.front().isLibrarysOwn = true;
    else
        launch.overlay =
            overlaid(config.overlay, steppingVariables(config, kind, settings, steps, place));
    const std::size_t cycles = 1 + repeatsFor(settings.size()) * settings.size();
    launch.benchmark.command << u"-N"_s << QString::number(cycles);
    // The warm-up of nccl-tests has sizes of its own, which the plugin would take for a cycle.
    if (kind == Stepping::Kind::Tuner) {
        launch.benchmark.command << u"-w"_s << u"0"_s;
        if (const Result<void> installed = installPlugin(place, PluginFolder); !installed)
            return {.obstacle = installed.error().cause};
    }

    // A launch that prints nothing for as long as one run may take has hung.
    const double patience = options.timeoutSeconds;
    QElapsedTimer silence;
    silence.start();
    bool hasHung = false;
    options.timeoutSeconds *= double(cycles);
    options.onOutput = [&, forward = options.onOutput](Stream stream, const QByteArray &bytes) {
        silence.start();
        forward(stream, bytes);
    };
    options.shouldStop = [&, asked = options.shouldStop] {
        hasHung = hasHung || double(silence.elapsed()) > 1000 * patience;
        return hasHung || asked();
    };
    NewRun whole =
        runBenchmark(launch, steps.front().beside, place, allocation, options, logFolder);
    if (hasHung)
        overrule(whole, RunState::Timeout,
                 Tr::tr("The run did not end within %1.").arg(formatDuration(patience)));
    return LaunchSplitter(launch, settings, steps, std::move(whole)).split();
}

} // namespace ringside
