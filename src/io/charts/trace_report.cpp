#include "io/charts/trace_report.h"

#include "base/format.h"

namespace ringside {

Digest traceDigest(const io::Analysis &analysis, const std::vector<io::Finding> &findings)
{
    Digest digest{.headline = analysis.headline(),
                  .statement = analysis.statement(),
                  .facts = io::traceFacts(analysis),
                  .notices = analysis.trace().notices};
    for (const io::Finding &finding : findings | std::views::take(30))
        digest.findings.emplace_back(finding.title, finding.text());
    if (findings.empty())
        std::tie(digest.notesTitle, digest.notes) =
            std::pair(Tr::tr("No findings"), QStringList{Tr::tr("None of the rules holds.")});
    return digest;
}

Sections traceSections()
{
    Sections sections = {{u"overview"_s, Tr::tr("Overview")}};
    listCharts(io::traceCharts(), sections);
    return sections;
}

Report traceReport(const io::ChartInput &input, const std::vector<io::Finding> &findings,
                   const QStringList &sections)
{
    const io::Analysis &analysis = *input.analysis;
    Report report{Tr::tr("I/O of %1").arg(analysis.trace().name)};
    if (QStringList parts = describeSelection(analysis.trace(), analysis.question.selection);
        parts.removeAll(QString()) < 3)
        report.add(Report::Text::Kind::Note,
                   Tr::tr("Only a part of the trace: %1.").arg(parts.join("; "_L1)));
    if (sections.contains(u"overview")) {
        report.add(traceDigest(analysis, findings));
        report.add(io::summaryBars({input.analysis}));
    }
    addCharts(report, io::traceCharts(), input, sections);
    return report;
}

QStringList describeSelection(const io::Trace &trace, const io::Selection &selection)
{
    const auto time = [&](qint64 nanos) {
        return formatDuration(std::min(trace.seconds(), double(nanos) / 1e9));
    };
    const auto processes = std::ssize(selection.processes);
    return {
        selection.times
            ? Tr::tr("%1 to %2").arg(time(selection.times->first), time(selection.times->second))
            : QString(),
        processes == 1 ? trace.processes[*selection.processes.begin()].title
                       : (processes > 0 ? Tr::tr("%n rank(s)", nullptr, processes) : QString()),
        selection.files.size() > 1 ? Tr::tr("%n path(s)", nullptr, selection.files.size())
                                   : selection.files.value(0)};
}

} // namespace ringside
