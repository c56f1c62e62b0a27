#include "network/host_findings.h"

#include "base/format.h"
#include "base/host_list.h"
#include "base/statistics.h"
#include "explain/finding.h"
#include "figures/node_matrix.h"

namespace ringside::network {
namespace {

/// Turns the verdict on the hosts into findings.
class HostFindings
{
public:
    HostFindings(const Profile &profile, const HostVerdict &hosts, Findings &found)
        : m_hosts(profile.hosts()), m_names(hosts.names), m_verdict(hosts.verdict),
          m_isRaw(hosts.isOfPairs), m_found(found)
    {
        std::vector<double> speeds;
        for (const int host : m_verdict.with(explain::NodeVerdict::Grade::Good))
            speeds.push_back(m_verdict.nodes[host].speed);
        m_usual = speeds.empty() ? 0 : HostVerdict::microsecondsOf(median(speeds));
    }

    void add()
    {
        addHosts(explain::NodeVerdict::Grade::Bad);
        addHosts(explain::NodeVerdict::Grade::Suspect);
        addLinks();
        QStringList groups;
        for (const std::vector<int> &group : m_verdict.groups)
            groups << compressHosts(namesOf(group));
        if (!groups.isEmpty())
            m_found.push_back(
                {u"split"_s, Tr::tr("The fabric is split"),
                 Tr::tr("These groups are fast inside and slow across: %1. That points to switches "
                        "or cabling, and to no node. Keep each job within one group.")
                     .arg(groups.join("; "_L1)),
                 u"host-map"_s});
    }

private:
    QString linkChart() const
    {
        return std::size_t(m_names.size()) > MostNodesInCloseUp ? u"close-up"_s : u"host-map"_s;
    }

    QStringList namesOf(const std::vector<int> &hosts) const
    {
        QStringList names;
        for (const int host : hosts)
            names << m_names[host];
        return names;
    }

    Ranks ranksOf(const std::vector<int> &hosts) const
    {
        Ranks ranks;
        for (const int host : hosts)
            ranks.insert(m_hosts[host].second.begin(), m_hosts[host].second.end());
        return ranks;
    }

    void addHosts(explain::NodeVerdict::Grade grade)
    {
        const bool isSure = grade == explain::NodeVerdict::Grade::Bad;
        const QString kind = isSure ? u"slow-host"_s : u"suspect-host"_s;
        std::vector<int> slow = m_verdict.with(grade);
        std::ranges::stable_sort(slow, {}, [&](int host) { return m_verdict.nodes[host].speed; });
        const auto timeOf = [&](int host) {
            return HostVerdict::microsecondsOf(m_verdict.nodes[host].speed);
        };
        if (slow.size() > MostOfAKind)
            return m_found.push_back(
                {kind,
                 (isSure ? Tr::tr("%1 hosts are slow") : Tr::tr("%1 hosts may be slow"))
                     .arg(formatCount(std::ssize(slow))),
                 Tr::tr("Their round trips take from %1 to %2, against %3 for the others: %4.")
                     .arg(micro(timeOf(slow.back())), micro(timeOf(slow.front())), micro(m_usual),
                          compressHosts(namesOf(slow))),
                 u"hosts"_s, ranksOf(slow)});
        for (const int host : slow)
            m_found.push_back(
                {kind,
                 (isSure ? Tr::tr("The host %1 is slow") : Tr::tr("The host %1 may be slow"))
                     .arg(m_names[host]),
                 evidenceOfSlowness(m_isRaw, timeOf(host), m_usual), u"hosts"_s, ranksOf({host})});
    }

    void addLinks()
    {
        std::vector<NodeTest> links = m_verdict.badPairs;
        std::ranges::stable_sort(links, {}, &NodeTest::speed);
        QStringList names;
        std::vector<int> ends;
        for (const NodeTest &link : links) {
            const QString time = micro(HostVerdict::microsecondsOf(link.speed));
            names << u"%1–%2 (%3)"_s.arg(m_names[link.first], m_names[link.second], time);
            ends.insert(ends.end(), {link.first, link.second});
            if (links.size() <= MostOfAKind)
                m_found.push_back({u"slow-link"_s,
                                   Tr::tr("The link between %1 and %2 is slow")
                                       .arg(m_names[link.first], m_names[link.second]),
                                   Tr::tr("Three quarters of its round trips take %1 or more, "
                                          "against %2 for other pairs of hosts.")
                                       .arg(time, micro(m_usual)),
                                   linkChart(), ranksOf({link.first, link.second})});
        }
        if (links.size() > MostOfAKind)
            m_found.push_back({u"slow-link"_s,
                               Tr::tr("%1 links are slow").arg(formatCount(std::ssize(links))),
                               Tr::tr("Other pairs of hosts take %1. These take longer: %2.")
                                   .arg(micro(m_usual), explain::briefList(names, 30)),
                               linkChart(), ranksOf(ends)});
    }

    std::vector<std::pair<QString, std::vector<int>>> m_hosts;
    const QStringList &m_names;
    const explain::NodeVerdict &m_verdict;
    bool m_isRaw;
    Findings &m_found;
    double m_usual = 0;
};

} // namespace

QString micro(double microseconds)
{
    return formatValue(microseconds, u"µs"_s);
}

QString evidenceOfSlowness(bool isRaw, double microseconds, double usual)
{
    return (isRaw ? Tr::tr("Three quarters of its round trips take %1 or more, against %2 for the "
                           "others.")
                  : Tr::tr("Ray reports a round trip of %1 for it, against %2 for the others."))
        .arg(micro(microseconds), micro(usual));
}

void addHostFindings(const Profile &profile, const HostVerdict &hosts, Findings &found)
{
    HostFindings(profile, hosts, found).add();
}

} // namespace ringside::network
