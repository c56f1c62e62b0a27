#pragma once

#include <QDataStream>
#include <QIODevice>
#include <QMap>

namespace ringside {

/// Makes a Darshan log of version 3.41 from records that are given counter by counter.
class MadeUpCounters
{
public:
    enum Slot {
        Posix = 1,
        MpiIo = 2,
        Lustre = 8,
        Stdio = 9,
        DxtPosix = 10,
        Mdhim = 12,
        Heatmap = 15,
        Dfs = 16
    };

    MadeUpCounters(qint64 ranks, qint64 seconds) : m_ranks(ranks), m_seconds(seconds) {}

    template<typename... Values>
    static QByteArray bytesOf(const Values &...values)
    {
        QByteArray all;
        QDataStream stream(&all, QIODevice::WriteOnly);
        stream.setByteOrder(QDataStream::LittleEndian);
        (stream << ... << values);
        return all;
    }

    /// Adds a record whose counters after its id and its rank are these bytes.
    MadeUpCounters &add(Slot slot, const QByteArray &name, qint64 rank, const QByteArray &body)
    {
        if (!m_names.contains(name))
            m_names << name;
        m_regions[slot] += bytesOf(qint64(m_names.indexOf(name) + 1), rank) + body;
        return *this;
    }

    MadeUpCounters &count(Slot slot, const QByteArray &name, qint64 rank,
                          const QMap<int, qint64> &integers, const QMap<int, double> &floats)
    {
        const auto [integerCount, floatCount] = QMap<Slot, std::pair<int, int>>{
            {Posix, {69, 17}}, {MpiIo, {51, 17}}, {Stdio, {14, 15}}, {Dfs, {52, 19}}}[slot];
        QByteArray body;
        for (int index = 0; index < integerCount; ++index)
            body += bytesOf(integers.value(index));
        for (int index = 0; index < floatCount; ++index)
            body += bytesOf(floats.value(index));
        return add(slot, name, rank, body);
    }

    MadeUpCounters &onTarget(const QByteArray &name, qint64 target)
    {
        return add(Lustre, name, -1, bytesOf(8LL, 1LL, 0LL, 1LL << 20, 1LL, target));
    }

    QByteArray bytes() const
    {
        QByteArray body = bytesOf(0LL, 1000LL, 0LL, 1000 + m_seconds, 0LL, m_ranks, 7LL)
                          + QByteArray(1024, 0) + "./app in.nc";
        const qint64 namesAt = 1328 + body.size();
        for (qint64 id = 0; const QByteArray &name : m_names)
            body += bytesOf(++id) + name + '\0';
        QByteArray maps = bytesOf(0LL, namesAt, 1328 + body.size() - namesAt);
        QByteArray versions;
        for (int slot = 0; slot < 64; ++slot) {
            maps += bytesOf(qint64(1328 + body.size()), qint64(m_regions.value(slot).size()));
            versions +=
                bytesOf(QMap<int, qint32>{{Posix, 4}, {MpiIo, 3}, {Stdio, 2}}.value(slot, 1));
            body += m_regions.value(slot);
        }
        return QByteArray("3.41").leftJustified(8, 0) + bytesOf(6567223LL, 2LL) + maps + versions
               + body;
    }

private:
    qint64 m_ranks;
    qint64 m_seconds;
    QByteArrayList m_names;
    QMap<int, QByteArray> m_regions;
};

} // namespace ringside
