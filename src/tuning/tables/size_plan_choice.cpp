#include "tuning/tables/size_plan.h"

#include "base/format.h"
#include "base/statistics.h"
#include "tuning/analysis/answer_text.h"
#include "tuning/analysis/by_size.h"
#include "tuning/analysis/wording.h"
#include "tuning/config/stepping.h"
#include "tuning/config/table_choices.h"

namespace ringside {
namespace {

/// In a session with more runs than this, the table is made from the newest.
constexpr std::size_t MostRunsInTable = 5000;

using Rules = std::vector<std::optional<TableRule>>;

const TableFormat *formatOfKnobs(const WorkloadRuns &history, const Curves &curves)
{
    for (const TableFormat *format : tableFormats()) {
        if (std::ranges::any_of(history.session.info.knobs, format->replaces))
            return format;
    }
    const bool printsChoices =
        std::ranges::any_of(curves | std::views::values | std::views::join,
                            [](const Row &row) { return row.channels.has_value(); });
    return printsChoices ? &tunerFormat() : nullptr;
}

Rules rulesOf(const SizePlan &plan, const Setting &setting, std::span<const Row> rows,
              const Setting &assumed)
{
    const WorkloadRuns &history = plan.review->history;
    Setting variables = assumed;
    for (const auto &[name, value] : history.variables(setting)) {
        if (value)
            variables.insert(name, *value);
        else
            variables.remove(name);
    }
    // Where only the defaults were run, the point of the file is to pin the library's own choices.
    const bool leavesGap = plan.format == &tunerFormat() && plan.sweep.curves.size() > 1
                           && TunerChoice::of(setting).isLibrarysOwn();
    Rules rules;
    for (const qint64 size : plan.sweep.sizes) {
        const auto row = std::ranges::find(rows, size, &Row::size);
        if (row == rows.end() || !microsecondsOf(*row, rowMetricOf(history)))
            rules.emplace_back();
        else if (leavesGap)
            rules.emplace_back(TableRule{{}, Tr::tr("The library’s own choice")});
        else if (plan.format)
            rules.push_back(plan.format->ruleFor(variables, *row, history.workload));
        else
            rules.emplace_back(TableRule{{}, briefSetting(setting)});
    }
    return rules;
}

Setting sharedPart(const SizePlan &plan, const Setting &setting)
{
    return plan.format ? plan.format->beside(setting) : Setting();
}

/// Says whether a table may have a rule. Without a floor, a job has too few channels for a large
/// count. With one, the library's own count is no longer what was measured.
bool isAllowed(const SizePlan &plan, std::size_t curve, const std::optional<TableRule> &rule,
               bool hasFloor)
{
    if (!rule
        || (plan.site.losesDefaults && curve == plan.sweep.defaults
            && plan.sweep.curves.size() > 1))
        return false;
    const int built =
        std::max(plan.site.channels, TunerChoice::of(sharedPart(plan, plan.settings[curve])).floor);
    return hasFloor ? rule->channels > 0 : rule->channels <= built;
}

/// Holds the best table that some curves allow.
struct Candidate {
    SizeTable table;
    double time = std::numeric_limits<double>::infinity();
    bool hasFloor = false;
};

Candidate candidateAmong(const SizePlan &plan, const std::vector<std::size_t> &members,
                         bool hasFloor)
{
    Sweep own{plan.sweep.sizes, {}, plan.sweep.noise};
    own.luck = plan.sweep.luck;
    for (const std::size_t index : members) {
        if (index == plan.sweep.defaults)
            own.defaults = own.curves.size();
        SettingCurve &curve = own.curves.emplace_back(plan.sweep.curves[index]);
        for (std::size_t size = 0; size < own.sizes.size(); ++size) {
            const std::optional<TableRule> &rule = plan.rules[index][size];
            curve.times[size] =
                isAllowed(plan, index, rule, hasFloor) ? curve.times[size] : std::nan("");
            curve.channels = std::max(curve.channels, rule ? rule->channels : 0);
        }
    }
    Candidate best{chooseTable(own), 0, hasFloor};
    // A table that needs more variables must win by a margin.
    best.time =
        cautiousTime(own, best.table)
        + (sharedPart(plan, plan.settings[members.front()]).isEmpty() ? 0 : 0.5 * mean(own.noise));
    for (std::size_t &curve : best.table)
        curve = members[curve];
    return best;
}

/// Says whether some range of more channels than the library builds beats the other table by more
/// than noise explains.
bool isFloorWorthIt(const SizePlan &plan, const Candidate &with, const Candidate &without)
{
    if (with.time >= without.time || without.table.empty())
        return with.time < without.time;
    const Sweep &sweep = plan.sweep;
    return std::ranges::any_of(rangesOf(with.table), [&](const SizeRange &range) {
        double gain = 0;
        double variance = 0;
        for (std::size_t size = range.first; size <= range.last; ++size) {
            const SettingCurve &other = sweep.curves[without.table[size]];
            gain += other.times[size] - sweep.curves[range.curve].times[size];
            variance += std::pow(sweep.noise[size], 2)
                        * (1.0 / other.runs + 1.0 / sweep.curves[range.curve].runs);
        }
        const auto width = double(range.last - range.first + 1);
        return !isAllowed(plan, range.curve, plan.rules[range.curve][range.last], false)
               && gain > std::max(0.02 * width, 4 * std::sqrt(variance));
    });
}

/// Chooses the plan's table. Settings can be
/// mixed only where they agree in the knobs that the file cannot hold, so each such group gets a
/// table and the best one wins.
void chooseGroup(SizePlan &plan)
{
    std::map<QString, std::vector<std::size_t>> groups;
    for (std::size_t curve = 0; curve < plan.settings.size(); ++curve)
        groups[describeSetting(sharedPart(plan, plan.settings[curve]))].push_back(curve);
    std::array<Candidate, 2> best;
    for (const std::vector<std::size_t> &members : groups | std::views::values) {
        for (const bool hasFloor : {false, true})
            best.at(hasFloor) = std::ranges::min(
                best.at(hasFloor), candidateAmong(plan, members, hasFloor), {}, &Candidate::time);
    }
    const Candidate &chosen = best.at(isFloorWorthIt(plan, best[1], best[0]));
    plan.table = chosen.table;
    if (plan.table.empty())
        return;
    plan.beside = sharedPart(plan, plan.settings[plan.table.front()]);
    if (chosen.hasFloor && !best[0].table.empty())
        plan.floorGain =
            plan.gain(timesOf(plan.sweep, plan.table), timesOf(plan.sweep, best[0].table));
}

void closeOtherGroups(SizePlan &plan)
{
    const bool hasFloor = plan.channelFloor() > 0;
    for (std::size_t curve = 0; curve < plan.settings.size(); ++curve) {
        const bool isOfGroup = sharedPart(plan, plan.settings[curve]) == plan.beside;
        for (std::optional<TableRule> &rule : plan.rules[curve]) {
            if (!isOfGroup || !isAllowed(plan, curve, rule, hasFloor))
                rule.reset();
        }
    }
}

void addNotes(SizePlan &plan, const Setting &assumed)
{
    if (plan.sweep.repeats == 0)
        plan.notes << Tr::tr("No setting was run twice, so the noise is taken to be 2 %.");
    const auto stepping =
        Stepping::decode(plan.review->session().info.overrides.value(SteppingKey));
    if (stepping && !stepping->obstacle.isEmpty())
        plan.notes << Tr::tr("Each setting had a launch of its own. %1").arg(stepping->obstacle);
    if (!plan.format)
        return;
    if (!plan.beside.isEmpty())
        plan.notes << Tr::tr("The file cannot hold %1, so that is set for all sizes beside it.")
                          .arg(describeSetting(plan.beside));
    if (!assumed.isEmpty())
        plan.notes << Tr::tr("Assumed, not measured: %1.").arg(describeSetting(assumed));
    QStringList better;
    const std::vector<double> times = timesOf(plan.sweep, plan.table);
    for (std::size_t size = 0; plan.sweep.defaults && size < times.size(); ++size) {
        if (plan.sweep.curves[*plan.sweep.defaults].times[size]
            < times[size] - 3 * plan.sweep.noise[size])
            better << formatBytes(plan.sweep.sizes[size]);
    }
    if (!better.isEmpty())
        plan.notes
            << Tr::tr(
                   "The defaults measured better at %1, but this file cannot leave a size to them.")
                   .arg(better.join(", "_L1));
}

/// Says whether the table has shown a gain. Without a baseline or repeats the runs cannot tell, so
/// the table is accepted as the best that was found.
bool isWorthDeploying(const SizePlan &plan)
{
    if (const TableConfirmation *trial = plan.trial())
        return trial->outcome == TableOutcome::Gain;
    return !plan.sweep.defaults || plan.sweep.repeats == 0 || beatsDefaults(plan.sweep, plan.table);
}

SizePlan completed(SizePlan plan, const Setting &assumed)
{
    closeOtherGroups(plan);
    addNotes(plan, assumed);
    return plan;
}

Result<SizePlan> planFor(SizePlan plan, const std::vector<std::span<const Row>> &rows,
                         const Setting &assumed)
{
    const WorkloadRuns &history = plan.review->history;
    if (plan.format && !plan.format->collectives.contains(history.workload.collective)) {
        return fail(history.session.path,
                    Tr::tr("The %1 has no place for “%2”.")
                        .arg(plan.format->title, history.workload.collective),
                    Tr::tr("Deploy its best single setting, with export --format env."));
    }
    for (std::size_t curve = 0; curve < rows.size(); ++curve)
        plan.rules.push_back(rulesOf(plan, plan.settings[curve], rows[curve], assumed));
    chooseGroup(plan);
    // The defaults alone say nothing of what a table could gain.
    const bool hasOtherRule = std::ranges::any_of(
        plan.rules | std::views::join,
        [](const std::optional<TableRule> &rule) { return rule && !rule->fields.isEmpty(); });
    if (plan.table.empty() || (plan.format && !hasOtherRule))
        return fail(history.session.path,
                    Tr::tr("The runs of %1 do not say enough for a rule at every size.")
                        .arg(history.workload.title()),
                    plan.format ? plan.format->requirement : QString());
    if (!plan.sweep.defaults || plan.keepsDefaults() || isWorthDeploying(plan))
        return completed(std::move(plan), assumed);
    plan.unproven = std::make_shared<const SizePlan>(completed(plan, assumed));
    std::ranges::fill(plan.table, plan.sweep.defaults.value_or(0));
    plan.beside.clear();
    plan.floorGain.reset();
    return completed(std::move(plan), {});
}

} // namespace

Result<SizePlan> SizePlan::of(const ReviewPtr &review, const TableFormat *format,
                              const Setting &assumed)
{
    const WorkloadRuns &history = review->history;
    const Result<Curves> curves = readCurves(
        history.session,
        std::span(history.trialRunIds).last(std::min(history.trialRunIds.size(), MostRunsInTable)));
    if (!curves)
        return fail(curves.error());
    std::vector<Trial> trials = trialsWithCurves(history, *curves);
    const Reliability reliability = history.reliability();
    if (!reliability.spells().all.empty())
        trials = withoutSpells(trials, history.session.info.direction);
    const TableFormat *own = format ? format : formatOfKnobs(history, *curves);
    SizePlan plan{review, own, TableSite::of(history, *curves, own), Sweep::of(trials)};
    plan.site.channels = std::max(plan.site.channels, TunerChoice::of(assumed).floor);
    plan.sweep.weigh(reliability);
    if (const QString alarm = describeRulings(history.rulings); !alarm.isEmpty())
        plan.notes << alarm;
    if (plan.sweep.curves.empty())
        return fail(
            history.session.path,
            Tr::tr("No good run of %1 has a table of message sizes.").arg(history.workload.title()),
            Tr::tr("Tune a benchmark with a range from minbytes to maxbytes."));

    std::map<Point, qint64> runs;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        if (trials[i].value && !trials[i].curve.empty())
            runs[trials[i].point] = history.trialRunIds[i];
    }
    std::vector<std::span<const Row>> rows;
    std::vector<double> overall;
    for (const SettingCurve &curve : plan.sweep.curves) {
        overall.push_back(
            cautiousTime(plan.sweep, SizeTable(plan.sweep.sizes.size(), rows.size())));
        rows.emplace_back(curves->at(runs[curve.point]));
        plan.settings.push_back(history.session.setting(*history.session.find(runs[curve.point])));
    }
    plan.single = std::size_t(std::ranges::min_element(overall) - overall.begin());
    const QString half = rowMetricOf(history).endsWith(u"_ip") ? u"_ip"_s : u"_oop"_s;
    plan.bandwidthFactor = ringside::bandwidthFactor(rows[plan.single], "busbw"_L1 + half);

    Result<SizePlan> made = planFor(plan, rows, assumed);
    if (made || format || !plan.format)
        return made;
    plan.format = nullptr;
    plan.site = {};
    plan.notes << Tr::tr("It cannot be exported. %1").arg(made.error().message());
    return planFor(plan, rows, {});
}

Result<std::vector<SizePlan>> sizePlansOf(const SessionReviews &reviews, const TableFormat *format,
                                          const Setting &assumed)
{
    std::vector<SizePlan> plans;
    std::vector<Problem> problems;
    for (const ReviewPtr &review : inWorkloadOrder(reviews)) {
        SizePlan::of(review, format, assumed)
            .map([&](SizePlan plan) { plans.push_back(std::move(plan)); })
            .or_else([&](const Problem &problem) { problems.push_back(problem); });
    }
    if (plans.empty())
        return fail(problems.back());
    for (const Problem &problem : problems)
        plans.back().notes << Tr::tr("Left out: %1").arg(problem.message());
    return plans;
}

} // namespace ringside
