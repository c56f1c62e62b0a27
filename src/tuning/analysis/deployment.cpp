#include "tuning/analysis/deployment.h"

#include "store/results_file.h"
#include "tuning/analysis/by_size.h"
#include "tuning/config/plausibility.h"

namespace ringside {
namespace {

/// Returns the variables that the runs got from the conf files and the user's shell. They applied
/// wherever a run's own variables said nothing.
Variables backgroundOf(const WorkloadRuns &history, const Setting &fromFiles)
{
    Variables background;
    for (const auto &[name, value] : fromFiles.asKeyValueRange())
        background.push_back({name, value});
    // Only catalogued variables are kept. The rest of a user's shell, such as its choice of
    // devices, belongs to that one launch.
    Variables inherited;
    const Variables own = history.variables({});
    std::ranges::copy_if(
        history.sample.environment, std::back_inserter(inherited), [&](const Variable &variable) {
            return variable.value && catalogue().find(variable.name)
                   && !variable.name.startsWith(u"NCCL_DEBUG") && variable.name != u"NCCL_CONF_FILE"
                   && std::ranges::count(own, variable.name, &Variable::name) == 0;
        });
    return overlaid(background, inherited);
}

/// Returns the variables of an imported setting. Those that are no knobs come from a run of that
/// setting, because the library path may go with the setting.
Variables importedVariables(const WorkloadRuns &history, const Setting &setting,
                            const Setting &kept)
{
    const Session &session = history.session;
    const auto run = std::ranges::find_if(session.runs, [&](const Run &own) {
        return own.canBeRanked() && own.phase != Phase::Unknown && session.setting(own) == setting;
    });
    Variables knobs = history.variables(kept);
    if (run == session.runs.end())
        return knobs;
    std::erase_if(knobs,
                  [&](const Variable &own) { return !session.info.knobs.contains(own.name); });
    return overlaid(
        fixedVariablesOf(session.info, readDetails(session, run->id).value_or(history.sample)),
        knobs);
}

explain::Replacements replacementsOf(const WorkloadRuns &history, const Setting &setting)
{
    const Session &session = history.session;
    if (!explain::canShowEffect(setting) || session.path.isEmpty())
        return {};
    const auto check = explain::EffectCheck::decode(session.info.overrides.value(EffectCheckKey));
    if (check.setting == setting && !check.replacements.empty())
        return check.replacements;
    // Some benchmarks print the algorithm in their table.
    const std::vector<qint64> runs = runsOf(history, setting);
    const Curves curves =
        runs.empty() ? Curves() : readCurves(session, std::span(runs).last(1)).value_or(Curves());
    return curves.empty() ? explain::Replacements()
                          : explain::replacementsIn(curves.begin()->second, setting);
}

/// Returns the setting that asks for what the library really did.
Setting asCarriedOut(Setting setting, const explain::Replacements &replaced)
{
    for (const explain::Replacement &own : replaced) {
        setting.remove(own.name);
        if (own.name.endsWith(u"CHANNELS"))
            setting.insert(own.name, own.used.first());
    }
    return setting;
}

} // namespace

CollectiveScope scopeOf(const WorkloadRuns &history)
{
    CollectiveScope scope{.syntax = CollectiveScope::syntaxOf(history.sample.library),
                          .forcesAll = history.config && history.config->forcesAllCollectives};
    QStringList measured = history.workload.collective.split(u" + "_s);
    if (history.config && !history.config->scoring.sizes.operations.empty()) {
        measured.clear();
        std::ranges::transform(history.config->scoring.sizes.operations,
                               std::back_inserter(measured), &Operation::collective);
    }
    for (const QString &collective : knownCollectives()) {
        if (measured.contains(collective))
            scope.collectives << collective;
    }
    return scope;
}

ConfFiles confFilesReadBy(const WorkloadRuns &history, const ConfFiles &all)
{
    // A set-up for AMD may show no other sign of it, but nobody keeps RCCL's file for another
    // library.
    const auto has = [&](Library own) {
        return std::ranges::count(all.files, own, &ConfFile::library) > 0;
    };
    Library library = has(Library::Rccl) && !has(Library::Nccl) ? Library::Rccl : Library::Nccl;
    if (history.config)
        library = libraryOf(*history.config, history.session.info.knobs).value_or(library);
    if (history.sample.library.contains(u"CCL"))
        library = history.sample.library.contains(u"RCCL") ? Library::Rccl : Library::Nccl;
    return all.readBy(library);
}

Deployment Deployment::of(const WorkloadRuns &history, const Setting &setting)
{
    Deployment made{
        .confFiles = confFilesReadBy(
            history, ConfFiles::decode(history.session.info.overrides.value(ConfFilesKey))
                         .value_or(ConfFiles()))};
    const Setting fromFiles = made.confFiles.common();
    CollectiveScope scope = scopeOf(history);
    if (!history.session.info.isVariable(LibraryFactor) && setting.contains(LibraryFactor))
        scope.syntax = CollectiveScope::syntaxOf(setting[LibraryFactor]);
    made.replaced = replacementsOf(history, setting);
    const Setting carriedOut = asCarriedOut(setting, made.replaced);
    Setting kept = carriedOut;
    for (const auto &[name, value] : carriedOut.asKeyValueRange()) {
        if (!scope.confine(name, value))
            made.withheld.insert(name, kept.take(name));
    }
    const bool isImport = history.session.info.origin == Origin::Imported;
    Variables own = isImport ? importedVariables(history, setting, kept) : history.variables(kept);
    for (const auto &[name, value] : kept.asKeyValueRange()) {
        if (!history.session.info.isVariable(name))
            made.knobs.insert(name, value);
    }
    for (auto &[name, value] : own) {
        if (!value) {
            // An unset variable gets its value from the conf file. An export that replaces that
            // file would otherwise lose the value.
            value = fromFiles.contains(name) ? std::optional(fromFiles[name]) : std::nullopt;
        } else if (const QString form =
                       scope.confine(name, *value, fromFiles.value(name)).value_or(*value);
                   form != *value) {
            value = form;
            made.confined.push_back({name, form});
        }
        if (value && kept.contains(name))
            made.knobs.insert(name, *value);
    }
    made.variables = isImport ? own : overlaid(backgroundOf(history, fromFiles), own);
    return made;
}

Exportable exportableOf(const WorkloadRuns &history)
{
    if (std::ranges::none_of(history.session.info.knobs, CollectiveScope::concerns))
        return {};
    return [space = history.space, scope = scopeOf(history)](Point point) {
        const Setting setting = space.setting(point);
        for (std::size_t knob = 0; knob < point.size(); ++knob) {
            if (const QString &name = space.knobs()[knob].name;
                !scope.confine(name, setting.value(name)))
                point[knob] = Unset;
        }
        return point;
    };
}

} // namespace ringside
