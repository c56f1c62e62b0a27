#include "io/layers/darshan_figures.h"

#include "base/format.h"

namespace ringside::io {

DarshanFigures DarshanFigures::of(const Trace &trace)
{
    DarshanFigures figures;
    for (const DarshanJob &job : trace.darshanJobs)
        figures.processes += job.processes;
    double most = -1;
    for (const DarshanJob &job : trace.darshanJobs) {
        const double life = double(job.processes) * job.seconds;
        // A process with several threads can be counted for longer than it ran.
        const double io = std::min(job.ioSeconds(), life);
        figures.rankSeconds += life / double(figures.processes);
        figures.ioSeconds += io / double(figures.processes);
        if (io > most)
            std::tie(most, figures.topLayer) = std::pair(io, job.topLayer());
        for (const QString &module : {u"POSIX"_s, u"STDIO"_s, u"DFS"_s})
            figures.files.add(job.total(module));
        figures.unread += job.unread;
    }
    figures.unread.removeDuplicates();
    return figures;
}

std::optional<double> bandwidthOf(const Trace &trace, const QString &module)
{
    double bytes = 0;
    double seconds = 0;
    for (const DarshanJob &job : trace.darshanJobs) {
        bytes += job.total(module).allBytes();
        seconds = std::max(seconds, job.slowestSeconds(module));
    }
    return seconds > 0 ? std::optional(bytes / seconds) : std::nullopt;
}

QStringList counterModules(const Trace &trace)
{
    QStringList modules =
        u"H5F H5D PNETCDF_FILE PNETCDF_VAR MPI-IO POSIX STDIO DFS DAOS"_s.split(u' ');
    modules.removeIf([&](const QString &module) {
        return std::ranges::none_of(
            trace.darshanJobs, [&](const DarshanJob &job) { return job.modules.contains(module); });
    });
    return modules;
}

QString formatAmount(double bytes)
{
    return formatBytes(qint64(std::fmin(bytes, 9e18)));
}

QList<QStringList> darshanTable(const Trace &trace)
{
    const auto ranks = double(DarshanFigures::of(trace).processes);
    const auto count = [](double calls) { return formatCount(qint64(std::min(calls, 9e18))); };
    QList<QStringList> rows;
    for (const QString &module : counterModules(trace)) {
        CounterRecord sum;
        for (const DarshanJob &job : trace.darshanJobs)
            sum.add(job.total(module));
        const std::optional<double> rate =
            sum.allBytes() > 0 ? bandwidthOf(trace, module) : std::nullopt;
        rows << QStringList{module,
                            count(sum.opens),
                            count(sum.calls[0]),
                            count(sum.calls[1]),
                            formatAmount(sum.bytes[0]),
                            formatAmount(sum.bytes[1]),
                            formatDuration(sum.allSeconds() / ranks),
                            rate ? Tr::tr("%1/s").arg(formatAmount(*rate)) : formatNumber({})};
    }
    if (!rows.isEmpty())
        rows.prepend({Tr::tr("Module"), Tr::tr("Opens"), Tr::tr("Reads"), Tr::tr("Writes"),
                      Tr::tr("Read"), Tr::tr("Written"), Tr::tr("Time of the mean rank"),
                      Tr::tr("Bandwidth")});
    return rows;
}

} // namespace ringside::io
