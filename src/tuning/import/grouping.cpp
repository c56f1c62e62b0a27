#include "tuning/import/grouping.h"

#include "tuning/analysis/wording.h"

#include <QCollator>

namespace ringside {
namespace {

bool reachedItsEnd(const ImportedRun &run)
{
    return run.state == RunState::Ok || run.state == RunState::WrongResults;
}

double logSpan(const QList<qint64> &sizes)
{
    return sizes.isEmpty() ? 0 : std::log(double(sizes.last()) / double(sizes.first()));
}

/// A Sweep gathers runs that differ in nothing but their sizes, and share enough of those.
struct Sweep {
    Workload workload; ///< This is the workload of the runs, with the shared sizes.
    QList<qint64> shared;
    std::vector<QList<qint64>> members;
    double widestSpan = 0;

    /// Takes in another list of sizes, if what is then shared still covers a third of every
    /// member's range. Where the last row is scored, it must be the same.
    bool join(const QList<qint64> &sizes, bool scoresLastRow)
    {
        QList<qint64> both;
        std::ranges::set_intersection(shared, sizes, std::back_inserter(both));
        const double span = std::max(widestSpan, logSpan(sizes));
        const bool fits = scoresLastRow ? !both.isEmpty() && sizes.last() == members.front().last()
                                        : both.size() > 1 && logSpan(both) >= span / 3;
        if (fits) {
            workload.setSizes(shared = both);
            members.push_back(sizes);
            widestSpan = span;
        }
        return fits;
    }

