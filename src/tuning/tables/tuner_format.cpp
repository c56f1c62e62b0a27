#include "base/quantity.h"
#include "tuning/tables/table_format.h"
#include "tuning/tables/tuner_file.h"

namespace ringside {
namespace {

/// Returns a word in the tuner file's own spelling. The variables and rccl-tests write
/// CollNetDirect or COLLNET_DIRECT instead.
QString tunerWord(const QString &given, const QStringList &words)
{
    const auto bare = [](QString word) { return word.remove(u'_').trimmed().toLower(); };
    const auto found = std::ranges::find(words, bare(given), bare);
    return found == words.end() ? QString() : *found;
}

/// Returns the highest of the channel limits. The minimum wins over the maximum, and where the
/// minimum is lower the library takes all the channels that it may.
int channelsAskedFor(const Setting &variables)
{
    double most = 0;
    for (const char *name :
         {"NCCL_MIN_NCHANNELS", "NCCL_MAX_NCHANNELS", "NCCL_MIN_CTAS", "NCCL_MAX_CTAS"})
        most = std::max(most, parseSize(variables.value(QLatin1StringView(name))).value_or(0));
    return int(std::min(most, 1024.0));
}

std::optional<TableRule> tunerRule(const Setting &variables, const Row &row,
                                   const Workload & /*workload*/)
{
    // What the library says that it used counts before what it was asked for, since it may fall
    // back.
    const auto seenOr = [&](const QString &seen, const QString &variable) {
        return seen.isEmpty() || seen == u"N/A" ? variables.value(variable) : seen;
    };
    const QString algorithm = tunerWord(seenOr(row.algo, u"NCCL_ALGO"_s), tunerAlgorithms());
    const QString protocol = tunerWord(seenOr(row.proto, u"NCCL_PROTO"_s), tunerProtocols());
    const int channels =
        row.channels.value_or(0) > 0 ? row.channels.value_or(0) : channelsAskedFor(variables);
    if (algorithm.isEmpty() || protocol.isEmpty() || channels <= 0)
        return std::nullopt;
    return TableRule{u"%1,%2,%3"_s.arg(algorithm, protocol, QString::number(channels)),
                     Tr::tr("%1, %2, %n channel(s)", nullptr, channels).arg(algorithm, protocol),
                     channels};
}

QString writeTunerFile(const std::vector<RuleList> &lists)
{
    QString text =
        u"# collective,min_bytes,max_bytes,algorithm,protocol,channels,nNodes,nRanks\n"_s;
    const auto orAny = [](int count) { return QString::number(count > 0 ? count : -1); };
    for (const RuleList &list : lists) {
        for (std::size_t i = 0; i < list.rules.size(); ++i) {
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
        .requirement = Tr::tr("Each rule needs one algorithm, one protocol and a channel count: "
                              "tune NCCL_ALGO, NCCL_PROTO and "
                              "NCCL_MIN_NCHANNELS, or give what is missing with --assume."),
        .replaces =
            [](const QString &variable) {
                static const QRegularExpression own(
                    u"^NCCL_(ALGO|PROTO|M(IN|AX)_(NCHANNELS|CTAS))$"_s);
                return variable.contains(own);
            },
        .ruleFor = tunerRule,
        .write = writeTunerFile,
        .switchOn =
            [](const QString &path, std::optional<Library> library) {
                Setting variables = {{u"NCCL_TUNER_CONFIG_FILE"_s, path}};
                if (library != Library::Rccl)
                    variables.insert(u"NCCL_TUNER_PLUGIN"_s, u"libnccl-tuner-example.so"_s);
                return variables;
            },
        .caveat = Tr::tr("NCCL reads it from 2.27.5 on, through its example plugin; RCCL from 2026 "
                         "on, without one. That plugin may "
                         "run what no line covers on one channel, so load the file only for the "
                         "collectives and sizes of job in it.")};
    return format;
}

} // namespace ringside
