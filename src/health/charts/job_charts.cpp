#include "health/charts/job_charts.h"

#include "base/format.h"
#include "explain/job_facts.h"
#include "figures/sketch.h"
#include "health/charts/link_chart.h"

namespace ringside::health {
namespace {

using namespace explain;
using TextKind = Report::Text::Kind;

Figure curvesChart(const std::vector<std::pair<QString, const Curve *>> &curves)
{
    if (curves.empty())
        return nothingToDraw(Tr::tr("The log has no benchmark table."));
    std::vector<Series> series;
    std::set<double> ceilings;
    for (std::size_t index = 0; const auto &[name, curve] : curves) {
        Series line{Series::Kind::Curve, name, seriesTone(index++)};
        for (const Curve::Point &point : curve->points)
            line.marks.push_back(
                {.x = double(point.bytes),
                 .y = point.busbw,
                 .tip = Tr::tr("%1 at %2")
                            .arg(formatValue(point.busbw, u"GB/s"_s), formatBytes(point.bytes))});
        series.push_back(line);
        if (const std::optional<double> ceiling = curve->ceiling.busbw;
            ceiling && ceilings.insert(*ceiling).second)
            series.push_back({Series::Kind::Rule,
                              curve->ceiling.title(),
                              curves.size() > 1 ? line.tone : Tone::Text,
                              {{.y = *ceiling}}});
    }
    return sketch(Tr::tr("Bus bandwidth by message size"),
                  curves.size() == 1 ? curves.front().second->verdict() : QString(),
                  {Tr::tr("Message size"), Axis::Kind::Bytes},
                  {.title = Tr::tr("Bus bandwidth (GB/s)"), .fromZero = true}, series);
}

Figure bandwidthChart(const ExplanationPtr &job)
{
    std::vector<std::pair<QString, const Curve *>> curves;
    for (const Curve &curve : job->curves | std::views::take(6))
        curves.emplace_back(
            Tr::tr("%1, %n rank(s)", nullptr, curve.shape.ranks).arg(curve.shape.collective),
            &curve);
    return curvesChart(curves);
}

Figure comparedBandwidthChart(const Jobs &jobs)
{
    std::vector<std::pair<QString, const Curve *>> curves;
    const QStringList names = namesOf(jobs);
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (const std::vector<Curve> &own = jobs[index]->curves; !own.empty())
            curves.emplace_back(u"%1 (%2)"_s.arg(names[index], own.front().shape.collective),
                                &own.front());
    }
    return curvesChart(curves);
}

Figure linkChart(const ExplanationPtr &job)
{
    return linkFigure(hostPanels(job, false));
}

Figure comparedLinkChart(const Jobs &jobs)
{
    std::vector<Panel> panels;
    const QStringList names = namesOf(jobs);
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (hasLinks(jobs[index]))
            panels.emplace_back(hostPanels(jobs[index], true).front())
                .title.prepend(names[index] + ": "_L1);
    }
    return linkFigure(panels);
}

void addFinding(Report &report, const JobLog &log, const Finding &finding)
{
    report.add(finding.isProblem() ? TextKind::Warning : TextKind::Note,
               (finding.cause + u' ' + finding.detail).trimmed());
    if (!finding.hosts.isEmpty())
        report.add(TextKind::Paragraph, Tr::tr("Hosts: %1").arg(briefList(finding.hosts, 12)));
    QStringList lines;
    for (const Evidence &evidence : finding.evidence)
        lines << placeOf(log, evidence) + ": "_L1 + evidence.text;
    if (!lines.isEmpty())
        report.add(TextKind::Code, lines.join(u'\n'));
    report.add(TextKind::Paragraph, Tr::tr("Fix: %1").arg(finding.fix));
    if (!finding.pasteable().isEmpty())
        report.add(TextKind::Code, finding.pasteable());
}

void addTable(Report &report, const QString &heading, const Table &table, bool hasHeader = true)
{
    if (table.isEmpty())
        return;
    report.add(TextKind::Heading, heading);
    report.blocks.emplace_back(Report::Table{table.mid(0, 200), hasHeader});
}

} // namespace

const std::vector<Chart<ExplanationPtr>> &jobCharts()
{
    static const std::vector<Chart<ExplanationPtr>> charts = {
        {u"bandwidth"_s, Tr::tr("Bandwidth"), Tr::tr("Bandwidth"), bandwidthChart,
         [](const ExplanationPtr &job) { return !job->curves.empty(); }},
        {u"links"_s, Tr::tr("Links"), Tr::tr("Links"), linkChart, hasLinks}};
    return charts;
}

const std::vector<Chart<Jobs>> &comparedJobCharts()
{
    static const std::vector<Chart<Jobs>> charts = {
        {u"links"_s, Tr::tr("Links"), Tr::tr("Links"), comparedLinkChart},
        {u"bandwidth"_s, Tr::tr("Bandwidth"), Tr::tr("Bandwidth"), comparedBandwidthChart}};
    return charts;
}

QString placeOf(const JobLog &log, const Evidence &evidence)
{
    const QString file = log.sources[evidence.source].name().section(u'/', -1);
    return evidence.line > 0 ? u"%1:%2"_s.arg(file).arg(evidence.line) : file;
}

Sections jobSections()
{
    Sections sections = {{u"overview"_s, Tr::tr("Overview")}};
    listCharts(jobCharts(), sections);
    sections.emplace_back(u"facts"_s, Tr::tr("Facts"));
    return sections;
}

Report jobReport(const ExplanationPtr &job, const QStringList &sections)
{
    const JobLog &log = *job->log;
    Report report{job->name};
    if (sections.contains(u"overview")) {
        report.add(TextKind::Headline, job->headline());
        if (const QStringList sentences = QStringList{job->verdict()} + ceilingNotes(*job);
            !sentences.first().isEmpty())
            report.add(TextKind::Paragraph,
                       sentences.mid(job->verdict() == job->headline() ? 1 : 0).join(u' '));
        for (const Finding &finding : job->findings)
            addFinding(report, log, finding);
        report.add(TextKind::Note, (log.notices + job->limits()).join(u' '));
    }
    addCharts(report, jobCharts(), job, sections);
    if (!sections.contains(u"facts"))
        return report;
    Table facts;
    for (const auto &[title, value] : factsInWords(log))
        facts << QStringList{title, value};
    addTable(report, Tr::tr("What ran"), facts, false);
    addTable(report, Tr::tr("Hosts"), hostTable(log));
    addTable(report, Tr::tr("Variables"), variableTable(log));
    addTable(report, Tr::tr("Algorithms"), algorithmTable(log));
    return report;
}

} // namespace ringside::health