    /// Says whether a run that broke off may be one of these.
    bool mayHave(const Workload &own, const QList<qint64> &sizes) const
    {
        return own.obstacleTo(workload).isEmpty()
               && std::ranges::any_of(members, [&](const QList<qint64> &member) {
                      return std::ranges::includes(member, sizes);
                  });
    }
};

/// Gives each run its workload.
void groupWorkloads(std::span<const ImportedRun> runs, const std::vector<Workload> &own,
                    Grouping &grouping)
{
    // Each distinct workload and list of sizes is placed once, those with the most runs first.
    using Key = std::pair<QString, QList<qint64>>;
    std::map<std::pair<bool, Key>, std::vector<std::size_t>> alike;
    for (std::size_t i = 0; i < runs.size(); ++i)
        alike[{!reachedItsEnd(runs[i]), {own[i].withoutSizes().key(), runs[i].sizes}}].push_back(i);
    std::vector<const std::vector<std::size_t> *> order;
    for (const auto &members : alike | std::views::values)
        order.push_back(&members);
    std::ranges::stable_sort(order, {}, [&](const std::vector<std::size_t> *members) {
        return std::pair(!reachedItsEnd(runs[members->front()]), -std::ssize(*members));
    });

    std::vector<Sweep> sweeps;
    QHash<QString, std::vector<std::size_t>> byKind;
    std::size_t wholeSweeps = 0;
    for (const std::vector<std::size_t> *members : order) {
        const ImportedRun &run = runs[members->front()];
        const Workload &workload = own[members->front()];
        std::vector<std::size_t> &sameKind = byKind[workload.withoutSizes().key()];
        std::vector<std::size_t> fitting;
        if (reachedItsEnd(run)) {
            const bool scoresLastRow =
                !run.usualObjective.isEmpty() && !isBusBandwidth(run.usualObjective);
            std::ranges::copy(sameKind | std::views::filter([&](std::size_t index) {
                                  return fitting.empty()
                                         && sweeps[index].join(run.sizes, scoresLastRow);
                              }),
                              std::back_inserter(fitting));
        } else {
            // Such a run shows only a part of its workload, so it joins the one that fits, if
            // exactly one does.
            std::ranges::copy_if(
                std::views::iota(std::size_t(0), wholeSweeps), std::back_inserter(fitting),
                [&](std::size_t index) { return sweeps[index].mayHave(workload, run.sizes); });
        }
        if (fitting.size() != 1) {
            fitting = {sameKind.emplace_back(sweeps.size())};
            sweeps.push_back({workload, run.sizes, {run.sizes}, logSpan(run.sizes)});
            wholeSweeps += reachedItsEnd(run) ? 1 : 0;
        }
        for (const std::size_t member : *members)
            grouping.places[member].workload = fitting.front();
    }
    for (const Sweep &sweep : sweeps) {
        grouping.workloads.push_back(sweep.workload);
        grouping.sharedSizes.push_back(sweep.shared);
    }
}

/// Says whether `valueOf` tells apart two runs that have the same workload and setting.
bool separatesRuns(const Grouping &grouping, const std::function<QString(std::size_t)> &valueOf,
                   bool ignoresSetting = false)
{
    QHash<std::pair<std::size_t, QString>, QString> seen;
    for (std::size_t i = 0; i < grouping.places.size(); ++i) {
        const Grouping::Place &place = grouping.places[i];
        const QString value = valueOf(i);
        if (value.isEmpty())
            continue;
        QString &first =
            seen[{place.workload, ignoresSetting ? QString() : describeSetting(place.setting)}];
        if (!first.isEmpty() && first != value)
            return true;
        first = value;
    }
    return false;
}

/// Makes a factor of a version that varies within a workload.
void addVersion(std::span<const ImportedRun> runs, const QString &name,
                const QRegularExpression &form, Grouping &grouping)
{
    const auto versionOf = [&](std::size_t i) { return form.match(runs[i].library).captured(); };
    if (!separatesRuns(grouping, versionOf, true))
        return;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        Grouping::Place &place = grouping.places[i];
        if (const QString version = versionOf(i);
            !version.isEmpty() && !place.setting.contains(name))
            place.setting.insert(name, version);
    }
}

void addFactors(const ImportedRun &run, std::span<const Factor> factors, Grouping::Place &place,
                Workload &workload)
{
    for (const Factor &factor : factors) {
        const QString value = factor.valueIn(run.source);
        int &scale = factor.name() == u"nodes" ? workload.nodes : workload.ranks;
        // What the log itself says is more certain than its name.
        if (factor.isScale()) {
            scale = scale > 0 ? scale : std::max(0, value.toInt());
        } else if (!value.isNull() && !place.setting.contains(factor.name())) {
            place.setting.insert(factor.name(), value);
            place.phase = Phase::Search;
        }
    }
}

/// Keeps only the variables that differ between the runs whose setting is known.
void findKnobs(Grouping &grouping)
{
    const auto isKnown = [](const Grouping::Place &place) { return place.phase != Phase::Unknown; };
    const auto first = std::ranges::find_if(grouping.places, isKnown);
    QMap<QString, qsizetype> agreeing;
    qsizetype known = 0;
    bool hasBareUnknown = false;
    for (const Grouping::Place &place : grouping.places) {
        hasBareUnknown = hasBareUnknown || (!isKnown(place) && place.setting.isEmpty());
        known += isKnown(place) ? 1 : 0;
        for (auto entry = place.setting.begin(); isKnown(place) && entry != place.setting.end();
             ++entry)
            agreeing[entry.key()] +=
                first->setting.contains(entry.key()) && first->setting.value(entry.key()) == *entry
                    ? 1
                    : 0;
    }
    // Where all known runs had one setting, it is all that sets them apart from the unknown ones.
    const bool hasOneSetting = std::ranges::count(agreeing, known) == agreeing.size();
    if (!hasOneSetting || !hasBareUnknown)
        agreeing.removeIf([&](const auto &entry) { return entry.value() == known; });
    grouping.knobs = agreeing.keys();
    for (Grouping::Place &place : grouping.places) {
        place.setting.removeIf(
            [&](Setting::iterator entry) { return !agreeing.contains(entry.key()); });
        if (isKnown(place) && place.setting.isEmpty() && !grouping.knobs.isEmpty())
            place.phase = Phase::Baseline;
    }
}

QStringList sourcesOf(std::span<const ImportedRun> runs)
{
    QStringList sources;
    for (const ImportedRun &run : runs) {
        if (sources.isEmpty() || sources.last() != run.source)
            sources << run.source;
    }
    sources.removeDuplicates();
    return sources;
}

} // namespace

