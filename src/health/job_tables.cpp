#include "health/job_tables.h"

#include "base/format.h"
#include "explain/host_traits.h"
#include "explain/job_facts.h"

namespace ringside::health {
namespace {

using namespace explain;

const QString DifferenceMark = u"≠ "_s;
const QString Unknown = u"—"_s;

std::vector<std::pair<QString, QString>> comparedFacts(const Explanation &job)
{
    QStringList problems;
    for (const Finding &finding : job.findings | std::views::filter(&Finding::isProblem))
        problems << finding.rule;
    std::vector<std::pair<QString, QString>> facts = {
        {Tr::tr("Problems"), problems.isEmpty() ? Tr::tr("none") : problems.join(", "_L1)}};
    for (const Curve &curve : job.curves)
        facts.emplace_back(Tr::tr("Plateau of %1").arg(curve.shape.collective),
                           formatValue(curve.plateau(), u"GB/s"_s));
    std::ranges::copy(factsInWords(*job.log), std::back_inserter(facts));
    for (const Setting variables = shownVariables(*job.log);
         const auto &[name, value] : variables.asKeyValueRange())
        facts.emplace_back(name, value);
    for (const HostTrait &trait : hostTraits(*job.log)) {
        if (std::ranges::count(facts | std::views::keys, trait.title) == 0
            && trait.title != Tr::tr("Version"))
            facts.emplace_back(trait.title, trait.usual());
    }
    for (const QStringList &range : algorithmTable(*job.log).mid(1, 12))
        facts.emplace_back(range.first(2).join(u' ').trimmed(), range.mid(2).join(u' ').trimmed());
    return facts;
}

} // namespace

Table hostTable(const JobLog &log)
{
    const std::vector<HostTrait> traits = hostTraits(log);
    if (traits.empty())
        return {};
    std::vector<QStringList> cells(log.hosts.size());
    QStringList header = {Tr::tr("Hosts")};
    for (const HostTrait &trait : traits) {
        header << trait.title;
        const QString usual = trait.usual();
        const bool differs = trait.differs();
        for (std::size_t host = 0; const QString &value : trait.values)
            cells[host++] << (value.isEmpty()
                                  ? Unknown
                                  : (differs && value != usual ? DifferenceMark + value : value));
    }
    std::map<QStringList, QStringList> groups;
    for (std::size_t host = 0; host < cells.size(); ++host)
        groups[cells[host]] << log.hosts[host].name;
    std::vector<std::pair<QStringList, QStringList>> sorted(groups.begin(), groups.end());
    std::ranges::stable_sort(sorted, {}, [](const auto &group) { return group.second.size(); });
    Table table = {header};
    for (const auto &[values, names] : sorted)
        table << QStringList{briefList(names, 3)} + values;
    return table;
}

Table variableTable(const JobLog &log)
{
    Table table = {{Tr::tr("Variable"), Tr::tr("Value")}};
    for (const Setting variables = shownVariables(log);
         const auto &[name, value] : variables.asKeyValueRange())
        table << QStringList{name, log.setByPlugin.contains(name)
                                       ? Tr::tr("%1 (set by the plugin)").arg(value)
                                       : value};
    return table.size() > 1 ? table : Table();
}

Table algorithmTable(const JobLog &log)
{
    Table table = {{Tr::tr("Collective"), Tr::tr("Sizes"), Tr::tr("Algorithm"), Tr::tr("Protocol"),
                    Tr::tr("Channels")}};
    const AlgorithmChoice *first = nullptr;
    for (const AlgorithmChoice &choice : log.choices | std::views::values) {
        const bool continues =
            first
            && std::tie(first->collective, first->algorithm, first->protocol)
                   == std::tie(choice.collective, choice.algorithm, choice.protocol);
        if (!continues) {
            first = &choice;
            table.emplace_back();
        }
        const auto range = [&](const QString &from, const QString &to) {
            return from == to ? to : Tr::tr("%1 to %2").arg(from, to);
        };
        table.last() = {choice.collective,
                        range(formatBytes(first->bytes), formatBytes(choice.bytes)),
                        choice.algorithm, choice.protocol,
                        choice.channels ? range(formatCount(first->channels.value_or(0)),
                                                formatCount(*choice.channels))
                                        : QString()};
    }
    return table.size() > 1 ? table : Table();
}

QStringList namesOf(const Jobs &jobs)
{
    QStringList names;
    std::ranges::transform(jobs, std::back_inserter(names),
                           [](const ExplanationPtr &job) { return job->name; });
    if (QStringList(names).removeDuplicates() == 0)
        return names;
    for (qsizetype index = 0; const ExplanationPtr &job : jobs)
        names[index++] = job->log->sources.front().givenPath().section(u'/', -3);
    return names;
}

Table comparisonTable(const Jobs &jobs)
{
    Table rows;
    for (qsizetype column = 1; const ExplanationPtr &job : jobs) {
        for (const auto &[title, value] : comparedFacts(*job)) {
            auto row =
                std::ranges::find(rows, title, [](const QStringList &own) { return own.first(); });
            if (row == rows.end())
                row = rows.insert(rows.end(),
                                  QStringList{title} + QStringList(std::ssize(jobs), Unknown));
            (*row)[column] = value.isEmpty() ? Unknown : value;
        }
        ++column;
    }
    const auto alike = std::ranges::stable_partition(
        rows, [](const QStringList &row) { return row.mid(1).count(row.last()) < row.size() - 1; });
    std::for_each(rows.begin(), alike.begin(),
                  [](QStringList &row) { row.first().prepend(DifferenceMark); });
    return Table{QStringList{QString()} + namesOf(jobs)} + rows;
}

qsizetype differencesIn(const Table &comparison)
{
    return std::ranges::count_if(
        comparison, [](const QStringList &row) { return row.first().startsWith(DifferenceMark); });
}

QStringList ceilingNotes(const Explanation &job)
{
    QStringList notes;
    if (job.ceiling.busbw)
        notes << Tr::tr("The ceiling of %1 is %2.")
                     .arg(formatValue(job.ceiling.busbw, u"GB/s"_s), job.ceiling.formula);
    QStringList figures;
    for (const PublishedFigure &figure : job.curves.empty()
                                             ? std::vector<PublishedFigure>()
                                             : publishedFor(job.curves.front().shape, job.hardware))
        figures << Tr::tr("%1 on %n node(s) (%2)", nullptr, figure.nodes)
                       .arg(formatValue(figure.busbw, u"GB/s"_s), figure.system);
    if (!figures.isEmpty())
        notes << Tr::tr("With this GPU, others have published %1.").arg(figures.join(", "_L1));
    for (const Curve &curve : job.curves | std::views::drop(1))
        notes << u"%1: %2"_s.arg(curve.shape.collective, curve.verdict());
    return notes;
}

} // namespace ringside::health
