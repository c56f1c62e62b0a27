#include "network/charts/network_report.h"

#include "base/format.h"

namespace ringside {

Digest profileDigest(const network::Overview &overview)
{
    const network::Profile &profile = *overview.profile;
    Digest digest{
        .headline = overview.verdict(),
        .statement =
            overview.findings.empty()
                ? Tr::tr("Nothing stands out in the parts of %1 that are here.").arg(profile.name)
                : Tr::tr("In %1, the gravest first.").arg(profile.name),
        .notices = profile.notices,
        .notesTitle = Tr::tr("Not in this profile"),
        .notes = network::absences(profile)};
    for (const network::Finding &finding : overview.findings)
        digest.findings.emplace_back(finding.title, finding.evidence);
    std::ranges::copy_if(overview.facts, std::back_inserter(digest.facts),
                         [](const auto &fact) { return fact.second != formatNumber({}); });
    return digest;
}

Sections profileSections()
{
    Sections sections = {{u"overview"_s, Tr::tr("Overview")}};
    listCharts(network::profileCharts(), sections);
    return sections;
}

Report profileReport(const network::View &view, const QStringList &sections)
{
    Report report{Tr::tr("Network profile of %1").arg(view.profile().name)};
    if (sections.contains(u"overview"))
        report.add(profileDigest(*view.overview));
    addCharts(report, network::profileCharts(), view, sections);
    return report;
}

} // namespace ringside