ImportedRun ImportedRuns::describe(const NewRun &run)
{
    const auto shared = [&](const QString &text) { return *m_texts.insert(text); };
    Setting &variables = m_settings[describeSetting(run.setting)];
    if (variables != run.setting)
        variables = run.setting;
    Workload workload = run.workload;
    for (QString *text : {&workload.collective, &workload.dataType, &workload.reduction,
                          &workload.device, &workload.mode})
        *text = shared(*text);
    const QList<qint64> sizes = *m_sizes.insert(measuredSizes(run.rows));
    QStringList metrics = run.metrics.keys();
    // Runs of the first release get their geometric mean once they are scored again.
    if (metrics.contains(u"busbw_oop") && !run.rows.empty())
        metrics << geomeanMetrics().first();
    return {run.run.id,
            run.run.state,
            run.isSettingKnown,
            variables,
            workload,
            sizes,
            shared(run.details.source),
            shared(run.details.library),
            metrics.isEmpty() ? QString() : shared(usualObjective(metrics, sizes.size() > 1))};
}

Grouping Grouping::of(std::span<const ImportedRun> runs, std::span<const Factor> factors)
{
    static const QRegularExpression library(uR"(^[NR]CCL \d+(?:\.\d+)*|^(?!aws-ofi)[^,]+)"_s);
    static const QRegularExpression plugin(uR"(aws-ofi-[nr]ccl \S+)"_s);
    const QString path = u"LD_LIBRARY_PATH"_s;
    Grouping grouping;
    std::vector<Workload> own;
    for (const ImportedRun &run : runs) {
        Place &place = grouping.places.emplace_back(
            Place{run.variables, run.isSettingKnown ? Phase::Search : Phase::Unknown});
        for (const QString &name : run.variables.keys()) {
            if (onlyAffectsLogging(name) || name == path || name == u"PATH")
                place.setting.remove(name);
        }
        addFactors(run, factors, place, own.emplace_back(run.workload));
    }
    groupWorkloads(runs, own, grouping);
    addVersion(runs, LibraryFactor, library, grouping);
    addVersion(runs, PluginFactor, plugin, grouping);
    // The library path chooses a plugin or a build. It is long, so it is a knob only if nothing
    // else tells its runs apart.
    const bool pathMatters =
        separatesRuns(grouping, [&](std::size_t i) { return runs[i].variables.value(path); });
    for (std::size_t i = 0; pathMatters && i < runs.size(); ++i) {
        if (runs[i].variables.contains(path))
            grouping.places[i].setting.insert(path, runs[i].variables[path]);
    }
    findKnobs(grouping);
    return grouping;
}

QStringList valuesOf(const Factor &factor, std::span<const ImportedRun> runs)
{
    QStringList values;
    for (const QString &source : sourcesOf(runs))
        values << factor.valueIn(source);
    values.removeDuplicates();
    values.removeAll(QString());
    QCollator byNumber{QLocale(QLocale::English)};
    byNumber.setNumericMode(true);
    std::ranges::sort(values, byNumber);
    return values;
}

std::vector<FactorProposal> proposeFactors(std::span<const ImportedRun> runs,
                                           std::span<const Factor> inUse)
{
    static const QRegularExpression counter(
        u"^(job|jobid|slurm|run|r|rep|repeat|trial|iter|iteration|try|seed|id|out|output|o|dat|log|test)\\d*$"_s,
        QRegularExpression::CaseInsensitiveOption);
    const std::vector<Factor> varying = factorsThatVary(sourcesOf(runs));
    if (varying.empty())
        return {};
    const Grouping grouping = Grouping::of(runs, inUse);
    std::vector<FactorProposal> proposals;
    for (const Factor &factor : varying) {
        if (std::ranges::count(inUse, factor.pattern(), &Factor::pattern)
                + std::ranges::count(inUse, factor.name(), &Factor::name)
            > 0)
            continue;
        const QStringList values = valuesOf(factor, runs);
        const bool isCounter =
            (factor.name().contains(counter)
             || (factor.pattern().contains(u'|') && values.size() > 12))
            || std::ranges::any_of(values, [](const QString &value) {
                   return value.toLongLong() > 9999 && std::popcount(value.toULongLong()) > 2;
               });
        proposals.push_back(
            {factor, values, !isCounter && separatesRuns(grouping, [&](std::size_t i) {
                 return factor.valueIn(runs[i].source);
             })});
    }
    return proposals;
}

} // namespace ringside
