#include "tuning/tables/table_export.h"

#include "base/files.h"
#include "base/language.h"
#include "base/outputs.h"
#include "base/shell.h"
#include "tuning/analysis/exports.h"
#include "tuning/analysis/wording.h"
#include "tuning/config/table_choices.h"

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

Setting loadingSetting(const SizePlan &plan, const QString &path, int floor)
{
    Setting setting = plan.format->switchOn(path);
    setting.insert(plan.beside);
    if (floor > 0)
        setting.insert(ChannelFloor, QString::number(floor));
    return setting;
}

Variables variablesFor(std::span<const SizePlan> plans, const QString &path)
{
    const SizePlan &last = plans.back();
    const WorkloadRuns &history = last.review->history;
    Variables variables = Deployment::of(history, {}).variables;
    // An empty table would displace the site's own tuner, or Open MPI's han, for nothing.
    if (last.site.losesDefaults && std::ranges::all_of(plans, &SizePlan::keepsDefaults))
        return variables;
    for (Variable &variable : variables) {
        if (last.format->replaces(variable.name)
            && history.session.info.knobs.contains(variable.name))
            variable.value.reset();
    }
    const Setting setting = loadingSetting(
        last, path, std::ranges::max(plans | std::views::transform(&SizePlan::channelFloor)));
    variables = combineVariables(variables, setting.keys(), setting);
    const bool spansNodes = std::ranges::any_of(
        plans, [](const SizePlan &plan) { return plan.review->history.workload.nodes != 1; });
    return spansNodes ? overlaid(variables, makingTunedCount(setting)) : variables;
}

/// Returns what must be known before the table is loaded: what it changes besides its own sizes.
QStringList sideEffectsOf(std::span<const SizePlan> plans)
{
    QStringList notes = {
        std::ranges::max_element(plans, {}, &SizePlan::channelFloor)->describeFloor()};
    for (const SizePlan &plan : plans) {
        if (!plan.site.tuner.isEmpty() && !plan.keepsDefaults())
            notes << Tr::tr(
                         "It replaces the tuner %1 that this cluster loads. Calls without a rule "
                         "then get the library's own choice, and not that tuner's.")
                         .arg(plan.site.tuner);
        else if (plan.format == &openMpiFormat() && plan.site.losesDefaults
                 && !plan.keepsDefaults())
            notes << Tr::tr(
                "It sets Open MPI's component han aside, for all collectives of the job.");
    }
    notes.removeAll(QString());
    notes.removeDuplicates();
    return notes;
}

Result<void> copyCompanions(const TableFormat &format, const QString &path, QStringList &files)
{
    for (const QString &name : format.companions) {
        files << QFileInfo(path).dir().filePath(name);
        // The copy takes the place of an earlier one in one step, because a job may have that
        // loaded.
        if (const Result<void> copied =
                readBytes(companionPath(name), 1 << 20).and_then([&](const QByteArray &bytes) {
                    return writeAtomically(files.last(), bytes);
                });
            !copied)
            return copied;
    }
    return {};
}

} // namespace

QString TableExport::script() const
{
    return exportLines(variables);
}

TableExport exportTable(std::span<const SizePlan> plans, const QString &path)
{
    const TableFormat &format = *plans.front().format;
    TableExport made{.variables = variablesFor(plans, path), .notes = sideEffectsOf(plans)};
    const int floor = std::ranges::max(plans | std::views::transform(&SizePlan::channelFloor));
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
        if (floor > 0 && plan.channelFloor() == 0)
            notes << Tr::tr("It was measured without the channel floor that another part needs.");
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
    QStringList files = {path};
    return checkTables(plans)
        .and_then([&] { return checkOutput(script); })
        .and_then([&] { return writeOutput(path, made.text.toUtf8(), table); })
        .and_then([&] { return copyCompanions(*plans.front().format, path, files); })
        .and_then([&] { return writeOutput(script, made.script().toUtf8()); })
        .map([&] { return files << script; });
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
                      loadingSetting(plan, plan.trialName(), plan.channelFloor()),
                      plan.settings[plan.single],
                      rounds,
                      QFileInfo(history.session.path).absoluteFilePath(),
                      info.id,
                      info.started.toMSecsSinceEpoch()};
    for (const std::size_t curve : std::set(plan.table.begin(), plan.table.end()))
        made.choices.push_back(plan.settings[curve]);
    Overrides overrides = info.overrides;
    overrides.remove(ConfFilesKey);
    overrides.remove(SteppingKey);
    overrides.insert(ConfirmationKey, made.encoded());
    return overrides;
}

} // namespace ringside
