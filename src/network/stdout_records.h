#pragma once

#include "network/cursor.h"
#include "network/profile.h"

#include <variant>

// These records of Ray's stdout name their rank, so they mean the same wherever they turn up.
namespace ringside::network {

struct EventRecord {
    qint64 microseconds = 0;
    bool isSend = false;
    int source = 0;
    int destination = 0;
    int tagNumber = -1; ///< This is set only where the line does not name the tag.
    QByteArray tagName;
    bool isRelayed = false;
    qint64 bytes = 0;

    bool operator==(const EventRecord &) const = default;
};

struct MemoryRecord {
    int rank = 0;
    qint64 kib = 0;

    bool operator==(const MemoryRecord &) const = default;
};

struct EpochRecord {
    int rank = 0;
    QByteArray mode;
    double seconds = 0;
    qint64 ticks = 0;
    qint64 sent = 0;
    qint64 received = 0;

    bool operator==(const EpochRecord &) const = default;
};

using Record = std::variant<EventRecord, MemoryRecord, EpochRecord>;

int readRank(Cursor &cursor);
/// Reads a record of the kind Event, Memory or EpochLine, from its first byte. If the record is not
/// whole, the cursor stops where other output interrupted it.
std::optional<Record> readRecord(Printed::Record kind, Cursor &cursor);

} // namespace ringside::network
