#include "base/format.h"
#include "tuning/config/table_choices.h"
#include "tuning/tables/table_format.h"

namespace ringside {
namespace {

std::optional<TableRule> openMpiRule(const Setting &variables, const Row &row,
                                     const Workload &workload)
{
    const TunedCollective *collective = TunedCollective::find(workload.collective);
    if (!collective || row.algo == NotApplied)
        return std::nullopt;
    const auto [algorithm, fanOut, segment] = TunedChoice::of(variables, *collective);
    if (algorithm <= 0)
        return algorithm == 0
                   ? std::optional(TableRule{u"0 0 0"_s, Tr::tr("Open MPI’s own choice")})
                   : std::nullopt;
    QStringList title = {collective->algorithms.value(algorithm, QString::number(algorithm))};
    if (segment > 0)
        title << Tr::tr("segments of %1").arg(formatBytes(segment));
    // Only the chain algorithms take their fan-out from a rule.
    if (fanOut != TunedChoice::UsualFanOut)
        title << Tr::tr("fan-out %1").arg(fanOut);
    return TableRule{u"%1 %2 %3"_s.arg(algorithm).arg(fanOut).arg(segment), title.join(", "_L1)};
}

/// coll_tuned looks its rules up by the size that nccl-tests prints. For the gathers and scatters,
/// that is the size of all ranks together.
QString writeOpenMpiRules(const std::vector<RuleList> &lists)
{
    std::map<int, std::map<int, const RuleList *>> byCollective;
    for (const RuleList &list : lists)
        byCollective[TunedCollective::find(list.workload.collective)->id]
                    [std::max(1, list.workload.ranks)] = &list;
    QString text = u"%1 # collectives\n"_s.arg(byCollective.size());
    for (const auto &[id, byRanks] : byCollective) {
        // The first entry also serves all smaller communicators, so an entry for one rank is added
        // that leaves them to Open MPI.
        const bool leavesSmaller = !byRanks.contains(1);
        text += u"%1 # %2\n%3 # communicator sizes\n"_s.arg(id)
                    .arg(byRanks.begin()->second->workload.collective)
                    .arg(byRanks.size() + (leavesSmaller ? 1 : 0));
        if (leavesSmaller)
            text += "1 # ranks\n1 # rules\n0 0 0 0\n"_L1;
        for (const auto &[ranks, list] : byRanks) {
            text += u"%1 # ranks\n%2 # rules: from bytes, algorithm, fan-out, segment bytes\n"_s
                        .arg(ranks)
                        .arg(std::max<std::size_t>(1, list->rules.size()));
            if (list->rules.empty())
                text += "0 0 0 0\n"_L1;
            for (const auto &[from, rule] : list->rules)
                text += u"%1 %2 # %3\n"_s.arg(QString::number(from), rule.fields, rule.title);
        }
    }
    return text;
}

QStringList tunedNames()
{
    QStringList names;
    for (const TunedCollective &collective : TunedCollective::all())
        names << collective.benchmark;
    return names;
}

} // namespace

const TableFormat &openMpiFormat()
{
    static const TableFormat format{
        .name = u"openmpi"_s,
        .title = Tr::tr("Open MPI rules file"),
        .fileName = u"coll_tuned.rules"_s,
        .collectives = tunedNames(),
        .requirement = Tr::tr("Tune the collective's OMPI_MCA_coll_tuned_…_algorithm."),
        .replaces = TunedChoice::concerns,
        .beside =
            [](const Setting &setting) {
                Setting rest = setting;
                rest.removeIf(
                    [](Setting::iterator entry) { return TunedChoice::concerns(entry.key()); });
                return rest;
            },
        .ruleFor = openMpiRule,
        .write = writeOpenMpiRules,
        .switchOn =
            [](const QString &path) {
                return Setting{{u"OMPI_MCA_coll_tuned_use_dynamic_rules"_s, u"1"_s},
                               {u"OMPI_MCA_coll_tuned_dynamic_rules_filename"_s, path}};
            },
        .caveat = Tr::tr("A communicator takes the rules of the largest rank count that it "
                         "reaches, whatever its nodes.")};
    return format;
}

} // namespace ringside
