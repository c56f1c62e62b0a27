#pragma once

#include <QDataStream>
#include <QIODevice>

#include <functional>

namespace ringside {

/// Returns a Darshan log of version 3.41 and two ranks, in which rank 1 wrote 100 bytes to /data/a
/// and read 4,096 bytes from it twice.
inline QByteArray madeUpDarshanLog(QDataStream::ByteOrder order, quint8 compression, bool withDxt,
                                   const std::function<QByteArray(const QByteArray &)> &pack)
{
    const auto bytes = [&](const auto &...values) {
        QByteArray all;
        QDataStream stream(&all, QIODevice::WriteOnly);
        stream.setByteOrder(order);
        (stream << ... << values);
        return all;
    };
    const QByteArray id = bytes(quint64(0xFEDCBA9876543210U));
    const QByteArray job =
        pack(bytes(0LL, 1000LL, 0LL, 1010LL, 0LL, 2LL, 77LL)
             + QByteArray("lib_ver=3.4.6\n").leftJustified(1024, 0) + "./app\next4\t/");
    const QByteArray names = pack(id + "/data/a" + '\0');
    QByteArray counters = id + bytes(1LL);
    for (int index = 0; index < 69; ++index)
        counters +=
            bytes(QMap<int, qint64>{{0, 1}, {3, 2}, {4, 1}, {14, 8192}, {15, 100}}.value(index));
    for (int index = 0; index < 17; ++index)
        counters += bytes(index == 8 ? 2.0 : 0.0);
    counters = pack(counters.first(300)) + pack(counters.sliced(300));
    const QByteArray segments =
        withDxt ? pack(id + bytes(1LL, 0LL) + QByteArray("node").leftJustified(64, 0)
                       + bytes(1LL, 2LL, 0LL, 100LL, 1.0, 1.5, 0LL, 4096LL, 2.0, 3.0, 4096LL,
                               4096LL, 3.0, 4.0))
                : QByteArray();
    const qint64 namesAt = 1328 + job.size();
    const qint64 countersAt = namesAt + names.size();
    const QByteArray maps =
        bytes(0LL, 0LL, countersAt, qint64(counters.size())).leftJustified(160, 0)
        + bytes(countersAt + counters.size(), qint64(segments.size()));
    return QByteArray("3.41").leftJustified(8, 0)
           + bytes(6567223LL, compression).leftJustified(16, 0)
           + bytes(2LL, namesAt, qint64(names.size())) + maps.leftJustified(1024, 0)
           + (bytes(0, 4).leftJustified(40, 0) + bytes(1)).leftJustified(256, 0) + job + names
           + counters + segments;
}

} // namespace ringside
