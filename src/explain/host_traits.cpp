#include "explain/host_traits.h"

#include "base/format.h"
#include "base/secrets.h"
#include "explain/rules.h"

namespace ringside::explain {
namespace {

using Observation = std::pair<QString, Evidence>;

/// Returns text such as "8 × IB, 1 × RoCE". Names are left out, since they may differ harmlessly.
QString tallyOf(const QStringList &kinds)
{
    QStringList parts;
    for (const QString &kind : std::set(kinds.begin(), kinds.end()))
        parts << u"%1 × %2"_s.arg(kinds.count(kind)).arg(kind);
    return parts.join(", "_L1);
}

QString joinedTexts(const std::set<QString> &texts)
{
    return QStringList(texts.begin(), texts.end()).join(", "_L1);
}

Observation nicsOf(const HostLog &host)
{
    QStringList kinds;
    std::ranges::transform(host.nics, std::back_inserter(kinds), &Nic::kind);
    if (kinds.isEmpty())
        return {host.sign(Sign::NoNics) || host.sign(Sign::NoVerbs) ? Tr::tr("none") : QString(),
                host.sign(host.sign(Sign::NoNics) ? Sign::NoNics : Sign::NoVerbs)};
    return {tallyOf(kinds), host.sign(Sign::NicList)};
}

Observation gdrOf(const HostLog &host)
{
    if (host.count(Transport::Gdr) > 0)
        return {Tr::tr("on"), host.sign(Sign::GdrConnection)};
    return {host.count(Transport::Rdma) > 0 ? Tr::tr("off") : QString(),
            host.sign(Sign::PlainConnection)};
}

Observation portsOf(const HostLog &host)
{
    QStringList rates;
    const NodeFacts::Port *worst = nullptr;
    for (const NodeFacts::Port &port : host.node.ports) {
        if (port.isActive)
            rates << u"%1 Gb/s"_s.arg(formatNumber(port.gbps));
        if (!worst || std::pair(port.isActive, port.gbps) < std::pair(worst->isActive, worst->gbps))
            worst = &port;
    }
    return worst ? Observation(rates.isEmpty() ? Tr::tr("none") : tallyOf(rates), worst->evidence)
                 : Observation();
}

std::set<QString> sharedVariables(const JobLog &log)
{
    std::set<QString> names;
    for (const QString &name : log.variables().keys()) {
        // These name something of the host itself.
        if (!onlyAffectsLogging(name) && !name.endsWith(u"_FILE") && name != u"NCCL_HOSTID"
            && name != u"NCCL_COMM_ID")
            names.insert(name);
    }
    return names;
}

} // namespace

QString HostTrait::usual() const
{
    QHash<QString, qsizetype> counts;
    for (const QString &value : values)
        ++counts[value];
    const qsizetype known = values.size() - counts.take({});
    const auto most = std::max_element(counts.cbegin(), counts.cend());
    return most != counts.cend() && 2 * *most > known ? most.key() : QString();
}

bool HostTrait::differs() const
{
    QSet<QString> distinct(values.begin(), values.end());
    distinct.remove({});
    return distinct.size() > 1;
}

std::vector<HostTrait> hostTraits(const JobLog &log)
{
    using enum HostTrait::Weight;
    std::vector<HostTrait> traits;
    const auto add = [&](const QString &title, HostTrait::Weight weight,
                         const std::function<Observation(const HostLog &)> &observe) {
        HostTrait trait{title, weight};
        for (const HostLog &host : log.hosts) {
            const auto [value, evidence] = observe(host);
            trait.values << value;
            trait.evidence.push_back(evidence);
        }
        if (trait.values.count(QString()) < trait.values.size())
            traits.push_back(trait);
    };
    const auto fact = [](const QString &name) {
        return [name](const HostLog &host) { return host.node.others.value(name); };
    };
    add(Tr::tr("GPUs"), None, [](const HostLog &host) {
        return Observation(host.gpus.empty() ? QString() : QString::number(host.gpus.size()), {});
    });
    add(Tr::tr("Version"), Fault, [](const HostLog &host) {
        return Observation(joinedTexts(host.versions), host.sign(Sign::Version));
    });
    add(Tr::tr("Network"), Fault, [](const HostLog &host) {
        return Observation(joinedTexts(host.networks), host.sign(Sign::Network));
    });
    add(Tr::tr("RDMA NICs"), Fault, nicsOf);
    add(u"GPUDirect"_s, Slowdown, gdrOf);
    add(Tr::tr("Interface"), None, [](const HostLog &host) {
        return Observation(host.interface, host.sign(Sign::Bootstrap));
    });
    add(Tr::tr("Active ports"), Slowdown, portsOf);
    add(Tr::tr("GPU"), Note, fact(u"gpu"_s));
    add(Tr::tr("Driver"), Note, fact(u"driver"_s));
    add(Tr::tr("Peer memory"), Note, fact(u"peermem"_s));
    add(Tr::tr("Locked memory (KiB)"), Note, fact(u"memlock"_s));
    add(Tr::tr("Bridges with ACS"), None, fact(u"acs"_s));
    for (const QString &name : sharedVariables(log)) {
        const std::size_t before = traits.size();
        // A variable is printed only where it was read, so a host without it may well have it.
        add(name, Note, [&](const HostLog &host) {
            const auto values = host.variables.find(name);
            if (values == host.variables.end())
                return Observation();
            const auto most = std::ranges::max_element(
                values->second, {}, [](const auto &entry) { return entry.second.reports; });
            return Observation(withoutSecrets(name + u'=' + most->first).section(u'=', 1),
                               most->second.evidence);
        });
        if (traits.size() > before && !traits.back().differs())
            traits.pop_back();
    }
    return traits;
}

void findOddNodes(const JobLog &log, Findings &found)
{
    std::vector<HostTrait> traits = hostTraits(log);
    // A version that differs has a finding of its own, which two hosts leave nothing to add to.
    std::erase_if(traits, [&](const HostTrait &trait) {
        return trait.weight == HostTrait::Weight::None || !trait.differs()
               || (trait.title == Tr::tr("Version") && trait.usual().isEmpty());
    });
    if (traits.empty() || !log.spansNodes())
        return;
    const HostTrait &trait = *std::ranges::min_element(traits, {}, &HostTrait::weight);
    // Without a majority, the first host is only the one that the others are held against.
    const bool hasMajority = !trait.usual().isEmpty();
    const auto isKnown = [](const QString &value) { return !value.isEmpty(); };
    const QString usual =
        hasMajority ? trait.usual() : *std::ranges::find_if(trait.values, isKnown);
    const bool isProblem = trait.weight != HostTrait::Weight::Note;
    Finding finding{.rule = u"odd-node"_s,
                    .severity = isProblem ? Finding::Severity::Problem : Finding::Severity::Note,
                    .fix = isProblem
                               ? Tr::tr("Repair the host that has less, or drain it. The slowest "
                                        "host sets the pace of all.")
                               : Tr::tr("Make the hosts alike, unless they are meant to differ."),
                    .stopsSessions = trait.weight == HostTrait::Weight::Fault && hasMajority};
    QString odd;
    for (qsizetype host = 0; host < trait.values.size(); ++host) {
        if (trait.values[host].isEmpty() || trait.values[host] == usual)
            continue;
        odd = odd.isEmpty() ? trait.values[host] : odd;
        finding.hosts << log.hosts[host].name;
        if (finding.evidence.size() < 2)
            finding.addEvidence({trait.evidence[host]});
    }
    const qsizetype reference = trait.values.indexOf(usual);
    finding.addEvidence({trait.evidence[reference]});
    finding.cause =
        (finding.hosts.size() == 1 ? Tr::tr("%1 differs from %2 in %3: “%4” against “%5”.")
                                   : Tr::tr("%1 differ from %2 in %3: “%4” against “%5”."))
            .arg(briefList(finding.hosts),
                 hasMajority ? Tr::tr("the other hosts") : log.hosts[reference].name, trait.title,
                 odd, usual);
    if (!hasMajority)
        finding.hosts.prepend(log.hosts[reference].name);
    found.push_back(finding);
}

} // namespace ringside::explain
