#pragma once

#include "trace/collection.h"

#include <span>

namespace ringside::io {

/// A ChromeFramer turns a Chrome-format document into lines of one event each. It works in place,
/// so every event keeps its byte offset.
class ChromeFramer
{
public:
    /// Says whether a text with this beginning is one JSON document, rather than DFTracer's lines.
    static bool recognises(const QByteArray &head);

    /// Rewrites the next bytes of the document, which must be given in order.
    void frame(std::span<char> bytes);
    /// Stores in `source` what the document says outside its events, such as its rank and host.
    void describe(Source &source) const;

private:
    /// Frames 64 bytes that lie among the events. If they hold an escape or the end of the events,
    /// it changes nothing and returns false.
    bool frameAtOnce(char *bytes);
    void frameOneByOne(std::span<char> bytes);
    void frameOutside(char &byte);

    int m_depth = 0;
    /// This is the depth of the array of events while inside it, and 0 elsewhere.
    int m_eventDepth = 0;
    bool m_isInString = false;
    bool m_isEscaped = false;
    bool m_hasEnded = false;
    QByteArray m_outside;
};

} // namespace ringside::io
