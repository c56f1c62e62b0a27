#include "explain/ceiling.h"

#include "base/format.h"
#include "base/tr.h"

namespace ringside::explain {
namespace {

/// Headers and acknowledgements take the rest of a NIC's line rate.
constexpr double UsableShare = 0.98;

QString asRate(double value)
{
    return formatValue(value, u"GB/s"_s);
}

/// Returns the ceiling of `gpus` GPUs that need no network between them.
Ceiling innerCeiling(const Hardware &hardware, int gpus, bool canUseNvls)
{
    const GpuModel *model = gpuModelOf(hardware.gpu);
    if (!model || model->joined == GpuModel::Joined::Varies) {
        if (hardware.innerRate >= 1)
            return {hardware.innerRate, Tr::tr("the link between the GPUs"),
                    Tr::tr("%1 inside a node, from the library's own model")
                        .arg(asRate(hardware.innerRate)),
                    Tr::tr("Traffic through the CPU may stay well below it.")};
        if (hardware.gpu.isEmpty())
            return {.doubt = Tr::tr(
                        "Which GPU is it? The ceiling depends on the links between the GPUs."),
                    .needsHardware = true};
        return {.doubt =
                    model ? Tr::tr("The links of this GPU differ from host to host. A log with the "
                                   "GRAPH subsystem shows them.")
                          : Tr::tr("The links of the GPU “%1” are not known.").arg(hardware.gpu)};
    }
    if (model->joined == GpuModel::Joined::Mesh)
        return {
            model->rate * (gpus - 1), Tr::tr("the mesh of %1 %2").arg(gpus).arg(model->name),
            Tr::tr("%1 to each of %n other GPU(s)", nullptr, gpus - 1).arg(asRate(model->rate))};
    const QString limit = Tr::tr("the NVLink of the %1").arg(model->name);
    const double withNvls = model->nvlsRate * 2 * (gpus - 1) / gpus;
    if (canUseNvls && !hardware.lacksNvls && withNvls > model->rate)
        return {withNvls, limit,
                Tr::tr("%1 with NVLink SHARP × 2 × %2 / %3")
                    .arg(asRate(model->nvlsRate))
                    .arg(gpus - 1)
                    .arg(gpus)};
    return {
        model->rate, limit, Tr::tr("%1 of NVLink for each GPU").arg(asRate(model->rate)),
        gpus < 4 && model->domain == 0
            ? Tr::tr(
                  "A board without NVSwitch gives fewer than four GPUs only some of their links.")
            : QString()};
}

Ceiling networkCeiling(const JobShape &shape, const Hardware &hardware)
{
    const double byLine = hardware.networkGbps / 8 * UsableShare;
    const bool isPcieBound = hardware.pcieRate > 0 && hardware.pcieRate < 0.95 * byLine;
    const double usable = isPcieBound ? hardware.pcieRate : byLine;
    const QString nics = hardware.nics > 1
                             ? u"%1 × %2 Gb/s"_s.arg(hardware.nics)
                                   .arg(formatCount(qRound(hardware.networkGbps / hardware.nics)))
                             : u"%1 Gb/s"_s.arg(formatCount(qRound(hardware.networkGbps)));
    Ceiling ceiling{usable, isPcieBound ? Tr::tr("the PCIe link of the NICs") : nics,
                    isPcieBound ? Tr::tr("%1 of PCIe").arg(asRate(usable))
                                : u"%1 / 8 × %2 %"_s.arg(nics).arg(qRound(100 * UsableShare))};
    const auto scale = [&](int over, int under) {
        ceiling.busbw = ceiling.busbw.value_or(0) * over / under;
        ceiling.formula += over == under ? QString() : u" × %1 / %2"_s.arg(over).arg(under);
    };
    const int perNode = shape.ranks / shape.nodes;
    if (shape.collective == u"all_reduce" && shape.nodes == 2) {
        // A tree sends the data between two nodes once in each direction, where a ring sends it
        // nearly twice.
        scale(2 * (shape.ranks - 1), shape.ranks);
    } else if (shape.collective == u"alltoall") {
        scale(shape.ranks - 1, perNode * (shape.ranks - perNode));
    } else if (shape.collective == u"sendrecv") {
        scale(1, hardware.nics > 0 ? hardware.nics : perNode);
        ceiling.doubt = Tr::tr("Healthy clusters stay well below this bound with sendrecv.");
    }
    return ceiling;
}

} // namespace

QString Ceiling::title() const
{
    return Tr::tr("Ceiling: %1").arg(formatValue(busbw, u"GB/s"_s));
}

QString Ceiling::verdictOn(double measured) const
{
    if (!busbw)
        return Tr::tr("%1 at the largest sizes.").arg(asRate(measured));
    const double share = measured / *busbw;
    if (share > ImpossibleShare)
        return Tr::tr("%1 is more than the %2 that %3 allows. Either the switches reduce the data, "
                      "or the hardware is not as assumed.")
            .arg(asRate(measured), asRate(*busbw), limit);
    if (share >= 0.95)
        return Tr::tr("%1, all that %2 allows.").arg(asRate(measured), limit);
    return Tr::tr("%1, which is %2 % of the %3 that %4 allows.")
        .arg(asRate(measured), QString::number(qRound(100 * share)), asRate(*busbw), limit);
}

Ceiling ceilingOf(const JobShape &shape, const Hardware &hardware)
{
    static const QStringList known =
        u"all_reduce all_gather reduce_scatter broadcast reduce alltoall sendrecv"_s.split(u' ');
    // Within one node, the same links bound every collective.
    if (!known.contains(shape.collective) && shape.nodes != 1)
        return {
            .doubt =
                shape.collective.isEmpty()
                    ? Tr::tr("The log does not tell which collective ran.")
                    : Tr::tr("There is no formula for the ceiling of %1.").arg(shape.collective)};
    if (shape.ranks < 2 || shape.nodes < 1 || shape.ranks % shape.nodes != 0)
        return {.doubt = Tr::tr("A ceiling needs two ranks or more, on a known number of nodes "
                                "with equally many.")};
    const bool isAllReduce = shape.collective == u"all_reduce";
    const GpuModel *model = gpuModelOf(hardware.gpu);
    if (shape.nodes == 1)
        return innerCeiling(hardware, shape.ranks, isAllReduce);
    if (model && model->domain > 0) {
        Ceiling ceiling = innerCeiling(hardware, std::min(shape.ranks, model->domain), isAllReduce);
        ceiling.doubt = Tr::tr(
            "It holds within one NVLink domain. Between racks, the network may set a lower one.");
        return ceiling;
    }
    if (hardware.networkGbps <= 0)
        return {.doubt = Tr::tr("How fast is the network? The ceiling needs the summed line rate "
                                "of the NICs that the job uses on a node."),
                .needsHardware = true};
    Ceiling network = networkCeiling(shape, hardware);
    if (shape.ranks == shape.nodes)
        return network;
    const Ceiling inner =
        innerCeiling(hardware, shape.ranks / shape.nodes, isAllReduce && shape.nodes == 2);
    if (!inner.busbw) {
        network.doubt =
            Tr::tr("The links between a node's GPUs are not known, and may set a lower one.");
        return network;
    }
    Ceiling lower = inner.busbw < network.busbw ? inner : network;
    lower.formula = Tr::tr("the lower of %1, and %2").arg(network.formula, inner.formula);
    lower.doubt = network.doubt.isEmpty() ? inner.doubt : network.doubt;
    return lower;
}

std::vector<PublishedFigure> publishedFor(const JobShape &shape, const Hardware &hardware)
{
    const GpuModel *model = gpuModelOf(hardware.gpu);
    std::vector<PublishedFigure> alike;
    std::ranges::copy_if(
        publishedFigures(), std::back_inserter(alike), [&](const PublishedFigure &figure) {
            return model && shape.collective == u"all_reduce" && figure.gpu == model->name
                   && figure.gpusPerNode * shape.nodes == shape.ranks
                   && std::min(figure.nodes, 3) == std::min(shape.nodes, 3);
        });
    return alike;
}

} // namespace ringside::explain
