#include "network/profile.h"

namespace ringside::network {
namespace {

constexpr qsizetype MostNames = 20'000;

const QStringList &assemblySteps()
{
    static const QStringList steps =
        u"Network testing|Counting sequences to assemble|Sequence loading|K-mer counting|Coverage "
        u"distribution analysis|"
        "Graph construction|Null edge purging|Selection of optimal read markers|Detection of "
        "assembly seeds|"
        "Estimation of outer distances for paired reads|Bidirectional extension of seeds|Merging "
        "of redundant paths|"
        "Generation of contigs|Scaffolding of contigs|Counting sequences to search|Graph coloring|"
        "Counting contig biological abundances|Counting sequence biological abundances|Loading "
        "taxons|Loading tree|"
        "Processing gene ontologies|Computing neighbourhoods"_s.split(u'|');
    return steps;
}

} // namespace

int Dictionary::idOf(QByteArrayView name)
{
    if (const auto known = m_ids.constFind(QByteArray::fromRawData(name.data(), name.size()));
        known != m_ids.cend())
        return *known;
    if (m_names.size() >= MostNames && name != "OTHER")
        return idOf("OTHER");
    m_names << name.toByteArray();
    return m_ids[m_names.last()] = int(m_names.size()) - 1;
}

QString Dictionary::shortName(int id) const
{
    static const QRegularExpression prefix(
        u"^(RAY_(SLAVE_MODE|MASTER_MODE|MPI_TAG)|RAYPLATFORM_MESSAGE_TAG)_"_s);
    return name(id).remove(prefix);
}

void Traffic::add(const Key &key, qint64 count)
{
    total += count;
    byTag[key.tag] += count;
    const quint64 packed =
        (quint64(key.source) << 44U) | (quint64(key.destination) << 24U) | quint64(key.tag);
    if (m_counts.size() < MostEntries || m_counts.contains(packed))
        m_counts[packed] += count;
    else
        isComplete = false;
}

void TimeBins::add(int rank, qint64 microseconds)
{
    for (; microseconds / width >= qint64(Count); width *= 2) {
        for (std::array<qint64, Count> &bins : ranks | std::views::values) {
            for (std::size_t bin = 0; bin < Count; ++bin)
                bins.at(bin) = 2 * bin < Count ? bins.at(2 * bin) + bins.at(2 * bin + 1) : 0;
        }
    }
    ++ranks[rank].at(std::size_t(microseconds / width));
}

std::optional<bool> Profile::isFinished() const
{
    if (printed.isLatencyTest)
        return printed.latencyTestEnded;
    if (!steps)
        return std::nullopt;
    const bool onlyTests = arguments.value_or(QString()).contains(u"-test-network-only");
    return totalSeconds
           || (!steps->empty() && (onlyTests || steps->back().name == assemblySteps().last()));
}

QString Profile::stepAfterLast() const
{
    if (!steps || steps->empty())
        return assemblySteps().first();
    const qsizetype last = assemblySteps().indexOf(steps->back().name);
    return last < 0 ? Tr::tr("the one after %1").arg(steps->back().name)
                    : assemblySteps().value(last + 1);
}

QString Profile::hostOf(int rank) const
{
    const auto found = tests.find(rank);
    return found == tests.end() ? QString() : found->second.host;
}

QString Profile::rankTitle(int rank) const
{
    const QString host = hostOf(rank);
    return host.isEmpty() ? Tr::tr("Rank %1").arg(rank)
                          : Tr::tr("Rank %1 on %2").arg(QString::number(rank), host);
}

std::vector<std::pair<QString, std::vector<int>>> Profile::hosts() const
{
    std::vector<std::pair<QString, std::vector<int>>> all;
    QHash<QString, std::size_t> places;
    for (const auto &[rank, test] : tests) {
        if (test.host.isEmpty())
            continue;
        if (!places.contains(test.host)) {
            places.insert(test.host, all.size());
            all.emplace_back(test.host, std::vector<int>());
        }
        all[places[test.host]].second.push_back(rank);
    }
    return all;
}

} // namespace ringside::network
