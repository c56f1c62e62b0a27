#include "network/stdout_records.h"

namespace ringside::network {
namespace {

constexpr qint64 RoutingOffset = 16384;

void readTag(Cursor &cursor, EventRecord &event)
{
    const bool isNamed = cursor.take(" Tag: ");
    if (isNamed)
        event.tagName = cursor.name().toByteArray();
    else if (cursor.take(" ActorModel: Yes."))
        event.tagName = "ACTOR_MODEL";
    if (isNamed ? !cursor.take(" RealTag: ") : !cursor.expect(" RealTag: "))
        return;
    const qint64 number = cursor.number(6);
    event.isRelayed = number >= RoutingOffset;
    event.tagNumber = event.tagName.isEmpty() ? int(number % RoutingOffset) : -1;
}

EventRecord readEvent(Cursor &cursor)
{
    EventRecord event{cursor.expect("[Communication] ").number()};
    event.isSend = cursor.expect(" microseconds, ").rest().starts_with('S');
    event.source = readRank(cursor.expect(event.isSend ? "SEND Source: " : "RECEIVE Source: "));
    event.destination = readRank(cursor.expect(" Destination: "));
    readTag(cursor, event);
    const qint64 words = cursor.expect(" Count: ").number(9);
    event.bytes = 8 * words;
    if (event.tagNumber < 0) {
        // Only the text after the count shows that none of its digits were cut off.
        cursor.require(words == 0 || cursor.rest().starts_with(" Overlay"));
        return event;
    }
    event.bytes = cursor.expect(" Bytes: ").number(10);
    cursor.require(event.bytes / 8 == words);
    for (const std::string_view field :
         {" SourceActor: ", " DestinationActor: ", " RoutingSource: ", " RoutingDestination: "})
        cursor.expect(field).signedNumber();
    return event;
}

MemoryRecord readMemory(Cursor &cursor)
{
    const MemoryRecord record{readRank(cursor.expect("Rank ")),
                              cursor.expect(": assembler memory usage: ").number(12)};
    cursor.expect(" KiB");
    return record;
}

EpochRecord readEpoch(Cursor &cursor)
{
    EpochRecord epoch{readRank(cursor.expect("Rank ")), cursor.expect(": ").name().toByteArray(),
                      cursor.expect(" Time= ").decimal(),
                      cursor.expect(" s Speed= ").signedNumber(),
                      cursor.expect(" Sent= ").signedNumber()};
    const qint64 byHandlers = cursor.expect(" (processMessages: ").signedNumber();
    const qint64 byModes = cursor.expect(", processData: ").signedNumber();
    epoch.received = cursor.expect(") Received= ").signedNumber();
    const qint64 balance = cursor.expect(" Balance= ").signedNumber();
    cursor.require(quint32(byHandlers + byModes) == quint32(epoch.sent)
                   && quint32(epoch.sent - epoch.received) == quint32(balance)
                   && epoch.seconds < 1e9);
    // Ray's counters are signed and have 32 bits, so a negative one has overflowed.
    for (qint64 *count : {&epoch.ticks, &epoch.sent, &epoch.received})
        *count = *count < 0 ? quint32(*count) : *count;
    return epoch;
}

} // namespace

int readRank(Cursor &cursor)
{
    const qint64 rank = cursor.number(6);
    cursor.require(rank < MostRanks);
    return cursor ? int(rank) : 0;
}

std::optional<Record> readRecord(Printed::Record kind, Cursor &cursor)
{
    Record record;
    if (kind == Printed::Event)
        record = readEvent(cursor);
    else if (kind == Printed::Memory)
        record = readMemory(cursor);
    else
        record = readEpoch(cursor);
    return cursor ? std::optional(record) : std::nullopt;
}

} // namespace ringside::network
