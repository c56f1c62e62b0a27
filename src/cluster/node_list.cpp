#include "cluster/node_list.h"

#include "base/host_list.h"

namespace ringside {

Result<NodeList> parseNodeList(const QString &text)
{
    static const QRegularExpression slotCount(uR"(\s(?:slots|cpu|count)\s*=\s*(\d+))"_s);
    static const QRegularExpression remarks(uR"(#.*|\s[\w-]+\s*=\s*\S+|\x{feff})"_s);
    NodeList nodes;
    QHash<QString, std::size_t> places;
    for (qint64 number = 1; const QString &line : text.split(u'\n')) {
        const Result<QStringList> items = expandHosts(QString(line).remove(remarks));
        if (!items)
            return fail({{}, number, items.error().cause, items.error().fix});
        for (const QString &item : *items) {
            const QString name = item.section(u':', 0, 0);
            const int ranks =
                std::max(item.section(u':', 1, 1).toShort(),
                         slotCount.match(line.section(u'#', 0, 0)).captured(1).toShort());
            if (const auto known = places.constFind(name); known != places.cend()) {
                nodes[*known].ranks = std::max(nodes[*known].ranks, 1) + std::max(ranks, 1);
            } else {
                places.insert(name, nodes.size());
                nodes.push_back({name, ranks});
            }
        }
        if (std::ssize(nodes) > MostListedHosts)
            return fail({{},
                         number,
                         Tr::tr("There are more than %1 nodes.").arg(MostListedHosts),
                         Tr::tr("Check the ranges.")});
        ++number;
    }
    return nodes;
}

QString hostsText(const NodeList &nodes)
{
    QStringList items;
    for (const auto &[name, ranks] : nodes)
        items << (ranks > 0 ? QString(name + u':' + QString::number(ranks)) : name);
    return items.join(u',');
}

Result<NodeList> listedNodes(const LauncherOptions &options, const PreparedHost &host,
                             const Allocation &allocation)
{
    if (!options.hosts.isEmpty() || options.hostFile.isEmpty())
        return parseNodeList(options.hosts.isEmpty() ? allocation.nodes().join(u',')
                                                     : options.hosts);
    return host.outputOf({u"cat"_s, u"--"_s, options.hostFile})
        .and_then(parseNodeList)
        .map_error([&](Problem problem) {
            problem.file = options.hostFile;
            return problem;
        });
}

bool isExcluded(const QString &node, const QStringList &excluded)
{
    const QString name = node.section(u'@', -1);
    const auto isShortFor = [](const QString &brief, const QString &full) {
        return !brief.contains(u'.') && full.startsWith(brief + u'.');
    };
    return std::ranges::any_of(excluded, [&](const QString &other) {
        return other == name || isShortFor(other, name) || isShortFor(name, other);
    });
}

Result<LauncherOptions> withoutExcluded(const Launcher &launcher, LauncherOptions options,
                                        NodeList nodes)
{
    const auto all = int(nodes.size());
    if (std::erase_if(
            nodes, [&](const ListedNode &node) { return isExcluded(node.name, options.excluded); })
        == 0)
        return options;
    if (nodes.empty())
        return fail({}, Tr::tr("All nodes are excluded."),
                    Tr::tr("Name others, or exclude fewer."));
    const int ranks = options.processes.value_or(all);
    const auto left = int(nodes.size());
    const int each = ranks % all == 0 ? ranks / all : (ranks + left - 1) / left;
    int room = 0;
    for (ListedNode &node : nodes)
        room += node.ranks = node.ranks > 0 ? node.ranks : each;
    const std::optional<int> processes =
        options.processes ? std::optional(std::min(ranks, room)) : std::nullopt;
    options = launcher.confined(std::move(options), {}, 0);
    options.hosts = hostsText(nodes);
    options.processes = processes;
    return options;
}

} // namespace ringside
