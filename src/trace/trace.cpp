#include "trace/trace.h"

namespace ringside::io {

Call Call::of(const QString &category, const QString &name)
{
    static const QHash<QString, CallKind> kinds = [] {
        const std::array<std::pair<CallKind, QString>, 6> lists = {
            {{CallKind::Read,
              u"read pread readv preadv fread pread64 preadv2 recv recvfrom recvmsg"_s},
             {CallKind::Write,
              u"write pwrite writev pwritev fwrite pwrite64 pwritev2 send sendto sendmsg splice sendfile copy_file_range"_s},
             {CallKind::Metadata,
              u"__fxstat __fxstat64 __lxstat __lxstat64 __xstat __xstat64 access close closedir "
              u"fclose fcntl fopen fopen64 fseek fstat fstatat ftell ftruncate "
              "link lseek lseek64 mkdir open open64 opendir readdir readlink remove rename rmdir "
              "seek stat unlink fseeko fseeko64 fstat64 fstatat64 ftello "
              "ftello64 ftruncate64 readdir64 stat64 metadata"_s},
             {CallKind::Process, u"exec exit fork kill pipe wait"_s},
             {CallKind::Ipc,
              u"msgctl msgget msgrcv msgsnd semctl semget semop shmat shmctl shmdt shmget"_s},
             {CallKind::Sync, u"fsync fdatasync msync sync"_s}}};
        QHash<QString, CallKind> all;
        for (const auto &[kind, words] : lists) {
            for (const QString &word : words.split(u' '))
                all.insert(word, kind);
        }
        return all;
    }();
    Call call{category.toLower(), name};
    call.isLibc = call.category.contains(u"posix") || call.category.contains(u"stdio");
    call.kind = call.isLibc || call.category == u"dfs" ? kinds.value(name) : CallKind::Other;
    return call;
}

qint64 Trace::aggregatedEvents() const
{
    return std::transform_reduce(aggregates.begin(), aggregates.end(), qint64(0), std::plus(),
                                 std::mem_fn(&Aggregate::count));
}

QString Trace::threadName(int thread) const
{
    const Process &process = processes[threads[thread].process];
    return u"app#%1#%2#%3"_s.arg(process.host, process.id, threads[thread].id);
}

std::array<qint64, ColumnCount> eventOf(const Trace &trace, quint32 item)
{
    return trace.shelf->eventAt(trace.blocks[item / Rows::Capacity], int(item % Rows::Capacity));
}

} // namespace ringside::io
