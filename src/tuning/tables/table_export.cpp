#include "tuning/tables/table_export.h"

#include "base/language.h"
#include "base/outputs.h"
#include "base/shell.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/wording.h"
#include "tuning/config/plausibility.h"

namespace ringside {
namespace {

/// Even in three-byte characters, a line of this width stays within the 255 bytes that a tuner
/// plugin reads.
constexpr qsizetype CommentWidth = 80;

QString wrappedComment(const QString &text)
{
    QString comment;
    for (QString rest : QString(text).replace(u'\u00a0', u' ').split(u'\n')) {
        while (rest.toUtf8().size() > (rest.startsWith(u"export ") ? 250 : 3 * CommentWidth / 2)) {
            const qsizetype blank = rest.lastIndexOf(u' ', std::min(CommentWidth, rest.size() - 1));
            comment += shellComment(rest.left(blank > 0 ? blank : CommentWidth));
            rest = rest.mid(blank > 0 ? blank + 1 : CommentWidth);
        }
        comment += shellComment(rest);
    }
    return comment;
}

Setting loadingSetting(const SizePlan &plan, const QString &path)
{
    const WorkloadRuns &history = plan.review->history;
    std::optional<Library> library =
        history.config ? libraryOf(*history.config, history.session.info.knobs) : std::nullopt;
    if (history.sample.library.contains(u"RCCL", Qt::CaseInsensitive))
        library = Library::Rccl;
    Setting setting = plan.format->switchOn(path, library);
    // A plugin that the config names is the user's choice, so it is not replaced.
    setting.removeIf([&](Setting::iterator entry) {
        return entry.value() != path
               && std::ranges::any_of(history.fixed, [&](const Variable &fixed) {
                      return fixed.name == entry.key() && fixed.value && fixed.value != u"0";
                  });
    });
    setting.insert(plan.beside);
    return setting;
}

Variables variablesFor(const SizePlan &plan, const QString &path)
{
    const WorkloadRuns &history = plan.review->history;
    const Setting setting = loadingSetting(plan, path);
    Variables variables =
        combineVariables(Deployment::of(history, {}).variables, setting.keys(), setting);
    for (Variable &variable : variables) {
        if (plan.format->replaces(variable.name))
            variable.value.reset();
    }
    return variables;
}

} // namespace

QString TableExport::script() const
{
    return exportLines(variables);
}

TableExport exportTable(std::span<const SizePlan> plans, const QString &path)
{
    const TableFormat &format = *plans.front().format;
    TableExport made{.variables = variablesFor(plans.back(), path)};
    std::vector<RuleList> lists;
    for (const SizePlan &plan : plans) {
        const Workload &workload = plan.review->history.workload;
        QStringList notes = plan.notes;
        if (plan.ruleList().rules.empty())
            notes << plan.prediction() + u' '
                         + Tr::tr("The file leaves every size to the defaults.");
        const QStringList inFiles = plan.review->answer.deployment.confFiles.common().keys();
        if (std::ranges::any_of(inFiles, format.replaces))
            notes << Tr::tr("%1 sets variables that overrule the table. Remove them there.")
                         .arg(plan.review->answer.deployment.confFiles.paths().join(", "_L1));
        const auto earlier = std::ranges::find_if(lists, [&](const RuleList &list) {
            return list.workload.collective == workload.collective
                   && list.workload.ranks == workload.ranks
                   && (list.workload.nodes == workload.nodes || &format == &openMpiFormat());
        });
        if (earlier != lists.end())
            notes << Tr::tr("Left out: the file cannot tell it from %1. Export it alone with "
                            "--workload.")
                         .arg(earlier->workload.title());
        else
            lists.push_back(plan.ruleList());
        if (plan.beside != plans.back().beside)
            notes << Tr::tr("Its rules were measured with other variables than those exported: %1.")
                         .arg(describeSetting(plan.beside));
        for (const QString &note : std::as_const(notes))
            made.notes << (plans.size() > 1 ? u"%1: %2"_s.arg(workload.title(), note) : note);
    }
    // The first line that matches wins, so those for any number of ranks come last.
    std::ranges::stable_sort(lists, {}, [](const RuleList &list) {
        return int(list.workload.ranks == 0) + int(list.workload.nodes == 0);
    });
    made.notes << format.caveat;
    made.text =
        wrappedComment(
            Tr::tr("%1, made by Ringside from %2.").arg(format.title, plans.back().review->name())
            + u'\n' + made.notes.join(u'\n') + u'\n' + Tr::tr("To switch it on:") + u'\n'
            + made.script().trimmed())
        + format.write(lists);
    return made;
}

Result<void> checkTables(std::span<const SizePlan> plans)
{
    Result<void> allowed;
    for (const SizePlan &plan : plans)
        allowed = allowed.and_then([&] { return plan.checkTrials(); });
    return allowed;
}

Result<QStringList> saveTable(std::span<const SizePlan> plans, const QString &path)
{
    const TableExport made = [&] {
        const FileLanguage plain;
        return exportTable(plans, QFileInfo(path).absoluteFilePath());
    }();
    const QString script = path + ".env"_L1;
    // Ringside's own tables name it in their first comments, which tells them from those that the
    // user wrote.
    const OutputKind table{.ownPattern = uR"(\A(#.*\n)*?#.*\bRingside\b)"_s};
    return checkTables(plans)
        .and_then([&] { return checkOutput(script); })
        .and_then([&] { return writeOutput(path, made.text.toUtf8(), table); })
        .and_then([&] { return writeOutput(script, made.script().toUtf8()); })
        .map([&] { return QStringList{path, script}; });
}

Result<Overrides> confirmationOf(const SizePlan &plan, int rounds)
{
    if (plan.unproven && plan.keepsDefaults())
        return confirmationOf(*plan.unproven, rounds);
    const WorkloadRuns &history = plan.review->history;
    if (!history.config || history.config->confirmation
        || history.session.info.origin != Origin::Tuned)
        return fail(
            history.session.path,
            Tr::tr("Only a session that Ringside tuned has a config to confirm a table with."),
            Tr::tr("Tune with score: per_size, and name this file under warm_start."));
    if (!plan.format)
        return fail(history.session.path,
                    Tr::tr("No file can hold the table of %1.").arg(history.workload.title()),
                    plan.notes.join(u' '));
    const SessionInfo &info = history.session.info;
    Confirmation made{plan.trialName(),
                      plan.format->write({plan.ruleList()}),
                      loadingSetting(plan, plan.trialName()),
                      plan.settings[plan.single],
                      rounds,
                      QFileInfo(history.session.path).absoluteFilePath(),
                      info.id,
                      info.started.toMSecsSinceEpoch()};
    for (const std::size_t curve : std::set(plan.table.begin(), plan.table.end()))
        made.choices.push_back(plan.settings[curve]);
    Overrides overrides = info.overrides;
    overrides.remove(ConfFilesKey);
    overrides.insert(ConfirmationKey, made.encoded());
    return overrides;
}

} // namespace ringside
