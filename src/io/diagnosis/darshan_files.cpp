#include "io/diagnosis/darshan_files.h"

#include "base/statistics.h"
#include "base/tr.h"

namespace ringside::io {

std::vector<CountedFile> countedFiles(const DarshanJob &job)
{
    const auto processes = double(job.processes);
    std::map<quint64, CountedFile> files;
    for (const QString &module : {u"POSIX"_s, u"DFS"_s}) {
        for (const CounterRecord &record : job.records(module)) {
            CountedFile &file = files[record.id];
            file.calls.add(record);
            file.ranks += record.isShared() ? processes : 1;
            file.fastestBytes = std::min(file.fastestBytes, record.isShared() ? record.fastestBytes
                                                                              : record.allBytes());
            const std::tuple own =
                record.isShared()
                    ? std::tuple(record.slowestSeconds, record.slowestRank, record.slowestBytes)
                    : std::tuple(record.allSeconds(), record.rank, record.allBytes());
            if (std::get<0>(own) >= file.slowestSeconds)
                std::tie(file.slowestSeconds, file.slowestRank, file.slowestBytes) = own;
        }
    }
    std::map<quint64, double> mpiRanks;
    for (const CounterRecord &record : job.records(u"MPI-IO"_s)) {
        CountedFile &file = files[record.id];
        file.mpiIo.add(record);
        file.ranks = std::max(file.ranks, mpiRanks[record.id] += record.isShared() ? processes : 1);
    }
    std::vector<CountedFile> all;
    for (auto &[id, file] : files) {
        file.name = job.names.at(id);
        file.striping = job.stripings.contains(id) ? &job.stripings.at(id) : nullptr;
        file.mpiIoSeconds = file.mpiIo.allSeconds() / processes;
        file.wallSeconds = std::max(file.calls.allSeconds() / processes,
                                    std::min(file.mpiIoSeconds, file.slowestSeconds));
        all.push_back(std::move(file));
    }
    return all;
}

std::vector<TargetLoad> targetLoads(const std::vector<CountedFile> &files)
{
    std::map<qint64, std::vector<const CountedFile *>> byTarget;
    for (const CountedFile &file : files) {
        if (!file.striping || file.calls.allBytes() < 0x1p20)
            continue;
        for (const qint64 target : file.striping->targets)
            byTarget[target].push_back(&file);
    }
    std::vector<TargetLoad> loads;
    for (const auto &[target, own] : byTarget) {
        TargetLoad load{target, int(own.size())};
        std::vector<double> seconds;
        std::vector<double> paces;
        for (const CountedFile *file : own) {
            const double time = file->calls.seconds[0] + file->calls.seconds[1];
            load.bytes += file->calls.allBytes() / double(file->striping->targets.size());
            seconds.push_back(std::min(time, file->slowestSeconds));
            paces.push_back(time / file->calls.allBytes());
        }
        load.seconds = mean(seconds);
        load.secondsPerByte = median(paces);
        loads.push_back(load);
    }
    std::ranges::stable_sort(loads, std::greater(), &TargetLoad::secondsPerByte);
    return loads;
}

} // namespace ringside::io
