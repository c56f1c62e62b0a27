#pragma once

#include "support/made_up_counters.h"

namespace ringside {

/// Returns the files of a raw Recorder trace of three ranks that made the same calls: an open of
/// MPI-IO, and then `repeats` times a write with a pwrite inside. The last call began before the
/// one before it. Each tick is 100 ns.
inline QMap<QString, QByteArray> madeUpRecorderFolder(const QByteArray &version, int repeats = 2)
{
    const auto bytes = [](const auto &...values) { return MadeUpCounters::bytesOf(values...); };
    const bool isNew = version == "3.0.0";
    const bool isPacked = isNew || version == "2.5.2";
    const bool isOldest = version == "2.3.3";
    const auto block = [&](const QByteArray &plain) {
        const QByteArray packed = qCompress(plain).sliced(4);
        return isPacked ? bytes(qint64(packed.size()), qint64(plain.size())) + packed : plain;
    };
    QByteArray table = bytes(3);
    const std::array<std::pair<int, QByteArray>, 3> calls = {
        {{2, "MPI_COMM_WORLD /d/f 9 %p 0-0 "},
         {3, "0-0 0 %p 16 MPI_DOUBLE %p "},
         {1, isPacked ? "/d/f %p 128 1000*r+8 " : "/d/f %p 128 8 "}}};
    for (int number = 0; const auto &[function, arguments] : calls) {
        const QByteArray key = bytes(0LL) + (isNew ? bytes(function) : bytes(quint8(function)))
                               + QByteArray(6, 0) + arguments;
        table += (isOldest ? bytes(number, int(key.size())) : bytes(number, 0, int(key.size()), 0))
                 + key;
        ++number;
    }
    const QByteArray grammar = block(bytes(2, -1, 2, 0, 1, -7, repeats, -7, 2, 1, 1, 2, 1));
    const QByteArray times =
        bytes(100U, 110U, 1000U, 1500U, 10U, 410U, 1000U, 1500U, 0U - 20U, 380U);
    const QByteArray meta =
        isPacked ? bytes(3, 0, 0LL, 1.7e9, 1e-7, 0) + "\1\1\1\1" : bytes(3, 0, 1.7e9, 1e-7, 0LL);
    QMap<QString, QByteArray> files = {
        {"VERSION", version},
        {"recorder.mt", meta.leftJustified(isNew ? 1024 : (isOldest ? 32 : 40), 0)
                            + "creat\npwrite\nMPI_File_open\nMPI_File_write_at_all\n"}};
    if (isPacked) {
        const auto length = qint64(block(times).size());
        files.insert({{"recorder.cst", block(table)},
                      {"ug.cfg", grammar},
                      {"ug.mt", bytes(0, 0, 0, 1)},
                      {"recorder.ts", bytes(length, length, length) + block(times).repeated(3)}});
    }
    for (int rank = 0; rank < 3 && !isPacked; ++rank) {
        const QString stem = QString::number(rank);
        files.insert({{stem + ".cst", table}, {stem + ".cfg", grammar}, {stem + ".ts", times}});
    }
    return files;
}

} // namespace ringside
