#include "explain/hardware.h"

#include "base/files.h"
#include "base/yaml_section.h"
#include "explain/job_log.h"

namespace ringside::explain {
namespace {

constexpr Names<GpuModel::Joined, 3> joinedNames{{{{GpuModel::Joined::Switch, "switch"},
                                                   {GpuModel::Joined::Mesh, "mesh"},
                                                   {GpuModel::Joined::Varies, "varies"}}}};

struct HardwareFile {
    std::vector<GpuModel> gpus;
    std::vector<PublishedFigure> published;
};

HardwareFile readHardwareFile(Section &root)
{
    HardwareFile file;
    for (Section &gpu : root.sections(u"gpus"_s))
        file.gpus.push_back(
            {gpu.required(u"name"_s),
             QRegularExpression(gpu.required(u"pattern"_s),
                                QRegularExpression::CaseInsensitiveOption),
             gpu.choice(u"joined"_s, joinedNames).value_or(GpuModel::Joined::Varies),
             gpu.number(u"rate"_s).value_or(0), gpu.number(u"nvls"_s).value_or(0),
             gpu.count(u"domain"_s).value_or(0), gpu.text(u"source"_s)});
    for (Section &figure : root.sections(u"published"_s))
        file.published.push_back(
            {figure.required(u"gpu"_s), figure.count(u"per_node"_s).value_or(0),
             figure.count(u"nodes"_s).value_or(0), figure.number(u"busbw"_s).value_or(0),
             figure.required(u"system"_s), figure.required(u"source"_s)});
    return file;
}

const HardwareFile &hardwareFile()
{
    static const HardwareFile file =
        readYaml(bundledText(u"hardware.yaml"_s), u"hardware.yaml"_s, readHardwareFile).value();
    return file;
}

/// Returns the line rate of the NIC that a host's connections know by this index, or 0.
double gbpsOfNic(const HostLog &host, int index)
{
    if (const auto printed = host.nicGbps.find(index); printed != host.nicGbps.end())
        return printed->second;
    if (host.mergesNics || index < 0 || index >= std::ssize(host.nics))
        return 0;
    const auto port =
        std::ranges::find(host.node.ports, host.nics[index].name, &NodeFacts::Port::name);
    return port == host.node.ports.end() ? 0 : port->gbps;
}

/// Returns the network of one host. It stays unknown unless the rate of every NIC in use is known.
Hardware networkOf(const HostLog &host)
{
    Hardware own;
    // The index of a TCP interface is none of an RDMA NIC, and TCP does not reach the line rate.
    if (host.count(Transport::Socket) > 0)
        return own;
    for (const int index : host.nicsInUse()) {
        const double gbps = gbpsOfNic(host, index);
        if (gbps <= 0)
            return {};
        const auto pci = host.nicPciRates.find(index);
        own.networkGbps += gbps;
        own.pcieRate += pci != host.nicPciRates.end() && pci->second >= 1
                            ? std::min(pci->second, gbps / 8)
                            : gbps / 8;
        ++own.nics;
    }
    return own;
}

} // namespace

QStringList gpuModelNames()
{
    QStringList names;
    for (const GpuModel &model : hardwareFile().gpus) {
        if (model.joined != GpuModel::Joined::Varies)
            names << model.name;
    }
    return names;
}

Result<void> checkGpuModel(const QString &name)
{
    if (name.isEmpty() || gpuModelOf(name))
        return {};
    return fail({}, Tr::tr("The links of the GPU “%1” are not known.").arg(name),
                Tr::tr("Give one of %1, or none.").arg(gpuModelNames().join(", "_L1)));
}

const GpuModel *gpuModelOf(const QString &name)
{
    const auto model = std::ranges::find_if(
        hardwareFile().gpus, [&](const GpuModel &own) { return name.contains(own.pattern); });
    // A job on several models has no one rate.
    return model == hardwareFile().gpus.end() || name.contains(u" + ") ? nullptr : &*model;
}

const std::vector<PublishedFigure> &publishedFigures()
{
    return hardwareFile().published;
}

Hardware Hardware::of(const JobLog &log)
{
    // The best host shows what the cluster should give, so that a poor one does not lower the
    // ceiling.
    Hardware best;
    double innerRate = 0;
    for (const HostLog &host : log.hosts) {
        if (const Hardware own = networkOf(host); own.networkGbps > best.networkGbps)
            best = own;
        innerRate = std::max(innerRate, host.innerRate);
    }
    best.gpu = log.gpu();
    best.innerRate = innerRate;
    best.lacksNvls =
        log.nvlsChannels == std::set{0} || log.variables().value(u"NCCL_NVLS_ENABLE"_s) == u"0";
    return best;
}

Hardware Hardware::overriddenBy(const Hardware &given) const
{
    Hardware merged = *this;
    if (!given.gpu.isEmpty())
        merged.gpu = given.gpu;
    if (given.networkGbps > 0) {
        merged.networkGbps = given.networkGbps;
        merged.nics = given.nics;
        merged.pcieRate = given.pcieRate;
    }
    return merged;
}

QJsonObject Hardware::toJson() const
{
    return {{u"gpu"_s, gpu},
            {u"network_gbps"_s, networkGbps},
            {u"nics"_s, nics},
            {u"pcie_rate"_s, pcieRate},
            {u"inner_rate"_s, innerRate},
            {u"lacks_nvls"_s, lacksNvls}};
}

Hardware Hardware::fromJson(const QJsonObject &json)
{
    return {json[u"gpu"].toString(),        json[u"network_gbps"].toDouble(),
            json[u"nics"].toInt(),          json[u"pcie_rate"].toDouble(),
            json[u"inner_rate"].toDouble(), json[u"lacks_nvls"].toBool()};
}

} // namespace ringside::explain
