#include "base/format.h"
#include "base/quantity.h"
#include "tuning/tables/table_format.h"

namespace ringside {
namespace {

/// Describes a collective of Open MPI's coll_tuned. For each one listed here, coll_tuned looks its
/// rules up by the size that nccl-tests prints. For the gathers and scatters, that is the size of
/// all ranks together.
struct TunedCollective {
    const char *benchmark;
    const char *own;
    int id;
    const char *algorithms;
};
constexpr auto tunedCollectives = std::to_array<TunedCollective>({
    {"all_gather", "allgather", 0, "linear bruck recursive_doubling ring neighbor two_proc"},
    {"all_reduce", "allreduce", 2,
     "basic_linear nonoverlapping recursive_doubling ring segmented_ring rabenseifner"},
    {"alltoall", "alltoall", 3, "linear pairwise modified_bruck linear_sync two_proc"},
    {"broadcast", "bcast", 7,
     "basic_linear chain pipeline split_binary_tree binary_tree binomial knomial scatter_allgather "
     "scatter_allgather_ring"},
    {"reduce", "reduce", 11, "linear chain pipeline binary binomial in-order_binary rabenseifner"},
    {"reduce_scatter", "reduce_scatter_block", 13,
     "basic_linear recursive_doubling recursive_halving butterfly"},
});

constexpr int UsualFanOut = 4;

const TunedCollective *findTuned(const QString &collective)
{
    const auto *found = std::ranges::find_if(tunedCollectives, [&](const TunedCollective &own) {
        return collective == QLatin1StringView(own.benchmark);
    });
    return found == tunedCollectives.end() ? nullptr : found;
}

std::optional<TableRule> openMpiRule(const Setting &variables, const Row & /*row*/,
                                     const Workload &workload)
{
    const TunedCollective *collective = findTuned(workload.collective);
    if (!collective)
        return std::nullopt;
    const QString stem =
        "OMPI_MCA_coll_tuned_%1_algorithm"_L1.arg(QLatin1StringView(collective->own));
    const QStringList names =
        ("ignore "_L1 + QLatin1StringView(collective->algorithms)).split(u' ');
    const auto number = [&](const char *suffix, double usual) {
        return qint64(
            std::clamp(parseSize(variables.value(stem + QLatin1StringView(suffix))).value_or(usual),
                       -1.0, 2e9));
    };
    const qint64 algorithm =
        variables.contains(stem) ? number("", double(names.indexOf(variables[stem].toLower()))) : 0;
    if (algorithm <= 0)
        return algorithm == 0
                   ? std::optional(TableRule{u"0 0 0"_s, Tr::tr("Open MPI’s own choice")})
                   : std::nullopt;
    // Only the chain algorithms take their fan-out from a rule.
    const qint64 fanOut = number("_chain_fanout", UsualFanOut);
    const qint64 segment = number("_segmentsize", 0);
    QStringList title = {names.value(algorithm, QString::number(algorithm))};
    if (segment > 0)
        title << Tr::tr("segments of %1").arg(formatBytes(segment));
    if (fanOut != UsualFanOut)
        title << Tr::tr("fan-out %1").arg(fanOut);
    return TableRule{u"%1 %2 %3"_s.arg(algorithm).arg(fanOut).arg(segment), title.join(", "_L1)};
}

QString writeOpenMpiRules(const std::vector<RuleList> &lists)
{
    std::map<int, std::map<int, const RuleList *>> byCollective;
    for (const RuleList &list : lists)
        byCollective[findTuned(list.workload.collective)->id][std::max(1, list.workload.ranks)] =
            &list;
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
    for (const TunedCollective &collective : tunedCollectives)
        names << QString::fromLatin1(collective.benchmark);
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
        .replaces =
            [](const QString &variable) {
                static const QRegularExpression own(
                    uR"(^OMPI_MCA_coll_tuned_\w+_algorithm(_segmentsize|_chain_fanout)?$)"_s);
                return variable.contains(own);
            },
        .ruleFor = openMpiRule,
        .write = writeOpenMpiRules,
        .switchOn =
            [](const QString &path, std::optional<Library>) {
                return Setting{{u"OMPI_MCA_coll_tuned_use_dynamic_rules"_s, u"1"_s},
                               {u"OMPI_MCA_coll_tuned_dynamic_rules_filename"_s, path}};
            },
        .caveat = Tr::tr("A communicator takes the rules of the largest rank count that it "
                         "reaches, whatever its nodes.")};
    return format;
}

} // namespace ringside
