#include "network/rank_list.h"

#include "base/spelling.h"

namespace ringside::network {

Result<Ranks> parseRanks(const Profile &profile, const QString &text)
{
    static const QRegularExpression separators(uR"([,\s]+)"_s);
    static const QRegularExpression range(uR"(^(\d{1,9})(?:[-–](\d{1,9}))?$)"_s);
    const auto hosts = profile.hosts();
    Ranks ranks;
    for (const QString &word : text.split(separators, Qt::SkipEmptyParts)) {
        if (const QRegularExpressionMatch match = range.match(word); match.hasMatch()) {
            const auto [first, last] = std::minmax(
                {match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()});
            if (last >= profile.ranks)
                return fail({}, Tr::tr("There is no rank %1.").arg(last),
                            Tr::tr("The last one is %1.").arg(profile.ranks - 1));
            for (int rank = first; rank <= last; ++rank)
                ranks.insert(rank);
        } else if (const auto host =
                       std::ranges::find(hosts, word, &std::pair<QString, std::vector<int>>::first);
                   host != hosts.end()) {
            ranks.insert(host->second.begin(), host->second.end());
        } else {
            QStringList names;
            std::ranges::copy(hosts | std::views::keys, std::back_inserter(names));
            const QString near = nearestWord(word, names);
            return fail({}, Tr::tr("“%1” is no rank and no host.").arg(word),
                        near.isEmpty() ? Tr::tr("Write them like 3, 8-15, node7.")
                                       : suggestWord(word, {near}));
        }
    }
    return ranks;
}

QString rankList(const Profile &profile, Ranks ranks)
{
    static const QRegularExpression safeName(uR"(^[^\d,\s][^,\s]*$)"_s);
    QStringList words;
    for (const auto &[host, own] : profile.hosts()) {
        if (own.size() > 1 && std::ranges::includes(ranks, own)
            && safeName.match(host).hasMatch()) {
            words << host;
            for (const int rank : own)
                ranks.erase(rank);
        }
    }
    for (const int rank : ranks) {
        if (!ranks.contains(rank - 1))
            words << QString::number(rank);
        else if (!ranks.contains(rank + 1))
            words.last() += u'-' + QString::number(rank);
    }
    return words.join(", "_L1);
}

} // namespace ringside::network
