#include "health/charts/link_chart.h"

#include "figures/sketch.h"

namespace ringside::health {
namespace {

using namespace explain;

constexpr std::size_t MostPanels = 2;
constexpr double NicRow = 1;
constexpr double GpuRow = 0;

struct LinkStyle {
    Transport transport;
    QString name;
    Tone tone;
};

std::array<LinkStyle, 5> linkStyles()
{
    return {{{Transport::P2p, Tr::tr("Direct (P2P)"), Tone::First},
             {Transport::SharedMemory, Tr::tr("Shared memory"), Tone::Fourth},
             {Transport::Gdr, Tr::tr("GPUDirect RDMA"), Tone::Third},
             {Transport::Rdma, Tr::tr("RDMA through host memory"), Tone::Second},
             {Transport::Socket, Tr::tr("TCP socket"), Tone::Error}}};
}

/// Returns the links of a host, with each other GPU by its number.
std::map<Link, Transport> numberedLinks(const HostLog &host)
{
    std::map<Link, Transport> links;
    for (auto [link, transport] :
         std::vector<std::pair<Link, Transport>>(host.links.begin(), host.links.end())) {
        const auto number = host.gpuNumbers.find(link.peer);
        if (!link.isNetwork && number != host.gpuNumbers.end())
            link.peer = number->second;
        if (link.gpu >= 0 && link.peer >= 0 && link.peer < 64 && link.gpu < 64)
            links[link] = transport;
    }
    return links;
}

/// Spreads the items evenly over the width from 0 to 1.
std::map<int, double> placesOf(const std::set<int> &items)
{
    std::map<int, double> places;
    for (double index = 0; const int item : items)
        places[item] = (index++ + 0.5) / double(items.size());
    return places;
}

Panel hostPanel(const HostLog &host, const QString &title, bool isNarrow)
{
    const std::map<Link, Transport> links = numberedLinks(host);
    const bool usesSockets = host.count(Transport::Socket) > 0;
    QStringList names = usesSockets ? host.socketInterfaces : QStringList();
    if (!usesSockets && !host.mergesNics && !host.nicsInUse().empty())
        std::ranges::transform(host.nics, std::back_inserter(names), &Nic::name);
    std::set<int> gpus = host.gpus;
    std::set<int> nics;
    for (int index = 0; index < std::min<qsizetype>(names.size(), 32); ++index)
        nics.insert(index);
    for (const Link &link : links | std::views::keys) {
        gpus.insert(link.gpu);
        (link.isNetwork ? nics : gpus).insert(link.peer);
    }
    const std::map<int, double> gpuPlaces = placesOf(gpus);
    const std::map<int, double> nicPlaces = placesOf(nics);

    Panel panel{title, {.kind = Axis::Kind::Hidden}, {.kind = Axis::Kind::Hidden}};
    for (const LinkStyle &style : linkStyles()) {
        Series series{Series::Kind::Links, style.name, style.tone, {}, 2};
        for (const auto &[link, transport] : links) {
            const QPointF gpu(gpuPlaces.at(link.gpu), GpuRow);
            const QPointF peer = link.isNetwork ? QPointF(nicPlaces.at(link.peer), NicRow)
                                                : QPointF(gpuPlaces.at(link.peer), GpuRow);
            if (transport == style.transport)
                series.marks.push_back(
                    {.x = gpu.x(),
                     .y = gpu.y(),
                     .box = link.isNetwork && !link.sends ? QRectF(peer, gpu) : QRectF(gpu, peer)});
        }
        if (!series.marks.empty())
            panel.series.push_back(series);
    }
    Series discs{Series::Kind::Nodes, Tr::tr("GPU"), Tone::Text};
    for (const auto &[gpu, x] : gpuPlaces)
        discs.marks.push_back(
            {.x = x, .y = GpuRow, .label = QString::number(gpu), .tip = Tr::tr("GPU %1").arg(gpu)});
    Series blocks{Series::Kind::Blocks, nics.empty() ? QString() : Tr::tr("NIC"), Tone::Muted};
    const std::set<int> used = host.nicsInUse();
    for (const auto &[nic, x] : nicPlaces) {
        const double width = std::min(0.22, 0.9 / double(nics.size()));
        const QString name = names.value(nic, Tr::tr("NIC %1").arg(nic));
        blocks.marks.push_back(
            {.x = x,
             .y = NicRow,
             .label = isNarrow && nics.size() > 3 ? name.section(u'_', -1) : name,
             .tip = name,
             .box = QRectF(x - width / 2, NicRow - 0.09, width, 0.18),
             .isFaded = !used.contains(nic)});
    }
    // These links have no length. They keep room for the arcs below the GPUs, and give every panel
    // the same width.
    Series frame{Series::Kind::Links};
    frame.marks = {{.x = 0, .y = GpuRow - 0.3},
                   {.x = 1, .y = nics.empty() ? GpuRow + 0.3 : NicRow}};
    panel.series.insert(panel.series.end(), {frame, blocks, discs});
    std::erase_if(panel.series, [](const Series &series) { return series.marks.empty(); });
    return panel;
}

} // namespace

bool hasLinks(const ExplanationPtr &job)
{
    return std::ranges::any_of(job->log->hosts,
                               [](const HostLog &host) { return !host.links.empty(); });
}

std::vector<Panel> hostPanels(const ExplanationPtr &job, bool isNarrow)
{
    // Hosts at the two ends of a ring mirror each other, so only the transports tell kinds apart.
    std::map<std::set<Transport>, std::vector<const HostLog *>> kinds;
    for (const HostLog &host : job->log->hosts) {
        const auto transports = host.links | std::views::values;
        if (!host.links.empty())
            kinds[std::set<Transport>(transports.begin(), transports.end())].push_back(&host);
    }
    std::vector<std::vector<const HostLog *>> groups;
    std::ranges::copy(kinds | std::views::values, std::back_inserter(groups));
    std::ranges::stable_sort(groups, {}, &std::vector<const HostLog *>::size);
    if (groups.size() > MostPanels)
        groups.erase(groups.begin() + MostPanels - 1, groups.end() - 1);
    std::vector<Panel> panels;
    for (const std::vector<const HostLog *> &hosts : groups) {
        const HostLog &first = *hosts.front();
        const QString title =
            hosts.size() == 1
                ? first.name
                : Tr::tr("%1, and %n more like it", nullptr, int(hosts.size()) - 1).arg(first.name);
        panels.push_back(hostPanel(first, title, isNarrow || groups.size() > 1));
    }
    return panels;
}

Figure linkFigure(std::vector<Panel> panels)
{
    if (panels.empty())
        return nothingToDraw(Tr::tr("The log shows no connection."));
    Figure figure{.title = Tr::tr("GPUs, NICs and links in use"),
                  .caption = Tr::tr("Arrows point the way that data flows. A faded NIC is not "
                                    "used. Links that only NVLS uses are not in the log."),
                  .panels = std::move(panels),
                  .marksAreRuns = false};
    // The renderer would show the title of a lone panel as a caveat.
    if (figure.panels.size() == 1)
        figure.caption.prepend(std::exchange(figure.panels.front().title, {}) + ". "_L1);
    return figure;
}

} // namespace ringside::health
