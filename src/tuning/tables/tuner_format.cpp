#include "tuning/tables/table_format.h"
#include "tuning/tables/tuner_file.h"

namespace ringside {
namespace {

std::optional<TableRule> tunerRule(const Setting &variables, const Row &row,
                                   const Workload & /*workload*/)
{
    // What the library says that it used counts before what it was asked for, since it may fall
    // back.
    TunerChoice choice = TunerChoice::of(variables);
    if (!row.algo.isEmpty() && row.algo != u"N/A")
        choice.algorithm = tunerWord(row.algo, tunerAlgorithms());
    if (!row.proto.isEmpty() && row.proto != u"N/A")
        choice.protocol = tunerWord(row.proto, tunerProtocols());
    choice.channels = row.channels.value_or(0) > 0 ? row.channels.value_or(0) : choice.channels;
    if (choice.algorithm.isEmpty() || choice.protocol.isEmpty())
        return std::nullopt;
    return TableRule{choice.text(),
                     TunerRule{.algorithm = choice.algorithm,
                               .protocol = choice.protocol,
                               .channels = choice.channels}
                         .choice(),
                     choice.channels};
}

QString writeTunerFile(const std::vector<RuleList> &lists)
{
    QString text =
        u"# collective,min_bytes,max_bytes,algorithm,protocol,channels,nNodes,nRanks\n"_s;
    const auto orAny = [](int count) { return QString::number(count > 0 ? count : -1); };
    for (const RuleList &list : lists) {
        for (std::size_t i = 0; i < list.rules.size(); ++i) {
            if (list.rules[i].second.fields.isEmpty())
                continue;
            const qint64 last = i + 1 < list.rules.size() ? list.rules[i + 1].first - 1
                                                          : std::numeric_limits<qint64>::max();
            text += QStringList{tunerWord(list.workload.collective, tunerCollectives()),
                                QString::number(list.rules[i].first),
                                QString::number(last),
                                list.rules[i].second.fields,
                                orAny(list.workload.nodes),
                                orAny(list.workload.ranks)}
                        .join(u',')
                    + u'\n';
        }
    }
    return text;
}

} // namespace

const TableFormat &tunerFormat()
{
    static const TableFormat format{
        .name = u"tuner"_s,
        .title = Tr::tr("NCCL and RCCL tuner file"),
        .fileName = u"nccl_tuner.conf"_s,
        .collectives = {u"broadcast"_s, u"reduce"_s, u"all_gather"_s, u"reduce_scatter"_s,
                        u"all_reduce"_s},
        .requirement = Tr::tr("Each rule needs one algorithm and one protocol: tune NCCL_ALGO and "
                              "NCCL_PROTO, or give what is missing with --assume."),
        .replaces = TunerChoice::concerns,
        .beside = [](const Setting &setting) { return TunerChoice::of(setting).beside; },
        .ruleFor = tunerRule,
        .write = writeTunerFile,
        .switchOn =
            [](const QString &path) {
                return Setting{
                    {u"NCCL_TUNER_CONFIG_FILE"_s, path},
                    {u"NCCL_TUNER_PLUGIN"_s, QFileInfo(path).dir().filePath(TunerPluginName)},
                    {u"RINGSIDE_TUNER_PROOF"_s, path + ".loaded"_L1}};
            },
        .companions = {TunerPluginName, TunerSourceName},
        .caveat = Tr::tr("Ringside's plugin applies it, from NCCL 2.21 on and in RCCL. Every node "
                         "must see the table and the plugin at these paths.")};
    return format;
}

} // namespace ringside
