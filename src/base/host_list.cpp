#include "base/host_list.h"

#include "base/tr.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace ringside {
namespace {

Result<void> addExpanded(const QString &name, QStringList &names, int depth = 0)
{
    static const QRegularExpression bracket(uR"(\A([^\[\]]*)\[([^\[\]]*)\](.*)\z)"_s);
    static const QRegularExpression range(uR"(\A\s*(\d{1,9})(?:-(\d{1,9}))?\s*\z)"_s);
    const auto unreadable = [&] {
        return fail({}, Tr::tr("The hosts “%1” cannot be read.").arg(name.left(80)),
                    Tr::tr("Write ranges as Slurm does, such as gpu[001-016,020]."));
    };
    if (names.size() >= MostListedHosts)
        return fail({}, Tr::tr("There are more than %1 nodes.").arg(MostListedHosts),
                    Tr::tr("Check the ranges."));
    const QRegularExpressionMatch match = bracket.match(name);
    if (!match.hasMatch() || depth > 8) {
        names << name;
        return name.contains(u'[') || name.contains(u']') ? unreadable() : Result<void>();
    }
    for (const QString &part : match.captured(2).split(u',')) {
        const QRegularExpressionMatch ends = range.match(part);
        const int first = ends.capturedView(1).toInt();
        const int last = ends.hasCaptured(2) ? ends.capturedView(2).toInt() : first;
        if (!ends.hasMatch() || last < first)
            return unreadable();
        for (int number = first; number <= last; ++number) {
            const QString digits =
                QString::number(number).rightJustified(ends.capturedLength(1), u'0');
            if (Result<void> added =
                    addExpanded(match.captured(1) + digits + match.captured(3), names, depth + 1);
                !added)
                return added;
        }
    }
    return {};
}

} // namespace

Result<QStringList> expandHosts(const QString &list)
{
    static const QRegularExpression item(uR"((?:[^\s,\[]++|\[[^\[\]]*+\]?)++)"_s);
    QStringList names;
    for (const QRegularExpressionMatch &match : item.globalMatch(list)) {
        if (const Result<void> added = addExpanded(match.captured(), names); !added)
            return fail(added.error());
    }
    return names;
}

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
                   && textOf(*std::next(last)) == textOf({first->first, last->second + 1}))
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
