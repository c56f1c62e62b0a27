#include "tuning/config/table_choices.h"

#include "base/quantity.h"
#include "base/tr.h"

namespace ringside {

QStringList tunerCollectives()
{
    return u"broadcast reduce allgather reducescatter allreduce"_s.split(u' ');
}

QStringList tunerAlgorithms()
{
    return u"tree ring collnet_direct collnet_chain nvls nvls_tree pat"_s.split(u' ');
}

QStringList tunerProtocols()
{
    return u"ll ll128 simple"_s.split(u' ');
}

QString tunerWord(const QString &given, const QStringList &words)
{
    const auto bare = [](QString word) { return word.remove(u'_').trimmed().toLower(); };
    const auto found = std::ranges::find(words, bare(given), bare);
    return found == words.end() ? QString() : *found;
}

bool TunerChoice::concerns(const QString &variable)
{
    static const QRegularExpression own(u"^NCCL_(ALGO|PROTO|M(IN|AX)_(NCHANNELS|CTAS))$"_s);
    return variable.contains(own);
}

TunerChoice TunerChoice::of(const Setting &variables)
{
    const auto number = [&](const char *name, double otherwise) {
        return int(std::clamp(
            parseSize(variables.value(QLatin1StringView(name))).value_or(otherwise), 0.0, 1024.0));
    };
    TunerChoice choice{tunerWord(variables.value(u"NCCL_ALGO"_s), tunerAlgorithms()),
                       tunerWord(variables.value(u"NCCL_PROTO"_s), tunerProtocols()), 0,
                       std::max(number("NCCL_MIN_NCHANNELS", 0), number("NCCL_MIN_CTAS", 0)),
                       variables};
    // The minimum wins over the maximum.
    if (choice.floor >= std::min(number("NCCL_MAX_NCHANNELS", 1024), number("NCCL_MAX_CTAS", 1024)))
        choice.channels = choice.floor;
    choice.beside.removeIf([&](Setting::iterator entry) {
        if (entry.key() == u"NCCL_ALGO" || entry.key() == u"NCCL_PROTO")
            return !(entry.key() == u"NCCL_ALGO" ? choice.algorithm : choice.protocol).isEmpty();
        return choice.channels > 0 && concerns(entry.key());
    });
    return choice;
}

QString TunerChoice::text() const
{
    const QString any = u"-1"_s;
    return QStringList{algorithm.isEmpty() ? any : algorithm, protocol.isEmpty() ? any : protocol,
                       channels > 0 ? QString::number(channels) : any}
        .join(u',');
}

const std::vector<TunedCollective> &TunedCollective::all()
{
    const auto names = [](const char *words) {
        return ("ignore "_L1 + QLatin1StringView(words)).split(u' ');
    };
    static const std::vector<TunedCollective> collectives = {
        {u"all_gather"_s, u"allgather"_s, 0,
         names("linear bruck recursive_doubling ring neighbor two_proc sparbit")},
        {u"all_reduce"_s, u"allreduce"_s, 2,
         names("basic_linear nonoverlapping recursive_doubling ring segmented_ring rabenseifner")},
        {u"alltoall"_s, u"alltoall"_s, 3,
         names("linear pairwise modified_bruck linear_sync two_proc")},
        {u"broadcast"_s, u"bcast"_s, 7,
         names("basic_linear chain pipeline split_binary_tree binary_tree binomial knomial "
               "scatter_allgather scatter_allgather_ring")},
        {u"reduce"_s, u"reduce"_s, 11,
         names("linear chain pipeline binary binomial in-order_binary rabenseifner")},
        {u"reduce_scatter"_s, u"reduce_scatter_block"_s, 13,
         names("basic_linear recursive_doubling recursive_halving butterfly")}};
    return collectives;
}

const TunedCollective *TunedCollective::find(const QString &benchmark)
{
    const auto found = std::ranges::find(all(), benchmark, &TunedCollective::benchmark);
    return found == all().end() ? nullptr : &*found;
}

bool TunedChoice::concerns(const QString &variable)
{
    static const QRegularExpression own(
        uR"(^OMPI_MCA_coll_tuned_\w+_algorithm(_segmentsize|_chain_fanout)?$)"_s);
    return variable.startsWith(u"OMPI_") && variable.contains(own);
}

TunedChoice TunedChoice::of(const Setting &variables, const TunedCollective &collective)
{
    const QString stem = "OMPI_MCA_coll_tuned_%1_algorithm"_L1.arg(collective.own);
    const auto number = [&](const char *suffix, double usual) {
        return qint64(
            std::clamp(parseSize(variables.value(stem + QLatin1StringView(suffix))).value_or(usual),
                       -1.0, 2e9));
    };
    const qint64 algorithm =
        variables.contains(stem)
            ? number("", double(collective.algorithms.indexOf(variables[stem].toLower())))
            : 0;
    if (algorithm <= 0)
        return {algorithm};
    return {algorithm, number("_chain_fanout", UsualFanOut), number("_segmentsize", 0)};
}

Variables makingTunedCount(const Setting &setting)
{
    const bool chooses = std::any_of(setting.keyBegin(), setting.keyEnd(), [](const QString &name) {
        return TunedChoice::concerns(name) || name == u"OMPI_MCA_coll_tuned_dynamic_rules_filename";
    });
    const QString priority = u"OMPI_MCA_coll_han_priority"_s;
    return chooses && !setting.contains(priority) ? Variables{{priority, u"0"_s}} : Variables();
}

} // namespace ringside
