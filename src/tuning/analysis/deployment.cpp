#include "tuning/analysis/deployment.h"

#include "tuning/config/plausibility.h"

namespace ringside {
namespace {

/// What held where a run's own variables said nothing.
Variables backgroundOf(const Study &study, const Setting &fromFiles)
{
    Variables background;
    for (const auto &[name, value] : fromFiles.asKeyValueRange())
        background.push_back({name, value});
    // The rest of a user's shell, such as its choice of devices, belongs to that one launch.
    Variables inherited;
    const Variables own = study.variables({});
    std::ranges::copy_if(
        study.sample.environment, std::back_inserter(inherited), [&](const Variable &variable) {
            return variable.value && catalogue().find(variable.name)
                   && !variable.name.startsWith(u"NCCL_DEBUG") && variable.name != u"NCCL_CONF_FILE"
                   && std::ranges::count(own, variable.name, &Variable::name) == 0;
        });
    return overlaid(background, inherited);
}

} // namespace

CollectiveScope scopeOf(const Study &study)
{
    CollectiveScope scope{.syntax = CollectiveScope::syntaxOf(study.sample.library),
                          .forcesAll = study.config && study.config->forcesAllCollectives};
    QStringList measured = study.workload.collective.split(u" + "_s);
    if (study.config && !study.config->scoring.sizes.operations.empty()) {
        measured.clear();
        std::ranges::transform(study.config->scoring.sizes.operations, std::back_inserter(measured),
                               &Operation::collective);
    }
    for (const QString &collective : knownCollectives()) {
        if (measured.contains(collective))
            scope.collectives << collective;
    }
    return scope;
}

ConfFiles confFilesReadBy(const Study &study, const ConfFiles &all)
{
    // An AMD set-up need not give itself away, but nobody keeps RCCL's file for another library.
    const auto has = [&](Library own) {
        return std::ranges::count(all.files, own, &ConfFile::library) > 0;
    };
    Library library = has(Library::Rccl) && !has(Library::Nccl) ? Library::Rccl : Library::Nccl;
    if (study.config)
        library = libraryOf(*study.config, study.session.info.knobs).value_or(library);
    if (study.sample.library.contains(u"CCL"))
        library = study.sample.library.contains(u"RCCL") ? Library::Rccl : Library::Nccl;
    return all.readBy(library);
}

Deployment Deployment::of(const Study &study, const Setting &setting)
{
    Deployment made{.confFiles = confFilesReadBy(
                        study, ConfFiles::decode(study.session.info.overrides.value(ConfFilesKey))
                                   .value_or(ConfFiles()))};
    const Setting fromFiles = made.confFiles.common();
    const CollectiveScope scope = scopeOf(study);
    Setting kept = setting;
    for (const auto &[name, value] : setting.asKeyValueRange()) {
        if (!scope.confine(name, value))
            made.withheld.insert(name, kept.take(name));
    }
    Variables own = study.variables(kept);
    for (auto &[name, value] : own) {
        if (!value) {
            // An export that said nothing of it would undo it, once it has replaced that file.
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
    made.variables = overlaid(backgroundOf(study, fromFiles), own);
    return made;
}

Exportable exportableOf(const Study &study)
{
    if (std::ranges::none_of(study.session.info.knobs, CollectiveScope::concerns))
        return {};
    return [space = study.space, scope = scopeOf(study)](Point point) {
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
