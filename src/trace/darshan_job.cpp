#include "trace/darshan_job.h"

#include "base/tr.h"

namespace ringside::io {
namespace {

std::map<QString, double> secondsByLayer(const DarshanJob &job)
{
    const auto time = [&](const char *module) {
        return job.total(QString::fromLatin1(module)).allSeconds();
    };
    return {{u"HDF5"_s, time("H5F") + time("H5D")},
            {u"PnetCDF"_s, time("PNETCDF_FILE") + time("PNETCDF_VAR")},
            {u"MPI-IO"_s, time("MPI-IO")},
            {u"POSIX"_s, time("POSIX")},
            {u"DAOS"_s, std::max(time("DFS"), time("DAOS"))},
            {u"STDIO"_s, time("STDIO")}};
}

} // namespace

void CounterRecord::add(const CounterRecord &other)
{
    for (double CounterRecord::*member :
         {&CounterRecord::opens, &CounterRecord::seeks, &CounterRecord::stats,
          &CounterRecord::syncs, &CounterRecord::metaSeconds, &CounterRecord::misalignedInMemory,
          &CounterRecord::misalignedInFile})
        this->*member += other.*member;
    for (std::size_t way = 0; way < 2; ++way) {
        for (BothWays CounterRecord::*member :
             {&CounterRecord::calls, &CounterRecord::bytes, &CounterRecord::seconds,
              &CounterRecord::sequential, &CounterRecord::collective})
            (this->*member).at(way) += (other.*member).at(way);
        std::ranges::transform(sizes.at(way), other.sizes.at(way), sizes.at(way).begin(),
                               std::plus());
    }
    highestByteRead = std::max(highestByteRead, other.highestByteRead);
    alignment = std::max(alignment, other.alignment);
}

const std::vector<CounterRecord> &DarshanJob::records(const QString &module) const
{
    static const std::vector<CounterRecord> none;
    const auto found = modules.find(module);
    return found == modules.end() ? none : found->second;
}

CounterRecord DarshanJob::total(const QString &module) const
{
    CounterRecord sum;
    for (const CounterRecord &record : records(module))
        sum.add(record);
    return sum;
}

double DarshanJob::slowestSeconds(const QString &module) const
{
    std::map<qint64, double> byRank;
    double own = 0;
    double shared = 0;
    for (const CounterRecord &record : records(module)) {
        if (record.isShared())
            shared += record.slowestSeconds;
        else
            own = std::max(own, byRank[record.rank] += record.allSeconds());
    }
    return own + shared;
}

double DarshanJob::ioSeconds() const
{
    std::map<QString, double> layers = secondsByLayer(*this);
    std::set<quint64> above;
    for (const QString &module : {u"MPI-IO"_s, u"H5F"_s, u"PNETCDF_FILE"_s}) {
        for (const CounterRecord &record : records(module))
            above.insert(record.id);
    }
    double beside = 0;
    bool knowsAny = false;
    for (const CounterRecord &record : records(u"POSIX"_s)) {
        knowsAny = knowsAny || above.contains(record.id);
        beside += above.contains(record.id) ? 0 : record.allSeconds();
    }
    // If the layers know a file by different names, POSIX's other files may be the same ones.
    const double highest = std::max({layers[u"HDF5"_s], layers[u"PnetCDF"_s], layers[u"MPI-IO"_s]});
    return std::max(highest + (knowsAny ? beside : 0), layers[u"POSIX"_s] + layers[u"DAOS"_s])
           + layers[u"STDIO"_s];
}

QString DarshanJob::topLayer() const
{
    const std::map<QString, double> layers = secondsByLayer(*this);
    return std::ranges::max_element(layers, {}, [](const auto &layer) { return layer.second; })
        ->first;
}

} // namespace ringside::io
