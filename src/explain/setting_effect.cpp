#include "explain/setting_effect.h"

#include "base/json.h"

namespace ringside::explain {
namespace {

const QString AlgoName = u"NCCL_ALGO"_s;
const QString ProtoName = u"NCCL_PROTO"_s;
const QString LeastChannelsName = u"NCCL_MIN_NCHANNELS"_s;
const QString MostChannelsName = u"NCCL_MAX_NCHANNELS"_s;

/// Returns a printed algorithm or protocol as its variable spells it, or an empty string for one
/// that no variable can ask for.
QString spelling(const QString &printed)
{
    static const QStringList known =
        u"Tree Ring CollnetDirect CollnetChain NVLS NVLSTree PAT LL LL128 Simple"_s.split(u' ');
    const QString bare = printed.trimmed().remove(u'_');
    const auto same = std::ranges::find_if(
        known, [&](const QString &name) { return name.compare(bare, Qt::CaseInsensitive) == 0; });
    return same == known.end() ? QString() : *same;
}

void compareChoice(const Setting &setting, const QString &name, const QStringList &printed,
                   Replacements &found)
{
    // An exclusion, or a list for several collectives, leaves too much open to be checked.
    const QString value = setting.value(name);
    if (value.isEmpty() || value.contains(u'^') || value.contains(u';'))
        return;
    QStringList asked = value.section(u':', -1).split(u',');
    std::ranges::transform(asked, asked.begin(), spelling);
    QStringList used;
    for (const QString &own : printed) {
        if (!own.isEmpty() && own != u"N/A")
            used << (spelling(own).isEmpty() ? own : spelling(own));
    }
    used.removeDuplicates();
    if (!used.isEmpty() && !asked.contains(QString())
        && std::ranges::none_of(used, [&](const QString &own) { return asked.contains(own); }))
        found.push_back({name, value, used});
}

} // namespace

bool canShowEffect(const Setting &setting)
{
    return std::ranges::any_of(std::array{AlgoName, ProtoName, LeastChannelsName},
                               [&](const QString &name) { return setting.contains(name); });
}

Replacements replacementsIn(const JobLog &log, const Setting &setting, const QString &collective)
{
    QStringList algorithms;
    QStringList protocols;
    for (const AlgorithmChoice &choice : log.choices | std::views::values) {
        if (collective.isEmpty() || choice.isOf(collective)) {
            algorithms << choice.algorithm;
            protocols << choice.protocol;
        }
    }
    Replacements found;
    compareChoice(setting, AlgoName, algorithms, found);
    compareChoice(setting, ProtoName, protocols, found);
    const int channels =
        log.collChannels.empty() ? log.channelCap.value_or(0) : *log.collChannels.rbegin();
    // The library lowers the floor to a cap that is asked for beside it, which is no surprise.
    const int cap = setting.value(MostChannelsName, u"1000000"_s).toInt();
    if (channels > 0 && std::min(cap, setting.value(LeastChannelsName).toInt()) > channels)
        found.push_back(
            {LeastChannelsName, setting[LeastChannelsName], {QString::number(channels)}});
    return found;
}

Replacements replacementsIn(std::span<const Row> rows, const Setting &setting)
{
    QStringList algorithms;
    QStringList protocols;
    std::ranges::transform(rows, std::back_inserter(algorithms), &Row::algo);
    std::ranges::transform(rows, std::back_inserter(protocols), &Row::proto);
    Replacements found;
    compareChoice(setting, AlgoName, algorithms, found);
    compareChoice(setting, ProtoName, protocols, found);
    return found;
}

QString EffectCheck::encoded() const
{
    QJsonObject used;
    for (const Replacement &replacement : replacements)
        used.insert(replacement.name, QJsonArray::fromStringList(replacement.used));
    return QString::fromUtf8(
        QJsonDocument({{u"setting"_s, textsToJson(setting)}, {u"used"_s, used}})
            .toJson(QJsonDocument::Compact));
}

EffectCheck EffectCheck::decode(const QString &text)
{
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
    EffectCheck check{textsFromJson(json[u"setting"])};
    const QJsonObject used = json[u"used"].toObject();
    for (const QString &name : used.keys())
        check.replacements.push_back(
            {name, check.setting.value(name), used[name].toVariant().toStringList()});
    return check;
}

} // namespace ringside::explain
