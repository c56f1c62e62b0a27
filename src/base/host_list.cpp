#include "base/host_list.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace ringside {

QString compressHosts(const QStringList &names)
{
    static const QRegularExpression numbered(uR"(\A(.*\D)(\d{1,9})\z)"_s);
    // The numbers of one prefix are kept with their width, since gpu7 and gpu07 are different
    // hosts.
    std::map<QString, std::set<std::pair<int, int>>> numbers;
    QStringList parts;
    for (const QString &name : names) {
        if (const QRegularExpressionMatch match = numbered.match(name); match.hasMatch())
            numbers[match.captured(1)].emplace(int(match.capturedLength(2)),
                                               match.capturedView(2).toInt());
        else
            parts << name;
    }
    const auto textOf = [](const std::pair<int, int> &number) {
        return u"%1"_s.arg(number.second, number.first, 10, QChar(u'0'));
    };
    for (const auto &[prefix, own] : numbers) {
        QStringList ranges;
        for (auto first = own.begin(); first != own.end();) {
            auto last = first;
            while (std::next(last) != own.end()
                   && *std::next(last) == std::pair(last->first, last->second + 1))
                ++last;
            ranges << (first == last ? textOf(*first) : textOf(*first) + u'-' + textOf(*last));
            first = std::next(last);
        }
        parts << (own.size() == 1 ? prefix + ranges.first()
                                  : u"%1[%2]"_s.arg(prefix, ranges.join(u',')));
    }
    return parts.join(u',');
}

} // namespace ringside
